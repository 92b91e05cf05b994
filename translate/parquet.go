package translate

import (
	"strconv"

	"github.com/td2spark/td2spark/internal/spark"
)

func defineParquet(table *spark.Table) definition {
	clauses := partitionedBy(table)
	if table.Buckets > 0 {
		clause := "CLUSTERED BY (" + spark.QuoteNames(table.BucketBy) + ")"
		if len(table.SortBy) > 0 {
			clause += " SORTED BY (" + spark.QuoteNames(table.SortBy) + ")"
		}
		clauses = append(clauses, clause+" INTO "+strconv.Itoa(table.Buckets)+" BUCKETS")
	}
	return definition{clauses: clauses}
}

// partitionedBy gives the clause for directories named after columns, if the table has any.
func partitionedBy(table *spark.Table) []string {
	if len(table.PartitionBy) == 0 {
		return nil
	}
	return []string{"PARTITIONED BY (" + spark.QuoteNames(partitionColumns(table)) + ")"}
}

func partitionColumns(table *spark.Table) []string {
	names := make([]string, len(table.PartitionBy))
	for i, partition := range table.PartitionBy {
		names[i] = partition.Column
	}
	return names
}
