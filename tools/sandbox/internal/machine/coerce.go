package machine

import (
	"fmt"
	"reflect"
	"slices"
)

// Erase returns the type that a lowered program uses for a library's function
// or for a value that crosses into one: every interface is any, a channel has no
// direction, and a function has no name and takes its variadic arguments as a slice.
func Erase(t reflect.Type) reflect.Type {
	switch {
	case t.Kind() == reflect.Interface:
		return reflect.TypeFor[any]()
	case t.Kind() == reflect.Slice && t.Name() == "":
		return reflect.SliceOf(Erase(t.Elem()))
	case t.Kind() == reflect.Chan:
		return reflect.ChanOf(reflect.BothDir, t.Elem())
	case t.Kind() == reflect.Func:
		var in, out []reflect.Type
		for parameter := range t.Ins() {
			in = append(in, Erase(parameter))
		}
		for result := range t.Outs() {
			out = append(out, Erase(result))
		}
		return reflect.FuncOf(in, out, false)
	}
	return t
}

// Coerce converts v to the given type, where one of the two is the other's
// erased form or Go allows the conversion. The zero Value stands for nil.
func Coerce(v reflect.Value, to reflect.Type) reflect.Value {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	switch {
	case !v.IsValid():
		return reflect.Zero(to)
	case v.Type() == to:
		return v
	case v.Type().ConvertibleTo(to):
		return v.Convert(to)
	case to.Kind() == reflect.Interface:
		panic(refusal(fmt.Sprintf("a %s can't be passed to a library as a %s here: use one of the library's own types", dynamicName(v.Interface()), to)))
	case v.IsZero():
		return reflect.Zero(to)
	case to.Kind() == reflect.Chan: // A lowered channel has no direction.
		variable := reflect.New(v.Type())
		variable.Elem().Set(v)
		return reflect.NewAt(to, variable.UnsafePointer()).Elem()
	case to.Kind() == reflect.Struct: // One is a library's, whose fields keep their names.
		converted := reflect.New(to).Elem()
		for i := range to.NumField() {
			converted.Field(i).Set(Coerce(v.Field(i), to.Field(i).Type))
		}
		return converted
	case to.Kind() == reflect.Pointer:
		if !sameFields(v.Type().Elem(), to.Elem()) {
			panic(refusal("this pointer can't be converted here: convert what it points to"))
		}
		return reflect.NewAt(to.Elem(), v.UnsafePointer())
	case to.Kind() == reflect.Func:
		return reflect.MakeFunc(to, func(arguments []reflect.Value) []reflect.Value {
			results := call(v, arguments)
			for i := range results {
				results[i] = Coerce(results[i], to.Out(i))
			}
			return results
		})
	}
	elements := reflect.MakeSlice(to, v.Len(), v.Len())
	for i := range v.Len() {
		elements.Index(i).Set(Coerce(v.Index(i), to.Elem()))
	}
	return elements
}

// sameFields reports whether two types are structs that differ only in their fields' names.
func sameFields(a, b reflect.Type) bool {
	return a.Kind() == reflect.Struct && b.Kind() == reflect.Struct &&
		slices.EqualFunc(slices.Collect(a.Fields()), slices.Collect(b.Fields()), func(x, y reflect.StructField) bool { return x.Type == y.Type })
}

// call calls a function with erased arguments, which it overwrites.
func call(function reflect.Value, arguments []reflect.Value) []reflect.Value {
	for i := range arguments {
		arguments[i] = Coerce(arguments[i], function.Type().In(i))
	}
	if function.Type().IsVariadic() {
		return function.CallSlice(arguments)
	}
	return function.Call(arguments)
}

// store converts value and assigns it to the variable that target points to.
func store(target, value any) { storeValue(target, reflect.ValueOf(value)) }

func storeValue(target any, value reflect.Value) {
	variable := reflect.ValueOf(target).Elem()
	variable.Set(Coerce(value, variable.Type()))
}
