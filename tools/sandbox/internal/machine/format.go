package machine

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// Format implements fmt.Formatter: it prints what fmt prints for the original value.
func (b Box) Format(state fmt.State, verb rune) {
	if verb == typeVerb {
		fmt.Fprintf(state, fmt.FormatString(state, 's'), typeName(b.typ.static))
		return
	}
	p := printer{
		machine: b.typ.machine, state: state, verb: verb, directive: fmt.FormatString(state, verb),
		goSyntax: verb == 'v' && state.Flag('#'),
	}
	p.print(operand{static: b.typ.static, value: reflect.ValueOf(b.value)})
}

// An operand is a lowered value with its original type.
type operand struct {
	static   types.Type
	value    reflect.Value
	nested   bool // inside another value, where a pointer prints as an address
	hidden   bool // behind an unexported field, where fmt calls no methods
	embedded bool // hidden only by being embedded, so that its exported fields are not
}

func (o operand) part(static types.Type, value reflect.Value) operand {
	return operand{static: static, value: value, nested: true, hidden: o.hidden}
}

// A printer walks a value as fmt does, and leaves the leaves to fmt.
type printer struct {
	machine   *Machine
	state     fmt.State
	verb      rune
	directive string
	goSyntax  bool
}

func (p printer) write(text string) { fmt.Fprint(p.state, text) }

func (p printer) print(o operand) {
	if types.IsInterface(o.static) {
		p.printInterface(o)
		return
	}
	if p.machine.Plain(o.static) {
		p.write(p.leaf(o))
		return
	}
	if !o.hidden && p.printByMethod(o) {
		return
	}
	switch t := o.static.Underlying().(type) {
	case *types.Struct:
		p.printStruct(o, t)
	case *types.Map:
		p.printMap(o, t)
	case *types.Slice:
		p.printList(o, t.Elem())
	case *types.Array:
		p.printList(o, t.Elem())
	case *types.Pointer:
		p.printPointer(o, t.Elem())
	default:
		p.printRenamed(o)
	}
}

// leaf has fmt print a value, placed in a field that makes it as nested and
// hidden as it was.
func (p printer) leaf(o operand) string {
	var holder any
	switch {
	case o.hidden:
		holder = struct{ x any }{o.value.Interface()}
	case o.nested:
		holder = struct{ X any }{o.value.Interface()}
	default:
		return fmt.Sprintf(p.directive, o.value.Interface())
	}
	opening := "{"
	if p.namesFields() {
		opening = "{x:"
	}
	if p.goSyntax {
		opening = fmt.Sprintf("%T", holder) + opening
	}
	text := fmt.Sprintf(p.directive, holder)
	return text[len(opening) : len(text)-1]
}

func (p printer) namesFields() bool { return p.goSyntax || p.verb == 'v' && p.state.Flag('+') }

// printRenamed prints a leaf under its original type's name, where one shows.
func (p printer) printRenamed(o operand) {
	text, lowered := p.leaf(o), o.value.Type().String()
	if strings.HasPrefix(text, "%!") || p.goSyntax && strings.HasPrefix(text, "(") {
		text = strings.Replace(text, "("+lowered, "("+typeName(o.static), 1)
	}
	p.write(text)
}

func (p printer) printInterface(o operand) {
	switch box, boxed := o.value.Interface().(Box); {
	case boxed:
		p.print(o.part(box.typ.static, reflect.ValueOf(box.value)))
	case !o.value.IsNil():
		p.write(p.leaf(o))
	case p.goSyntax:
		p.write(typeName(o.static) + "(nil)")
	default:
		p.write("<nil>")
	}
}

// printByMethod lets the value print itself, if it has a method for the verb.
func (p printer) printByMethod(o operand) bool {
	number := p.machine.numberOf(o.static)
	if number < 0 {
		return false
	}
	box := Box{p.machine.types[number], o.value.Interface()}
	switch {
	case box.has("Format", "(fmt.State, int32)"):
		p.guard(o, "Format", func() { box.call("Format", p.state, p.verb) })
	case p.goSyntax:
		return p.printText(o, box, "GoString", fmt.FormatString(p.state, 's'))
	case strings.ContainsRune("vsxXq", p.verb):
		return p.printText(o, box, "Error", p.directive) || p.printText(o, box, "String", p.directive)
	default:
		return false
	}
	return true
}

func (p printer) printText(o operand, box Box, method, directive string) bool {
	if !box.has(method, "() string") {
		return false
	}
	p.guard(o, method, func() { fmt.Fprintf(p.state, directive, result[string](box, method)) })
	return true
}

// guard prints a method's panic in place of its text, as fmt does.
func (p printer) guard(o operand, method string, printing func()) {
	switch raised := p.machine.try(printing); {
	case raised == nil:
	case o.value.Kind() == reflect.Pointer && o.value.IsNil():
		fmt.Fprintf(p.state, fmt.FormatString(p.state, 's'), "<nil>")
	default:
		fmt.Fprintf(p.state, "%%!%c(PANIC=%s method: %v)", p.verb, method, raised.value)
	}
}

func (p printer) printPointer(o operand, element types.Type) {
	if !o.nested && !o.value.IsNil() {
		switch element.Underlying().(type) {
		case *types.Struct, *types.Array, *types.Slice, *types.Map:
			p.write("&")
			p.print(o.part(element, o.value.Elem()))
			return
		}
	}
	p.printRenamed(o)
}

// printEach prints count members between the brackets of o's kind.
func (p printer) printEach(o operand, opening, closing string, count int, member func(i int)) {
	separator := " "
	if p.goSyntax {
		opening, separator, closing = typeName(o.static)+"{", ", ", "}"
		if kind := o.value.Kind(); (kind == reflect.Slice || kind == reflect.Map) && o.value.IsNil() {
			opening, closing = typeName(o.static), "(nil)"
		}
	}
	p.write(opening)
	for i := range count {
		if i > 0 {
			p.write(separator)
		}
		member(i)
	}
	p.write(closing)
}

func (p printer) printStruct(o operand, t *types.Struct) {
	p.printEach(o, "{", "}", t.NumFields(), func(i int) {
		if p.namesFields() {
			p.write(t.Field(i).Name() + ":")
		}
		field := o.part(t.Field(i).Type(), o.value.Field(i))
		inherited := o.hidden && !o.embedded
		field.hidden, field.embedded = inherited || !t.Field(i).Exported(), !inherited && t.Field(i).Embedded()
		p.print(field)
	})
}

func (p printer) printList(o operand, element types.Type) {
	if o.value.Type().Elem().Kind() == reflect.Uint8 && strings.ContainsRune("sqxX", p.verb) {
		p.write(p.leaf(o))
		return
	}
	p.printEach(o, "[", "]", o.value.Len(), func(i int) { p.print(o.part(element, o.value.Index(i))) })
}

func (p printer) printMap(o operand, t *types.Map) {
	var entries [][2]reflect.Value
	for key, element := range o.value.Seq2() {
		entries = append(entries, [2]reflect.Value{key, element})
	}
	slices.SortStableFunc(entries, func(a, b [2]reflect.Value) int { return compareKeys(a[0], b[0]) })
	p.printEach(o, "map[", "]", len(entries), func(i int) {
		p.print(o.part(t.Key(), entries[i][0]))
		p.write(":")
		p.print(o.part(t.Elem(), entries[i][1]))
	})
}

// compareKeys is the order in which fmt prints a map's keys.
func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	}
	order := 0
	switch a.Kind() {
	case reflect.Struct:
		for i := 0; order == 0 && i < a.NumField(); i++ {
			order = compareKeys(a.Field(i), b.Field(i))
		}
	case reflect.Array:
		for i := 0; order == 0 && i < a.Len(); i++ {
			order = compareKeys(a.Index(i), b.Index(i))
		}
	case reflect.Interface:
		x, y := a.Interface(), b.Interface()
		if order = cmp.Compare(dynamicName(x), dynamicName(y)); order == 0 && x != nil {
			order = compareKeys(reflect.ValueOf(Unbox(x)), reflect.ValueOf(Unbox(y)))
		}
	default: // Strings, and booleans and addresses, which sort as their text does.
		order = cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
	}
	return order
}
