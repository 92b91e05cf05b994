package layout

import (
	"fmt"

	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/internal/syntax"
)

// floatingScale splits the 38 digits of a DECIMAL for a NUMBER that floats, as Spark does for its own unknown decimals.
const floatingScale = 18

var text = spark.Type{Kind: spark.String}

// ColumnType is the Spark type for a Teradata type, before any widening of keys.
func ColumnType(t syntax.Type, target spark.Target) spark.Type {
	switch t.Kind {
	case syntax.ByteInt, syntax.SmallInt, syntax.Integer, syntax.BigInt:
		return integerType(t.Kind, target)
	case syntax.Decimal, syntax.Number:
		return decimalType(t)
	case syntax.Float:
		return spark.Type{Kind: spark.Double}
	case syntax.Date:
		return spark.Type{Kind: spark.Date}
	case syntax.Timestamp:
		if t.WithTimeZone {
			return spark.Type{Kind: spark.Timestamp}
		}
		return spark.Type{Kind: spark.TimestampNTZ}
	case syntax.Interval:
		if target.Intervals {
			interval, _ := spark.ParseType("INTERVAL " + t.Detail)
			return interval
		}
	case syntax.Char, syntax.VarChar:
		// Never CHAR, which Spark pads as it reads, and so shuffles.
		if target.BoundedText && t.Size > 0 {
			return spark.Type{Kind: spark.VarChar, Size: t.Size}
		}
	case syntax.Byte, syntax.VarByte, syntax.Blob:
		return spark.Type{Kind: spark.Binary}
	case syntax.Dataset:
		if t.Detail == "AVRO" {
			return spark.Type{Kind: spark.Binary}
		}
	case syntax.Period:
		return spark.Type{Kind: spark.Other, Text: fmt.Sprintf("STRUCT<begin:%[1]s,end:%[1]s>", ColumnType(*t.Element, target))}
	case syntax.Array:
		return spark.Type{Kind: spark.Other, Text: fmt.Sprintf("ARRAY<%s>", ColumnType(*t.Element, target))}
	case syntax.Vector:
		return spark.Type{Kind: spark.Other, Text: "ARRAY<DOUBLE>"}
	}
	return text
}

func integerType(kind syntax.TypeKind, target spark.Target) spark.Type {
	switch {
	case kind == syntax.BigInt:
		return spark.Type{Kind: spark.BigInt}
	case kind == syntax.Integer || !target.SmallIntegers:
		return spark.Type{Kind: spark.Int}
	case kind == syntax.SmallInt:
		return spark.Type{Kind: spark.SmallInt}
	}
	return spark.Type{Kind: spark.TinyInt}
}

func decimalType(t syntax.Type) spark.Type {
	decimal := spark.Type{Kind: spark.Decimal, Size: t.Size, Scale: t.Scale}
	if t.Size == syntax.Unlimited {
		decimal.Size = spark.MaxPrecision
	}
	if t.Scale == syntax.Unlimited {
		decimal.Scale = floatingScale
	}
	return decimal
}

// loss says what a column gives up by having a Spark type, or is "" if every value is kept whole.
func loss(from syntax.Type, to spark.Type) string {
	switch {
	case from.Kind == syntax.Number && from.Size == syntax.Unlimited:
		return fmt.Sprintf("holds only %d digits before the point and %d after it", to.Size-to.Scale, to.Scale)
	case from.Kind == syntax.Timestamp && from.WithTimeZone,
		from.Kind == syntax.Period && from.Element.Kind == syntax.Timestamp && from.Element.WithTimeZone:
		return "keeps the instant but not its time zone offset"
	case from.Kind == syntax.UserDefined:
		return "keeps the type's text form but not its attributes and methods"
	}
	return ""
}
