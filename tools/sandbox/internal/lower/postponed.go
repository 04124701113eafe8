package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// canWait reports whether the compiler leaves an operation until its result is used.
func canWait(instruction ssa.Instruction) bool {
	switch i := instruction.(type) {
	case *ssa.BinOp, *ssa.Field, *ssa.FieldAddr, *ssa.Index, *ssa.IndexAddr, *ssa.Lookup, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface:
		return true
	case *ssa.UnOp:
		return i.Op != token.ARROW
	case *ssa.Convert:
		return !is[*types.Slice](i.Type())
	case *ssa.Store:
		return literalAt(i.Addr) != nil
	case *ssa.Slice:
		return literalAt(i.X) != nil
	}
	return false
}

// product returns the value that an instruction computes, the literal that it fills in, or nil.
func product(instruction ssa.Instruction) ssa.Value {
	if store, ok := instruction.(*ssa.Store); ok {
		return literalAt(store.Addr)
	}
	value, _ := instruction.(ssa.Value)
	return value
}

// copiedEarly reports whether the compiler evaluates v at once because it goes
// into an interface by way of a copy.
func copiedEarly(v ssa.Value) bool {
	isConversion := func(use ssa.Instruction) bool {
		_, ok := use.(*ssa.MakeInterface)
		return ok
	}
	if passedByValue(v.Type()) || !slices.ContainsFunc(*v.Referrers(), isConversion) {
		return false
	}
	load, ok := v.(*ssa.UnOp)
	if !ok || load.Op != token.MUL {
		return true
	}
	switch load.X.(type) { // Any other variable is converted from where it is.
	case *ssa.Alloc, *ssa.FreeVar:
		return literalAt(load.X) != nil || fitsRegisters(v.Type())
	}
	return false
}

// fitsRegisters reports whether the compiler treats a t as a value, not as memory.
func fitsRegisters(t types.Type) bool {
	const maxFields = 4
	switch t := t.Underlying().(type) {
	case *types.Array:
		return t.Len() <= 1 && fitsRegisters(t.Elem())
	case *types.Struct:
		return t.NumFields() <= maxFields && !slices.ContainsFunc(fieldTypes(t), func(t types.Type) bool { return !fitsRegisters(t) })
	}
	return true
}

// passedByValue reports whether the runtime has a conversion to an interface that takes a t.
func passedByValue(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return true
	case *types.Basic:
		return !slices.Contains([]types.BasicKind{types.Bool, types.Int8, types.Uint8, types.Complex64, types.Complex128}, t.Kind())
	case *types.Array:
		return t.Len() == 1 && passedByValue(t.Elem())
	case *types.Struct:
		return t.NumFields() == 1 && passedByValue(t.Field(0).Type())
	}
	return false
}

// literalAt returns the composite literal or variadic argument list that an
// address points into, or nil.
func literalAt(address ssa.Value) ssa.Value {
	switch v := address.(type) {
	case *ssa.FieldAddr:
		return literalAt(v.X)
	case *ssa.IndexAddr:
		return literalAt(v.X)
	case *ssa.Alloc:
		if slices.Contains([]string{"complit", "slicelit", "varargs"}, v.Comment) {
			return v
		}
	}
	return nil
}
