package cli

import (
	"context"
	"iter"
	"runtime"

	"agentsolve"
)

// inOrder does the tasks on all cores, and yields their jobs in the tasks'
// order until ctx ends. Only a few are under way at once, so memory stays flat.
// A panic becomes its job's error.
func inOrder(ctx context.Context, tasks iter.Seq[task]) iter.Seq[*job] {
	return func(yield func(*job) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		queue := make(chan chan *job, runtime.GOMAXPROCS(0))
		// Nothing waits for this goroutine, since it may be stuck on standard input.
		go startTasks(ctx, tasks, queue)
		for {
			slot, ok := receive(ctx, queue)
			if !ok {
				return
			}
			if j, ok := receive(ctx, slot); !ok || !yield(j) {
				return
			}
		}
	}
}

// startTasks queues a slot for each task's job, and closes the queue.
func startTasks(ctx context.Context, tasks iter.Seq[task], queue chan<- chan *job) {
	defer close(queue)
	start := func(t task) bool {
		slot := make(chan *job, 1)
		select {
		case queue <- slot:
			go func() { slot <- t.run(ctx) }()
			return true
		case <-ctx.Done():
			return false
		}
	}
	defer func() {
		if recovered := recover(); recovered != nil {
			start(finished(&job{err: Crash(recovered)}))
		}
	}()
	tasks(start)
}

func (t task) run(ctx context.Context) (j *job) {
	defer func() {
		if recovered := recover(); recovered != nil {
			j = &job{err: Crash(recovered)}
		}
	}()
	return t(ctx)
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
		return value, ok && ctx.Err() == nil
	case <-ctx.Done():
		return value, false
	}
}

// each finishes every job in turn, reports those that fail, and sums up if there were
// several. Its error holds the highest exit code.
func (a *App) each(ctx context.Context, tasks iter.Seq[task], finish func(context.Context, *job) error) error {
	highest := 0
	var ended summary
	for j := range a.joinScreenshots(inOrder(ctx, tasks)) {
		if ctx.Err() != nil {
			break
		}
		err := finish(ctx, j)
		if err != nil {
			highest = max(highest, a.reportJob(j, err))
		}
		if is[stdoutError](err) {
			break
		}
		ended.add(j, err != nil)
	}
	if ended.total > 1 {
		a.notify(ended.String())
	}
	if ctx.Err() != nil && highest != exitCodeOf(agentsolve.KindInterrupted) {
		return ctx.Err()
	}
	if highest != 0 {
		return exitCode(highest)
	}
	return nil
}
