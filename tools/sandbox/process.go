package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"agentsolve/tools/sandbox/internal/confine"
)

// mainCalled guards against starting an executable that would run its own main again.
var mainCalled atomic.Bool

// turns has room for a child on each core. With more, they would use up each
// other's time limits, and a program's result would depend on what ran beside it.
var turns = sync.OnceValue(func() chan struct{} { return make(chan struct{}, runtime.GOMAXPROCS(0)) })

// runChild runs one request in a new child, and waits until that has gone.
func runChild(ctx context.Context, job request) (outcome, error) {
	if !mainCalled.Load() {
		return outcome{}, errors.New("can't start the sandbox: call sandbox.Main first in main or TestMain")
	}
	select {
	case turns() <- struct{}{}:
		defer func() { <-turns() }()
	case <-ctx.Done():
		return outcome{}, fmt.Errorf("waiting to run the program: %w", ctx.Err())
	}
	// Linux kills the child when the thread that started it ends, so keep that thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	limited, stop := context.WithTimeout(ctx, job.Timeout)
	defer stop()
	job.Deadline = time.Now().Add(job.Timeout - min(job.Timeout/4, reportMargin))
	output := newCollector(stop)
	status, err := execute(limited, job, output)
	if ctx.Err() != nil {
		return outcome{}, fmt.Errorf("running the program: %w", ctx.Err())
	}
	timedOut := errors.Is(limited.Err(), context.DeadlineExceeded)
	if err != nil && !timedOut {
		return outcome{}, fmt.Errorf("can't start the sandbox: %w", err)
	}
	if timedOut {
		return output.outcome(output.solving.timeoutFailure(job.Timeout, time.Now())), nil
	}
	return output.outcome(crashFailure(output.lastWords.String(), status)), nil
}

// execute returns how the child exited, or an error if it never started.
func execute(ctx context.Context, job request, output *collector) (status, err error) {
	executable, err := self()
	if err != nil {
		return nil, err
	}
	child := exec.CommandContext(ctx, executable, childArgument) //nolint:gosec // It is this executable.
	child.Args[0] = os.Args[0]
	child.Env, child.SysProcAttr = childEnvironment(), confine.Attributes()
	child.Stdout, child.Stderr = &output.stdout, output
	input, err := child.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := child.Start(); err != nil {
		return nil, err
	}
	_ = json.NewEncoder(input).Encode(job) // It fails only if the child has died, which Wait reports.
	return child.Wait(), nil
}

// self returns the path of this executable, on Linux even if it has been replaced.
func self() (string, error) {
	const running = "/proc/self/exe"
	if _, err := os.Lstat(running); runtime.GOOS == "linux" && err == nil {
		return running, nil
	}
	return os.Executable()
}

// childEnvironment is only what the loader may need to find shared libraries.
func childEnvironment() []string {
	names := []string{"LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"}
	if runtime.GOOS == "windows" {
		names = []string{"PATH", "SYSTEMROOT"}
	}
	environment := []string{} // Nil would pass everything on.
	for _, name := range names {
		if value, ok := os.LookupEnv(name); ok {
			environment = append(environment, name+"="+value)
		}
	}
	return environment
}
