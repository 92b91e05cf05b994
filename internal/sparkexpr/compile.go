package sparkexpr

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/td2spark/td2spark/internal/spark"
)

// maxDepth is far above the nesting of anything that Translate writes.
const maxDepth = 1000

// Program is a derived column's expression, ready to run. It is safe for concurrent use.
type Program struct {
	// Columns are those that the expression reads, in the order in which Eval takes their values.
	Columns []string
	root    node
}

// node computes one part of an expression. A failure travels upwards as a value of type error.
type node func(row []any) any

// Eval computes the expression as Spark does, over the value types of package spark.
func (p *Program) Eval(values []any) (any, error) {
	switch result := p.root(values).(type) {
	case error:
		return nil, result
	case *big.Rat:
		if !result.IsInt() || !result.Num().IsInt64() {
			return nil, fmt.Errorf("%s is not a whole number", result.RatString())
		}
		return result.Num().Int64(), nil
	default:
		return result, nil
	}
}

// Suits tries the expression on one value of each of its columns' types.
func (p *Program) Suits(types []spark.Type) bool {
	values := make([]any, len(types))
	for i, valueType := range types {
		switch {
		case valueType.IsText():
			values[i] = "1"
		case valueType.Kind == spark.Date || valueType.Kind == spark.Timestamp || valueType.Kind == spark.TimestampNTZ:
			values[i] = spark.TimestampValue(0)
		default:
			values[i] = int64(1)
		}
	}
	_, err := p.Eval(values)
	return err == nil || errors.Is(err, errDivisionByZero)
}

var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("`(?:[^`]|``)*`" + `|'(?:[^'\\]|\\.)*'|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?|\w+|<>|<=|>=|\S`)
})

// Compile reads the part of Spark SQL that td2spark writes derived columns in.
func Compile(sql string) (*Program, error) {
	c := compiler{tokens: tokenPattern().FindAllString(sql, -1)}
	root := c.expression(0)
	if len(c.tokens) > 0 {
		c.reject(c.tokens[0])
	}
	if c.err != nil {
		return nil, c.err
	}
	return &Program{Columns: c.columns, root: root}, nil
}

type compiler struct {
	tokens  []string
	columns []string
	depth   int
	err     error
}

// reject ends the reading: with no tokens left, every loop stops.
func (c *compiler) reject(token string) node {
	if c.err == nil {
		c.err = fmt.Errorf("td2spark cannot evaluate the expression at %q", cmp.Or(token, "its end"))
	}
	c.tokens = nil
	return nil
}

func (c *compiler) peek() string {
	if len(c.tokens) == 0 {
		return ""
	}
	return strings.ToUpper(c.tokens[0])
}

func (c *compiler) next() string {
	if len(c.tokens) == 0 {
		return ""
	}
	token := c.tokens[0]
	c.tokens = c.tokens[1:]
	return token
}

func (c *compiler) accept(word string) bool {
	if c.peek() != word {
		return false
	}
	c.next()
	return true
}

func (c *compiler) expect(word string) {
	if !c.accept(word) {
		c.reject(c.next())
	}
}

// How tightly each kind of operator binds.
const (
	bindsAsOr = iota + 1
	bindsAsAnd
	bindsAsComparison
	bindsAsSum
	bindsAsProduct
)

func binding(op string) int {
	switch op {
	case "OR":
		return bindsAsOr
	case "AND":
		return bindsAsAnd
	case "=", "<>", "<", "<=", ">", ">=", "IS", "BETWEEN", "IN", "LIKE":
		return bindsAsComparison
	case "+", "-":
		return bindsAsSum
	case "*", "/", "%", "DIV":
		return bindsAsProduct
	}
	return 0
}

// expression reads operators that bind tighter than above.
func (c *compiler) expression(above int) node {
	if c.depth++; c.depth > maxDepth {
		return c.reject(c.next())
	}
	defer func() { c.depth-- }()
	left := c.primary()
	for binding(c.peek()) > above {
		left = c.operator(left, strings.ToUpper(c.next()))
	}
	return left
}

func (c *compiler) operator(left node, op string) node {
	switch op {
	case "IS":
		c.expect("NULL")
		return isNull(left)
	case "BETWEEN":
		low := c.expression(bindsAsComparison)
		c.expect("AND")
		return logical(false, strict(comparison(">="), left, low), strict(comparison("<="), left, c.expression(bindsAsComparison)))
	case "IN":
		found := constant(false)
		for _, item := range c.arguments() {
			found = logical(true, found, strict(comparison("="), left, item))
		}
		return found
	case "LIKE":
		return strict(like(c.text()), left)
	}
	right := c.expression(binding(op))
	switch binding(op) {
	case bindsAsOr, bindsAsAnd:
		return logical(op == "OR", left, right)
	case bindsAsComparison:
		return strict(comparison(op), left, right)
	}
	return strict(arithmetic(op), left, right)
}

func (c *compiler) primary() node {
	if strings.HasPrefix(c.peek(), "'") {
		return constant(c.text())
	}
	token := c.next()
	switch word := strings.ToUpper(token); word {
	case "(":
		inner := c.expression(0)
		c.expect(")")
		return inner
	case "-":
		return strict(arithmetic("-"), constant(int64(0)), c.expression(bindsAsProduct))
	case "NOT":
		return strict(typed(func(value bool) any { return !value }), c.expression(bindsAsAnd))
	case "NULL":
		return constant(nil)
	case "CASE":
		return c.conditional()
	case "CAST":
		return c.cast()
	case "DATE", "TIMESTAMP", "TIMESTAMP_NTZ":
		return c.moment(word)
	}
	if whole, err := strconv.ParseInt(token, 10, 64); err == nil {
		return constant(whole)
	}
	if fraction, isNumber := new(big.Rat).SetString(token); isNumber {
		return constant(fraction)
	}
	if c.peek() == "(" {
		return c.call(token)
	}
	return c.column(token)
}

func (c *compiler) column(token string) node {
	name := strings.ToLower(token)
	switch {
	case len(name) > 2 && name[0] == '`':
		name = strings.ReplaceAll(name[1:len(name)-1], "``", "`")
	case name == "" || name[0] != '_' && (name[0] < 'a' || name[0] > 'z'):
		return c.reject(token)
	}
	if !slices.Contains(c.columns, name) {
		c.columns = append(c.columns, name)
	}
	position := slices.Index(c.columns, name)
	return func(row []any) any { return row[position] }
}

// text reads a string literal with the escapes of spark.QuoteString, which Go's syntax includes.
func (c *compiler) text() string {
	token := c.next()
	if len(token) < 2 || token[0] != '\'' {
		c.reject(token)
		return ""
	}
	var text strings.Builder
	for rest := token[1 : len(token)-1]; rest != ""; {
		char, _, tail, err := strconv.UnquoteChar(rest, '\'')
		if err != nil {
			c.reject(token)
			break
		}
		text.WriteRune(char)
		rest = tail
	}
	return text.String()
}

func (c *compiler) moment(keyword string) node {
	text := c.text()
	layout := map[string]string{"DATE": time.DateOnly, "TIMESTAMP": time.DateTime + "Z", "TIMESTAMP_NTZ": time.DateTime}[keyword]
	moment, err := time.Parse(layout, text)
	switch {
	case err != nil:
		return c.reject(text)
	case keyword == "DATE":
		return constant(spark.DateOf(moment))
	}
	return constant(spark.TimestampValue(moment.UnixMicro()))
}

func (c *compiler) arguments() []node {
	c.expect("(")
	args := []node{c.expression(0)}
	for c.accept(",") {
		args = append(args, c.expression(0))
	}
	c.expect(")")
	return args
}

func (c *compiler) call(name string) node {
	args := c.arguments()
	if run := builtIn(strings.ToLower(name), len(args)); run != nil {
		return strict(run, args...)
	}
	return c.reject(name)
}

func (c *compiler) cast() node {
	c.expect("(")
	operand := c.expression(0)
	c.expect("AS")
	to := c.next()
	c.expect(")")
	switch strings.ToUpper(to) {
	case "DATE":
		return strict(ofMoment(func(moment time.Time) any { return spark.DateOf(moment) }), operand)
	case "INT", "BIGINT":
		return strict(arithmetic("DIV"), operand, constant(int64(1)))
	}
	return c.reject(to)
}

func (c *compiler) conditional() node {
	var conditions, results []node
	for c.accept("WHEN") {
		conditions = append(conditions, c.expression(0))
		c.expect("THEN")
		results = append(results, c.expression(0))
	}
	otherwise := constant(nil)
	if c.accept("ELSE") {
		otherwise = c.expression(0)
	}
	c.expect("END")
	return func(row []any) any {
		for i, condition := range conditions {
			switch holds := condition(row).(type) {
			case error:
				return holds
			case bool:
				if holds {
					return results[i](row)
				}
			}
		}
		return otherwise(row)
	}
}
