//go:build !cgo

package desktop

// Open always fails in this build, with an [ErrUnavailable].
func Open() (Desktop, error) {
	return nil, unavailable("the screen needs a cgo build, and this one has none; " +
		"build with `make build`, or give the puzzle as text or JSON")
}
