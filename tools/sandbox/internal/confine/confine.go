// Package confine takes away what a sandbox child doesn't need: it limits the
// process's memory, stack and processor time, and on Linux its files, network
// and system calls. Each system has a file with the best that it offers.
// watch.go notices what no system reports, a deadlock.
package confine

import (
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// Memory is the most that a program may allocate, in bytes.
	Memory = 512 << 20
	// Stack is the most stack for one goroutine, in bytes. A stack doubles by
	// copying, so a larger one would run into Memory first.
	Stack = 128 << 20
	// threads lets the watcher and the collector run beside the program, and keeps a
	// program from taking a whole machine.
	threads = 2
	// gcPercent lets a small program finish without a collection, and a search with few.
	gcPercent = 400
)

// A Layer is one protection, and whether it is in force.
type Layer struct {
	Name   string
	On     bool
	Detail string
}

// Self confines this process for good, and reports each layer. The parent ends
// the process after the timeout; the system does if the parent can't.
func Self(timeout time.Duration) []Layer {
	runtime.GOMAXPROCS(threads)
	debug.SetMaxStack(Stack)
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(Memory * 3 / 4) // Collect hard before garbage reaches the real limit.
	return confineSystem(timeout)
}

func layer(name, detail string, err error) Layer {
	if err != nil {
		return Layer{name, false, err.Error()}
	}
	return Layer{name, true, detail}
}
