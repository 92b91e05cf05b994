package layout

import (
	"errors"
	"fmt"
	"slices"

	"github.com/td2spark/td2spark/internal/spark"
)

// alignHiddenLevels gives up the levels on key columns unless every member of a family would get the same ones.
// Spark pairs all the partition fields that a join names, so a month on one side alone would make it shuffle.
func (pl *planner) alignHiddenLevels(g *group) {
	if !pl.plan.Target.HiddenPartitions {
		return
	}
	onKey := func(member *draft) string {
		partitions := member.lockedPartitions()
		if member.locked == nil {
			for _, chosen := range pl.chooseGrains(member, member.Spark.Buckets) {
				partitions = append(partitions, chosen.hidden)
			}
		}
		fields := ""
		for _, partition := range partitions {
			if position := slices.Index(member.SparkNames(member.key), partition.Column); position >= 0 {
				fields += fmt.Sprint(position, partition.Transform, partition.Width, ";")
			}
		}
		return fields
	}
	first := onKey(g.members[0])
	if !slices.ContainsFunc(g.members[1:], func(member *draft) bool { return onKey(member) != first }) {
		return
	}
	for _, member := range g.members {
		for i, l := range pl.readLevels(member) {
			if slices.ContainsFunc(member.Source.Partitioning[i].Columns(), func(name string) bool { return slices.Contains(member.key, name) }) {
				member.levels[i] = level{at: l.at, partitions: l.partitions, obstacle: errSplitsFamily}
			}
		}
	}
}

var errSplitsFamily = errors.New("it is on a key column, and its joins stay local only if the whole family is partitioned alike")

func (t *draft) lockedPartitions() []spark.Partition {
	if t.locked == nil {
		return nil
	}
	return t.locked.Layout.PartitionBy
}
