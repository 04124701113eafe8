package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
)

const anyType = "interface{}"

// spell returns the name of t's lowered form.
func (p *program) spell(t types.Type) string { return p.spellCompiled(p.compile(t)) }

func (p *program) spellCompiled(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Interface:
		return anyType
	case t.Kind() == reflect.Func: // Spelt out, so that the interpreter takes its own function literals for it.
		in, out := mapped(slices.Collect(t.Ins()), p.spellCompiled), mapped(slices.Collect(t.Outs()), p.spellCompiled)
		return "func(" + join(in) + ") (" + join(out) + ")"
	case t.Kind() == reflect.Pointer && t.Name() == "": // And so that it indexes through it.
		return "*" + p.spellCompiled(t.Elem())
	case t.Kind() == reflect.Array && t.Name() == "": // And slices through a pointer to it.
		return fmt.Sprintf("[%d]%s", t.Len(), p.spellCompiled(t.Elem()))
	case t.Name() != "" && t.PkgPath() == "":
		return t.Name()
	}
	return p.once(t, func() string { return p.export("T", reflect.Zero(reflect.PointerTo(t))) })
}

// compile returns the lowered form of t: its structure without the program's own
// type names, with any for every interface. The interpreter's own making of types
// fails on recursive ones, so it is given these.
func (p *program) compile(t types.Type) reflect.Type {
	if p.compiled[t] == nil {
		p.compiled[t] = p.compileWithin(t, nil)
		p.tieKnots()
	}
	return p.compiled[t]
}

// compileWithin compiles t as a part of the enclosing named types.
func (p *program) compileWithin(t types.Type, enclosing []types.Type) reflect.Type {
	t = types.Unalias(t)
	if compiled, ok := p.library.Compiled(t); ok {
		return compiled
	}
	part := func(t types.Type) reflect.Type { return p.compileWithin(t, enclosing) }
	switch t := t.(type) {
	case *types.Basic:
		return basicType(types.Default(t).(*types.Basic).Kind())
	case *types.Named:
		if !slices.ContainsFunc(enclosing, func(outer types.Type) bool { return types.Identical(outer, t) }) {
			return p.compileWithin(t.Underlying(), append(enclosing, t))
		}
		p.refuse(t.Obj().Pos(), "type %s refers to itself other than through a struct: write type %[1]s struct{ inner %s }",
			t.Obj().Name(), types.TypeString(t.Underlying(), types.RelativeTo(p.main.Pkg)))
	case *types.Pointer:
		return reflect.PointerTo(part(t.Elem()))
	case *types.Slice:
		return reflect.SliceOf(part(t.Elem()))
	case *types.Array:
		return reflect.ArrayOf(int(t.Len()), part(t.Elem()))
	case *types.Map:
		return reflect.MapOf(part(t.Key()), part(t.Elem()))
	case *types.Chan:
		return reflect.ChanOf(reflect.BothDir, part(t.Elem()))
	case *types.Signature:
		return reflect.FuncOf(mapped(typesOf(t.Params()), part), mapped(typesOf(t.Results()), part), false)
	case *types.Struct:
		return p.compileStruct(t)
	}
	return reflect.TypeFor[any]()
}

// basicType gives any for the untyped nil, and for the unsafe.Pointer by which SSA
// means a range's state or a function's deferred calls.
func basicType(kind types.BasicKind) reflect.Type {
	for _, zero := range []any{
		false, "", 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0),
		uintptr(0), float32(0), float64(0), complex64(0), complex128(0),
	} {
		if t := reflect.TypeOf(zero); t.Name() == types.Typ[kind].Name() {
			return t
		}
	}
	return reflect.TypeFor[any]()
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

func fieldTypes(t *types.Struct) []types.Type {
	return mapped(slices.Collect(t.Fields()), (*types.Var).Type)
}

// holdsFloat reports whether a value of type t has a floating-point number in it.
func holdsFloat(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return holdsFloat(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(fieldTypes(t), holdsFloat)
	}
	return isBasic(t, types.IsFloat|types.IsComplex)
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
