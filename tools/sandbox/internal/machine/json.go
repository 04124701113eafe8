package machine

import (
	"bytes"
	"encoding/json"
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
	err := encoder.Encode(ForJSON(b))
	return out.Bytes(), err
}

// ForJSON returns the value that encoding/json should be given in place of an
// interface's content. It stops the program if the result could differ from Go's.
func ForJSON(value any) any {
	box, ok := value.(Box)
	if !ok {
		return value
	}
	m := box.typ.machine
	if obstacle := m.jsonObstacle(box.typ.static, nil); obstacle != "" {
		m.Stop(Unsupported, atLine(m.line, obstacle))
	}
	return box.value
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
