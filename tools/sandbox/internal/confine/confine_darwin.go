package confine

import (
	"syscall"
	"time"
)

// Attributes returns how to start a child: away from the terminal's signals, so
// that its parent decides when it ends.
func Attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// confineSystem leaves memory to Watch, since macOS doesn't enforce RLIMIT_DATA on mappings.
func confineSystem(timeout time.Duration) []Layer {
	return []Layer{layer("limits", "processor time by rlimit, memory by sampling", limitProcess(timeout))}
}
