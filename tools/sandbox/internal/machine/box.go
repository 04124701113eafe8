package machine

import "go/types"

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

// Write implements io.Writer.
func (b Box) Write(p []byte) (n int, err error) {
	b.call("Write", p, &n, &err)
	return n, err
}

// Read implements io.Reader.
func (b Box) Read(p []byte) (n int, err error) {
	b.call("Read", p, &n, &err)
	return n, err
}
