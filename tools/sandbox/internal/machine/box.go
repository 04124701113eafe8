package machine

import (
	"go/types"
	"io"
)

// A Box is an interface's content when the value's type is the program's own.
// Boxes compare and hash as the values in them do.
//
// It has the methods of each interface that a library accepts, and passes the
// calls on. The type checker has made sure that those which get called exist.
type Box struct {
	typ   *Type
	value any
}

// Unbox returns the lowered value in an interface, for a library function that
// looks at it by reflection.
func Unbox(value any) any {
	if box, ok := value.(Box); ok {
		return box.value
	}
	return value
}

// Unboxed is [Unbox] for a library that doesn't import this package.
func (b Box) Unboxed() any { return b.value }

// has reports whether the value has a method with that name and signature.
func (b Box) has(name, signature string) bool {
	if _, ok := b.typ.methods[name]; !ok {
		return false
	}
	m := b.typ.machine
	m.checker.Lock()
	defer m.checker.Unlock()
	method, _, _ := types.LookupFieldOrMethod(b.typ.static, false, nil, name)
	return signatureName(method.Type().(*types.Signature)) == signature
}

func (b Box) call(name string, operands ...any) { b.typ.machine.invoke(0, b, name, operands...) }

// refuse stops the program over what it asks a library to do with the value.
func (b Box) refuse(message string) {
	m := b.typ.machine
	m.Stop(Unsupported, atLine(m.Line(), message))
}

func result[T any](b Box, name string, arguments ...any) (value T) {
	b.call(name, append(arguments, &value)...)
	return value
}

// Error implements error.
func (b Box) Error() string { return result[string](b, "Error") }

// Len implements sort.Interface.
func (b Box) Len() int { return result[int](b, "Len") }

// Less implements sort.Interface.
func (b Box) Less(i, j int) bool { return result[bool](b, "Less", i, j) }

// Swap implements sort.Interface.
func (b Box) Swap(i, j int) { b.call("Swap", i, j) }

// Push implements heap.Interface.
func (b Box) Push(x any) { b.call("Push", x) }

// Pop implements heap.Interface.
func (b Box) Pop() any { return result[any](b, "Pop") }

// Lock implements sync.Locker.
func (b Box) Lock() { b.call("Lock") }

// Unlock implements sync.Locker.
func (b Box) Unlock() { b.call("Unlock") }

// Seed implements rand.Source.
func (b Box) Seed(seed int64) { b.call("Seed", seed) }

// Int63 implements rand.Source.
func (b Box) Int63() int64 { return result[int64](b, "Int63") }

// Uint64 implements rand.Source64, as package rand would if the value has no such method.
func (b Box) Uint64() uint64 {
	if b.has("Uint64", "() uint64") {
		return result[uint64](b, "Uint64")
	}
	return uint64(b.Int63())>>31 | uint64(b.Int63())<<32 //nolint:gosec // It is not negative.
}

// Write implements io.Writer.
func (b Box) Write(p []byte) (n int, err error) {
	b.call("Write", p, &n, &err)
	return n, err
}

// WriteString implements io.StringWriter, by Write if the value has no such method.
func (b Box) WriteString(s string) (n int, err error) {
	if !b.has("WriteString", "(string) (int, error)") {
		return b.Write([]byte(s))
	}
	b.call("WriteString", s, &n, &err)
	return n, err
}

// Read implements io.Reader.
func (b Box) Read(p []byte) (n int, err error) {
	b.call("Read", p, &n, &err)
	return n, err
}

// Copy is io.Copy for ends that may be boxes, whose short cuts io.Copy can't see.
func Copy(to io.Writer, from io.Reader) (n int64, err error) {
	if box, ok := from.(Box); ok && box.has("WriteTo", "(io.Writer) (int64, error)") {
		box.call("WriteTo", to, &n, &err)
		return n, err
	}
	_, writesItself := from.(io.WriterTo)
	if box, ok := to.(Box); ok && !writesItself && box.has("ReadFrom", "(io.Reader) (int64, error)") {
		box.call("ReadFrom", from, &n, &err)
		return n, err
	}
	return io.Copy(to, from)
}

// ScanTargets returns what fmt's scanning functions should be given for the operands.
func ScanTargets(operands []any) []any {
	targets := make([]any, len(operands))
	for i, operand := range operands {
		if box, ok := operand.(Box); ok && box.typ.methods["Scan"].IsValid() {
			box.refuse("fmt can't call a Scan method here: scan into a string and parse that")
		}
		targets[i] = Unbox(operand)
	}
	return targets
}
