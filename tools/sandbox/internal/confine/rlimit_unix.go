//go:build linux || darwin

package confine

import (
	"fmt"
	"syscall"
	"time"
)

// limitProcess sets the limits that every Unix enforces: processor time, and no
// core dumps or growing files.
func limitProcess(timeout time.Duration) error {
	const spare = 2 // seconds, so that the parent's timer always comes first
	seconds := uint64(timeout.Seconds()+spare) * threads
	for resource, limit := range map[int]uint64{syscall.RLIMIT_CPU: seconds, syscall.RLIMIT_CORE: 0, syscall.RLIMIT_FSIZE: 0} {
		if err := lowerLimit(resource, limit); err != nil {
			return err
		}
	}
	return nil
}

// lowerLimit lowers a resource's limit, unless it is lower already.
func lowerLimit(resource int, limit uint64) error {
	var current syscall.Rlimit
	if err := syscall.Getrlimit(resource, &current); err != nil {
		return fmt.Errorf("getrlimit: %w", err)
	}
	limit = min(limit, current.Cur)
	if err := syscall.Setrlimit(resource, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
		return fmt.Errorf("setrlimit: %w", err)
	}
	return nil
}
