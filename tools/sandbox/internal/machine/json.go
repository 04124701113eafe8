package machine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// JSONTag returns the tag under which encoding/json treats a lowered struct's
// field, whose name is a number, as it would treat the original.
func JSONTag(t *types.Struct, field int) string {
	tag := reflect.StructTag(t.Tag(field)).Get("json")
	if !t.Field(field).Exported() {
		tag = "-"
	} else if tag == "" || strings.HasPrefix(tag, ",") {
		tag = t.Field(field).Name() + tag
	}
	return "json:" + strconv.Quote(tag)
}

// MarshalJSON implements json.Marshaler.
func (b Box) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // The caller's encoder escapes, if it is set to.
	err := b.withJSON(encoder.Encode)
	return out.Bytes(), err
}

// DecodeJSON calls decode on what an interface holds.
func DecodeJSON(target any, decode func(any) error) error {
	if box, ok := target.(Box); ok {
		return box.withJSON(decode)
	}
	return decode(target)
}

// withJSON gives the lowered value to a function of encoding/json. It stops the
// program if the result could differ from Go's, as an error that names a type would.
func (b Box) withJSON(process func(any) error) error {
	m := b.typ.machine
	if obstacle := m.jsonObstacle(b.typ.static, nil); obstacle != "" {
		m.Stop(Unsupported, atLine(m.lastLine(), obstacle))
	}
	err := process(b.value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		m.Stop(Unsupported, atLine(m.lastLine(), fmt.Sprintf(
			"the JSON %s at %q does not fit %s: change the type, or decode into a map[string]any", mismatch.Value, mismatch.Field, typeName(b.typ.static))))
	}
	switch err.(type) { //nolint:errorlint // Package json doesn't wrap them.
	case *json.UnsupportedTypeError, *json.UnsupportedValueError, *json.InvalidUnmarshalError:
		m.Stop(Unsupported, atLine(m.lastLine(), fmt.Sprintf("encoding/json can't use this %s (%v): give it plain data, and a pointer to decode into", typeName(b.typ.static), err)))
	}
	return err
}

func (m *Machine) jsonObstacle(t types.Type, enclosing []types.Type) string {
	if m.Plain(t) || slices.Contains(enclosing, t) {
		return ""
	}
	if _, named := types.Unalias(t).(*types.Named); named {
		for _, method := range []string{"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero"} {
			if m.declares(t, method) {
				return fmt.Sprintf("encoding/json can't call the method %s of %s here: convert the value to plain data first", method, typeName(t))
			}
		}
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			if field.Embedded() {
				return fmt.Sprintf("encoding/json can't flatten the embedded field %s of %s here: give the field a name", field.Name(), typeName(t))
			}
		}
	}
	for _, part := range Parts(t) {
		if obstacle := m.jsonObstacle(part, append(enclosing, t)); obstacle != "" {
			return obstacle
		}
	}
	return ""
}

func (m *Machine) declares(t types.Type, method string) bool {
	m.checker.Lock()
	defer m.checker.Unlock()
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, method)
	_, isMethod := found.(*types.Func)
	return isMethod
}

// Parts returns the types that fmt and encoding/json can reach in one step from t.
func Parts(t types.Type) []types.Type {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		var parts []types.Type
		for field := range t.Fields() {
			if field.Exported() {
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
