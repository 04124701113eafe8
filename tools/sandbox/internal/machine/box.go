package machine

import (
	"go/types"
	"reflect"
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

// Unwrap serves errors.Is, whichever form of Unwrap the value has.
func (b Box) Unwrap() []error {
	if b.has("Unwrap", "() []error") {
		return result[[]error](b, "Unwrap")
	}
	if err := Unwrap(b); err != nil {
		return []error{err}
	}
	return nil
}

// Is serves errors.Is.
func (b Box) Is(target error) bool {
	return b.has("Is", "(error) bool") && result[bool](b, "Is", target)
}

// Unwrap is errors.Unwrap for errors that may be boxes.
func Unwrap(err error) error {
	switch err := err.(type) { //nolint:errorlint // This is the step that unwraps.
	case Box:
		if err.has("Unwrap", "() error") {
			return result[error](err, "Unwrap")
		}
	case interface{ Unwrap() error }:
		return err.Unwrap()
	}
	return nil
}

// As is errors.As for errors and targets that may be boxes.
func (m *Machine) As(err error, target any) bool {
	if err == nil {
		return false
	}
	if m.assignError(err, target) {
		return true
	}
	tree, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return m.As(Unwrap(err), target)
	}
	for _, branch := range tree.Unwrap() {
		if m.As(branch, target) {
			return true
		}
	}
	return false
}

func (m *Machine) assignError(err error, target any) bool {
	if box, ok := err.(Box); ok && box.has("As", "(interface {}) bool") && result[bool](box, "As", target) { //nolint:errorlint // One step of the walk.
		return true
	}
	pointer := reflect.ValueOf(Unbox(target))
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		m.raise(0, "errors: target must be a non-nil pointer")
	}
	found := reflect.New(pointer.Type().Elem())
	var ok bool
	if box, boxed := target.(Box); boxed {
		ok = m.assert(found.Interface(), err, m.numberOf(box.typ.static.Underlying().(*types.Pointer).Elem()))
	} else if ok = reflect.TypeOf(err).AssignableTo(found.Type().Elem()); ok {
		store(found.Interface(), err)
	}
	if ok {
		pointer.Elem().Set(found.Elem())
	}
	return ok
}
