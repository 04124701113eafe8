// Package lower rewrites a checked Go program into the few forms that yaegi runs
// correctly.
//
// Yaegi silently misreads many ordinary statements, and lacks others. So the
// program is first built into SSA form (golang.org/x/tools/go/ssa), which settles
// evaluation order, scopes, initialisation, generics, embedding, switches and
// range loops as the language defines them. Each SSA instruction is then written
// back as one simple statement over numbered variables, with gotos between them.
//
// The output has no methods, interfaces other than any, constants, composite
// literals, defer or go; package machine supplies what those need. Every
// operation that can panic is preceded by a check that knows the original line.
//
// This file holds the whole program's declarations, types.go and struct.go its
// types, function.go one function's variables and flow.go its blocks. The instructions
// are put in the Go compiler's order by order.go and postponed.go, and written by
// instruction.go, memory.go, pointer.go, sequence.go, call.go and builtin.go.
// Four files only save the interpreter work: home.go, closure.go, known.go and copy.go.
package lower

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"reflect"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"agentsolve/tools/sandbox/internal/library"
	"agentsolve/tools/sandbox/internal/machine"
)

// The names in a lowered program.
const (
	Package = "program"
	Import  = "rt"    // its one import
	Entry   = "Start" // the func() that initialises the program and calls main
)

// A Program is source for the interpreter, with the symbols of its import.
type Program struct {
	Source  string
	Symbols map[string]reflect.Value
}

// An UnsupportedError is valid Go that can't be lowered. It says what to write instead.
type UnsupportedError struct {
	Line    int
	Message string
}

func (e *UnsupportedError) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

type program struct {
	ssa       *ssa.Program
	main      *ssa.Package
	enclosing map[ast.Node]ast.Node // see statementsOf
	file      *token.File
	library   *library.Library
	machine   *machine.Machine

	recoversLoosely bool

	mentions   map[types.Object]int     // how often the program names each
	calledOnce map[*ssa.Function]bool   // see noteCall
	held       map[*ssa.Alloc]ssa.Value // see onlyValue

	symbols      map[string]reflect.Value
	declarations strings.Builder
	setup        []string // statements that run before the program's own
	names        map[any]string
	compiled     map[types.Type]reflect.Type
	structs      typeutil.Map
	knots        []knot
	constants    map[string]string
	pending      []*ssa.Function
	moved        map[ssa.Instruction]*ssa.BasicBlock // by reorder
	count        int
	err          error // the first refusal; lowering goes on, to no purpose
}

// Lower lowers a main package that lib has checked, to run on m.
func Lower(unit *library.Unit, lib *library.Library, m *machine.Machine) (*Program, error) {
	p := &program{
		enclosing: statementsOf(unit.File), file: lib.Fset.File(unit.File.Package), library: lib, machine: m, symbols: m.Exports(),
		names: map[any]string{}, constants: map[string]string{}, compiled: map[types.Type]reflect.Type{},
		moved: map[ssa.Instruction]*ssa.BasicBlock{}, mentions: map[types.Object]int{}, held: map[*ssa.Alloc]ssa.Value{},
	}
	p.build(unit)
	start := []string{p.callee(p.main.Func("init")) + "()", p.callee(p.main.Func("main")) + "()"}
	for i := 0; i < len(p.pending); i++ { // Lowering one function finds others.
		p.lowerFunction(p.pending[i])
	}
	source := fmt.Sprintf("package %s\nimport %q\n%sfunc %s() {\n%s\n}\n",
		Package, Import, &p.declarations, Entry, strings.Join(append(p.setup, start...), "\n"))
	return &Program{source, p.symbols}, p.err
}

func (p *program) refuse(pos token.Pos, format string, operands ...any) {
	if p.err == nil {
		p.err = &UnsupportedError{p.line(pos), fmt.Sprintf(format, operands...)}
	}
}

// line returns a position's line in the user's program, or 0 if it is elsewhere.
func (p *program) line(pos token.Pos) int {
	if p.ssa.Fset.File(pos) != p.file {
		return 0
	}
	return p.file.PositionFor(pos, false).Line
}

func (p *program) fresh(prefix string) string {
	p.count++
	return fmt.Sprint(prefix, p.count)
}

// once returns the name of key, which declare makes the first time.
func (p *program) once(key any, declare func() string) string {
	if p.names[key] == "" {
		p.names[key] = declare()
	}
	return p.names[key]
}

func (p *program) variable(prefix string, t types.Type) string {
	name, spelling := p.fresh(prefix), p.spell(t)
	fmt.Fprintf(&p.declarations, "var %s %s\n", name, spelling)
	return name
}

func (p *program) atStart(format string, operands ...any) {
	p.setup = append(p.setup, fmt.Sprintf(format, operands...))
}

func (p *program) export(prefix string, symbol reflect.Value) string {
	name := p.fresh(prefix)
	p.symbols[name] = symbol
	return Import + "." + name
}

// constant returns a variable that holds c. The interpreter's own constant
// folding and typing never come into play.
func (p *program) constant(c *ssa.Const) string {
	key := p.spell(c.Type())
	if c.Value != nil {
		key += " " + c.Value.ExactString()
	}
	if p.constants[key] == "" {
		name := p.variable("c", c.Type())
		if c.Value != nil {
			p.atStart("rt.Load(&%s, %d)", name, p.machine.AddValue(reflect.ValueOf(constantValue(c))))
		}
		p.constants[key] = name
	}
	return p.constants[key]
}

func constantValue(c *ssa.Const) any {
	basic := c.Type().Underlying().(*types.Basic)
	switch info := basic.Info(); {
	case info&types.IsBoolean != 0:
		return constant.BoolVal(c.Value)
	case info&types.IsString != 0:
		return constant.StringVal(c.Value)
	case info&types.IsUnsigned != 0:
		return c.Uint64()
	case info&types.IsInteger != 0:
		return c.Int64()
	case info&types.IsComplex != 0:
		return c.Complex128()
	}
	return c.Float64()
}

// operand returns a literal for a small int, which the interpreter reads faster than
// a variable, and otherwise the constant's variable. The operation that it is for must
// have a variable as its other operand.
func (p *program) operand(c *ssa.Const) string {
	if c.Type() == types.Typ[types.Int] && c.Int64() >= 0 && c.Int64() <= math.MaxInt32 {
		return strconv.FormatInt(c.Int64(), 10)
	}
	return p.constant(c)
}

func (p *program) zero(t types.Type) string { return p.constant(ssa.NewConst(nil, t)) }

func (p *program) integer(n int64) string {
	return p.constant(ssa.NewConst(constant.MakeInt64(n), types.Typ[types.Int]))
}

// global returns a variable that points to g.
func (p *program) global(g *ssa.Global) string {
	return p.once(g, func() string {
		name := p.variable("g", g.Type())
		if home := p.homeOf(g); home != "" {
			p.atStart("%s = &%s", name, home)
			return name
		}
		p.atStart("%s", p.allocation(name, g.Type()))
		p.copyFromLibrary(g, name)
		return name
	})
}

// copyFromLibrary gives what target points to its first value, if v is a library's variable.
func (p *program) copyFromLibrary(v ssa.Value, target string) {
	if g, ok := v.(*ssa.Global); ok {
		if value, ok := p.library.Variable(g.Object()); ok {
			p.atStart("rt.Load(%s, %d)", target, p.machine.AddValue(value))
		}
	}
}

// callee returns the name by which f is called or, if f has free variables, made.
func (p *program) callee(f *ssa.Function) string {
	return p.once(f, func() string {
		if f.Blocks != nil {
			p.pending = append(p.pending, f)
			return p.fresh("f")
		}
		object, _ := f.Object().(*types.Func)
		compiled, ok := p.library.Function(object)
		if !ok {
			p.refuse(f.Pos(), "%s is not available in the sandbox: write your own", f.Name())
			return ""
		}
		return p.export("F", compiled)
	})
}

// functionValue returns a variable that holds f.
func (p *program) functionValue(f *ssa.Function) string {
	type valueOf struct{ *ssa.Function }
	return p.once(valueOf{f}, func() string {
		signature := withReceiver(f.Signature)
		name, maker := p.variable("v", signature), p.fresh("make")
		body := p.newFunction(0)
		parameters := body.parameters(typesOf(signature.Params()))
		results := body.variables(typesOf(signature.Results()))
		body.assign(results, p.callee(f)+"("+join(names(parameters))+")")
		body.finish(results)
		body.declareClosure(maker, nil, parameters, signature)
		p.atStart("%s = %s()", name, maker)
		return name
	})
}

// runtimeType returns t's number in the machine, where it has its methods and so
// have the types that printing it may reach.
func (p *program) runtimeType(t types.Type) int {
	number, isNew := p.machine.AddType(t)
	if !isNew || p.machine.Plain(t) || types.IsInterface(t) {
		return number
	}
	for method := range p.ssa.MethodSets.MethodSet(t).Methods() {
		value := p.functionValue(p.ssa.MethodValue(method))
		p.atStart("rt.Method(%d, %q, %s)", number, method.Obj().Name(), value)
	}
	for _, part := range machine.Parts(t) {
		p.runtimeType(part)
	}
	return number
}

func join(names []string) string { return strings.Join(names, ", ") }
