package query

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/td2spark/td2spark/internal/syntax"
)

const (
	// maxPrecision is the precision of a decimal result. Teradata's is 15, 18 or 38, as the system's MaxDecimal
	// is set, and the widest holds the values of them all.
	maxPrecision      = 38
	middlePrecision   = 18
	maxTextSize       = 64000
	maxIntervalDigits = 4
	maxFraction       = 6
	unicodeSet        = "UNICODE"
)

// dataType is the type of an expression. The zero value is a type that cannot be worked out.
type dataType struct {
	syntax.Type
	caseRule     syntax.CaseRule
	characterSet string
	// null marks the literal NULL, which is an INTEGER alone and takes the type of the values beside it.
	null bool
}

func typeOfKind(kind syntax.TypeKind) dataType { return dataType{Type: syntax.Type{Kind: kind}} }

func decimal(precision, scale int) dataType {
	return dataType{Type: syntax.Type{Kind: syntax.Decimal, Size: min(precision, maxPrecision), Scale: min(scale, maxPrecision)}}
}

func floatingNumber() dataType {
	return dataType{Type: syntax.Type{Kind: syntax.Number, Size: syntax.Unlimited, Scale: syntax.Unlimited}}
}

func varchar(size int) dataType {
	return dataType{Type: syntax.Type{Kind: syntax.VarChar, Size: max(1, min(size, maxTextSize))}}
}

func (t dataType) isInteger() bool { return t.Kind >= syntax.ByteInt && t.Kind <= syntax.BigInt }
func (t dataType) isNumeric() bool { return t.Kind >= syntax.ByteInt && t.Kind <= syntax.Float }
func (t dataType) isMoment() bool  { return t.Kind >= syntax.Date && t.Kind <= syntax.Timestamp }

var integerDigits = map[syntax.TypeKind]int{syntax.ByteInt: 3, syntax.SmallInt: 5, syntax.Integer: 10, syntax.BigInt: 19}

// wholeDigits is how many digits an integer or decimal has before its point.
func (t dataType) wholeDigits() int {
	if t.isInteger() {
		return integerDigits[t.Kind]
	}
	return t.Size - t.Scale
}

func literalType(literal *syntax.Literal) dataType {
	switch literal.Kind {
	case syntax.NullLiteral:
		return dataType{Type: syntax.Type{Kind: syntax.Integer}, null: true}
	case syntax.NumberLiteral:
		return numberType(literal.Value)
	case syntax.StringLiteral:
		text := varchar(utf8.RuneCountInString(literal.Value))
		text.characterSet = unicodeSet
		return text
	case syntax.BytesLiteral:
		return dataType{Type: syntax.Type{Kind: syntax.VarByte, Size: max(1, (len(literal.Value)+1)/2)}}
	case syntax.TypedLiteral:
		return dataType{Type: literal.Type}
	}
	return dataType{}
}

func numberType(digits string) dataType {
	if strings.ContainsAny(digits, "eE") {
		return typeOfKind(syntax.Float)
	}
	switch n, err := strconv.ParseInt(digits, 10, 32); {
	case err != nil:
		whole, fraction, _ := strings.Cut(digits, ".")
		return decimal(max(1, len(strings.TrimLeft(whole, "0"))+len(fraction)), len(fraction))
	case n <= math.MaxInt8:
		return typeOfKind(syntax.ByteInt)
	case n <= math.MaxInt16:
		return typeOfKind(syntax.SmallInt)
	}
	return typeOfKind(syntax.Integer)
}

func unaryType(op string, operand dataType) dataType {
	if op == "-" && (operand.isNumeric() || operand.Kind == syntax.Interval) {
		return operand
	}
	return dataType{}
}

func binaryType(op string, left, right dataType) dataType {
	switch op {
	case "||":
		return concatenation(left, right)
	case "+", "-", "*", "/", "MOD", "**":
		if left.Kind == syntax.Interval || right.Kind == syntax.Interval || left.isMoment() || right.isMoment() {
			return calendarArithmetic(op, left, right)
		}
		return arithmetic(op, asNumber(left), asNumber(right))
	}
	return dataType{}
}

// asNumber is the type of a value used in arithmetic, where text counts as a FLOAT.
func asNumber(t dataType) dataType {
	if t.IsText() {
		return typeOfKind(syntax.Float)
	}
	return t
}

func arithmetic(op string, left, right dataType) dataType {
	switch widest := max(left.Kind, right.Kind); {
	case !left.isNumeric() || !right.isNumeric():
		return dataType{}
	case widest == syntax.Float || op == "**":
		return typeOfKind(syntax.Float)
	case widest == syntax.Number:
		return floatingNumber()
	case widest != syntax.Decimal:
		return typeOfKind(max(widest, syntax.Integer))
	}
	scale := max(left.Scale, right.Scale)
	switch {
	case left.isInteger() || right.isInteger() || op == "/" || op == "MOD":
		return decimal(maxPrecision, scale)
	case op == "*":
		return decimal(left.Size+right.Size, left.Scale+right.Scale)
	}
	return decimal(1+scale+max(left.wholeDigits(), right.wholeDigits()), scale)
}

func calendarArithmetic(op string, left, right dataType) dataType {
	if op == "+" && !left.isMoment() {
		left, right = right, left
	}
	moves := op == "+" || op == "-"
	switch {
	case moves && left.Kind == syntax.Date && (right.Kind == syntax.Interval || right.isNumeric()):
		return left
	case moves && left.isMoment() && right.Kind == syntax.Interval:
		left.Scale = max(left.Scale, right.Scale)
		return left
	case op == "-" && left.Kind == syntax.Date && right.Kind == syntax.Date:
		return typeOfKind(syntax.Integer)
	case left.Kind == syntax.Date && right.isNumeric():
		return arithmetic(op, typeOfKind(syntax.Integer), right) // a date is a number too
	case left.Kind == syntax.Interval && (right.isNumeric() || right.Detail == left.Detail):
		if left.Size = maxIntervalDigits; strings.HasSuffix(left.Detail, "SECOND") {
			left.Scale = maxFraction
		}
		return left
	}
	return dataType{}
}

// asText is the type of a value used as text. A number or date is as long as its format, which a system may set.
func asText(t dataType) dataType {
	switch {
	case t.IsText():
		return t
	case t.null:
		return varchar(1)
	case t.isNumeric(), t.isMoment():
		return varchar(maxTextSize)
	}
	return dataType{}
}

func concatenation(parts ...dataType) dataType {
	texts := mapped(parts, asText)
	result := commonType(texts)
	if result.Kind == syntax.Char || result.Kind == syntax.VarChar {
		size := 0
		for _, text := range texts {
			size += text.Size
		}
		result.Type = varchar(size).Type
	}
	return result
}

// commonType is the type of an expression that gives one of several values, as CASE does.
func commonType(types []dataType) dataType {
	if len(types) == 0 {
		return dataType{}
	}
	result := types[0]
	for _, next := range types[1:] {
		result = widerType(result, next)
	}
	return result
}

func widerType(a, b dataType) dataType {
	switch {
	case a.null:
		return b
	case b.null:
		return a
	case a.IsText() || b.IsText():
		return widerText(asText(a), asText(b))
	case a.isNumeric() && b.isNumeric():
		return widerNumber(a, b)
	case a.Kind != b.Kind || a.Detail != b.Detail:
		return dataType{}
	}
	a.Size, a.Scale, a.WithTimeZone = max(a.Size, b.Size), max(a.Scale, b.Scale), a.WithTimeZone || b.WithTimeZone
	return a
}

func widerText(a, b dataType) dataType {
	if !a.IsText() || !b.IsText() {
		return dataType{}
	}
	a.Kind, a.Size = max(a.Kind, b.Kind), max(a.Size, b.Size)
	if a.caseRule == syntax.CaseUnstated || b.caseRule == syntax.CaseSpecific {
		a.caseRule = b.caseRule
	}
	if a.characterSet != b.characterSet {
		a.characterSet = ""
	}
	return a
}

func widerNumber(a, b dataType) dataType {
	widest := max(a.Kind, b.Kind)
	switch {
	case a.Type == b.Type:
		return a
	case widest == syntax.Number:
		return floatingNumber()
	case widest == syntax.Decimal:
		scale := max(a.Scale, b.Scale)
		return decimal(max(a.wholeDigits(), b.wholeDigits())+scale, scale)
	}
	return typeOfKind(widest)
}
