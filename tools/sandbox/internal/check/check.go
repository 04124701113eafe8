// Package check decides whether a text is a Go program that the sandbox can
// take, with Go's own parser and type checker, so that errors have Go's wording
// and the original line.
//
// It forgives what can't change a result (forgive.go), and adds the cure to the
// errors that models often cause (advice.go).
package check

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/tools/sandbox/internal/library"
)

const (
	// maxProblems keeps an observation short. Later errors often follow from the first.
	maxProblems = 5
	// maxQuote is the most of a source line that an error repeats.
	maxQuote = 160
)

// A problem is one error and where it is.
type problem struct {
	line    int
	message string
}

// Options say what a program is being checked against.
type Options struct {
	Library *library.Library
	// Missing says, for an import path, why the package or a member of it is not there.
	Missing map[string]string
}

// Check parses and checks a main package. The error is meant for the program's author.
func Check(source string, o Options) (*library.Unit, error) {
	source = unfenced(source)
	file, err := parser.ParseFile(o.Library.Fset, "main.go", withPackageClause(source), parser.SkipObjectResolution)
	if err != nil {
		return nil, report(source, syntaxProblems(err))
	}
	c := &checker{Options: o, file: file}
	file.Name.Name = "main"
	o.Library.Expect(file)
	c.checkImports()
	if c.problems != nil {
		return nil, report(source, c.problems)
	}
	unit := c.checkTypes()
	for _, mend := range []func(*library.Unit) bool{c.addForgottenImports, c.dropNeedlessDots} {
		if mend(unit) {
			c.problems = nil
			unit = c.checkTypes()
		}
	}
	c.checkDeclarations(unit)
	if c.problems != nil {
		return nil, report(source, c.problems)
	}
	return unit, nil
}

type checker struct {
	Options
	file     *ast.File
	problems []problem
}

func (c *checker) add(pos token.Pos, message string) {
	c.problems = append(c.problems, problem{c.Library.Fset.PositionFor(pos, false).Line, message})
}

func syntaxProblems(err error) []problem {
	var list scanner.ErrorList
	if !errors.As(err, &list) || len(list) == 0 {
		return []problem{{0, err.Error()}}
	}
	// After a syntax error the parser is guessing.
	return []problem{{list[0].Pos.Line, "syntax error: " + list[0].Msg + syntaxAdvice(list[0].Msg)}}
}

func (c *checker) checkImports() {
	paths := c.Library.Paths()
	for _, spec := range c.file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // The parser has accepted it.
		if own := ownPackage(path); slices.Contains(paths, own) {
			spec.Path.Value = strconv.Quote(own)
		} else if !slices.Contains(paths, path) {
			c.add(spec.Pos(), fmt.Sprintf("package %q is not available in the sandbox: %s", path, c.importAdvice(path)))
		}
	}
}

func (c *checker) checkTypes() *library.Unit {
	unit, errs := c.Library.Check("main", c.file)
	slices.SortStableFunc(errs, func(a, b types.Error) int { return int(a.Pos - b.Pos) })
	for _, err := range errs {
		if !strings.HasPrefix(err.Msg, "\t") { // The second half of an error, such as the other declaration.
			c.add(err.Pos, err.Msg+c.typeAdvice(err, unit))
		}
	}
	return unit
}

// checkDeclarations finds the errors that Go leaves to its linker, and the slip
// of dropping a new lp.Expr.
func (c *checker) checkDeclarations(unit *library.Unit) {
	if _, ok := unit.Package.Scope().Lookup("main").(*types.Func); !ok {
		c.add(token.NoPos, "function main is undeclared in the main package: add func main()")
	}
	for node := range ast.Preorder(c.file) {
		if statement, ok := node.(*ast.ExprStmt); ok && discardsExpr(statement, unit.Info) {
			c.add(statement.Pos(), "the result of Plus is not used: an lp.Expr never changes, so write e = e.Plus(weight, v)")
		}
		if function, ok := node.(*ast.FuncDecl); ok && function.Body == nil {
			c.add(function.Pos(), "missing function body")
		}
	}
}

func report(source string, problems []problem) error {
	lines := strings.Split(source, "\n")
	var text []string
	for _, p := range problems[:min(len(problems), maxProblems)] {
		if p.line < 1 || p.line > len(lines) {
			text = append(text, p.message)
			continue
		}
		text = append(text, fmt.Sprintf("line %d: %s", p.line, p.message))
		if quote := strings.TrimSpace(lines[p.line-1]); quote != "" {
			text = append(text, "    "+plain.Clip(quote, maxQuote))
		}
	}
	if more := len(problems) - maxProblems; more > 0 {
		text = append(text, "and "+plain.Count(more, "more error"))
	}
	return errors.New(strings.Join(text, "\n"))
}
