package lower

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// This file lets a program call its closures as declared functions. The interpreter
// calls a function value through package reflect, which takes much more time and ten
// times the stack, and most searches are written as a recursive closure.

// isLifted reports whether a function literal is lowered as a declared function. It
// is if something may call it by name, and the variables that it captures are the
// same for the whole run.
func (p *program) isLifted(literal *ssa.Function) bool {
	if literal.Parent() == nil {
		return false
	}
	varies := func(captured *ssa.FreeVar) bool {
		variable := variableAt(captured)
		return variable == nil || !p.runsOnce(variable.Block())
	}
	if len(literal.FreeVars) == 0 {
		return true
	}
	if slices.ContainsFunc(literal.FreeVars, varies) {
		return false
	}
	maker := makerOf(literal)
	return slices.ContainsFunc(*maker.Referrers(), func(use ssa.Instruction) bool {
		store, ok := use.(*ssa.Store)
		return isCallOf(use, maker) || ok && p.onlyValue(store.Addr) == maker
	})
}

// capture names the variables that a function captures, and returns those that its maker must be given.
func (f *function) capture(source *ssa.Function) []parameter {
	if !f.isLifted(source) {
		return bind(f, source.FreeVars)
	}
	for _, captured := range source.FreeVars {
		f.registers[captured] = []string{f.capturedPointer(captured)}
	}
	return nil
}

// capturedPointer returns the package-level variable by which a lifted closure reaches v.
func (p *program) capturedPointer(v *ssa.FreeVar) string {
	return p.once(v, func() string { return p.variable("g", v.Type()) })
}

func (f *function) makeClosure(v *ssa.MakeClosure) {
	literal := v.Fn.(*ssa.Function)
	if !f.isLifted(literal) {
		f.set(v, "%s(%s)", f.callee(literal), join(mapped(v.Bindings, f.name)))
		return
	}
	for i, captured := range literal.FreeVars {
		f.emit("%s = %s", f.capturedPointer(captured), f.name(v.Bindings[i]))
	}
	if !f.onlyCalledByName(v) {
		f.set(v, "%s", f.functionValue(literal))
	}
}

// knownFunction returns the lifted closure that v is sure to be, or nil.
func (p *program) knownFunction(v ssa.Value) *ssa.Function {
	if load, ok := v.(*ssa.UnOp); ok && load.Op == token.MUL {
		v = p.onlyValue(load.X)
	}
	if maker, ok := v.(*ssa.MakeClosure); ok {
		v = maker.Fn
	}
	if literal, ok := v.(*ssa.Function); ok && p.isLifted(literal) {
		return literal
	}
	return nil
}

// onlyCalledByName reports whether nothing needs the function value v.
func (p *program) onlyCalledByName(v ssa.Value) bool {
	return p.knownFunction(v) != nil && !slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool { return !isCallOf(use, v) })
}

func isCallOf(instruction ssa.Instruction, v ssa.Value) bool {
	call, ok := instruction.(*ssa.Call)
	return ok && call.Call.Value == v && !slices.Contains(call.Call.Args, v)
}

// onlyValue returns what every load through a pointer gives, or nil. That is known of a
// variable that is assigned just once, before anything can read it.
func (p *program) onlyValue(pointer ssa.Value) ssa.Value {
	variable := variableAt(pointer)
	if variable == nil {
		return nil
	}
	value, known := p.held[variable]
	if known {
		return value
	}
	if writes := writesTo(variable); len(writes) == 1 {
		if store, ok := writes[0].(*ssa.Store); ok && store.Addr == variable && followsAtOnce(store, variable) {
			value = store.Val
		}
	}
	p.held[variable] = value
	return value
}

// writesTo returns the instructions that may change a variable or let its address out.
func writesTo(pointer ssa.Value) []ssa.Instruction {
	var writes []ssa.Instruction
	for _, use := range *pointer.Referrers() {
		switch use := use.(type) {
		case *ssa.UnOp, *ssa.DebugRef:
		case *ssa.MakeClosure:
			writes = append(writes, writesTo(use.Fn.(*ssa.Function).FreeVars[slices.Index(use.Bindings, pointer)])...)
		default:
			writes = append(writes, use)
		}
	}
	return writes
}

// followsAtOnce reports whether nothing is read or called between making a variable and a store.
func followsAtOnce(store *ssa.Store, variable *ssa.Alloc) bool {
	block := variable.Block().Instrs
	for _, instruction := range block[slices.Index(block, ssa.Instruction(variable)):] {
		switch instruction.(type) {
		case *ssa.Alloc, *ssa.MakeClosure, *ssa.Store:
			if instruction == store {
				return true
			}
		default:
			return false
		}
	}
	return false
}

// variableAt returns the local variable that a pointer is the address of, or nil.
func variableAt(pointer ssa.Value) *ssa.Alloc {
	if captured, ok := pointer.(*ssa.FreeVar); ok {
		return variableAt(bindingOf(captured))
	}
	variable, _ := pointer.(*ssa.Alloc)
	return variable
}

// bindingOf returns what a closure's maker gives it for v, or nil for a method value's receiver.
func bindingOf(v *ssa.FreeVar) ssa.Value {
	if maker := makerOf(v.Parent()); maker != nil {
		return maker.Bindings[slices.Index(v.Parent().FreeVars, v)]
	}
	return nil
}

// makerOf returns the instruction that makes a function literal's closure, or nil.
func makerOf(closure *ssa.Function) *ssa.MakeClosure {
	if closure.Parent() == nil {
		return nil
	}
	for _, use := range *closure.Referrers() {
		if maker, ok := use.(*ssa.MakeClosure); ok && maker.Fn == closure {
			return maker
		}
	}
	return nil
}
