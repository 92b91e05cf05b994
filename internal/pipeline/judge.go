package pipeline

import (
	"slices"

	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/report"
	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/layout"
	"github.com/td2spark/td2spark/verify"
)

func judge(plan *layout.Plan, tables map[relation.Name]*spark.Table, cluster verify.Cluster) []report.Join {
	joins := make([]report.Join, len(plan.Joins))
	for i, join := range plan.Joins {
		left, right := sideOf(plan, tables, join.Left), sideOf(plan, tables, join.Right)
		if left.Table != nil && right.Table != nil {
			join.Spark.Left, join.Spark.Right = left.Table.Name, right.Table.Name
		}
		joins[i] = report.Join{Join: join, Verdict: verify.Judge(join.Spark, left, right, cluster)}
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
	// Only the tables in joins bear on the count.
	joined := map[relation.Name]bool{}
	for _, join := range r.result.Joins {
		joined[join.Left], joined[join.Right] = true, true
	}
	subset := *r.result.Catalog
	subset.Tables = slices.DeleteFunc(slices.Clone(subset.Tables), func(table *catalog.Table) bool { return !joined[table.Name] })

	outcomes := make([]report.TargetOutcome, len(spark.Targets))
	for i, target := range spark.Targets {
		joins := r.result.Joins
		if target.Format != r.policy.Target {
			other := *r.policy
			other.Target = target.Format
			plan := layout.Sketch(&subset, &other)
			joins = judge(plan, plannedTables(plan), clusterWith(&other, ownSettings(plan, &other)))
		}
		outcomes[i].Target = target
		for _, join := range joins {
			if outcome := join.Verdict.Outcome; join.TeradataLocal && (outcome == verify.Local || outcome == verify.Broadcast) {
				outcomes[i].Kept++
			}
		}
	}
	return outcomes
}
