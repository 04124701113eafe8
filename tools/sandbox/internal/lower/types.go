package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"agentsolve/tools/sandbox/internal/machine"
)

// spell returns the lowered form of t: its structure without the program's own
// type names, with any for every interface.
func (p *program) spell(t types.Type) string { return p.spellWithin(t, nil) }

// spellWithin spells t as a part of the enclosing named types.
func (p *program) spellWithin(t types.Type, enclosing []types.Type) string {
	t = types.Unalias(t)
	if compiled, ok := p.library.Compiled(t); ok {
		return p.once(compiled, func() string { return p.export("T", reflect.Zero(reflect.PointerTo(compiled))) })
	}
	part := func(t types.Type) string { return p.spellWithin(t, enclosing) }
	switch t := t.(type) {
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return anyType // SSA's own type for the state of a range.
		}
		return types.Typ[types.Default(t).(*types.Basic).Kind()].Name()
	case *types.Named:
		if slices.Contains(enclosing, types.Type(t)) {
			p.refuse(t.Obj().Pos(), "type %[1]s contains itself other than through a struct: declare it as a struct with one field, as in type %[1]s struct{ items []%[1]s }", t.Obj().Name())
			return anyType
		}
		return p.spellWithin(t.Underlying(), append(enclosing, t))
	case *types.Pointer:
		if named, ok := t.Elem().(*types.Named); ok && named.Obj().Name() == "deferStack" && !named.Obj().Pos().IsValid() {
			return anyType // SSA's own type for a function's deferred calls.
		}
		return "*" + part(t.Elem())
	case *types.Slice:
		return "[]" + part(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), part(t.Elem()))
	case *types.Map:
		return "map[" + part(t.Key()) + "]" + part(t.Elem())
	case *types.Chan:
		return "chan " + part(t.Elem())
	case *types.Signature:
		return "func(" + join(mapped(typesOf(t.Params()), part)) + ") (" + join(mapped(typesOf(t.Results()), part)) + ")"
	case *types.Struct:
		return p.structName(t)
	}
	return anyType
}

const anyType = "interface{}"

// structName declares a struct with numbered, exported fields.
func (p *program) structName(t *types.Struct) string {
	if name, ok := p.structs.At(t).(string); ok {
		return name
	}
	name := p.fresh("S")
	p.structs.Set(t, name)
	var fields strings.Builder
	for i := range t.NumFields() {
		fmt.Fprintf(&fields, "%s %s %q\n", p.fieldName(t, i), p.spell(t.Field(i).Type()), machine.JSONTag(t, i))
	}
	fmt.Fprintf(&p.declarations, "type %s struct {\n%s}\n", name, &fields)
	return name
}

func (p *program) fieldName(t types.Type, field int) string {
	structure := t.Underlying().(*types.Struct)
	if _, compiled := p.library.Compiled(structure); compiled {
		return structure.Field(field).Name()
	}
	return fmt.Sprint("F", field)
}

// withReceiver returns a method's signature with the receiver as its first parameter.
func withReceiver(s *types.Signature) *types.Signature {
	if s.Recv() == nil {
		return s
	}
	parameters := slices.AppendSeq([]*types.Var{s.Recv()}, s.Params().Variables())
	return types.NewSignatureType(nil, nil, nil, types.NewTuple(parameters...), s.Results(), s.Variadic())
}

// typesOf returns the members of a tuple, or else t alone.
func typesOf(t types.Type) []types.Type {
	tuple, ok := t.(*types.Tuple)
	if !ok {
		return []types.Type{t}
	}
	return mapped(slices.Collect(tuple.Variables()), (*types.Var).Type)
}

func pointee(t types.Type) types.Type { return t.Underlying().(*types.Pointer).Elem() }

func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

func isBasic(t types.Type, property types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&property != 0
}

func mapped[From, To any](items []From, f func(From) To) []To {
	results := make([]To, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
