// Package source finds and decodes input files, and names places in them.
package source

import (
	"cmp"
	"fmt"
)

// Position is a place in a file. Line and Column count from 1; 0 means not known.
type Position struct {
	File   string
	Line   int
	Column int // in characters
	// Snippet is the part of the line that belongs to the statement, so it never holds a logon command.
	Snippet string
}

// String gives file:line, or the file alone when there is no line.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Compare orders positions by file, then line, then column.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.File, other.File), cmp.Compare(p.Line, other.Line), cmp.Compare(p.Column, other.Column))
}
