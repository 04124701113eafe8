//go:build !cgo

package play

import "fmt"

func open() (Desktop, error) {
	return nil, fmt.Errorf("%w: the screen needs a cgo build; "+
		"build with `make build`, or give the puzzle as text or JSON", ErrUnavailable)
}
