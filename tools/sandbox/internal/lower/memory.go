package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/machine"
)

// memory lowers an instruction that makes a variable or a collection, or reaches into one.
func (f *function) memory(v ssa.Value) {
	switch v := v.(type) {
	case *ssa.Alloc:
		if !returnedOnRecovery(v) {
			f.set(v, "new(%s)", f.spell(pointee(v.Type())))
		}
	case *ssa.MakeSlice:
		length, capacity := f.asInt(v.Len), f.asInt(v.Cap)
		f.emit("rt.CheckMake(%d, %s, %s)", f.line, length, capacity)
		f.markLine()
		f.set(v, "make(%s, %s, %s)", f.spell(v.Type()), length, capacity)
	case *ssa.MakeMap:
		f.set(v, "make(%s)", f.spell(v.Type()))
	case *ssa.MakeChan:
		size := f.asInt(v.Size)
		f.failIf(size+" < "+f.integer(0), "makechan: size out of range")
		f.set(v, "make(%s, %s)", f.spell(v.Type()), size)
	case *ssa.Field:
		f.set(v, "%s.%s", f.name(v.X), f.fieldName(v.X.Type(), v.Field))
	case *ssa.FieldAddr:
		f.address(v, fmt.Sprintf("(%s).%s", f.place(v.X), f.fieldName(pointee(v.X.Type()), v.Field)))
	case *ssa.Index:
		f.set(v, "%s", f.element(v.X, v.Index))
	case *ssa.IndexAddr:
		f.address(v, f.element(v.X, v.Index))
	case *ssa.Lookup:
		f.lookup(v)
	case *ssa.Slice:
		f.slice(v)
	case *ssa.SliceToArrayPointer:
		have, want := "len("+f.name(v.X)+")", f.integer(pointee(v.Type()).Underlying().(*types.Array).Len())
		f.emit("if %s < %s {\nrt.BadArray(%d, %s, %s)\n}", have, want, f.line, have, want)
		f.emit("rt.Convert(&%s, %s)", f.name(v), f.name(v.X))
	default:
		f.refuse(v.Pos(), "the sandbox can't run %q: write it another way", v)
	}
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
	switch use := use.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return false
	case *ssa.UnOp:
		return use.Op != token.MUL
	case *ssa.Store:
		return use.Val == pointer
	}
	return true
}

// place returns the expression for what a pointer points to, having checked it for nil.
func (f *function) place(pointer ssa.Value) string {
	if place, ok := f.places[pointer]; ok {
		return place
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
	if !f.checked[v] {
		f.failIf(f.name(v)+" == nil", machine.NilDereference)
		f.checked[v] = true
	}
}

func (f *function) store(i *ssa.Store) {
	if global, ok := i.Addr.(*ssa.Global); ok && global.Pkg != f.main && global.Pkg.Pkg.Path() != "puzzle" {
		f.refuse(i.Pos(), "%s can't be assigned to in the sandbox: use a variable of your own", global)
	}
	f.emit("%s = %s", f.place(i.Addr), f.name(i.Val))
}

// asInt returns a variable that holds an index or a size as an int.
func (f *function) asInt(v ssa.Value) string {
	if f.spell(v.Type()) == "int" {
		return f.name(v)
	}
	converted := f.variable(types.Typ[types.Int])
	f.emit("%s = int(%s)", converted, f.name(v))
	return converted
}

// sequence returns the expression for a string, slice or array, or the array
// behind a pointer, and the array's type if it is one.
func (f *function) sequence(v ssa.Value) (string, *types.Array) {
	if is[*types.Pointer](v.Type()) {
		return "(" + f.place(v) + ")", pointee(v.Type()).Underlying().(*types.Array)
	}
	array, _ := v.Type().Underlying().(*types.Array)
	return f.name(v), array
}

// element returns the expression for x[index], having checked its bounds.
func (f *function) element(x, index ssa.Value) string {
	sequence, array := f.sequence(x)
	at := f.asInt(index)
	fixed, isFixed := index.(*ssa.Const)
	if array == nil || !isFixed || fixed.Int64() < 0 || fixed.Int64() >= array.Len() {
		length := f.measure("len", sequence, array)
		f.emit("if %[1]s < %[2]s || %[1]s >= %[3]s {\nrt.BadIndex(%[4]d, %[1]s, %[3]s)\n}", at, f.integer(0), length, f.line)
	}
	return sequence + "[" + at + "]"
}

// measure returns a variable that holds the len or cap of a sequence.
func (f *function) measure(builtin, sequence string, array *types.Array) string {
	if array != nil {
		return f.integer(array.Len())
	}
	size := f.temporary(types.Typ[types.Int])
	f.emit("%s = %s(%s)", size, builtin, sequence)
	return size
}

func (f *function) slice(v *ssa.Slice) {
	sequence, array := f.sequence(v.X)
	if v.Low == nil && v.High == nil {
		f.set(v, "%s[:]", sequence)
		return
	}
	low, high := f.integer(0), f.measure("len", sequence, array)
	limit, limitName := high, "length"
	if is[*types.Slice](v.X.Type()) {
		limit, limitName = f.measure("cap", sequence, nil), "capacity"
	}
	if v.Low != nil {
		low = f.asInt(v.Low)
	}
	if v.High != nil {
		high = f.asInt(v.High)
	}
	bounds, last := []string{low, high}, high
	outside, inside := fmt.Sprintf("%s < %s || %s < %s", low, f.integer(0), high, low), low+":"+high
	if v.Max != nil {
		last = f.asInt(v.Max)
		bounds, outside, inside = append(bounds, last), outside+" || "+last+" < "+high, inside+":"+last
	}
	f.emit("if %s || %s < %s {\nrt.BadSlice(%d, %q, %s, %s)\n}", outside, limit, last, f.line, limitName, limit, join(bounds))
	f.set(v, "%s[%s]", sequence, inside)
}

// direct reports whether the interpreter handles a map's entries itself. It
// confuses a nil interface or function with no entry.
func direct(table types.Type) bool {
	t := table.Underlying().(*types.Map)
	return !types.IsInterface(t.Key()) && !types.IsInterface(t.Elem()) && !is[*types.Signature](t.Elem())
}

func (f *function) lookup(v *ssa.Lookup) {
	targets, table, key := f.targets(v), f.name(v.X), f.name(v.Index)
	if !direct(v.X.Type()) {
		f.markLine()
		f.assign(targets[1:], fmt.Sprintf("rt.Lookup(%s, %s, &%s)", table, key, targets[0]))
		return
	}
	if v.CommaOk { // The interpreter leaves the variable as it was on a miss.
		f.emit("%s = %s", targets[0], f.zero(typesOf(v.Type())[0]))
	}
	f.set(v, "%s[%s]", table, key)
}

func (f *function) mapUpdate(i *ssa.MapUpdate) {
	table, key, element := f.name(i.Map), f.name(i.Key), f.name(i.Value)
	f.failIf(table+" == nil", machine.NilMapWrite)
	if direct(i.Map.Type()) {
		f.emit("%s[%s] = %s", table, key, element)
		return
	}
	f.markLine()
	f.emit("rt.Update(%s, %s, %s)", table, key, element)
}
