package lower

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// This file gives variables a name of their own where it can. SSA reaches them all
// through pointers, and each "*p" costs the interpreter a step, and an allocation
// at every call of the function.

// homeOf returns the package-level variable that a pointer always points to, or "".
// There is one for a global, and for a variable that is made just once, which its
// closures then name too.
func (p *program) homeOf(pointer ssa.Value) string {
	type home struct{ ssa.Value }
	single := false
	switch v := pointer.(type) {
	case *ssa.FreeVar:
		return p.homeOf(bindingOf(v))
	case *ssa.Global:
		single = true
	case *ssa.Alloc:
		single = p.runsOnce(v.Block()) && !returnedOnRecovery(v)
	}
	if !single || !p.canName(pointer) {
		return ""
	}
	return p.once(home{pointer}, func() string {
		name := p.variable("h", pointee(pointer.Type()))
		p.copyFromLibrary(pointer, "&"+name)
		return name
	})
}

// canName leaves out the types that the interpreter treats differently in a variable.
func (p *program) canName(pointer ssa.Value) bool {
	t := pointee(pointer.Type())
	return !types.IsInterface(t) && !is[*types.Signature](t) && !p.pointsToLarge(pointer)
}

// runsOnce reports whether a block can't be entered again.
func (p *program) runsOnce(block *ssa.BasicBlock) bool {
	return p.calledOnce[block.Parent()] && !inLoop(block)
}

// noteCall records a function that only this call reaches, if the call runs once. That
// is before the function is lowered, since nothing else can have asked for it.
func (p *program) noteCall(call *ssa.Call) {
	callee, ok := call.Call.Value.(*ssa.Function)
	if ok && callee.Pkg == p.main && callee.Signature.Recv() == nil && p.mentions[callee.Object()] == 1 && callee.Name() != "main" && p.runsOnce(call.Block()) {
		p.calledOnce[callee] = true
	}
}

func inLoop(block *ssa.BasicBlock) bool {
	seen := make([]bool, len(block.Parent().Blocks))
	for reached := slices.Clone(block.Succs); len(reached) > 0 && !seen[block.Index]; reached = reached[1:] {
		if next := reached[0]; !seen[next.Index] {
			seen[next.Index] = true
			reached = append(reached, next.Succs...)
		}
	}
	return seen[block.Index]
}

// allocate makes the variable that v points to.
func (f *function) allocate(v *ssa.Alloc) {
	t := pointee(v.Type())
	switch home := f.homeOf(v); {
	case home != "":
		f.address(v, home)
	case returnedOnRecovery(v):
	case !v.Heap && f.canName(v): // Nothing keeps its address, so a loop can use it again.
		local := f.variable(t)
		if inLoop(v.Block()) {
			f.emit("%s = %s", local, f.zero(t))
		}
		f.address(v, local)
	default:
		f.emit("%s", f.allocation(f.name(v), v.Type()))
	}
}
