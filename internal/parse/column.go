package parse

import (
	"slices"

	td "github.com/td2spark/td2spark/grammar/teradata"
	"github.com/td2spark/td2spark/internal/catalog"
	"github.com/td2spark/td2spark/internal/syntax"
)

const timeSeries = "TIME SERIES"

// column converts a definition. The constraints written on it go to the table.
func (c *converter) column(table *catalog.Table, ctx td.IColumnDefinitionContext) catalog.Column {
	column := catalog.Column{Name: c.name(ctx.GetColumn()), At: c.at(ctx.GetStart())}
	written := ctx.GetColumnType()
	if written != nil {
		column.Type = c.dataType(written)
		if isGraphic(written) {
			column.CharacterSet = "GRAPHIC"
		}
	}
	var prefix constraintPrefix
	for _, attribute := range ctx.GetAttributes() {
		if !c.valueAttribute(&column, attribute) {
			prefix = c.constraintAttribute(table, column.Name, attribute, prefix)
		}
	}
	if isSecurityLabel(ctx) {
		c.addFeature(table, "row-level security CONSTRAINT", ctx)
	}
	if written != nil && written.GetSize() == nil && column.CharacterSet != "" &&
		column.CharacterSet != "LATIN" && column.Type.Size > 1 && !isGraphic(written) {
		column.Type.Size /= 2 // the largest size is in bytes, and other character sets take two for a character
	}
	return column
}

// isSecurityLabel reports whether a column is just a name and CONSTRAINT, which takes its type from CREATE CONSTRAINT.
func isSecurityLabel(ctx td.IColumnDefinitionContext) bool {
	attributes := ctx.GetAttributes()
	return ctx.GetColumnType() == nil && len(attributes) == 1 && firstKind(attributes[0]) == td.TeradataCONSTRAINT
}

// valueAttribute applies an attribute that concerns the column's values, and reports whether it is one.
func (c *converter) valueAttribute(column *catalog.Column, ctx td.IAttributeContext) bool {
	switch firstKind(ctx) {
	case td.TeradataNOT, td.TeradataCASESPECIFIC, td.TeradataCS:
		if rule := caseRule(ctx); rule != syntax.CaseUnstated {
			column.Case = rule
		}
		column.NotNull = column.NotNull || kindOf(ctx.GetStop()) == td.TeradataNULL
	case td.TeradataUPPERCASE, td.TeradataUC:
		column.Uppercase = true
	case td.TeradataCHARACTER, td.TeradataCHAR:
		column.CharacterSet = upper(ctx.GetStop())
	case td.TeradataFORMAT:
		column.Format = c.text(ctx.GetQuoted()).Value
	case td.TeradataDEFAULT:
		column.Default = c.defaultValue(ctx)
	case td.TeradataWITH:
		column.WithDefault = true
	case td.TeradataSTORAGE:
		if column.Type.Kind != syntax.UserDefined {
			column.Type.Detail = upper(ctx.GetLabel().GetStart())
		}
	case td.TeradataGENERATED:
		column.Generated = generatedAs(kindOf(ctx.GetEdge()))
	default:
		return false
	}
	return true
}

func caseRule(ctx node) syntax.CaseRule {
	switch last := kindOf(ctx.GetStop()); {
	case last != td.TeradataCASESPECIFIC && last != td.TeradataCS:
		return syntax.CaseUnstated
	case firstKind(ctx) == td.TeradataNOT:
		return syntax.NotCaseSpecific
	}
	return syntax.CaseSpecific
}

func generatedAs(edge int) string {
	switch edge {
	case td.TeradataSTART:
		return "ROW START"
	case td.TeradataEND:
		return "ROW END"
	case td.TeradataTIMECOLUMN:
		return timeSeries
	}
	return "IDENTITY"
}

// constraintPrefix is what CONSTRAINT name and a temporal qualifier say of the constraint that follows.
type constraintPrefix struct {
	name     string
	temporal bool
}

// constraintAttribute adds a column's constraint or feature to the table, and returns the prefix for the next.
func (c *converter) constraintAttribute(table *catalog.Table, column string, ctx td.IAttributeContext, prefix constraintPrefix) constraintPrefix {
	switch kind := firstKind(ctx); kind {
	case td.TeradataCONSTRAINT:
		return constraintPrefix{name: c.name(ctx.GetLabel())}
	case td.TeradataCURRENT, td.TeradataSEQUENCED, td.TeradataNONSEQUENCED:
		return constraintPrefix{name: prefix.name, temporal: true}
	case td.TeradataUNIQUE, td.TeradataPRIMARY:
		table.Indexes = append(table.Indexes, catalog.Index{
			Name: prefix.name, Kind: keyKind(kind, prefix.temporal), Columns: []string{column}, At: c.at(ctx.GetStart()),
		})
	case td.TeradataCHECK:
		table.Checks = append(table.Checks, catalog.Check{Name: prefix.name, Condition: c.expr(ctx.GetExpression()), At: c.at(ctx.GetStart())})
	case td.TeradataBETWEEN:
		at := c.at(ctx.GetStart())
		between := &syntax.Between{Operand: &syntax.ColumnRef{Name: column, At: at}, Low: c.signedLiteral(ctx.GetLow()), High: c.signedLiteral(ctx.GetHigh())}
		table.Checks = append(table.Checks, catalog.Check{Name: prefix.name, Condition: between, At: at})
	case td.TeradataREFERENCES:
		table.ForeignKeys = append(table.ForeignKeys, c.foreignKey(prefix.name, []string{column}, ctx.GetForeign(), c.at(ctx.GetStart())))
	case td.TeradataAS, td.TeradataVALIDTIME, td.TeradataTRANSACTIONTIME:
		c.addFeature(table, upper(ctx.GetDimension()), ctx)
	}
	return constraintPrefix{}
}

func (c *converter) defaultValue(ctx td.IAttributeContext) syntax.Expr {
	var value syntax.Expr
	switch {
	case ctx.GetConstant() != nil:
		value = c.literal(ctx.GetConstant())
	case ctx.GetFunction() != nil:
		value = c.builtIn(ctx.GetFunction())
	case ctx.GetExpression() != nil:
		value = c.expr(ctx.GetExpression())
	case ctx.GetCall().GetCall() == nil:
		name := ctx.GetCall().GetStart()
		c.refuse(name, "found %s after DEFAULT; expected a constant, NULL or a built-in such as CURRENT_DATE", c.describe(name.(*token)))
	default:
		value = c.reference(ctx.GetCall())
	}
	return withSign(ctx.GetSign(), value)
}

// allowsNull reports whether the definition says NULL outright.
func allowsNull(ctx td.IColumnDefinitionContext) bool {
	return slices.ContainsFunc(ctx.GetAttributes(), func(attribute td.IAttributeContext) bool {
		return firstKind(attribute) == td.TeradataNULL
	})
}
