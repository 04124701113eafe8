package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/machine"
)

// largeSize is where it gets cheaper to ask the machine for an address. At every
// call, the interpreter allocates a value for each expression that the function has,
// so naming a large array would cost its size each time.
const largeSize = 2 << 10

// allocation returns the statement that points target at a new variable.
func (p *program) allocation(target string, pointer types.Type) string {
	statement := fmt.Sprintf("%s = new(%s)", target, p.spell(pointee(pointer)))
	if size := p.compile(pointee(pointer)).Size(); size > largeSize {
		return fmt.Sprintf("rt.CheckMake(0, 1, 1, %d)\n%s", size, statement)
	}
	return statement
}

func (p *program) pointsToLarge(v ssa.Value) bool {
	return p.compile(pointee(v.Type())).Size() > largeSize
}

func (f *function) fieldAddress(v *ssa.FieldAddr) {
	structure := f.container(v.X)
	if f.pointsToLarge(v) {
		f.emit("rt.Address(&%s, %s, %d)", f.name(v), structure, v.Field)
		return
	}
	f.address(v, structure+"."+f.fieldName(pointee(v.X.Type()), v.Field))
}

func (f *function) elementAddress(v *ssa.IndexAddr) {
	sequence, _ := f.sequence(v.X)
	index := f.checkedIndex(v.X, v.Index)
	// The interpreter can index through a pointer, but not take the element's address.
	inArray := is[*types.Pointer](v.X.Type())
	if f.pointsToLarge(v) || inArray && f.pointsToLarge(v.X) && !onlyAccessed(v) {
		f.emit("rt.Address(&%s, %s, %s)", f.name(v), sequence, index)
		return
	}
	if _, folded := f.places[v.X]; inArray && !folded && onlyAccessed(v) {
		sequence = f.name(v.X)
	}
	f.address(v, sequence+"["+index+"]")
}

// container returns the expression to select from or index, given a pointer to a
// struct or an array. A large one is named by the pointer.
func (f *function) container(pointer ssa.Value) string {
	place := f.place(pointer)
	if _, folded := f.places[pointer]; folded {
		return place
	}
	if f.pointsToLarge(pointer) || is[*types.Struct](pointee(pointer.Type())) {
		return f.name(pointer)
	}
	return "(" + place + ")"
}

// returnedOnRecovery reports whether v is a result of a function that defers,
// which is allocated outside the function's blocks.
func returnedOnRecovery(v *ssa.Alloc) bool {
	return slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool { return use.Block() == v.Parent().Recover })
}

// address records that v points to place. Loads and stores name the place itself,
// which saves the interpreter two steps; only other uses need the pointer.
func (f *function) address(v ssa.Value, place string) {
	f.places[v] = place
	if slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool { return needsPointer(use, v) }) {
		f.set(v, "&%s", place)
	}
}

func needsPointer(use ssa.Instruction, pointer ssa.Value) bool {
	switch use.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return false
	}
	return !accesses(use, pointer)
}

// accesses reports whether an instruction only loads or stores through a pointer.
func accesses(use ssa.Instruction, pointer ssa.Value) bool {
	switch use := use.(type) {
	case *ssa.UnOp:
		return use.Op == token.MUL
	case *ssa.Store:
		return use.Val != pointer
	}
	return false
}

// onlyAccessed reports whether neither a pointer nor one to a part of its variable is needed.
func onlyAccessed(pointer ssa.Value) bool {
	return !slices.ContainsFunc(*pointer.Referrers(), func(use ssa.Instruction) bool {
		switch use.(type) {
		case *ssa.FieldAddr, *ssa.IndexAddr:
			return !onlyAccessed(use.(ssa.Value))
		}
		return !accesses(use, pointer)
	})
}

// place returns the expression for what a pointer points to, having checked it for nil.
func (f *function) place(pointer ssa.Value) string {
	if place, ok := f.places[pointer]; ok {
		return place
	}
	if home := f.homeOf(pointer); home != "" {
		f.places[pointer] = home
		return home
	}
	switch pointer.(type) {
	case *ssa.Alloc, *ssa.Global:
	case *ssa.FreeVar:
		if pointer.Parent().Parent() == nil { // A method value's receiver, not a captured variable.
			f.checkNil(pointer)
		}
	default:
		f.checkNil(pointer)
	}
	return "*" + f.name(pointer)
}

func (f *function) checkNil(v ssa.Value) {
	if f.needsCheck(fact{v, notNil}) {
		f.failIf(f.name(v)+" == nil", machine.NilDereference)
	}
}

func (f *function) store(i *ssa.Store) {
	if global, ok := i.Addr.(*ssa.Global); ok && global.Pkg != f.main && global.Pkg.Pkg.Path() != "puzzle" {
		f.refuse(i.Pos(), "%s can't be assigned to in the sandbox: use a variable of your own", global)
	}
	if field, ok := i.Addr.(*ssa.FieldAddr); ok && types.IsInterface(i.Val.Type()) && f.machine.Plain(field.X.Type()) {
		f.emit("rt.Convert(&%s, %s)", f.place(field), f.name(i.Val)) // A library's field keeps its interface type.
		return
	}
	f.emit("%s = %s", f.place(i.Addr), f.name(i.Val))
}
