package pipeline

import (
	"sync"

	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/report"
	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/layout"
	"github.com/td2spark/td2spark/verify"
)

func judge(plan *layout.Plan, tables map[relation.Name]*spark.Table, cluster verify.Cluster) []report.JudgedJoin {
	joins := make([]report.JudgedJoin, len(plan.Joins))
	for i, join := range plan.Joins {
		left, right := sideOf(plan, tables, join.Left), sideOf(plan, tables, join.Right)
		if left.Table != nil && right.Table != nil {
			join.Spark.Left, join.Spark.Right = left.Table.Name, right.Table.Name
		}
		joins[i] = report.JudgedJoin{PlannedJoin: join, Verdict: verify.Judge(join.Spark, left, right, cluster)}
	}
	return joins
}

func sideOf(plan *layout.Plan, tables map[relation.Name]*spark.Table, name relation.Name) verify.Side {
	table := tables[name]
	// Without statistics Spark takes a table with directories in the metastore to be huge.
	isSized := table != nil && (len(table.PartitionBy) == 0 || table.Format != spark.Parquet)
	return verify.Side{Table: table, Small: isSized && plan.Table(name).Small}
}

// compareTargets counts the AMP-local joins that each target would keep.
func (r *run) compareTargets() []report.TargetOutcome {
	outcomes := make([]report.TargetOutcome, len(spark.Targets))
	var sketches sync.WaitGroup
	for i, target := range spark.Targets {
		sketches.Go(func() { outcomes[i] = report.TargetOutcome{Target: target, Kept: countKept(r.joinsOn(target))} })
	}
	sketches.Wait()
	return outcomes
}

func (r *run) joinsOn(target spark.Target) []report.JudgedJoin {
	if target.Format == r.policy.Target {
		return r.result.Joins
	}
	other := *r.policy
	other.Target = target.Format
	if target.MaxBucketColumns == 0 { // then layouts make no difference, and need no planning
		tables := map[relation.Name]*spark.Table{}
		for _, table := range r.result.Plan.Tables {
			tables[table.Source.Name] = &spark.Table{Name: table.Spark.Name, Format: target.Format, Columns: table.Spark.Columns}
		}
		return judge(r.result.Plan, tables, r.cluster)
	}
	plan := r.result.Plan.Sketch(r.result.Catalog, &other)
	return judge(plan, plannedTables(plan), clusterWith(&other, ownSettings(plan, &other)))
}

func countKept(joins []report.JudgedJoin) (kept int) {
	for _, join := range joins {
		if outcome := join.Verdict.Outcome; join.TeradataLocal && (outcome == verify.Local || outcome == verify.Broadcast) {
			kept++
		}
	}
	return kept
}
