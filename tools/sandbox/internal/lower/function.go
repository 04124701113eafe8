package lower

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A function is one lowered function being written.
type function struct {
	*program
	locals     strings.Builder
	statements strings.Builder
	line       int // of the current instruction; 0 in a library

	registers map[ssa.Value][]string // one name, or one for each member of a tuple
	places    map[ssa.Value]string   // what a folded address points to

	// The interpreter allocates every variable at every call, so values that live
	// within one block share them, by type.
	shared map[string][]string
	inUse  map[string]int
	length string // the one for every bounds check

	block   *ssa.BasicBlock // the one being written
	written map[*ssa.BasicBlock]bool
	nesting int                      // the if statements that are open
	known   map[fact]*ssa.BasicBlock // where each was last checked

	frame string // the machine's record of deferred calls, if there are any
	claim string // the panic that this call may recover, if it calls recover
}

// A parameter is a name and a lowered type.
type parameter struct {
	name, spelling string
	holdsFloat     bool
}

func names(parameters []parameter) []string {
	return mapped(parameters, func(p parameter) string { return p.name })
}

func declared(parameters []parameter) string {
	return join(mapped(parameters, func(p parameter) string { return p.name + " " + p.spelling }))
}

// exact returns the parameter list and first statements of a declared function.
// The interpreter doesn't pass an argument that equals zero, which would turn -0
// into 0, unless the parameter is an interface.
func exact(parameters []parameter) (list, prologue string) {
	parameters = slices.Clone(parameters)
	for i, p := range parameters {
		if p.holdsFloat {
			parameters[i] = parameter{name: p.name + "any", spelling: anyType}
			prologue += fmt.Sprintf("var %[1]s %[2]s\nrt.Convert(&%[1]s, %[1]sany)\n", p.name, p.spelling)
		}
	}
	return declared(parameters), prologue
}

func (p *program) newFunction(line int) *function {
	return &function{
		program: p, line: line, registers: map[ssa.Value][]string{}, places: map[ssa.Value]string{},
		shared: map[string][]string{}, inUse: map[string]int{}, known: map[fact]*ssa.BasicBlock{},
		written: map[*ssa.BasicBlock]bool{},
	}
}

func (p *program) lowerFunction(source *ssa.Function) {
	p.reorder(source)
	f := p.newFunction(p.line(source.Pos()))
	captured, parameters := f.capture(source), bind(f, source.Params)
	if source.Recover == nil {
		f.blocks(source)
	} else {
		f.deferring(source, slices.Concat(captured, parameters))
	}
	if len(captured) == 0 {
		f.declare(p.callee(source), parameters, typesOf(source.Signature.Results()))
	} else {
		f.declareClosure(p.callee(source), captured, parameters, source.Signature)
	}
}

// bind makes the values parameters of f.
func bind[V ssa.Value](f *function, values []V) []parameter {
	parameters := f.parameters(mapped(values, V.Type))
	for i, value := range values {
		f.registers[value] = []string{parameters[i].name}
	}
	return parameters
}

func (f *function) parameters(list []types.Type) []parameter {
	return mapped(list, func(t types.Type) parameter { return parameter{f.fresh("p"), f.spell(t), holdsFloat(t)} })
}

// deferring writes a function that has deferred calls. Its blocks become a second
// function, which the machine runs under its protection. The results live outside
// that, so that they outlast a recovered panic.
func (f *function) deferring(source *ssa.Function, inputs []parameter) {
	body := f.newFunction(f.line)
	body.frame = f.fresh("frame")
	parameters := slices.Concat([]parameter{{name: body.frame, spelling: anyType}}, body.capture(source), bind(body, source.Params))
	arguments := names(inputs)
	var homes []string
	for _, result := range source.Recover.Instrs[len(source.Recover.Instrs)-1].(*ssa.Return).Results {
		home := f.variable(types.NewPointer(result.Type()))
		f.emit("%s = new(%s)", home, f.spell(result.Type()))
		parameters = append(parameters, bind(body, []ssa.Value{result.(*ssa.UnOp).X})...)
		homes = append(homes, home)
	}
	body.blocks(source)
	name := f.fresh("f")
	body.declare(name, parameters, nil)

	f.emit("rt.Protect(func(frame %s) { %s(%s) })", anyType, name, join(slices.Concat([]string{"frame"}, arguments, homes)))
	results := f.variables(typesOf(source.Signature.Results()))
	for i, home := range homes {
		f.emit("%s = *%s", results[i], home)
	}
	f.finish(results)
}

// body jumps over the declarations. The interpreter has zeroed the variables
// already, and would allocate them all again.
func (f *function) body() string {
	return fmt.Sprintf("goto Begin\n%sBegin:\n%s", &f.locals, &f.statements)
}

func (f *function) declare(name string, parameters []parameter, results []types.Type) {
	spellings := join(mapped(results, f.spell))
	list, prologue := exact(parameters)
	fmt.Fprintf(&f.declarations, "func %s(%s) (%s) {\n%s%s}\n", name, list, spellings, prologue, f.body())
}

// declareClosure declares a function that takes the captured values and returns f.
func (f *function) declareClosure(maker string, captured, parameters []parameter, signature *types.Signature) {
	spelling, results := f.spell(signature), join(mapped(typesOf(signature.Results()), f.spell))
	list, prologue := exact(captured)
	fmt.Fprintf(&f.declarations, "func %s(%s) (closure %s) {\n%sclosure = func(%s) (%s) {\n%s}\nreturn\n}\n",
		maker, list, spelling, prologue, declared(parameters), results, f.body())
}

func (f *function) emit(format string, operands ...any) {
	fmt.Fprintf(&f.statements, format+"\n", operands...)
}

// assign evaluates an expression into any number of variables.
func (f *function) assign(targets []string, expression string) {
	if len(targets) > 0 {
		expression = join(targets) + " = " + expression
	}
	f.emit("%s", expression)
}

// finish returns from the function. The interpreter loops for ever on a bare
// return that two paths lead to, so it gets a path of its own.
func (f *function) finish(results []string) {
	if len(results) == 0 {
		f.emit("goto %[1]s\n%[1]s:", f.fresh("End"))
	}
	f.emit("return %s", join(results))
}

// variable returns a new local variable.
func (f *function) variable(t types.Type) string {
	name := f.fresh("r")
	fmt.Fprintf(&f.locals, "var %s %s\n", name, f.spell(t))
	return name
}

func (f *function) variables(list []types.Type) []string { return mapped(list, f.variable) }

// temporary returns a variable that is free until the end of the current block.
func (f *function) temporary(t types.Type) string {
	if is[*types.Signature](t) {
		return f.variable(t) // A call that returns a function leaves its variable unassignable.
	}
	spelling := f.spell(t)
	if f.inUse[spelling] == len(f.shared[spelling]) {
		f.shared[spelling] = append(f.shared[spelling], f.variable(t))
	}
	f.inUse[spelling]++
	return f.shared[spelling][f.inUse[spelling]-1]
}

// targets returns the variables that hold v.
func (f *function) targets(v ssa.Value) []string {
	if known, ok := f.registers[v]; ok {
		return known
	}
	if counter := f.counterOf(v); counter != nil {
		return f.targets(counter)
	}
	allocate := f.variable
	if _, isPhi := v.(*ssa.Phi); !isPhi && f.usedOnlyIn(v, f.blockOf(v.(ssa.Instruction))) {
		allocate = f.temporary
	}
	f.registers[v] = mapped(resultTypes(v), allocate)
	return f.registers[v]
}

// resultTypes mends the tuple of a range step, which SSA leaves untyped where it is unused.
func resultTypes(v ssa.Value) []types.Type {
	step, ok := v.(*ssa.Next)
	if !ok {
		return typesOf(v.Type())
	}
	if table, ok := step.Iter.(*ssa.Range).X.Type().Underlying().(*types.Map); ok {
		return []types.Type{types.Typ[types.Bool], table.Key(), table.Elem()}
	}
	return []types.Type{types.Typ[types.Bool], types.Typ[types.Int], types.Typ[types.Rune]}
}

func (f *function) usedOnlyIn(v ssa.Value, block *ssa.BasicBlock) bool {
	return !slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool {
		switch use := use.(type) {
		case *ssa.Phi:
			return true
		case *ssa.Extract, *ssa.FieldAddr, *ssa.IndexAddr: // These may name v at their own uses.
			if !f.usedOnlyIn(use.(ssa.Value), block) {
				return true
			}
		}
		return f.blockOf(use) != block
	})
}

// name returns the variable that holds v.
func (f *function) name(v ssa.Value) string {
	if known, ok := f.registers[v]; ok {
		return known[0]
	}
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v)
	case *ssa.Global:
		return f.global(v)
	case *ssa.Function:
		return f.functionValue(v)
	case *ssa.Extract:
		return f.targets(v.Tuple)[v.Index]
	}
	return f.targets(v)[0]
}
