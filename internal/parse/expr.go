package parse

import (
	"github.com/antlr4-go/antlr/v4"

	td "github.com/td2spark/td2spark/grammar/teradata"
	"github.com/td2spark/td2spark/internal/syntax"
)

// operators gives each binary operator's one spelling. The period operators keep their own.
var operators = map[int]string{
	td.TeradataEQUAL: "=", td.TeradataEQ: "=", td.TeradataNOT_EQUAL: "<>", td.TeradataNE: "<>",
	td.TeradataLESS: "<", td.TeradataLT: "<", td.TeradataLESS_EQUAL: "<=", td.TeradataLE: "<=",
	td.TeradataGREATER: ">", td.TeradataGT: ">", td.TeradataGREATER_EQUAL: ">=", td.TeradataGE: ">=",
	td.TeradataCONCAT: "||",
}

func spelling(operator antlr.Token) string {
	if op, known := operators[operator.GetTokenType()]; known {
		return op
	}
	return upper(operator)
}

// precedence is higher for an operator that binds more tightly.
func precedence(operator antlr.Token) int {
	switch operator.GetTokenType() {
	case td.TeradataPOWER:
		return 4
	case td.TeradataSTAR, td.TeradataSLASH, td.TeradataMOD:
		return 3
	case td.TeradataPLUS, td.TeradataMINUS:
		return 2
	case td.TeradataCONCAT, td.TeradataAND:
		return 1
	}
	return 0
}

func isValueOperator(kind int) bool {
	switch kind {
	case td.TeradataPOWER, td.TeradataSTAR, td.TeradataSLASH, td.TeradataMOD, td.TeradataPLUS, td.TeradataMINUS:
		return true
	}
	return false
}

// byPrecedence makes a tree of a flat chain. Operators of one rank associate to the left.
func byPrecedence[Tree, Operator any](
	operands []Tree, between []Operator, combine func(Tree, Operator, Tree) Tree, rank func(Operator) int,
) Tree {
	next := 0
	var climb func(least int) Tree
	climb = func(least int) Tree {
		left := operands[next]
		for next < len(between) && rank(between[next]) >= least {
			operator := between[next]
			next++
			left = combine(left, operator, climb(rank(operator)+1))
		}
		return left
	}
	return climb(0)
}

func binary(left syntax.Expr, operator antlr.Token, right syntax.Expr) syntax.Expr {
	return &syntax.Binary{Op: spelling(operator), Left: left, Right: right}
}

// expr returns nil for an expression that is absent.
func (c *converter) expr(ctx td.IExprContext) syntax.Expr {
	if ctx == nil {
		return nil
	}
	c.checkChain(ctx, len(ctx.GetOperators()))
	return byPrecedence(convertAll(ctx.GetTerms(), c.predicate), ctx.GetOperators(), binary, precedence)
}

func (c *converter) exprs(list []td.IExprContext) []syntax.Expr { return convertAll(list, c.expr) }

func (c *converter) predicate(ctx td.IPredicateContext) syntax.Expr {
	c.checkChain(ctx, len(ctx.GetNegations()))
	var expr syntax.Expr
	if ctx.GetExists() != nil {
		expr = &syntax.Exists{Query: c.subquery(ctx.GetExists())}
	} else if expr = c.value(ctx.GetLeft()); ctx.GetTest() != nil {
		if expr = c.comparison(expr, ctx.GetTest()); ctx.GetTest().GetNegated() != nil {
			expr = not(expr)
		}
	}
	for range ctx.GetNegations() {
		expr = not(expr)
	}
	return expr
}

func not(operand syntax.Expr) syntax.Expr { return &syntax.Unary{Op: "NOT", Operand: operand} }

func (c *converter) comparison(left syntax.Expr, ctx td.IComparisonContext) syntax.Expr {
	op, right, quantifier := spelling(ctx.GetOperator()), c.value(ctx.GetRight()), kindOf(ctx.GetQuantifier())
	switch {
	case op == "NULL":
		return &syntax.Unary{Op: "IS NULL", Operand: left}
	case right == nil:
		return &syntax.Opaque{What: "IS " + op, Inner: []syntax.Expr{left}}
	case op == "BETWEEN":
		return &syntax.Between{Operand: left, Low: right, High: c.value(ctx.GetHigh())}
	case op == "IN", op == "=" && quantifier != 0 && quantifier != td.TeradataALL:
		return in(left, right)
	case op == "<>" && quantifier == td.TeradataALL:
		return not(in(left, right))
	case quantifier != 0:
		return &syntax.Opaque{What: op + " " + upper(ctx.GetQuantifier()), Inner: []syntax.Expr{left, right}}
	case ctx.GetEscape() != nil:
		return &syntax.Opaque{What: op + " with ESCAPE", Inner: []syntax.Expr{left, right}}
	}
	return &syntax.Binary{Op: op, Left: left, Right: right}
}

func in(left, right syntax.Expr) syntax.Expr {
	switch right := right.(type) {
	case *syntax.Subquery:
		return &syntax.In{Operand: left, Query: right.Query}
	case *syntax.Row:
		// In (a, b) IN ((1, 2)), the row is the list's one item.
		if isRow(left) == (len(right.Items) > 0 && isRow(right.Items[0])) {
			return &syntax.In{Operand: left, List: alternatives(nil, right.Items...)}
		}
	}
	return &syntax.In{Operand: left, List: alternatives(nil, right)}
}

// alternatives adds items to the list of an IN, where OR may stand for a comma.
func alternatives(list []syntax.Expr, items ...syntax.Expr) []syntax.Expr {
	for _, item := range items {
		if either, is := item.(*syntax.Binary); is && either.Op == "OR" {
			list = alternatives(list, either.Left, either.Right)
		} else {
			list = append(list, item)
		}
	}
	return list
}

func isRow(expr syntax.Expr) bool {
	_, is := expr.(*syntax.Row)
	return is
}

// value returns nil for a value that is absent. What follows the last operand converts the whole: 1/3 (FLOAT) is 0.
func (c *converter) value(ctx td.IValueContext) syntax.Expr {
	if ctx == nil {
		return nil
	}
	c.checkChain(ctx, len(ctx.GetOperators()))
	written := ctx.GetOperands()
	last := written[len(written)-1]
	if len(written) == 1 {
		return c.suffixed(c.signed(last), last)
	}
	operands := convertAll(written[:len(written)-1], func(operand td.IOperandContext) syntax.Expr {
		return c.suffixed(c.signed(operand), operand)
	})
	return c.suffixed(byPrecedence(append(operands, c.signed(last)), ctx.GetOperators(), binary, precedence), last)
}

func (c *converter) signed(ctx td.IOperandContext) syntax.Expr {
	c.checkChain(ctx, len(ctx.GetSigns())+len(ctx.GetSuffixes()))
	expr := withMethods(c.operand(ctx), ctx.GetMethods())
	for _, sign := range ctx.GetSigns() {
		expr = withSign(sign, expr)
	}
	return expr
}

// withSign negates expr if the token, which may be absent, is a minus.
func withSign(sign antlr.Token, expr syntax.Expr) syntax.Expr {
	if kindOf(sign) == td.TeradataMINUS {
		return &syntax.Unary{Op: "-", Operand: expr}
	}
	return expr
}

func (c *converter) suffixed(expr syntax.Expr, ctx td.IOperandContext) syntax.Expr {
	for _, suffix := range ctx.GetSuffixes() {
		switch firstKind(suffix) {
		case td.TeradataAT:
			expr = &syntax.Opaque{What: "AT TIME ZONE", Inner: []syntax.Expr{expr}}
		case td.TeradataOPEN_BRACKET:
			expr = &syntax.Opaque{What: "an array element", Inner: []syntax.Expr{expr}}
		case td.TeradataCONVERSION_OPEN:
			expr = c.conversion(expr, suffix.GetTo())
		default:
			expr = &syntax.Cast{Operand: expr, Type: new(c.intervalType(suffix.GetFields()))}
		}
	}
	return expr
}
