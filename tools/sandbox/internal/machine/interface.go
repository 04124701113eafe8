package machine

import (
	"fmt"
	"go/types"
	"reflect"
)

func (m *Machine) box(number int, value any) any { return Box{m.types[number], value} }

func equal(a, b any) bool { return a == b }

// invoke calls a method of what an interface holds. The operands are the
// arguments and then a pointer for each result.
func (m *Machine) invoke(line int, receiver any, name string, operands ...any) {
	var method reflect.Value
	switch held := receiver.(type) {
	case nil:
		m.fail(line, NilDereference)
	case Box:
		method, operands = held.typ.methods[name], append([]any{held.value}, operands...)
	default:
		method = reflect.ValueOf(held).MethodByName(name)
	}
	arguments := make([]reflect.Value, method.Type().NumIn())
	for i := range arguments {
		arguments[i] = reflect.ValueOf(operands[i])
	}
	for i, result := range call(method, arguments) {
		storeValue(operands[len(arguments)+i], result)
	}
}

// assert is target, ok := value.(T), where T is the type of that number.
func (m *Machine) assert(target, value any, number int) bool {
	want := m.types[number]
	variable := reflect.ValueOf(target).Elem()
	box, boxed := value.(Box)
	var ok bool
	switch {
	case value == nil:
	case types.IsInterface(want.static):
		ok = m.missingMethod(value, want) == ""
	case boxed:
		ok, value = box.typ == want, box.value
	default:
		ok = reflect.TypeOf(value) == variable.Type() && m.Plain(want.static)
	}
	if ok {
		store(target, value)
	} else {
		variable.SetZero()
	}
	return ok
}

// mustAssert is target := value.(T), where value's declared type is spelt from.
func (m *Machine) mustAssert(line int, target, value any, from, number int) {
	if m.assert(target, value, number) {
		return
	}
	want := m.types[number]
	declared, held, wanted := typeName(m.types[from].static), dynamicName(value), typeName(want.static)
	var cause string
	switch toInterface := types.IsInterface(want.static); {
	case value == nil && toInterface:
		cause = "interface is nil, not " + wanted
	case value == nil:
		cause = fmt.Sprintf("%s is nil, not %s", declared, wanted)
	case toInterface:
		cause = fmt.Sprintf("%s is not %s: missing method %s", held, wanted, m.missingMethod(value, want))
	default:
		cause = fmt.Sprintf("%s is %s, not %s", declared, held, wanted)
	}
	m.fail(line, "interface conversion: "+cause)
}

// A question asks whether a type, a *Type or a reflect.Type, has an interface's methods.
type question struct {
	held any
	want *Type
}

// missingMethod names a method of want that value lacks, if there is one.
func (m *Machine) missingMethod(value any, want *Type) string {
	asked := question{reflect.TypeOf(value), want}
	box, boxed := value.(Box)
	if boxed {
		asked.held = box.typ
	}
	m.checker.Lock()
	defer m.checker.Unlock()
	missing, known := m.answers[asked]
	if known {
		return missing
	}
	var held types.Type
	if boxed {
		held = box.typ.static
	} else {
		held = m.Host.TypeOf(reflect.TypeOf(value))
	}
	if method, _ := types.MissingMethod(held, want.static.Underlying().(*types.Interface), true); method != nil {
		missing = method.Name()
	}
	if m.answers == nil {
		m.answers = map[question]string{}
	}
	m.answers[asked] = missing
	return missing
}
