// Package machine is the run-time support of a lowered program: the parts of
// Go's own runtime that the interpreter lacks or gets wrong.
//
// A lowered program has no named types, methods or interfaces. A [Box] puts
// the type back on a value that is stored in an interface, and stands in for
// it before fmt, sort, errors and encoding/json (box.go, format.go, sprint.go,
// errors.go, json.go, jsontype.go).
// Panics carry Go's wording and the original line (panic.go), and deferred
// calls and recover follow Go's rules (defer.go). Channels, ranges and the
// rarer built-in functions are in channel.go and builtin.go.
//
// The lowered program calls the functions that [Machine.Exports] lists. Those
// that yield a value of the program's own types store it through a pointer.
package machine

import (
	"go/types"
	"io"
	"reflect"
	"sync"
	"sync/atomic"
)

// Host tells the machine about the compiled packages that a program imports.
type Host interface {
	// TypeOf returns the type checker's view of a compiled type.
	TypeOf(reflect.Type) types.Type
	// Compiled returns the compiled type behind a library's named or struct type.
	Compiled(types.Type) (reflect.Type, bool)
}

// Ending says why a program stopped early.
type Ending int

// The early endings.
const (
	Panicked    Ending = iota // a panic that nothing recovered
	Unsupported               // the program did something that can't be done faithfully
	OutOfMemory               // it asked for more than Memory at once
)

// A Machine supports one run of one program. Set the exported fields and call
// AddType and AddValue before the program starts; from then on it is safe for
// the program's goroutines.
type Machine struct {
	Host   Host
	Stderr io.Writer
	Memory int // the most bytes that one allocation may ask for
	// Stop ends the process. It must not return.
	Stop func(why Ending, message string)

	// line is where the program last called into a library, which is where a
	// library's panic is reported. Goroutines share it, so there it is a guess.
	line   atomic.Int64
	types  []*Type
	values []reflect.Value

	protected atomic.Int64 // running calls that may recover a panic
	offers    offers

	checker sync.Mutex // guards Host, go/types and answers
	answers map[question]string
}

// AddValue stores a constant or a library's variable for the program to load,
// and returns its number.
func (m *Machine) AddValue(v reflect.Value) int {
	m.values = append(m.values, v)
	return len(m.values) - 1
}

// Exports returns what a lowered program may name.
func (m *Machine) Exports() map[string]reflect.Value {
	exports := map[string]reflect.Value{}
	for name, function := range map[string]any{
		"At": m.line.Store, "Load": m.load, "Convert": store, "Println": m.println, "Print": m.print,
		"Box": m.box, "Method": m.addMethod, "Invoke": m.invoke, "Equal": equal,
		"Assert": m.assert, "MustAssert": m.mustAssert,
		"Panic": m.raise, "Fail": m.fail, "BadIndex": m.badIndex, "BadSlice": m.badSlice,
		"BadArray": m.badArray, "CheckMake": m.checkMake,
		"Protect": m.protect, "Defer": deferCall,
		"Claim": m.offers.claim, "Recover": recoverPanic, "Go": m.spawn,
		"Send": send, "Receive": receive, "Close": closeChannel, "Select": choose,
		"Range": startRange, "Next": next, "Clear": clearAll, "Min": minFloat, "Max": maxFloat,
		"Address": address, "Lookup": lookup, "Update": update, "Delete": remove,
	} {
		exports[name] = reflect.ValueOf(function)
	}
	return exports
}

// Line returns the line on which the program last called into a library.
func (m *Machine) Line() int { return int(m.line.Load()) }

func (m *Machine) load(target any, value int) {
	variable := reflect.ValueOf(target).Elem()
	variable.Set(Coerce(m.values[value], variable.Type()))
}
