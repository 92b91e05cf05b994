package verify

import (
	"cmp"
	"math/big"
	"path"
	"time"

	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/verify/bucket"
)

// noBucket stands for the bucket of a row in a table without any, or of a NULL key in Iceberg.
const noBucket = -1

// place is where a row is stored.
type place struct {
	directory string // with forward slashes, under the table's folder
	bucket    int
}

// hidesPartitions is true of Iceberg, whose files hold every column and whose buckets are directories.
func hidesPartitions(table *spark.Table) bool {
	target, _ := spark.TargetFor(table.Format)
	return target.HiddenPartitions
}

// directoryLevels are the levels of directories under the table's folder.
func directoryLevels(table *spark.Table) []spark.Partition {
	if hidesPartitions(table) {
		return table.Levels()
	}
	return table.PartitionBy
}

func placeOf(values row, table *spark.Table) place {
	return place{directoryOf(values, directoryLevels(table)), bucketOf(values, table)}
}

func bucketOf(values row, table *spark.Table) int {
	switch {
	case table.Buckets == 0, hidesPartitions(table) && values[table.BucketBy[0]] == nil:
		return noBucket
	case hidesPartitions(table):
		return bucket.Iceberg(values[table.BucketBy[0]], table.Buckets)
	}
	key := mapped(table.BucketBy, func(name string) *spark.Vector { return spark.VectorOf(table.Column(name).Type, values[name]) })
	return bucket.Hashes(nil).Compute(key, 1).Bucket(0, table.Buckets)
}

func directoryOf(values row, levels []spark.Partition) string {
	return path.Join(mapped(levels, func(level spark.Partition) string {
		name := level.Column
		if level.Transform != spark.Identity {
			name += "_" + string(level.Transform)
		}
		return spark.EscapePath(name) + "=" + spark.EscapePath(spark.PartitionText(transformed(values[level.Column], level)))
	})...)
}

var timeLayouts = map[spark.Transform]string{
	spark.Year: "2006", spark.Month: "2006-01", spark.Day: time.DateOnly, spark.Hour: "2006-01-02-15",
}

// transformed is the value of a partition field.
func transformed(value any, level spark.Partition) any {
	moment, isMoment := value.(interface{ Time() time.Time })
	switch {
	case value == nil:
	case level.Transform == spark.Bucket:
		return bucket.Iceberg(value, level.Width)
	case level.Transform == spark.Truncate:
		return truncated(value, cmp.Or(level.Width, 1))
	case isMoment && level.Transform != spark.Identity:
		return moment.Time().Format(timeLayouts[level.Transform])
	}
	return value
}

func truncated(value any, width int) any {
	floor := func(number *big.Int) *big.Int {
		return new(big.Int).Sub(number, new(big.Int).Mod(number, big.NewInt(int64(width))))
	}
	switch value := value.(type) {
	case int64:
		return floor(big.NewInt(value)).Int64()
	case spark.DecimalValue:
		return spark.DecimalValue{Unscaled: floor(value.Unscaled), Scale: value.Scale}
	case string:
		characters := []rune(value)
		return string(characters[:min(width, len(characters))])
	case []byte:
		return value[:min(width, len(value))]
	}
	return value
}
