package layout

import (
	"fmt"
	"math"

	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/figure"
	"github.com/td2spark/td2spark/internal/syntax"
)

func (pl *planner) estimateSize(table *draft) {
	size := table.Source.Size
	var stored float64
	var basis string
	switch {
	case table.override.Size != nil:
		stored, basis = float64(*table.override.Size), "the policy gives "+table.override.Size.String()
	case size.Empty:
		// Work tables are empty at the moment of an export and large at others.
		table.decide("size", "not known", "the table was empty when the statistics were taken")
		return
	case size.Bytes > 0:
		stored, basis = float64(size.Bytes), "the statistics give "+figure.Bytes(size.Bytes)
	case size.Rows > 0:
		width := rowWidth(table.Source)
		stored = float64(size.Rows) * float64(width)
		basis = fmt.Sprintf("the statistics give %s, taken as %s each", figure.Count(size.Rows, "row"), figure.Count(width, "byte"))
	default:
		return
	}
	const most = math.MaxInt64 / 2
	table.Bytes = int64(max(1, min(stored/pl.policy.Sizes.Compression, most)))
	table.Small = table.Bytes <= int64(pl.policy.Sizes.Broadcast)
	table.decide("size", "about "+figure.Bytes(table.Bytes), "%s in Teradata, and Parquet is taken as 1/%g of that", basis, pl.policy.Sizes.Compression)
}

// rowWidth is a rough size of a row in Teradata, with columns of varying length half full.
func rowWidth(table *catalog.Table) int {
	const rowHeader, longestCounted, otherColumn = 14, 2000, 8
	width := rowHeader
	for _, column := range table.Columns {
		switch column.Type.Kind {
		case syntax.ByteInt, syntax.SmallInt:
			width += 2
		case syntax.Integer, syntax.Date:
			width += 4
		case syntax.Char, syntax.Byte:
			width += column.Type.Size
		case syntax.VarChar, syntax.VarByte, syntax.Clob, syntax.Blob, syntax.JSON, syntax.XML:
			width += 2 + min(column.Type.Size, longestCounted)/2
		default:
			width += otherColumn
		}
	}
	return width
}
