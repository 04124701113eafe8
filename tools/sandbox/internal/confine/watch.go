package confine

import (
	"errors"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"time"
)

// What Watch finds.
var (
	ErrDeadlock = errors.New("all goroutines are asleep - deadlock")
	ErrMemory   = errors.New("out of memory")
)

const (
	// watchInterval is short beside any time limit, and too long to slow a program.
	watchInterval = 25 * time.Millisecond
	// maxDump holds the stacks of a few thousand goroutines. With more, the time limit ends a deadlock.
	maxDump = 16 << 20
)

// Watch returns when the process is over its memory, for systems that don't
// enforce that, or when the goroutines that have a marker in their stack traces all
// wait for each other. Go's own detector is off in a program that links C.
func Watch(markers ...string) error {
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/sched/goroutines/running:goroutines"},
		{Name: "/sched/goroutines/runnable:goroutines"},
	}
	var dump []byte
	for {
		time.Sleep(watchInterval)
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > Memory {
			return ErrMemory
		}
		if samples[2].Value.Uint64()+samples[3].Value.Uint64() > 1 { // Something besides this goroutine is busy.
			continue
		}
		if dump == nil {
			dump = make([]byte, maxDump)
		}
		if size := runtime.Stack(dump, true); size < maxDump && deadlocked(string(dump[:size]), markers) {
			return ErrDeadlock
		}
	}
}

// deadlocked reads a dump of all goroutines, each headed "goroutine 7 [chan receive]:".
func deadlocked(dump string, markers []string) bool {
	found := false
	for _, trace := range strings.Split(dump, "\n\n")[1:] { // The first is the caller.
		_, state, _ := strings.Cut(trace, "[")
		if strings.HasPrefix(state, "runn") { // It may be working for the others.
			return false
		}
		if !slices.ContainsFunc(markers, func(marker string) bool { return strings.Contains(trace, marker) }) {
			continue
		}
		isState := func(waiting string) bool { return strings.HasPrefix(state, waiting) }
		if !slices.ContainsFunc([]string{"chan ", "select", "sync."}, isState) {
			return false
		}
		found = true
	}
	return found
}
