package form

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// A Size is an integer that may depend on the grid's, such as "9", "rows-2" or "max(rows, cols)".
type Size string

// UnmarshalYAML refuses an expression that has no value.
func (s *Size) UnmarshalYAML(node *yaml.Node) error {
	*s = Size(node.Value)
	if *s == "any" {
		*s = ""
		return nil
	}
	const longest, anySide = 100, 7
	if len(*s) <= longest {
		if _, ok := s.evaluate(anySide, anySide); ok {
			return nil
		}
	}
	return fmt.Errorf("line %d: %s is not a size; use integers, rows, cols, + - * /, min and max", node.Line, quote(node.Value))
}

// MarshalYAML writes a number without quotes.
func (s Size) MarshalYAML() (any, error) {
	if n, err := strconv.Atoi(string(s)); err == nil {
		return n, nil
	}
	return string(s), nil
}

// of returns the value for a grid, or 0 if there is none.
func (s Size) of(rows, cols int) int {
	n, _ := s.evaluate(rows, cols)
	return n
}

func (s Size) evaluate(rows, cols int) (int, bool) {
	expression, err := parser.ParseExpr(string(s))
	if err != nil {
		return 0, false
	}
	e := evaluator{names: map[string]int{"rows": rows, "cols": cols, "columns": cols}}
	n := e.value(expression)
	return n, !e.failed
}

type evaluator struct {
	names  map[string]int
	failed bool
}

func (e *evaluator) value(expression ast.Expr) int {
	switch x := expression.(type) {
	case *ast.BasicLit:
		if n, err := strconv.Atoi(x.Value); err == nil {
			return n
		}
	case *ast.Ident:
		if n, known := e.names[x.Name]; known {
			return n
		}
	case *ast.ParenExpr:
		return e.value(x.X)
	case *ast.UnaryExpr:
		return e.apply(x.Op.String(), 0, e.value(x.X))
	case *ast.BinaryExpr:
		return e.apply(x.Op.String(), e.value(x.X), e.value(x.Y))
	case *ast.CallExpr:
		if name, ok := x.Fun.(*ast.Ident); ok && len(x.Args) == 2 {
			return e.apply(name.Name, e.value(x.Args[0]), e.value(x.Args[1]))
		}
	}
	e.failed = true
	return 0
}

func (e *evaluator) apply(operation string, a, b int) int {
	switch {
	case operation == token.ADD.String():
		return a + b
	case operation == token.SUB.String():
		return a - b
	case operation == token.MUL.String():
		return a * b
	case operation == token.QUO.String() && b != 0:
		return a / b
	case operation == "min":
		return min(a, b)
	case operation == "max":
		return max(a, b)
	}
	e.failed = true
	return 0
}
