package check

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"agentsolve/internal/plain"
	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox/internal/library"
)

// maxMembers is the most names that advice lists; past it, only the near miss is named.
const maxMembers = 16

func syntaxAdvice(message string) string {
	if strings.HasPrefix(message, "expected declaration") {
		return "; send a whole Go program, with its statements inside func main()"
	}
	return ""
}

func (c *checker) importAdvice(importPath string) string {
	if reason := c.Missing[importPath]; reason != "" {
		return reason
	}
	paths := c.Library.Paths()
	if base := path.Base(importPath); slices.Contains(paths, base) {
		return fmt.Sprintf("import %q", base)
	}
	return "a program has no files, network or processes, and may import only " + strings.Join(paths, ", ")
}

// typeAdvice says what a library has, where the program asks for something that it hasn't.
func (c *checker) typeAdvice(err types.Error, unit *library.Unit) string {
	if name, ok := strings.CutPrefix(err.Msg, "undefined: "); ok && c.Missing[name] != "" {
		return "; " + c.Missing[name]
	}
	if advice := cmp.Or(lpAdvice(err.Msg), c.cpAdvice(err, unit)); advice != "" {
		return "; " + advice
	}
	selector := selectorAt(c.file, err.Pos)
	if selector == nil || !strings.Contains(err.Msg, "undefined") {
		return ""
	}
	if name, ok := selector.X.(*ast.Ident); ok {
		if imported, ok := unit.Info.Uses[name].(*types.PkgName); ok {
			if reason := c.Missing[imported.Imported().Path()]; reason != "" {
				return "; " + reason
			}
			return offer("the sandbox's "+imported.Imported().Name(), selector.Sel.Name, imported.Imported().Scope().Names())
		}
	}
	t := unit.Info.TypeOf(selector.X)
	if t == nil {
		return ""
	}
	return offer(types.TypeString(t, types.RelativeTo(unit.Package)), selector.Sel.Name, memberNames(t))
}

// basicRules returns the calls with which cp's short page states a rule over groups or values.
func basicRules() []string {
	return regexp.MustCompile(`m\.\w+\([^()]*(?:groups\.\.\.|value)\)`).FindAllString(cp.Basics, -1)
}

// lpAdvice has the cures for using lp as if it were PuLP.
func lpAdvice(message string) string {
	mentions := func(text string) bool { return strings.Contains(message, text) }
	switch {
	case mentions("type []lp.Var) as lp.Var value in argument to lp.Sum"):
		return "pass a slice as lp.Sum(vars...)"
	case mentions("lp.Var) as lp.Expr value"):
		return "make an Expr with lp.Sum(v) or lp.Sum(vars...)"
	case mentions("lp.Expr) as int value"), mentions("lp.Var) as int value"):
		return "a constraint's right side is a number, so move the variables left with e.Plus(-1, v); after Solve, m.Value(v) is a variable's value"
	case mentions("invalid operation") && (mentions("lp.Var") || mentions("lp.Expr")):
		return "lp has no operators: build sums with lp.Sum(a, b) and e.Plus(weight, v), and read a solved variable with m.Value(v)"
	}
	return ""
}

// cpAdvice shows, from cp's reference, a call that was given the wrong number of arguments.
func (c *checker) cpAdvice(err types.Error, unit *library.Unit) string {
	for node := range ast.Preorder(c.file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || !strings.Contains(err.Msg, " arguments in call to "+types.ExprString(call.Fun)+"\n") {
			continue
		}
		if callee := typeutil.StaticCallee(unit.Info, call); callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == "cp" {
			if shown := regexp.MustCompile(`\w+\.` + callee.Name() + `\([^()]*\)`).FindString(cp.Reference); shown != "" {
				return "the call is " + shown
			}
		}
	}
	return ""
}

func selectorAt(file *ast.File, pos token.Pos) *ast.SelectorExpr {
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Pos() == pos {
			return selector
		}
	}
	return nil
}

func memberNames(t types.Type) []string {
	var names []string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			names = append(names, field.Name())
		}
	}
	for _, method := range typeutil.IntuitiveMethodSet(t, nil) {
		names = append(names, method.Obj().Name())
	}
	return names
}

// offer names the members that may be meant, or else says what to do without one.
func offer(owner, wanted string, members []string) string {
	members = slices.DeleteFunc(members, func(name string) bool { return !token.IsExported(name) })
	if len(members) == 0 {
		return ""
	}
	if len(members) <= maxMembers {
		return fmt.Sprintf("; %s has %s", owner, plain.List(members, "and"))
	}
	if nearest := plain.Nearest(wanted, members); nearest != "" {
		return "; did you mean " + nearest + "?"
	}
	cure := "write your own"
	if owner == "*cp.Model" {
		cure = "use a call from its reference, such as " + plain.List(basicRules(), "or")
	}
	return fmt.Sprintf("; %s does not have it, so %s", owner, cure)
}

// discardsExpr reports whether a statement calls Plus for a side effect that it doesn't have.
func discardsExpr(statement *ast.ExprStmt, info *types.Info) bool {
	call, ok := statement.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.StaticCallee(info, call)
	return callee != nil && callee.FullName() == "(lp.Expr).Plus"
}
