package lower

import (
	"fmt"
	"go/types"
	"strconv"

	"golang.org/x/tools/go/ssa"
)

// asInt returns a variable that holds an index or a size as an int.
func (f *function) asInt(v ssa.Value) string {
	if f.spell(v.Type()) == "int" {
		return f.name(v)
	}
	converted := f.variable(types.Typ[types.Int])
	f.emit("%s = int(%s)", converted, f.name(v))
	return converted
}

// sequence returns the expression for a string, slice or array, or a pointer to an
// array, and the array's type if there is one.
func (f *function) sequence(v ssa.Value) (string, *types.Array) {
	if is[*types.Pointer](v.Type()) {
		return f.container(v), pointee(v.Type()).Underlying().(*types.Array)
	}
	array, _ := v.Type().Underlying().(*types.Array)
	return f.name(v), array
}

// checkedIndex returns a variable that holds the index, having checked it against x's length.
func (f *function) checkedIndex(x, index ssa.Value) string {
	sequence, array := f.sequence(x)
	at := f.asInt(index)
	fixed, isFixed := index.(*ssa.Const)
	if array != nil && isFixed && fixed.Int64() >= 0 && fixed.Int64() < array.Len() {
		return at
	}
	under, over := f.mayBeUnder(index), f.mayBeOver(index, x, array)
	if !under && !over {
		return at
	}
	length := f.lengthToCheck(sequence, array)
	report := fmt.Sprintf("rt.BadIndex(%d, %s, %s)", f.line, at, length)
	if under {
		f.guard(at+" < 0", "%s", report)
	}
	if over {
		f.guard(at+" >= "+length, "%s", report)
	}
	return at
}

// lengthToCheck returns the length of a sequence, valid until the next call.
func (f *function) lengthToCheck(sequence string, array *types.Array) string {
	if array != nil {
		return strconv.FormatInt(array.Len(), 10)
	}
	if f.length == "" {
		f.length = f.variable(types.Typ[types.Int])
	}
	f.emit("%s = len(%s)", f.length, sequence)
	return f.length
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
