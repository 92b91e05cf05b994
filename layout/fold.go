package layout

import (
	"slices"

	"github.com/td2spark/td2spark/internal/figure"
)

// fold picks the text keys that loads normalise. Folding one side of a join and not the other would lose matches,
// so it spreads along every join. A locked table keeps what it has, since its rows are already stored that way.
func (pl *planner) fold() {
	type column struct {
		table *draft
		name  string
	}
	isText := func(c column) bool { return c.table.Source.Column(c.name).Type.IsText() }
	var pending []column
	partners := map[column][]column{}
	for _, join := range pl.plan.Joins {
		for _, key := range join.Keys {
			left, right := column{pl.byName[join.Left], key.Left}, column{pl.byName[join.Right], key.Right}
			if !isText(left) || !isText(right) {
				continue
			}
			partners[left], partners[right] = append(partners[left], right), append(partners[right], left)
			if *left.table.override.Fold || *right.table.override.Fold {
				pending = append(pending, left, right)
			}
		}
	}
	for _, table := range pl.tables {
		var folded []string
		if table.locked != nil {
			folded = table.locked.Folded
		} else if *table.override.Fold {
			folded = table.key
		}
		for _, name := range folded {
			if c := (column{table, name}); table.Source.Column(name) != nil && isText(c) {
				pending = append(pending, c)
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		next := pending[0]
		mayFold := next.table.locked == nil || slices.Contains(next.table.locked.Folded, next.name)
		if mayFold && !slices.Contains(next.table.Folded, next.name) {
			next.table.Folded = append(next.table.Folded, next.name)
			pending = append(pending, partners[next]...)
		}
	}
	for _, table := range pl.tables {
		if slices.Sort(table.Folded); len(table.Folded) > 0 {
			table.decide("fold", figure.Tuple(table.Folded), "fold is set for this table or one that shares these keys, so loads store one spelling of each")
		}
	}
}
