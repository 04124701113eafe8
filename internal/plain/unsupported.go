package plain

import (
	"errors"
	"fmt"
)

// Unsupported returns an error with exactly this message that matches errors.ErrUnsupported.
func Unsupported(format string, args ...any) error { return unsupported(fmt.Sprintf(format, args...)) }

type unsupported string

func (u unsupported) Error() string { return string(u) }
func (unsupported) Unwrap() error   { return errors.ErrUnsupported }
