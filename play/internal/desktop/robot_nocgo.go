//go:build !cgo

package desktop

import (
	"os"
	"runtime"
)

// NoRobot says why a build without cgo has no Robot. It is an [ErrUnavailable], which
// may be [ErrWayland].
func NoRobot() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && onWayland(os.Getenv) {
		return ErrWayland
	}
	return unavailable("the portable build can't capture this screen or play on it, which takes the full build; %s", useAPicture)
}
