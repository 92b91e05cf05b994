package spark

import (
	"fmt"
	"slices"
)

// String spells the level as PARTITIONED BY does.
func (p Partition) String() string {
	switch p.Transform {
	case Identity:
		return ReadableName(p.Column)
	case Bucket, Truncate:
		return fmt.Sprintf("%s(%d, %s)", p.Transform, p.Width, ReadableName(p.Column))
	}
	return fmt.Sprintf("%s(%s)", p.Transform, ReadableName(p.Column))
}

// SameKey reports whether two key types hash alike and join without a cast. A text key's length does not matter.
func (t Type) SameKey(other Type) bool {
	unpadded := []TypeKind{String, VarChar}
	return t == other || slices.Contains(unpadded, t.Kind) && slices.Contains(unpadded, other.Kind)
}
