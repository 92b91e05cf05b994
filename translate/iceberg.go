package translate

import (
	"strconv"
	"strings"

	"github.com/td2spark/td2spark/internal/spark"
)

func defineIceberg(table *spark.Table) definition {
	var fields []string
	if table.Buckets > 0 {
		for _, column := range table.BucketBy {
			fields = append(fields, partitionField(spark.Partition{Column: column, Transform: spark.Bucket, Width: table.Buckets}))
		}
	}
	for _, partition := range table.PartitionBy {
		fields = append(fields, partitionField(partition))
	}

	var parts definition
	order := "WRITE ORDERED BY "
	if len(fields) > 0 {
		parts.clauses = []string{"PARTITIONED BY (" + strings.Join(fields, ", ") + ")"}
		// A global order would spread each partition over many tasks, and so over many files.
		order = "WRITE DISTRIBUTED BY PARTITION LOCALLY ORDERED BY "
	}
	if len(table.SortBy) > 0 {
		parts.alterations = []string{order + spark.QuoteNames(table.SortBy)}
	}
	return parts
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
