package layout

import "github.com/td2spark/td2spark/internal/policy"

// Load is how a table is filled from its staged copy.
type Load struct {
	// Append adds to a table that holds rows, instead of refusing it.
	Append bool
}

// planLoads fills in every table's Load. It needs the rest of the plan to be complete.
func planLoads(plan *Plan, p *policy.Policy) {
	for _, table := range plan.Tables {
		table.Load = Load{Append: *p.For(table.Source.Name).Append}
	}
}
