// Package errorsgeneric is the generic part of package errors, as source for sandboxed programs.
package errorsgeneric

import "errors"

// AsType finds the first error in err's tree that is an E.
func AsType[E error](err error) (E, bool) {
	var found E
	ok := errors.As(err, &found)
	return found, ok
}
