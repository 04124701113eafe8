//go:build !linux && !darwin && !windows

package confine

import (
	"syscall"
	"time"
)

// Attributes returns how to start a child.
func Attributes() *syscall.SysProcAttr { return nil }

func confineSystem(time.Duration) []Layer {
	return []Layer{layer("limits", "memory, by sampling", nil)}
}
