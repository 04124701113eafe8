package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"unsafe"

	"agentsolve/tools/sandbox/internal/machine"
)

// A knot is a field that may lead back to its own struct. Package reflect can't
// make a recursive type, so the struct is made with a stand-in of the same layout,
// and the field is given its real type once the struct exists.
type knot struct {
	owner reflect.Type
	field int
	real  types.Type
}

// compileStruct makes a struct with numbered, exported fields.
func (p *program) compileStruct(t *types.Struct) reflect.Type {
	if compiled, ok := p.structs.At(t).(reflect.Type); ok {
		return compiled
	}
	fields := make([]reflect.StructField, t.NumFields())
	var knotted []int
	for i := range fields {
		field := reflect.StructField{Name: p.fieldName(t, i), Tag: reflect.StructTag(machine.JSONTag(t, i)), Anonymous: p.machine.Embeds(t.Field(i))}
		if field.Type = standIn(t.Field(i).Type()); field.Type == nil || p.machine.Plain(t.Field(i).Type()) {
			field.Type = p.compileWithin(t.Field(i).Type(), nil)
		} else {
			// Package reflect shares identical types, and this one is going to be changed.
			field.Tag += reflect.StructTag(fmt.Sprintf(" knot:%q", p.fresh("")))
			knotted = append(knotted, i)
		}
		fields[i] = field
	}
	compiled := reflect.StructOf(fields)
	p.structs.Set(t, compiled)
	for _, i := range knotted {
		p.knots = append(p.knots, knot{compiled, i, t.Field(i).Type()})
	}
	return compiled
}

// standIn returns a type with the layout and comparability of t, if t refers to
// its contents instead of holding them, and otherwise nil.
func standIn(t types.Type) reflect.Type {
	switch t := t.Underlying().(type) {
	case *types.Pointer, *types.Chan:
		return reflect.TypeFor[*byte]()
	case *types.Map, *types.Signature:
		return reflect.TypeFor[func()]()
	case *types.Slice:
		return reflect.TypeFor[[]byte]()
	case *types.Array:
		if element := standIn(t.Elem()); element != nil {
			return reflect.ArrayOf(int(t.Len()), element)
		}
	}
	return nil
}

func (p *program) tieKnots() {
	for len(p.knots) > 0 { // Compiling one field's type may find more.
		k := p.knots[0]
		p.knots = p.knots[1:]
		if !setFieldType(k.owner, k.field, p.compileWithin(k.real, nil)) {
			p.refuse(0, "this build of the sandbox can't make a struct with a field of type %s: keep indexes into a slice instead", k.real)
		}
	}
}

// setFieldType changes a field of a type made by reflect.StructOf, as yaegi does
// for its own recursive types. It reports false, and changes nothing, if Go's type
// descriptors are not laid out as expected.
//
//nolint:gosec // The layout is checked before anything is written.
func setFieldType(owner reflect.Type, index int, to reflect.Type) bool {
	type field struct {
		_   unsafe.Pointer // name
		typ unsafe.Pointer
		_   uintptr // offset
	}
	type structTail struct { // What follows the part that all descriptors have.
		_      unsafe.Pointer // package path
		fields []field
	}
	descriptor := func(t reflect.Type) unsafe.Pointer { return reflect.ValueOf(t).UnsafePointer() }
	tail := (*structTail)(unsafe.Add(descriptor(owner), reflect.TypeOf(owner).Elem().Size()))
	old := owner.Field(index)
	if len(tail.fields) != owner.NumField() || tail.fields[index].typ != descriptor(old.Type) || to.Size() != old.Type.Size() {
		return false
	}
	tail.fields[index].typ = descriptor(to)
	return true
}
