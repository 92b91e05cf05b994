package translate

import (
	"strconv"
	"strings"

	"github.com/td2spark/td2spark/internal/spark"
)

func defineIceberg(table *spark.Table) definition {
	var parts definition
	var fields []string
	levels := table.Levels()
	for _, level := range levels {
		// Only ALTER TABLE can name a field, and the fields after it must keep their order.
		if name, usual := fieldName(table, level); usual && parts.alterations == nil {
			fields = append(fields, partitionField(level))
		} else {
			parts.alterations = append(parts.alterations, "ADD PARTITION FIELD "+partitionField(level)+" AS "+spark.QuoteName(name))
		}
	}
	if len(fields) > 0 {
		parts.clauses = []string{"PARTITIONED BY (" + strings.Join(fields, ", ") + ")"}
	}
	switch order := "ORDERED BY " + spark.QuoteNames(table.SortBy); {
	case len(table.SortBy) == 0:
	case len(levels) == 0:
		parts.alterations = append(parts.alterations, "WRITE "+order)
	default: // a global order would spread each partition over many tasks, and so over many files
		parts.alterations = append(parts.alterations, "WRITE DISTRIBUTED BY PARTITION LOCALLY "+order)
	}
	return parts
}

// fieldName gives a partition field the name that Iceberg would, unless a column has it.
func fieldName(table *spark.Table, level spark.Partition) (name string, usual bool) {
	switch level.Transform {
	case spark.Identity:
		return level.Column, true
	case spark.Truncate:
		name = level.Column + "_trunc"
	default:
		name = level.Column + "_" + string(level.Transform)
	}
	for usual = true; table.Column(name) != nil; usual = false {
		name += "_"
	}
	return name, usual
}

func partitionField(partition spark.Partition) string {
	column := spark.QuoteName(partition.Column)
	switch partition.Transform {
	case spark.Identity:
		return column
	case spark.Bucket, spark.Truncate:
		return string(partition.Transform) + "(" + strconv.Itoa(partition.Width) + ", " + column + ")"
	}
	return string(partition.Transform) + "(" + column + ")"
}

// writeIceberg leaves it to Iceberg to place the rows of a table that has partitions or a write order.
func writeIceberg(l *loader) writing {
	table := &l.table.Spark
	parts := writing{before: []string{"REFRESH TABLE " + table.QuotedName()}}
	if len(table.Levels()) == 0 && len(table.SortBy) == 0 {
		parts.hint = evenly(l.load.Tasks)
	}
	return parts
}
