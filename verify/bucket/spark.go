package bucket

import (
	"math"

	"github.com/td2spark/td2spark/internal/spark"
)

const (
	sparkSeed = 42
	// Java hashes every NaN as these.
	floatNaN  = 0x7fc00000
	doubleNaN = 0x7ff8000000000000
)

// Hashes are the values of Spark's hash() for a batch of rows.
type Hashes []uint32

// Compute hashes the rows of the key's columns, in the space that h already has. Each column seeds the next.
func (h Hashes) Compute(key []*spark.Vector, rows int) Hashes {
	if cap(h) < rows {
		h = make(Hashes, rows)
	}
	h = h[:rows]
	for i := range h {
		h[i] = sparkSeed
	}
	for _, column := range key {
		h.add(column)
	}
	return h
}

// add has a loop for each kind of value, since an audit spends its time here. A NULL leaves the hash as it is.
func (h Hashes) add(column *spark.Vector) {
	switch kind := column.Type.Kind; {
	case column.Type.HeldAsBytes():
		for i, value := range column.Bytes[:len(h)] {
			if kind == spark.Decimal {
				value = shortest(value)
			}
			if !column.IsNull(i) {
				h[i] = hashSparkBytes(h[i], value)
			}
		}
	case kind == spark.Float || kind == spark.Double:
		for i, value := range column.Ints[:len(h)] {
			if !column.IsNull(i) {
				h[i] = hashFloat(h[i], math.Float64frombits(uint64(value)), kind)
			}
		}
	case column.Type.Is64Bit():
		for i, value := range column.Ints[:len(h)] {
			if !column.IsNull(i) {
				h[i] = hashLong(h[i], value)
			}
		}
	default:
		for i, value := range column.Ints[:len(h)] {
			if !column.IsNull(i) {
				h[i] = hashInt(h[i], int32(value))
			}
		}
	}
}

// hashSparkBytes mixes each leftover byte as a signed block of its own, where stock Murmur3 packs them into one.
func hashSparkBytes(seed uint32, data []byte) uint32 {
	hash, tail := mixBlocks(seed, data)
	for _, b := range tail {
		hash = mix(hash, uint32(int8(b)))
	}
	return finish(hash, uint32(len(data)))
}

func hashFloat(seed uint32, value float64, kind spark.TypeKind) uint32 {
	single, double := math.Float32bits(float32(value)), math.Float64bits(value)
	if value == 0 { // -0.0 too
		single, double = 0, 0
	} else if math.IsNaN(value) {
		single, double = floatNaN, doubleNaN
	}
	if kind == spark.Float {
		return hashInt(seed, int32(single))
	}
	return hashLong(seed, int64(double))
}

// Bucket is pmod(hash, buckets) for one row.
func (h Hashes) Bucket(row, buckets int) int {
	hash, count := int32(h[row]), int32(buckets)
	if count&(count-1) == 0 { // spares a division
		return int(hash & (count - 1))
	}
	return int((hash%count + count) % count)
}
