package machine

import (
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

// A stringRange is the state of a range over a string.
type stringRange struct {
	text   string
	offset int
}

// startRange starts a range over a string or a map.
func startRange(collection any) any {
	v := reflect.ValueOf(collection)
	if v.Kind() == reflect.String {
		return &stringRange{text: v.String()}
	}
	return v.MapRange()
}

// next stores a range's next key and element, if there is one.
func next(state, key, element any) bool {
	if entries, ok := state.(*reflect.MapIter); ok {
		if !entries.Next() {
			return false
		}
		reflect.ValueOf(key).Elem().SetIterKey(entries)
		reflect.ValueOf(element).Elem().SetIterValue(entries)
		return true
	}
	runes := state.(*stringRange)
	r, size := utf8.DecodeRuneInString(runes.text[runes.offset:])
	*key.(*int), *element.(*rune) = runes.offset, r
	runes.offset += size
	return size > 0
}

// lookup is target, ok = table[key].
func lookup(table, key, target any) bool {
	t := reflect.ValueOf(table)
	element := t.MapIndex(Coerce(reflect.ValueOf(key), t.Type().Key()))
	storeValue(target, element)
	return element.IsValid()
}

// update is table[key] = element.
func update(table, key, element any) {
	t := reflect.ValueOf(table)
	t.SetMapIndex(Coerce(reflect.ValueOf(key), t.Type().Key()), Coerce(reflect.ValueOf(element), t.Type().Elem()))
}

// remove is delete(table, key).
func remove(table, key any) {
	t := reflect.ValueOf(table)
	t.SetMapIndex(Coerce(reflect.ValueOf(key), t.Type().Key()), reflect.Value{})
}

// address points target at a field or an element of a container: a slice, or a
// pointer to a struct or an array.
func address(target, container any, index int) {
	whole := reflect.Indirect(reflect.ValueOf(container))
	if whole.Kind() == reflect.Struct {
		storeValue(target, whole.Field(index).Addr())
	} else {
		storeValue(target, whole.Index(index).Addr())
	}
}

func clearAll(collection any) { reflect.ValueOf(collection).Clear() }

func minFloat(a, b float64) float64 { return min(a, b) }

func maxFloat(a, b float64) float64 { return max(a, b) }

func (m *Machine) print(operands ...any) { fmt.Fprint(m.Stderr, strings.Join(texts(operands), "")) }

func (m *Machine) println(operands ...any) {
	fmt.Fprintln(m.Stderr, strings.Join(texts(operands), " "))
}

func texts(operands []any) []string {
	texts := make([]string, len(operands))
	for i, operand := range operands {
		texts[i] = fmt.Sprint(Unbox(operand))
	}
	return texts
}
