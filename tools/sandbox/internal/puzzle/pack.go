package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"strings"

	"agentsolve/puzzle"
)

// A Packed variable is on its way from the parent to a child.
type Packed struct {
	Name  string
	Type  string // as a program would write it, such as "[][]int" or "[]Pair"
	Value json.RawMessage
}

// elements returns the types that slices and maps may be made of, by name.
func elements() map[string]reflect.Type {
	return map[string]reflect.Type{
		"int": reflect.TypeFor[int](), "float64": reflect.TypeFor[float64](), "bool": reflect.TypeFor[bool](), "string": reflect.TypeFor[string](),
		"Cell": reflect.TypeFor[Cell](), "Pair": reflect.TypeFor[Pair](), "Clue": reflect.TypeFor[Clue](), "Word": reflect.TypeFor[Word](),
	}
}

// Reserved reports whether the package needs a name for a type or a function.
func Reserved(name string) bool {
	return elements()[name] != nil || name == "Answer" || name == "Neighbors"
}

// TypeName returns the type that a program sees in place of t, or says why it can't be passed.
func TypeName(t reflect.Type) (string, error) {
	switch {
	case t == nil:
		return "", errors.New("it has no value")
	case t == reflect.TypeFor[puzzle.Cell](), t == reflect.TypeFor[puzzle.Pair](), t == elements()[t.Name()]:
		return t.Name(), nil
	case t.Kind() == reflect.Slice:
		element, err := TypeName(t.Elem())
		return "[]" + element, err
	case t.Kind() == reflect.Map && (t.Key() == elements()["string"] || t.Key() == elements()["int"]):
		element, err := TypeName(t.Elem())
		return "map[" + t.Key().Name() + "]" + element, err
	}
	return "", fmt.Errorf("%v is not made of int, float64, bool, string, Cell and Pair", t)
}

// Pack encodes variables.
func Pack(variables map[string]any) ([]Packed, error) {
	var all []Packed
	for name, value := range variables {
		if !token.IsIdentifier(name) || !token.IsExported(name) || Reserved(name) {
			return nil, fmt.Errorf("%q can't name a variable; use an exported Go name that package puzzle doesn't have", name)
		}
		p := Packed{Name: name}
		var err error
		if p.Type, err = TypeName(reflect.TypeOf(value)); err == nil {
			p.Value, err = json.Marshal(withOwnTypes(reflect.ValueOf(value)))
		}
		if err != nil {
			return nil, fmt.Errorf("the variable %s: %w", name, err)
		}
		all = append(all, p)
	}
	return all, nil
}

// withOwnTypes returns v with this package's Cell and Pair in place of the product's,
// whose JSON forms differ.
func withOwnTypes(v reflect.Value) any {
	switch value := v.Interface().(type) {
	case puzzle.Cell:
		return Cell(value)
	case puzzle.Pair:
		return Pair{Cell(value[0]), Cell(value[1])}
	case []Word, []int, []string:
		return value
	}
	switch v.Kind() {
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = withOwnTypes(v.Index(i))
		}
		return items
	case reflect.Map:
		items := map[string]any{}
		for key, item := range v.Seq2() {
			items[fmt.Sprint(key)] = withOwnTypes(item)
		}
		return items
	}
	return v.Interface()
}

// Unpack returns a pointer to each variable, and each struct type that they use, by name.
func Unpack(packed []Packed) (map[string]any, error) {
	symbols := map[string]any{}
	for _, p := range packed {
		t := parseType(p.Type, symbols)
		if t == nil {
			return nil, fmt.Errorf("the variable %s has the unknown type %s", p.Name, p.Type)
		}
		symbols[p.Name] = reflect.New(t).Interface()
		if err := json.Unmarshal(p.Value, symbols[p.Name]); err != nil {
			return nil, fmt.Errorf("the variable %s: %w", p.Name, err)
		}
	}
	if walls, ok := symbols[Walls].(*[]Pair); ok {
		symbols["Neighbors"] = neighbors(*symbols["Rows"].(*int), *symbols["Cols"].(*int), *walls)
	}
	return symbols, nil
}

// parseType reverses TypeName, or returns nil. It adds the structs that it meets to symbols.
func parseType(name string, symbols map[string]any) reflect.Type {
	container, rest, nested := strings.Cut(name, "]")
	if !nested {
		t := elements()[name]
		if token.IsExported(name) {
			symbols[name] = t
		}
		if name == "Pair" {
			symbols["Cell"] = elements()["Cell"]
		}
		return t
	}
	element, key := parseType(rest, symbols), elements()[strings.TrimPrefix(container, "map[")]
	switch {
	case element == nil:
		return nil
	case key == nil:
		return reflect.SliceOf(element)
	}
	return reflect.MapOf(key, element)
}
