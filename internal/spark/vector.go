package spark

import (
	"math"
	"math/big"
)

const (
	// maxLongPrecision is the most digits of a DECIMAL that Spark holds, and hashes, as a long.
	maxLongPrecision = 18
	// DecimalBytes is the length of a longer DECIMAL's unscaled value.
	DecimalBytes = 16
)

// HeldAsBytes reports whether a Vector of the type uses Bytes, and not Ints.
func (t Type) HeldAsBytes() bool {
	return t.IsText() || t.Kind == Binary || t.Kind == Decimal && t.Size > maxLongPrecision
}

// Is64Bit reports whether Spark holds a value of the type in a long.
func (t Type) Is64Bit() bool {
	switch t.Kind {
	case BigInt, Timestamp, TimestampNTZ, DayTimeInterval:
		return true
	}
	return t.Kind == Decimal && t.Size <= maxLongPrecision
}

// Vector is a batch of one column's values, unboxed. It cannot hold the type Other.
type Vector struct {
	Type Type
	// Ints has a boolean as 0 or 1, a floating-point number as the bits of a float64, and a DECIMAL unscaled.
	Ints []int64
	// Bytes has a long DECIMAL unscaled, in big-endian two's complement.
	Bytes [][]byte
	// Nulls is empty where no value is NULL.
	Nulls []bool
}

// IsNull reports whether a row's value is NULL.
func (v *Vector) IsNull(row int) bool { return row < len(v.Nulls) && v.Nulls[row] }

// VectorOf unboxes values of one type.
func VectorOf(valueType Type, values ...any) *Vector {
	v := &Vector{Type: valueType, Nulls: make([]bool, len(values))}
	if valueType.HeldAsBytes() {
		v.Bytes = make([][]byte, len(values))
	} else {
		v.Ints = make([]int64, len(values))
	}
	for row, value := range values {
		v.set(row, value)
	}
	return v
}

func (v *Vector) set(row int, value any) {
	switch value := value.(type) {
	case nil:
		v.Nulls[row] = true
	case bool:
		if value {
			v.Ints[row] = 1
		}
	case int64:
		v.Ints[row] = value
	case float64:
		v.Ints[row] = int64(math.Float64bits(value))
	case DateValue:
		v.Ints[row] = int64(value)
	case TimestampValue:
		v.Ints[row] = int64(value)
	case string:
		v.Bytes[row] = []byte(value)
	case []byte:
		v.Bytes[row] = value
	case DecimalValue:
		if v.Type.HeldAsBytes() {
			v.Bytes[row] = value.Bytes()
		} else {
			v.Ints[row] = value.Unscaled.Int64()
		}
	}
}

// Value boxes a row's value.
func (v *Vector) Value(row int) any {
	if v.IsNull(row) {
		return nil
	}
	switch v.Type.Kind {
	case Boolean:
		return v.Ints[row] != 0
	case Float, Double:
		return math.Float64frombits(uint64(v.Ints[row]))
	case Date:
		return DateValue(v.Ints[row])
	case Timestamp, TimestampNTZ:
		return TimestampValue(v.Ints[row])
	case String, VarChar, Char:
		return string(v.Bytes[row])
	case Binary:
		return v.Bytes[row]
	case Decimal:
		if v.Type.HeldAsBytes() {
			return DecimalValue{signedNumber(v.Bytes[row]), v.Type.Scale}
		}
		return DecimalValue{big.NewInt(v.Ints[row]), v.Type.Scale}
	}
	return v.Ints[row]
}

// Bytes is the unscaled value in big-endian two's complement, DecimalBytes long.
func (d DecimalValue) Bytes() []byte {
	return new(big.Int).Mod(d.Unscaled, modulus(DecimalBytes)).FillBytes(make([]byte, DecimalBytes))
}

func signedNumber(data []byte) *big.Int {
	number := new(big.Int).SetBytes(data)
	if len(data) > 0 && data[0] >= 0x80 {
		number.Sub(number, modulus(len(data)))
	}
	return number
}

func modulus(bytes int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(8*bytes)) }
