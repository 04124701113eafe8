package machine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// MarshalJSON implements json.Marshaler.
func (b Box) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // The caller's encoder escapes, if it is set to.
	err := b.withJSON(encoder.Encode, "MarshalJSON", "MarshalText")
	return out.Bytes(), err
}

// DecodeJSON calls decode on what an interface holds.
func DecodeJSON(target any, decode func(any) error) error {
	if inner, ok := boxedPointerIn(reflect.ValueOf(Unbox(target)), map[any]bool{}); ok {
		inner.refuse(fmt.Sprintf("encoding/json can't decode into the %s inside an interface here: use that type in place of the interface", typeName(inner.typ.static)))
	}
	if box, ok := target.(Box); ok {
		return box.withJSON(decode, "UnmarshalJSON", "UnmarshalText")
	}
	return decode(target)
}

// boxedPointerIn finds a pointer in an interface that decoding into v could reach. Go
// would decode through it, but package json would replace its box.
func boxedPointerIn(v reflect.Value, seen map[any]bool) (Box, bool) {
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Interface:
		if box, ok := v.Interface().(Box); ok {
			pointer := reflect.ValueOf(box.value)
			return box, pointer.Kind() == reflect.Pointer && !pointer.IsNil()
		}
		if v.Elem().Kind() == reflect.Pointer { // Anything else is replaced in Go too.
			parts = append(parts, v.Elem())
		}
	case reflect.Pointer:
		if !seen[v.Interface()] {
			seen[v.Interface()], parts = true, append(parts, v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("json") != "-" {
				parts = append(parts, value)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && v.CanAddr(); i++ {
			parts = append(parts, v.Index(i).Addr())
		}
	}
	for _, part := range parts {
		if box, ok := boxedPointerIn(part, seen); ok {
			return box, true
		}
	}
	return Box{}, false
}

// withJSON gives the lowered value to a function of encoding/json. It stops the
// program if the result could differ from Go's, as an error that names a type would.
// The methods are those that the function would call.
func (b Box) withJSON(process func(any) error, methods ...string) error {
	if obstacle := b.typ.machine.jsonObstacle(b.typ.static, methods, nil); obstacle != "" {
		b.refuse(obstacle)
	}
	err := process(b.value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		b.refuse(fmt.Sprintf(
			"the JSON %s at %q does not fit %s: change the type, or decode into a map[string]any", mismatch.Value, mismatch.Field, typeName(b.typ.static)))
	}
	switch err.(type) { //nolint:errorlint // Package json doesn't wrap them.
	case *json.UnsupportedTypeError, *json.UnsupportedValueError, *json.InvalidUnmarshalError:
		b.refuse(fmt.Sprintf("encoding/json can't use this %s: give it a pointer to decode into, and plain data: "+
			"maps with string or integer keys, and no functions, channels, cycles, NaN or infinity", typeName(b.typ.static)))
	}
	return err
}
