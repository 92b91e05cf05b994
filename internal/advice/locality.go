package advice

import (
	"cmp"
	"slices"
	"strings"

	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/figure"
	"github.com/td2spark/td2spark/internal/finding"
	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/report"
	"github.com/td2spark/td2spark/internal/source"
	"github.com/td2spark/td2spark/verify"
)

func shuffles(join report.Join) bool {
	return join.Verdict.Outcome == verify.Shuffle || join.Verdict.Outcome == verify.Unknown
}

func lostLocality(r *review) {
	var lost []report.Join
	for _, join := range r.Joins {
		// The gate reports a missing table once, not for each of its joins.
		if shuffles(join) && (join.TeradataLocal || join.Evidence == catalog.FromPolicy) && join.Verdict.Cause != verify.MissingTable {
			lost = append(lost, join)
		}
	}
	if r.Plan.Target.MaxBucketColumns == 0 {
		targetShuffles(r, lost)
		return
	}
	for _, join := range lost {
		table, at := r.culprit(join)
		was, outcome := "was AMP-local", "shuffles"
		if join.Evidence == catalog.FromPolicy {
			was = "is declared in the policy"
		}
		if join.Verdict.Outcome == verify.Unknown {
			outcome = "may shuffle"
		}
		f := finding.LostLocality.New(table, at, "the join %s %s, and %s: %s", describe(join.Join.Join.Join), was, outcome, join.Verdict.Reason)
		f.Subject, f.Fix = describe(join.Join.Join.Join), join.Verdict.Cure
		if join.Verdict.Cause == verify.NoBuckets && !r.fitsKey(join) {
			f.Fix = finding.UnfitKey.Fix
		}
		if join.Evidence == catalog.Inferred || join.Verdict.Outcome == verify.Unknown {
			f.Severity = finding.Warning
		}
		r.raise(f)
	}
}

// fitsKey is false where no buckets on the join's columns could help.
func (r *review) fitsKey(join report.Join) bool {
	return slices.ContainsFunc(join.Keys, func(key relation.KeyPair) bool {
		return r.Plan.Target.FitsKey(r.Plan.Table(join.Left).SparkColumn(key.Left).Type)
	})
}

func targetShuffles(r *review, lost []report.Join) {
	if len(lost) == 0 {
		return
	}
	f := finding.TargetShuffles.New(relation.Name{}, source.Position{},
		"on %s, %s that Teradata ran AMP-locally or that the policy declares will shuffle", r.Plan.Target.Format, figure.Count(len(lost), "join"))
	var better []string
	for _, other := range r.Targets {
		if other.Target.MaxBucketColumns > 0 && other.Kept > 0 {
			better = append(better, "--target "+string(other.Target.Format)+" keeps "+figure.Count(other.Kept, "AMP-local join"))
		}
	}
	if len(better) > 0 {
		f.Message += "; " + figure.List(better, len(better))
	}
	r.raise(f)
}

func describe(join relation.Join) string {
	var equalities []string
	for _, key := range join.Keys {
		equalities = append(equalities, join.Left.String()+"."+key.Left+" = "+join.Right.String()+"."+key.Right)
	}
	return cmp.Or(strings.Join(equalities, " AND "), "of "+join.Left.String()+" and "+join.Right.String())
}

// culprit finds the clause that departs from the plan. Where the DDL is as planned, the join itself is the place.
func (r *review) culprit(join report.Join) (relation.Name, source.Position) {
	for _, name := range []relation.Name{join.Left, join.Right} {
		planned, judged := &r.Plan.Table(name).Spark, r.Judged[name]
		if !slices.Equal(planned.BucketBy, judged.BucketBy) || planned.Format != judged.Format {
			return name, cmp.Or(judged.BucketsAt, judged.At)
		}
	}
	for _, name := range []relation.Name{join.Left, join.Right} {
		planned, judged := &r.Plan.Table(name).Spark, r.Judged[name]
		if join.Verdict.Cause == verify.BucketCount && planned.Buckets != judged.Buckets {
			return name, cmp.Or(judged.CountAt, judged.At)
		}
		for _, key := range judged.BucketBy {
			if column := judged.Column(key); join.Verdict.Cause == verify.KeyType && !column.Type.SameKey(planned.Column(key).Type) {
				return name, column.At
			}
		}
	}
	if len(join.Seen.At) > 0 {
		return join.Left, join.Seen.At[0]
	}
	return join.Right, r.Plan.Table(join.Right).Source.PrimaryAt()
}
