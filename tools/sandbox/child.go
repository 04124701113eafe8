package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox/internal/check"
	"agentsolve/tools/sandbox/internal/confine"
	"agentsolve/tools/sandbox/internal/engine"
	"agentsolve/tools/sandbox/internal/library"
	"agentsolve/tools/sandbox/internal/lower"
	"agentsolve/tools/sandbox/internal/machine"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

// Main must be the first call in main, and in TestMain, of any executable that
// calls [Run]. In a sandbox child it runs the program and exits; otherwise it
// returns at once.
func Main() {
	if len(os.Args) != 2 || os.Args[1] != childArgument {
		mainCalled.Store(true)
		return
	}
	c := &child{events: json.NewEncoder(os.Stderr)}
	if err := json.NewDecoder(os.Stdin).Decode(&c.job); err != nil {
		c.end(newFailure(KindCrash, "reading the request: "+err.Error()))
	}
	time.Local = time.UTC // The zone's file is about to be out of reach.
	c.send(event{Layers: confine.Self(c.job.Timeout)})
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // However it ends, the parent has gone.
		syscall.Exit(1)
	}()
	go c.run()
	c.end(watchFailure())
}

// A child is the sandbox's side of a run. Its Write is the program's standard error.
type child struct {
	mu     sync.Mutex
	events *json.Encoder

	job   request
	model atomic.Pointer[cp.Model] // the one that was solved last
}

func (c *child) send(e event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.events.Encode(e); err != nil || e.Ended {
		syscall.Exit(0) // Unlike os.Exit, it runs no hooks that would write files.
	}
}

// end reports how the program ended, and exits.
func (c *child) end(failure *Failure) { c.send(event{Ended: true, Failure: failure}) }

func (c *child) Write(p []byte) (int, error) {
	const eventSize = 32 << 10 // Well under the longest line that the parent accepts.
	for piece := range slices.Chunk(p, eventSize) {
		c.send(event{Stderr: piece})
	}
	return len(p), nil
}

func watchFailure() *Failure {
	// A program's goroutines are in, or were started by, the machine or the library.
	err := confine.Watch("sandbox/internal/machine.", "sandbox/internal/library.", "yaegi/interp.", "sync.(*WaitGroup).Go")
	if errors.Is(err, confine.ErrMemory) {
		return memoryFailure()
	}
	return newFailure(KindDeadlock, "fatal error: "+err.Error()+": every goroutine waits for a channel or a lock")
}

func (c *child) run() {
	m := &machine.Machine{Stderr: c, Memory: confine.Memory, Stop: c.stop}
	options, err := c.imports(m)
	if err != nil {
		c.end(newFailure(KindCrash, err.Error()))
	}
	m.Host = options.Library
	start, err := engine.Compile(string(c.job.Source), m, options)
	if unsupported, ok := errors.AsType[*lower.UnsupportedError](err); ok {
		c.end(newFailure(KindUnsupported, unsupported.Error()))
	} else if err != nil {
		c.end(newFailure(KindCompile, err.Error()))
	}
	m.Run(start)
	c.exit(0)
}

func (c *child) stop(why machine.Ending, message string) {
	switch why {
	case machine.Panicked:
		c.examine(cp.Questions{}) // It may have asked for the values of a model that has none.
		c.end(newFailure(KindPanic, message))
	case machine.Unsupported:
		c.end(newFailure(KindUnsupported, message))
	case machine.OutOfMemory:
		c.end(memoryFailure())
	}
}

func (c *child) exit(status int) {
	c.examine(c.job.Questions)
	if status == 0 {
		c.end(nil)
	}
	c.end(newFailure(KindExit, fmt.Sprintf("the program ended with exit status %d", status)))
}

// imports returns the packages on offer to this program.
func (c *child) imports(m *machine.Machine) (check.Options, error) {
	lib := library.New(m, library.World{
		Stdout: os.Stdout, Stderr: c, Exit: c.exit,
		Called: map[string]func() func(){"(*lp.Model).Solve": func() func() { return c.solving("lp", m) }},
	})
	missing := map[string]string{}
	if c.job.NoLP {
		missing["lp"] = "lp is not offered for this task, so write the search yourself"
		missing["cp"] = "cp is not offered for this task, so write the search yourself"
	} else {
		lib.Add("lp", lpSymbols)
		lib.Add("cp", func() library.Symbols { return cpSymbols(c.cpHost(m)) })
	}
	if c.job.Board == nil {
		missing["puzzle"] = "no board was given, so package puzzle has only Answer"
	}
	symbols, err := data.Unpack(c.job.Board)
	if err != nil {
		return check.Options{}, fmt.Errorf("the sandbox can't read the board: %w", err)
	}
	symbols["Answer"] = printAnswer
	lib.Add("puzzle", func() library.Symbols { return symbols })
	return check.Options{Library: lib, Missing: missing}, nil
}

func printAnswer(answer [][]int) {
	rows := make([][]int, len(answer))
	for i, row := range answer {
		rows[i] = append([]int{}, row...) // A nil row would print as null.
	}
	_ = json.NewEncoder(os.Stdout).Encode(rows) // It fails only if the parent has gone.
}
