package bucket

import (
	"math"

	"github.com/td2spark/td2spark/internal/spark"
)

// Iceberg is the result of the bucket transform on a value that is not NULL, a boolean or a floating-point number.
func Iceberg(value any, buckets int) int { return int(icebergHash(value)&math.MaxInt32) % buckets }

// icebergHash takes every integer, date and timestamp as a long, so widening a key keeps its bucket.
func icebergHash(value any) uint32 {
	var data []byte
	switch value := value.(type) {
	case int64:
		return hashLong(0, value)
	case spark.DateValue:
		return hashLong(0, int64(value))
	case spark.TimestampValue:
		return hashLong(0, int64(value))
	case spark.DecimalValue:
		data = shortest(value.Bytes())
	case string:
		data = []byte(value)
	case []byte:
		data = value
	}
	hash, tail := mixBlocks(0, data)
	var last uint32
	for i, b := range tail {
		last |= uint32(b) << (8 * i)
	}
	return finish(hash^scramble(last), uint32(len(data)))
}
