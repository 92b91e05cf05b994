package layout

import (
	"slices"

	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/policy"
	"github.com/td2spark/td2spark/internal/relation"
)

// Sketch lays out a plan's warehouse afresh under another policy, with only the tables and columns that the verdicts
// on its joins rest on. That is enough to say what another target would keep, at a fraction of the cost.
func (p *Plan) Sketch(c *catalog.Catalog, other *policy.Policy) *Plan {
	joined := map[relation.Name][]string{}
	for _, join := range p.Joins {
		for _, side := range []relation.Join{join.Join, join.Mirrored()} {
			columns := joined[side.Left]
			for _, key := range side.Keys {
				if !slices.Contains(columns, key.Left) {
					columns = append(columns, key.Left)
				}
			}
			joined[side.Left] = columns
		}
	}
	outline := catalog.Catalog{Joins: c.Joins}
	for _, table := range p.Tables {
		if columns, isJoined := joined[table.Source.Name]; isJoined {
			outline.Tables = append(outline.Tables, table.outline(columns, other))
		}
	}
	sketch := newPlanner(&outline, other, nil)
	sketch.layOut(nil)
	return sketch.plan
}

// outline is the source with its key, partitioning and joined columns alone, and the size that it was planned for.
func (t *Table) outline(joined []string, p *policy.Policy) *catalog.Table {
	outline := *t.Source
	outline.Size = catalog.Size{Bytes: int64(float64(t.Bytes) * p.Sizes.Compression)}
	needed := slices.Concat(joined, outline.Primary.Columns, outline.PartitioningColumns(), p.For(outline.Name).BucketBy)
	outline.Columns = nil
	for i := range t.Source.Columns {
		if slices.Contains(needed, t.Source.Columns[i].Name) {
			outline.Columns = append(outline.Columns, t.Source.Columns[i])
		}
	}
	return &outline
}
