// Package translate writes a plan as Spark SQL for its target. It decides nothing.
package translate

import (
	"bytes"

	"github.com/td2spark/td2spark/internal/spark"
)

// CreateTable gives the statements that create a table and its database. They run alone under spark-sql -f.
func CreateTable(table *spark.Table) string {
	const usualPerColumn = 48
	s := script{bytes.NewBuffer(make([]byte, 0, usualPerColumn*len(table.Columns)))}
	s.createTable(table)
	return s.String()
}

func (s *script) createTable(table *spark.Table) {
	parts := dialectOf(table.Format).define(table)

	s.write("CREATE DATABASE IF NOT EXISTS ", table.QuotedDatabase(), ";\n\n")
	s.write("CREATE TABLE ", table.QuotedName(), " (\n")
	for i := range table.Columns {
		s.column(&table.Columns[i])
		s.endItem(i, len(table.Columns))
	}
	s.write(")\nUSING ", string(table.Format))
	for _, clause := range parts.clauses {
		s.write("\n", clause)
	}
	if table.Comment != "" {
		s.write("\nCOMMENT ", spark.QuoteString(table.Comment))
	}
	s.properties(append(parts.properties, derivations(table)...))
	s.write(";\n")
	for _, alteration := range parts.alterations {
		s.write("\nALTER TABLE ", table.QuotedName(), " ", alteration, ";\n")
	}
}

func (s *script) column(column *spark.Column) {
	s.write("  ", spark.QuoteName(column.Name), " ", column.Type.String())
	if column.NotNull {
		s.write(" NOT NULL")
	}
	if column.Default != "" {
		s.write(" DEFAULT ", column.Default)
	}
	if column.Comment != "" {
		s.write(" COMMENT ", spark.QuoteString(column.Comment))
	}
}

func (s *script) properties(properties []property) {
	if len(properties) == 0 {
		return
	}
	s.write("\nTBLPROPERTIES (\n")
	for i, p := range properties {
		s.write("  ", spark.QuoteString(p.key), " = ", spark.QuoteString(p.value))
		s.endItem(i, len(properties))
	}
	s.write(")")
}

// derivations keep in the table what its derived columns must hold, for writers and for the audit.
func derivations(table *spark.Table) []property {
	var properties []property
	for i := range table.Columns {
		if column := &table.Columns[i]; column.Derived != "" {
			properties = append(properties, property{spark.DerivedPropertyPrefix + column.Name, column.Derived})
		}
	}
	return properties
}
