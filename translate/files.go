package translate

import (
	"bytes"
	"iter"

	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/layout"
)

// Files yields the path and content of each file that a plan becomes. Paths are relative, with slashes.
func Files(plan *layout.Plan, settings spark.Settings) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		var s script
		loads := loader{script: &s, version: plan.Version, conversions: map[layout.Conversion]*columnSQL{}}
		flush := func(path string) bool {
			defer s.Reset()
			return yield(path, bytes.Clone(s.Bytes()))
		}
		for _, table := range plan.Tables {
			s.header(table)
			s.createTable(&table.Spark, plan.Version)
			if !flush(tablePath("tables", table.Spark.Name)) {
				return
			}
			loads.loadTable(table)
			if !flush(tablePath("load", table.Spark.Name)) {
				return
			}
		}
		if s.sparkDefaults(settings); flush("spark-defaults.conf") {
			s.setStatements(settings)
			flush("settings.sql")
		}
	}
}

// TablePaths gives the paths of a Spark table's DDL and of its load script.
func TablePaths(name relation.Name) []string {
	return []string{tablePath("tables", name), tablePath("load", name)}
}

func tablePath(folder string, name relation.Name) string {
	return folder + "/" + name.Database + "/" + name.Table + ".sql"
}

// header says where a table comes from, why it has its layout, and what that asks of writers and readers.
func (s *script) header(table *layout.Table) {
	s.comment("From the Teradata table ", table.Source.Name.String(), ".")
	for _, decision := range table.Decisions {
		if decision.Topic != "type" { // those would bury the rest; explain lists them
			s.comment("  ", decision.Topic, " ", decision.Choice, ": ", decision.Reason)
		}
	}
	for i := range table.Spark.Columns {
		if column := &table.Spark.Columns[i]; column.Derived != "" {
			s.comment("Every writer must fill ", spark.QuoteName(column.Name), " with:")
			s.comment("  ", column.Derived)
		}
	}
	if len(table.Pruning) > 0 {
		s.comment("To skip directories, a query adds:")
	}
	for _, predicate := range table.Pruning {
		s.comment("  ", predicate)
	}
	s.write("\n")
}
