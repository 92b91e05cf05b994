package catalog

import (
	"slices"

	"github.com/td2spark/td2spark/internal/relation"
	"github.com/td2spark/td2spark/internal/syntax"
)

// PairedColumns matches every column of one key with its own column of another through a join's equalities.
// It returns the pairs in the left key's order, or nil if the join does not cover both keys.
func PairedColumns(left, right []string, equalities []relation.KeyPair) []relation.KeyPair {
	if len(left) == 0 || len(left) != len(right) {
		return nil
	}
	pairs := make([]relation.KeyPair, 0, len(left))
	for _, column := range left {
		i := slices.IndexFunc(equalities, func(equality relation.KeyPair) bool {
			taken := slices.ContainsFunc(pairs, func(pair relation.KeyPair) bool { return pair.Right == equality.Right })
			return equality.Left == column && slices.Contains(right, equality.Right) && !taken
		})
		if i < 0 {
			return nil
		}
		pairs = append(pairs, equalities[i])
	}
	return pairs
}

// IsAMPLocal reports whether Teradata finds the matching rows of a join on one AMP: it must equate the whole
// of both primary indexes, in types that hash alike.
func IsAMPLocal(left, right *Table, join relation.Join) bool {
	if !keepsRowHash(join.LeftObstacle) || !keepsRowHash(join.RightObstacle) {
		return false
	}
	pairs := PairedColumns(left.Primary.Columns, right.Primary.Columns, join.Keys)
	for _, pair := range pairs {
		if !HashAlike(left.Column(pair.Left), right.Column(pair.Right)) {
			return false
		}
	}
	return pairs != nil
}

// keepsRowHash is true only for a direct join: past any obstacle Teradata joins a spool, and may redistribute it.
func keepsRowHash(obstacle relation.Obstacle) bool { return obstacle == relation.NoObstacle }

// HashAlike reports whether equal values of two columns have one row hash in Teradata.
func HashAlike(a, b *Column) bool {
	switch {
	case a.Type.IsText() && b.Type.IsText():
		return a.CharacterSet == b.CharacterSet || a.CharacterSet == "" || b.CharacterSet == ""
	case a.Type.IsWholeNumber() && b.Type.IsWholeNumber():
		return true
	case isBytes(a.Type) && isBytes(b.Type):
		return true
	case a.Type.Kind != b.Type.Kind:
		return false
	case a.Type.Kind == syntax.Decimal:
		return a.Type.Scale == b.Type.Scale
	}
	return a.Type.WithTimeZone == b.Type.WithTimeZone && a.Type.Detail == b.Type.Detail
}

func isBytes(t syntax.Type) bool { return t.Kind == syntax.Byte || t.Kind == syntax.VarByte }
