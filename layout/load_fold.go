package layout

import (
	"slices"

	"github.com/td2spark/td2spark/internal/catalog"
)

// tableColumn is a column under its Teradata name.
type tableColumn struct {
	table *Table
	name  string
}

// planFolding decides what folding does to each column. Keys that joins link must change alike or they would stop
// matching, so one case-specific column among them keeps the case of all.
func planFolding(plan *Plan, joins []textJoin) {
	links := map[tableColumn][]tableColumn{}
	for _, join := range joins {
		for _, pair := range join.keys {
			if from := (tableColumn{join.from, pair.Left}); join.rule(pair) != Exact {
				links[from] = append(links[from], tableColumn{join.to, pair.Right})
			}
		}
	}
	seen := map[tableColumn]bool{}
	for _, table := range plan.Tables {
		for _, name := range table.Folded {
			foldTogether(linkedColumns(tableColumn{table, name}, links, seen))
		}
	}
}

// linkedColumns gives start and all that it leads to, or nothing if an earlier call gave them.
func linkedColumns(start tableColumn, links map[tableColumn][]tableColumn, seen map[tableColumn]bool) []tableColumn {
	var found []tableColumn
	for queue := []tableColumn{start}; len(queue) > 0; queue = queue[1:] {
		if column := queue[0]; !seen[column] {
			seen[column] = true
			found, queue = append(found, column), append(queue, links[column]...)
		}
	}
	return found
}

func foldTogether(columns []tableColumn) {
	rule := IgnoreCase
	for _, column := range columns {
		rule = min(rule, textRule(column.table, column.name))
	}
	for _, column := range columns {
		if slices.Contains(column.table.Folded, column.name) {
			i := slices.IndexFunc(column.table.Source.Columns, func(c catalog.Column) bool { return c.Name == column.name })
			column.table.Load.Columns[i].Normalise = rule
		}
	}
}
