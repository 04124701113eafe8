package machine

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Embeds reports whether a field is one of the program's own structs, or a pointer to
// one, and embedded. It stays so in the lowered struct, for encoding/json to flatten.
func (m *Machine) Embeds(field *types.Var) bool {
	structure := embeddedStruct(field)
	if structure == nil {
		return false
	}
	m.checker.Lock()
	defer m.checker.Unlock()
	_, compiled := m.Host.Compiled(structure)
	return !compiled
}

func embeddedStruct(field *types.Var) *types.Struct {
	t := field.Type().Underlying()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem().Underlying()
	}
	if structure, ok := t.(*types.Struct); ok && field.Embedded() {
		return structure
	}
	return nil
}

// JSONTag returns the tag under which encoding/json treats a lowered struct's
// field, whose name is a number, as it would treat the original.
func JSONTag(t *types.Struct, field int) string {
	name, options, visible := jsonField(t, field)
	if !visible {
		return `json:"-"`
	}
	return "json:" + strconv.Quote(name+","+options)
}

// jsonField returns a field's key, which is empty if its own fields take its place.
func jsonField(t *types.Struct, i int) (name, options string, visible bool) {
	tag, flattens := reflect.StructTag(t.Tag(i)).Get("json"), embeddedStruct(t.Field(i)) != nil
	name, options, _ = strings.Cut(tag, ",")
	if strings.ContainsFunc(name, notInKeys) {
		name = ""
	}
	if name == "" && !flattens {
		name = t.Field(i).Name()
	}
	return name, options, tag != "-" && (t.Field(i).Exported() || flattens)
}

// notInKeys reports whether a character makes encoding/json ignore the name in a tag.
func notInKeys(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

// jsonObstacle says why encoding/json would not treat a lowered t as it does t, if it
// wouldn't. The methods are those that it looks for.
func (m *Machine) jsonObstacle(t types.Type, methods []string, enclosing []types.Type) string {
	if m.Plain(t) || slices.Contains(enclosing, t) {
		return ""
	}
	if obstacle := m.methodObstacle(t, methods...); obstacle != "" {
		return obstacle
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		if obstacle := m.fieldObstacle(structure, typeName(t)); obstacle != "" {
			return obstacle
		}
	}
	for _, part := range Parts(t) {
		if obstacle := m.jsonObstacle(part, methods, append(enclosing, t)); obstacle != "" {
			return obstacle
		}
	}
	return ""
}

func (m *Machine) methodObstacle(t types.Type, methods ...string) string {
	m.checker.Lock()
	defer m.checker.Unlock()
	for _, method := range methods {
		found, _, _ := types.LookupFieldOrMethod(t, true, nil, method)
		if _, isMethod := found.(*types.Func); isMethod {
			return fmt.Sprintf("encoding/json can't call the method %s of %s here: convert the value to plain data first", method, typeName(t))
		}
	}
	return ""
}

func (m *Machine) fieldObstacle(t *types.Struct, owner string) string {
	for i := range t.NumFields() {
		field := t.Field(i)
		name, options, visible := jsonField(t, i)
		_, isPointer := field.Type().Underlying().(*types.Pointer)
		if visible && (name == "" && !m.Embeds(field) || isPointer && !field.Exported()) {
			return fmt.Sprintf("encoding/json can't flatten the embedded field %s of %s here: give the field a name", field.Name(), owner)
		}
		if visible && strings.Contains(options, "omitzero") && !m.Plain(field.Type()) {
			if obstacle := m.methodObstacle(field.Type(), "IsZero"); obstacle != "" {
				return obstacle
			}
		}
	}
	if key := repeatedKey(t); key != "" {
		return fmt.Sprintf("two fields of %s have the JSON key %q: give each its own", owner, key)
	}
	return ""
}

// repeatedKey returns a key that two fields at one depth share. Go chooses between
// them by which has a tag, and every lowered field has one.
func repeatedKey(t *types.Struct) string {
	var seen []*types.Struct
	for level := []*types.Struct{t}; len(level) > 0; {
		var keys []string
		var next []*types.Struct
		seen = append(seen, level...)
		for _, structure := range level {
			for i := range structure.NumFields() {
				switch name, _, visible := jsonField(structure, i); {
				case !visible:
				case name == "":
					next = append(next, embeddedStruct(structure.Field(i)))
				case slices.Contains(keys, name):
					return name
				default:
					keys = append(keys, name)
				}
			}
		}
		level = slices.DeleteFunc(next, func(s *types.Struct) bool { return slices.Contains(seen, s) })
	}
	return ""
}
