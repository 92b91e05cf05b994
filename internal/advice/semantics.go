package advice

import (
	"maps"
	"slices"
	"strings"

	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/figure"
	"github.com/td2spark/td2spark/internal/finding"
	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/source"
	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/internal/syntax"
	"github.com/td2spark/td2spark/layout"
)

// sayOnce raises a finding about the whole run, from the clauses that apply.
func (r *review) sayOnce(rule *finding.Rule, format string, clauses ...string) {
	if clauses = slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }); len(clauses) > 0 {
		r.raise(rule.New(relation.Name{}, source.Position{}, format, figure.List(clauses, len(clauses))))
	}
}

// counted is "" for none, so that sayOnce leaves the clause out.
func counted(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return figure.Count(n, noun)
}

func listed(noun string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return figure.Count(len(items), noun) + " (" + figure.List(items, mostNamed) + ")"
}

func (r *review) countColumns(applies func(*catalog.Column) bool) (count int) {
	for _, table := range r.Plan.Tables {
		for i := range table.Source.Columns {
			if applies(&table.Source.Columns[i]) {
				count++
			}
		}
	}
	return count
}

func textComparison(r *review) {
	text := r.countColumns(func(column *catalog.Column) bool { return column.Type.IsText() })
	if text > 0 {
		r.raise(finding.TextComparison.New(relation.Name{}, source.Position{},
			"Teradata ignores trailing blanks in %s, and letter case in %s of them; Spark ignores neither",
			figure.Count(text, "text column"), figure.Number(r.countColumns((*catalog.Column).IgnoresCase))))
	}
}

func caseBlindQueries(r *review, table *layout.Table) {
	t := table.Source
	for verb, byColumn := range map[string]map[string]catalog.Sightings{"filters": t.Usage.Filters, "groups": t.Usage.Groupings} {
		for name, seen := range byColumn {
			if column := t.Column(name); column == nil || !column.IgnoresCase() {
				continue
			}
			for i, at := range seen.At {
				f := finding.CaseBlindQuery.New(t.Name, at, "this query %s on %s.%s, which is NOT CASESPECIFIC", verb, t.Name, name)
				if more := seen.Count - len(seen.At); i == 0 && more > 0 {
					f.Message += ", as do " + figure.Number(more) + " more that are not listed"
				}
				r.raise(f.About(name))
			}
		}
	}
}

func unenforcedUniqueness(r *review) {
	var sets, indexes []string
	for _, table := range r.Plan.Tables {
		t := table.Source
		before := len(indexes)
		if t.Primary.Unique {
			indexes = append(indexes, keyName(t, t.Primary.Columns))
		}
		for _, index := range t.Indexes {
			if index.Kind != catalog.SecondaryIndex && (!t.Primary.Unique || !slices.Equal(index.Columns, t.Primary.Columns)) {
				indexes = append(indexes, keyName(t, index.Columns))
			}
		}
		if t.Rows == catalog.Set && len(indexes) == before {
			sets = append(sets, t.Name.String())
		}
	}
	r.sayOnce(finding.UnenforcedUniqueness, "Spark will allow duplicates in %s", listed("unique key", indexes), listed("SET table", sets))
}

func keyName(table *catalog.Table, columns []string) string {
	return table.Name.String() + "." + strings.Join(columns, "+")
}

func unenforcedConstraints(r *review) {
	target := r.Plan.Target
	var checks, foreignKeys int
	for _, table := range r.Plan.Tables {
		foreignKeys += len(table.Source.ForeignKeys)
		if !target.EnforcesChecks {
			checks += len(table.Source.Checks)
		}
	}
	r.sayOnce(finding.UnenforcedConstraints, string(target.Format)+" tables do not apply %s",
		counted(r.countColumns(func(c *catalog.Column) bool { return c.NotNull && !target.EnforcesNotNull }), "NOT NULL column"),
		counted(r.countColumns(func(c *catalog.Column) bool { return (c.Default != nil || c.WithDefault) && !target.Defaults }), "default"),
		counted(r.countColumns(func(c *catalog.Column) bool { return c.Uppercase }), "UPPERCASE column"),
		counted(checks, "CHECK constraint"), counted(foreignKeys, "foreign key"))
}

func storedAsText(r *review) {
	byType := map[string][]string{}
	for _, table := range r.Plan.Tables {
		for i := range table.Source.Columns {
			from := table.Source.Columns[i].Type
			if table.Spark.Columns[i].Type.Kind == spark.String && !from.IsText() && from.Kind != syntax.UserDefined {
				name, _, _ := strings.Cut(strings.Fields(from.String())[0], "(")
				byType[name] = append(byType[name], table.Source.Name.String()+"."+table.Source.Columns[i].Name)
			}
		}
	}
	var clauses []string
	for _, name := range slices.Sorted(maps.Keys(byType)) {
		clauses = append(clauses, listed(name+" column", byType[name]))
	}
	r.sayOnce(finding.StoredAsText, "STRING stands in for %s", clauses...)
}
