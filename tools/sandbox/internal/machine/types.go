package machine

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Type is one of the program's types that is stored in an interface, tested
// for, or printed as a part of another.
type Type struct {
	machine *Machine
	static  types.Type
	methods map[string]reflect.Value // functions that take the receiver first
}

// AddType returns the number of t, which is the same for identical types.
func (m *Machine) AddType(t types.Type) (number int, isNew bool) {
	if number = m.numberOf(t); number >= 0 {
		return number, false
	}
	m.types = append(m.types, &Type{m, t, map[string]reflect.Value{}})
	return len(m.types) - 1, true
}

func (m *Machine) numberOf(t types.Type) int {
	return slices.IndexFunc(m.types, func(known *Type) bool { return types.Identical(known.static, t) })
}

func (m *Machine) addMethod(number int, name string, function any) {
	m.types[number].methods[name] = reflect.ValueOf(function)
}

// Plain reports whether a lowered value of type t has the very type that it has
// in Go, so that an interface holds it without a [Box].
func (m *Machine) Plain(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return true
	case *types.Named:
		m.checker.Lock()
		defer m.checker.Unlock()
		_, compiled := m.Host.Compiled(t)
		return compiled
	case *types.Interface:
		return t.Empty()
	case *types.Map:
		return m.Plain(t.Key()) && m.Plain(t.Elem())
	case *types.Chan:
		return t.Dir() == types.SendRecv && m.Plain(t.Elem())
	case interface{ Elem() types.Type }:
		return m.Plain(t.Elem())
	}
	return false
}

// Parts returns the types whose methods fmt and encoding/json can reach in one step from t.
func Parts(t types.Type) []types.Type {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		var parts []types.Type
		for field := range t.Fields() {
			if field.Exported() || embeddedStruct(field) != nil {
				parts = append(parts, field.Type())
			}
		}
		return parts
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return nil
}

// typeName spells t as %T does.
func typeName(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // uint8 for byte
	case *types.Named:
		return definedName(t)
	case *types.Pointer:
		return "*" + typeName(t.Elem())
	case *types.Slice:
		return "[]" + typeName(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), typeName(t.Elem()))
	case *types.Map:
		return "map[" + typeName(t.Key()) + "]" + typeName(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + typeName(t.Elem())
	case *types.Signature:
		return "func" + signatureName(t)
	case *types.Struct:
		return "struct " + braced(fieldNames(t))
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+signatureName(method.Signature()))
		}
		return "interface " + braced(methods)
	}
	return t.String()
}

func definedName(t *types.Named) string {
	name := t.Obj().Name()
	if t.Obj().Pkg() != nil {
		name = t.Obj().Pkg().Name() + "." + name
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, typeName(argument))
	}
	if arguments == nil {
		return name
	}
	return name + "[" + strings.Join(arguments, ",") + "]"
}

func fieldNames(t *types.Struct) []string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		fields[i] = typeName(t.Field(i).Type())
		if !t.Field(i).Embedded() {
			fields[i] = t.Field(i).Name() + " " + fields[i]
		}
		if t.Tag(i) != "" {
			fields[i] += " " + strconv.Quote(t.Tag(i))
		}
	}
	return fields
}

func signatureName(t *types.Signature) string {
	var in, out []string
	for parameter := range t.Params().Variables() {
		in = append(in, typeName(parameter.Type()))
	}
	if t.Variadic() {
		in[len(in)-1] = "..." + strings.TrimPrefix(in[len(in)-1], "[]")
	}
	for result := range t.Results().Variables() {
		out = append(out, typeName(result.Type()))
	}
	name := "(" + strings.Join(in, ", ") + ")"
	if len(out) > 1 {
		return name + " (" + strings.Join(out, ", ") + ")"
	}
	return strings.TrimSpace(name + " " + strings.Join(out, ""))
}

func braced(members []string) string {
	if len(members) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(members, "; ") + " }"
}

// dynamicName spells the type of what an interface holds.
func dynamicName(value any) string {
	if box, ok := value.(Box); ok {
		return typeName(box.typ.static)
	}
	return fmt.Sprintf("%T", value)
}
