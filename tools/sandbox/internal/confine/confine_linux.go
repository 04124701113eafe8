package confine

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlocksys "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// Attributes returns how to start a child: away from the terminal's signals, so
// that its parent decides when it ends, and to be killed with the starting thread.
func Attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func confineSystem(timeout time.Duration) []Layer {
	return []Layer{
		layer("limits", "memory and processor time, by rlimit", errors.Join(limitProcess(timeout), limitMemory())),
		layer("landlock", "no files", restrictFiles()),
		layer("seccomp", "no system calls that open, connect or start anything", restrictSystemCalls()),
	}
}

// limitMemory allows Memory on top of what the loader and the runtime have mapped.
// RLIMIT_AS would count the address space that Go only reserves.
func limitMemory() error {
	var pages, ignored uint64
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(statm), &ignored, &ignored, &ignored, &ignored, &ignored, &pages) // Without it the limit is only stricter.
	}
	return lowerLimit(syscall.RLIMIT_DATA, pages*uint64(os.Getpagesize())+Memory*shadowFactor) //nolint:gosec // A page size is positive.
}

func restrictFiles() error {
	if _, err := landlocksys.LandlockGetABIVersion(); err != nil {
		return fmt.Errorf("this kernel has no Landlock (it needs Linux 5.13, and landlock in the lsm= boot option): %w", err)
	}
	if err := landlock.V6.BestEffort().Restrict(); err != nil {
		return fmt.Errorf("restricting files: %w", err)
	}
	return nil
}
