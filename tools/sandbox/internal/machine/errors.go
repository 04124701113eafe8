package machine

import (
	"go/types"
	"reflect"
	"slices"
)

// Unwrap is errors.Unwrap for errors that may be boxes.
func Unwrap(err error) error {
	switch err := any(err).(type) {
	case Box:
		if err.has("Unwrap", "() error") {
			return result[error](err, "Unwrap")
		}
	case interface{ Unwrap() error }:
		return err.Unwrap()
	}
	return nil
}

// anyWrapped reports whether err, or any error that it wraps, matches.
func anyWrapped(err error, matches func(any) bool) bool {
	if err == nil {
		return false
	}
	if matches(err) {
		return true
	}
	branches := []error{Unwrap(err)}
	switch err := any(err).(type) {
	case Box:
		if err.has("Unwrap", "() []error") {
			branches = result[[]error](err, "Unwrap")
		}
	case interface{ Unwrap() []error }:
		branches = err.Unwrap()
	}
	return slices.ContainsFunc(branches, func(branch error) bool { return anyWrapped(branch, matches) })
}

// Is is errors.Is for errors that may be boxes.
func Is(err, target error) bool {
	if err == nil || target == nil {
		return equal(err, target)
	}
	isComparable := reflect.TypeOf(Unbox(target)).Comparable()
	return anyWrapped(err, func(err any) bool {
		if isComparable && equal(err, target) {
			return true
		}
		box, boxed := err.(Box)
		return boxed && box.has("Is", "(error) bool") && result[bool](box, "Is", target)
	})
}

// As is errors.As for errors and targets that may be boxes.
func (m *Machine) As(err error, target any) bool {
	return anyWrapped(err, func(err any) bool {
		if m.assignError(err, target) {
			return true
		}
		box, boxed := err.(Box)
		return boxed && box.has("As", "(interface {}) bool") && result[bool](box, "As", target)
	})
}

func (m *Machine) assignError(err, target any) bool {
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
