package lower

import (
	"fmt"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/machine"
)

// memory lowers an instruction that makes a variable or a collection, or reaches into one.
func (f *function) memory(v ssa.Value) {
	switch v := v.(type) {
	case *ssa.Alloc:
		f.allocate(v)
	case *ssa.MakeSlice:
		length, capacity := f.asInt(v.Len), f.asInt(v.Cap)
		f.emit("rt.CheckMake(%d, %s, %s, %d)", f.line, length, capacity, f.compile(v.Type()).Elem().Size())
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
		f.fieldAddress(v)
	case *ssa.Index:
		f.set(v, "%s[%s]", f.name(v.X), f.checkedIndex(v.X, v.Index))
	case *ssa.IndexAddr:
		f.elementAddress(v)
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
