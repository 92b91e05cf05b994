package translate

import (
	"slices"
	"strings"

	"github.com/td2spark/td2spark/internal/spark"
)

const (
	// deltaIndexedFields is how many leading fields Delta keeps statistics for, unless told otherwise.
	deltaIndexedFields = 32
	// deltaMappedCharacters are those that a column's name may have only with column mapping.
	deltaMappedCharacters = " ,;{}()\n\t="
)

func defineDelta(table *spark.Table) definition {
	parts := definition{clauses: partitionedBy(table)}
	if len(table.ClusterBy) > 0 {
		parts.clauses = append(parts.clauses, "CLUSTER BY ("+spark.QuoteNames(table.ClusterBy)+")")
	}
	if slices.ContainsFunc(table.Columns, func(c spark.Column) bool { return strings.ContainsAny(c.Name, deltaMappedCharacters) }) {
		parts.properties = append(parts.properties, property{"delta.columnMapping.mode", "name"})
	}
	if columns := statisticsColumns(table); columns != nil {
		parts.properties = append(parts.properties, property{"delta.dataSkippingStatsColumns", spark.QuoteNames(columns)})
	}
	if slices.ContainsFunc(table.Columns, func(c spark.Column) bool { return c.Default != "" }) {
		parts.properties = append(parts.properties, property{"delta.feature.allowColumnDefaults", "supported"})
	}
	for _, check := range table.Checks {
		// Delta refuses a row for which the condition is unknown. Teradata, like the standard, accepts it.
		parts.alterations = append(parts.alterations,
			"ADD CONSTRAINT "+spark.QuoteName(check.Name)+" CHECK (coalesce("+check.Condition+", true))")
	}
	return parts
}

// statisticsColumns lists the columns to keep statistics for: the usual ones and the clustering columns.
// It gives nil where the usual ones are enough.
func statisticsColumns(table *spark.Table) []string {
	target, _ := spark.TargetFor(spark.Delta)
	var columns []string
	needed, fields := false, 0
	for i := range table.Columns {
		column := &table.Columns[i]
		fields += 1 + strings.Count(column.Type.Text, ",") // each field of a struct counts
		switch {
		case fields <= deltaIndexedFields && target.FitsKey(column.Type):
			columns = append(columns, column.Name)
		case slices.Contains(table.ClusterBy, column.Name):
			columns, needed = append(columns, column.Name), true
		}
	}
	if !needed {
		return nil
	}
	return columns
}

// writeDelta ends with OPTIMIZE, since an INSERT does not cluster its rows.
func writeDelta(l *loader) writing {
	table := &l.table.Spark
	parts := writing{settings: parquetSettings(table, l.version)}
	if len(table.ClusterBy) > 0 {
		parts.after = []string{"OPTIMIZE " + table.QuotedName()}
	} else {
		parts.hint = evenly(l.load.Tasks)
	}
	return parts
}
