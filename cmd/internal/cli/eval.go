package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"agentsolve"

	"agentsolve/cmd/internal/config"
	"agentsolve/evals"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// EvalOptions say which suite to run, and how.
type EvalOptions struct {
	Suite, Out string
	// Models, Prompts and Repeat replace the suite's, if they are set.
	Models, Prompts []string
	Repeat          int
	// Model's budgets replace the suite's, and its other settings serve the
	// entries that have none of their own. Its Name and Prompt are not used.
	Model  config.Model
	Run    evals.Options // the limits and the shard
	DryRun bool
}

// Eval runs a suite, or what is missing of it, and prints the scores.
func (a *App) Eval(ctx context.Context, o EvalOptions) error {
	if o.Out == "" && !o.DryRun {
		return usagef("name a folder for the results with --out DIR, or count the trials with --dry-run")
	}
	suite, err := a.loadSuite(ctx, o)
	if err != nil {
		return Usage(err)
	}
	meter := a.newMeter()
	o.Run.Notice, o.Run.OnProgress = meter.notice, meter.show
	o.Run.Service, o.Run.Pictures = a.serviceFinder(o), suitePictures{&loader{App: a}}
	o.Run.Games = a.learnedGames()
	plan, err := evals.NewPlan(ctx, suite, o.Run)
	if err != nil {
		return evalError(err)
	}
	if o.DryRun {
		return a.printPlan(suite, plan, o.Out)
	}
	report, err := plan.Run(ctx, o.Out)
	meter.clear()
	return a.printReport(report, o.Out, err)
}

// EvalReport merges results folders, prints the scores, and saves them in out.
// Baseline, unless it is "", is an earlier run to compare with. With no out,
// a lone folder's own reports are written again.
func (a *App) EvalReport(dirs []string, out, baseline string) error {
	if out == "" && len(dirs) == 1 {
		out = dirs[0]
	}
	report, err := evals.MergeAgainst(baseline, out, dirs...)
	if report != nil && report.Overlaps > 0 {
		a.warn("left out %s that another folder has too", plain.Count(report.Overlaps, "trial"))
	}
	return a.printReport(report, out, err)
}

// EvalExport prints the transcripts of results folders as chat JSON Lines.
func (a *App) EvalExport(dirs []string, filter evals.Filter) error {
	exported, err := evals.Export(a.Stdout, filter, dirs...)
	if err != nil {
		return Usage(err)
	}
	if exported == 0 {
		a.warn("no trial with a model's reply matches, so nothing was exported")
	} else {
		a.note("Exported %s.", plain.Count(exported, "conversation"))
	}
	return nil
}

// printPlan counts a suite's trials, and those that a run in out would do.
func (a *App) printPlan(suite *evals.Suite, plan *evals.Plan, out string) (err error) {
	pending := plan.Trials()
	if out != "" {
		if pending, err = plan.Pending(out); err != nil {
			return Usage(err)
		}
	}
	var models, prompts []string
	for _, m := range suite.Models {
		models = append(models, cmp.Or(m.Label, m.Name))
	}
	for _, p := range suite.Prompts {
		prompts = append(prompts, p.Name())
	}
	if a.JSON {
		return a.writeJSON(map[string]any{
			"suite": suite.Name, "models": models, "prompts": prompts, "cases": plan.Cases(), "repeat": suite.Repeat, "trials": plan.Trials(),
			"to_run": pending,
		})
	}
	text := fmt.Sprintf("%s: %s\n  models   %s\n  prompts  %s\n  cases    %d\n  repeat   %d\n",
		suite.Name, plain.Count(plan.Trials(), "trial"), plain.List(models, "and"), plain.List(prompts, "and"), plan.Cases(), suite.Repeat)
	if out != "" {
		text += fmt.Sprintf("  to run   %d, with %d done in %s\n", pending, plan.Trials()-pending, out)
	}
	return a.write([]byte(plain.Text(text)))
}

// printReport prints the report, if there is one, and then how the run ended.
func (a *App) printReport(report *evals.Report, out string, ending error) error {
	if report == nil {
		return evalError(ending)
	}
	var err error
	if a.JSON {
		err = a.writeJSON(report)
	} else {
		err = report.WriteTable(a.Stdout)
	}
	if err != nil {
		return err
	}
	if out == "" {
		a.note("\nAdd --out DIR to save the merged results and their reports.")
	} else {
		a.note("\nReport: %s", filepath.Join(out, "report.html"))
	}
	switch {
	case ending == nil:
		a.note("Done: %s.", report.Conclusion())
		return nil
	case errors.Is(ending, context.Canceled):
		a.note("agentsolve: interrupted; the same command goes on from here")
	default:
		a.note("agentsolve: %v", ending)
	}
	// The summary stays the one line of --json, and has the verdict in it.
	return exitCode(exitCodeOf(failureOf(evalError(ending)).Kind))
}

// evalError gives an error of package evals its kind.
func evalError(err error) error {
	switch {
	case errors.Is(err, evals.ErrService):
		return agentsolve.KindService.Wrap(err)
	case errors.Is(err, evals.ErrThreshold), errors.Is(err, evals.ErrIncomplete), errors.Is(err, evals.ErrRegressed):
		return agentsolve.KindAgentFailed.Wrap(err)
	case errors.Is(err, evals.ErrBadCase):
		// The cause is left unwrapped, or a case with no solution would exit with 1.
		return badInput(errors.New(err.Error()))
	}
	return Usage(err)
}

// suitePictures reads a suite's screenshots as the solving commands do.
type suitePictures struct{ *loader }

func (suitePictures) IsPicture(head []byte) bool { return vision.IsImage(head) }

func (p suitePictures) ReadPicture(ctx context.Context, path string) (puzzle.Puzzle, error) {
	data, err := p.readFile(path, maxPictureMiB)
	if err != nil {
		return nil, err
	}
	j := newJob(agentsolve.Read(ctx, data, p.options))
	return j.Puzzle, j.err
}
