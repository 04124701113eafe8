package evals

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"agentsolve/agent"
	"agentsolve/evals/internal/report"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// maxErrorsInARow tells a service that is down from one that stumbles. Each of
// these errors comes after the client's own retries.
const maxErrorsInARow = 25

// Run does the trials that the folder dir lacks, saves each as it ends, and
// then writes the reports there. Saved trials that the plan no longer has are
// set aside, and come back if it has them again. Only one Run at a time, in any
// process, can use a folder.
//
// The error is nil if the threshold is met, or if this is a finished shard that
// leaves it within reach. Otherwise it wraps [ErrThreshold], [ErrRegressed],
// [ErrService], [ErrIncomplete] or ctx's error, and there is still a report; or it is a
// failure of another kind, and there may be none.
func (p *Plan) Run(ctx context.Context, dir string) (scores *Report, err error) {
	if err := checkNotBaseline(dir, p.options.Baseline); err != nil {
		return nil, err
	}
	folder, err := results.Open(dir, report.Names())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()

	r := p.newRunner(folder)
	if err := r.resume(); err != nil {
		return nil, err
	}
	if err := report.Discard(folder); err != nil {
		return nil, fmt.Errorf("can't remove the earlier reports: %w", err)
	}
	stopped := r.runMissing(ctx)
	if scores, err = writeReports(folder, dir, p.baseline, nil); err != nil {
		return nil, errors.Join(stopped, err)
	}
	if stopped != nil {
		return scores, stopped
	}
	if err = scores.verdict(); errors.Is(err, ErrIncomplete) && p.options.Shard.Count > 1 {
		return scores, nil
	}
	return scores, err
}

// Pending returns the number of trials that [Plan.Run] would do in dir, which
// is left as it is and need not exist.
func (p *Plan) Pending(dir string) (int, error) {
	r := p.newRunner(nil)
	keep := r.keeper()
	err := cmp.Or(checkNotBaseline(dir, p.options.Baseline), results.Preview(dir, report.Names(), func(t *results.Trial) { keep(t) }))
	return p.Trials() - r.progress.Done, err
}

// A runner is one Run.
type runner struct {
	*Plan
	done  map[results.Slot]bool // by earlier runs
	began time.Time

	mutex        sync.Mutex // guards the rest, once trials have started
	folder       *results.Folder
	progress     Progress
	fresh        int             // trials done by this run
	errorsInARow map[string]int  // by model
	silent       map[string]bool // the models that have had a trial with no reply
	failure      error           // why no more trials may start
}

func (p *Plan) newRunner(folder *results.Folder) *runner {
	return &runner{Plan: p, folder: folder, done: map[results.Slot]bool{}, errorsInARow: map[string]int{}, silent: map[string]bool{}}
}

// keeper returns a function that reports whether a saved trial still stands,
// and if so counts it as done.
func (r *runner) keeper() func(*results.Trial) bool {
	locate := r.manifest.Locator()
	return func(t *results.Trial) bool {
		slot, ok := locate(t)
		if !ok || r.done[slot] {
			return false
		}
		ours := r.options.Shard.has(slot.Repeat*len(r.manifest.Cases) + slot.Case)
		if ours && (t.Blocked() || (t.Errored() && r.options.RetryErrors)) {
			return false
		}
		if _, key, err := r.setUp(slot); err != nil || key != t.Key {
			return false
		}
		r.done[slot] = true
		if ours {
			r.count(slot, t)
		}
		return true
	}
}

// resume keeps the saved trials that still stand.
func (r *runner) resume() error {
	setAside, err := r.folder.Resume(r.manifest, r.keeper())
	r.progress.Total = r.Trials()
	if setAside > 0 {
		r.options.notice("moved %s to superseded.jsonl, as due for a retry or made with another model, prompt, setting or case",
			plain.Count(setAside, "result"))
	}
	if r.progress.Done > 0 {
		r.options.notice("resuming: %d of %s done already", r.progress.Done, plain.Count(r.progress.Total, "trial"))
	}
	return err
}

// runMissing returns nil if it got through every trial, and otherwise why not.
func (r *runner) runMissing(ctx context.Context) error {
	r.began = time.Now()
	r.announce()
	var trials sync.WaitGroup
	var stopped error
	inFlight := make(chan struct{}, min(cmp.Or(r.options.Concurrency, DefaultConcurrency), r.progress.Total))
	for slot := range r.slots() {
		if r.done[slot] {
			continue
		}
		inFlight <- struct{}{} // a trial always ends when ctx does
		if stopped = cmp.Or(ctx.Err(), r.reasonToStop()); stopped != nil {
			break
		}
		trials.Go(func() {
			defer func() { <-inFlight }()
			t, err := r.runTrial(ctx, slot)
			r.finish(slot, t, err)
		})
	}
	trials.Wait()
	return cmp.Or(ctx.Err(), r.failure, stopped)
}

func (r *runner) reasonToStop() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch o, p := r.options, r.progress; {
	case r.failure != nil:
		return r.failure
	case o.TokenCap > 0 && p.Tokens >= o.TokenCap:
		return explain(ErrIncomplete, "stopped at the token cap, with %d used; raise it to go on", p.Tokens)
	case o.CostCap > 0 && p.Cost >= o.CostCap:
		return explain(ErrIncomplete, "stopped at the cost cap, with $%.4f spent; raise it to go on", p.Cost)
	}
	return nil
}

// finish saves a trial, or notes the error that left it without an outcome.
func (r *runner) finish(slot results.Slot, t *results.Trial, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err == nil {
		err = r.folder.Append(t)
	}
	if err == nil {
		r.fresh++
		r.count(slot, t)
		r.announce()
		r.noteSilence(slot, t)
		err = cmp.Or(r.checkService(t), r.checkUsage(t))
	}
	r.failure = cmp.Or(r.failure, err)
}

// noteSilence tells of a model's first trial that ran out of time with no reply.
// That counts against the model, but may be the fault of a server that hangs.
func (r *runner) noteSilence(slot results.Slot, t *results.Trial) {
	if t.Outcome == agent.OutOfBudget && t.Steps == 0 && !r.entrants[slot.Entrant].Baseline && !r.silent[t.Model] {
		r.silent[t.Model] = true
		r.options.notice("%s: %s is out of budget: %s", t.Model, t.Case, t.Reason)
	}
}

// checkService returns an error if t shows that more trials would fail alike.
func (r *runner) checkService(t *results.Trial) error {
	if !t.Errored() {
		r.errorsInARow[t.Model] = 0
		return nil
	}
	if t.Blocked() {
		return explain(ErrService, "stopped, since %s can't be used: %s", t.Model, t.Reason)
	}
	if r.errorsInARow[t.Model]++; r.errorsInARow[t.Model] == 1 {
		r.options.notice("%s: service error on %s: %s", t.Model, t.Case, t.Reason)
	}
	if r.errorsInARow[t.Model] >= maxErrorsInARow {
		return explain(ErrService, "stopped after %d service errors in a row from %s (--retry-errors goes on): %s",
			maxErrorsInARow, t.Model, t.Reason)
	}
	return nil
}

// checkUsage returns an error if t shows that a cap could never be reached.
func (r *runner) checkUsage(t *results.Trial) error {
	if capped := r.options.TokenCap > 0 || r.options.CostCap > 0; capped && t.Uncounted() {
		return explain(ErrIncomplete, "stopped, since %s reports no token counts and so can't be held to a cap; run without one", t.Model)
	}
	return nil
}

func (r *runner) count(slot results.Slot, t *results.Trial) {
	p := &r.progress
	p.Done++
	p.Tokens += t.InputTokens + t.OutputTokens
	p.Cost += r.entrants[slot.Entrant].Price.Cost(t)
	if t.Passed {
		p.Passed++
	} else if t.Errored() {
		p.Errors++
	}
}

func (r *runner) announce() {
	if r.fresh > 0 {
		r.progress.Left = time.Since(r.began) / time.Duration(r.fresh) * time.Duration(r.progress.Total-r.progress.Done)
	}
	if r.options.OnProgress != nil {
		r.options.OnProgress(r.progress)
	}
}
