//go:build !windows

package console

// Prepare has nothing to do on this system.
func Prepare() (restore func()) { return func() {} }
