package translate

import (
	"strconv"
	"strings"

	"github.com/td2spark/td2spark/internal/spark"
	"github.com/td2spark/td2spark/layout"
)

// The holes of a template, which a column fills.
const (
	stagedHole = "\x00" // the value as it was staged
	nameHole   = "\x01" // the column's name, which also holds the converted value
	labelHole  = "\x02" // the name inside a literal
)

// template is SQL cut at its holes. A warehouse has many columns and few types, so each type's SQL is made once.
type template []string

func newTemplate(sql string) template {
	var parts template
	for {
		i := strings.IndexAny(sql, stagedHole+nameHole+labelHole)
		if i < 0 {
			return append(parts, sql)
		}
		parts, sql = append(parts, sql[:i], sql[i:i+1]), sql[i+1:]
	}
}

// columnSQL is what a load script says of any column with one conversion.
type columnSQL struct {
	selected, misfit template
	// keepsStaged says that the checks need the value as it was staged too.
	keepsStaged bool
}

func newColumnSQL(planned *layout.Conversion) *columnSQL {
	c := conversionFor(planned)
	selected := c.value(nameHole) + " AS " + nameHole
	if !c.faithful {
		selected = nameHole + " AS " + stagedHole + ", " + selected
	}
	sql := &columnSQL{selected: newTemplate("    " + selected + ",\n"), keepsStaged: !c.faithful}

	typeName := planned.To.String()
	if planned.MaxLength > 0 {
		typeName = "VARCHAR(" + strconv.Itoa(planned.MaxLength) + ")"
	}
	if misfit := c.misfit(stagedHole, nameHole); misfit != never {
		sql.misfit = newTemplate("      WHEN " + misfit + "\n        THEN 'Column " + labelHole + " does not fit " +
			escaped(typeName) + ": ' || string(" + stagedHole + ")\n")
	}
	return sql
}

var nullCheck = newTemplate("      WHEN isnull(" + stagedHole + ") THEN 'NULL in the NOT NULL column " + labelHole + "'\n")

// loadColumn is a column that is read from the staged rows, with what fills each hole.
type loadColumn struct {
	*columnSQL
	staged, name, label string
}

func (l *loader) newColumn(name string, planned *layout.Conversion) loadColumn {
	sql := l.conversions[*planned]
	if sql == nil {
		sql = newColumnSQL(planned)
		l.conversions[*planned] = sql
	}
	column := loadColumn{columnSQL: sql, name: spark.QuoteName(name), label: escaped(name)}
	if column.staged = column.name; sql.keepsStaged {
		column.staged = spark.QuoteName(l.prefix + "raw_" + name)
	}
	return column
}

func (s *script) fill(sql template, column *loadColumn) {
	for _, part := range sql {
		switch part {
		case stagedHole:
			part = column.staged
		case nameHole:
			part = column.name
		case labelHole:
			part = column.label
		}
		s.WriteString(part)
	}
}

// escaped is text as it stands between the quotes of a literal.
func escaped(text string) string {
	literal := spark.QuoteString(text)
	return literal[1 : len(literal)-1]
}
