package cli

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"agentsolve"

	"agentsolve/agent"
	"agentsolve/cmd/internal/config"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// SolveOptions configure the solving commands.
type SolveOptions struct {
	Input      InputOptions
	Model      config.Model
	Clues      ClueOptions
	Play       PlayOptions
	Engine     string // "": the one that Model names, or else the native one
	NoFallback bool
	// Out, Trace and SaveCode name files to write, or are "".
	Out, Trace, SaveCode string
}

// A solver is one run of a solving command. Its loader's options also say how to solve.
type solver struct {
	*loader
	flags    SolveOptions
	progress *progress
	drawing  *drawing
	code     *output
	// player is set up only if moves are to be made.
	player play.Player
}

// Solve answers each puzzle of the input.
func (a *App) Solve(ctx context.Context, o SolveOptions) error {
	if err := a.readyModel(ctx, &o.Model); err != nil {
		return err
	}
	s, err := a.newSolver(ctx, o)
	if err != nil {
		return err
	}
	defer s.progress.close()

	tasks := s.solvingAhead(s.tasks())
	switch {
	case o.Clues.replaceInput(s.InputOptions):
		p, err := o.Clues.puzzle(o.Input.Game)
		if err != nil {
			return Usage(err)
		}
		tasks = only(p)
	case o.Clues.Interactive && !s.named():
		tasks = only(new(puzzle.Pinpoint))
	}
	if o.Clues.Interactive {
		return a.each(ctx, tasks, s.playAlong)
	}
	return a.each(ctx, tasks, s.finish)
}

// newSolver checks every option before any work is spent.
func (a *App) newSolver(ctx context.Context, o SolveOptions) (*solver, error) {
	if name := a.Env.NamedModel(o.Model); slices.Contains(config.Engines(), name) {
		o.Engine = cmp.Or(o.Engine, name)
	}
	engine := solvers.Engine(o.Engine)
	if err := (agentsolve.Options{Engine: engine}).Validate(); err != nil {
		return nil, err
	}
	agentOptions, err := a.Env.AgentOptions(o.Model, a.notify)
	if err != nil {
		return nil, Usage(err)
	}
	o.Input.playing = o.Play.Play
	if game := o.Input.Game; slices.Contains(puzzle.Games(), game) && !game.IsGrid() {
		if err := o.Clues.check(o.Input, agentOptions.Model != nil); err != nil {
			return nil, err
		}
	}
	l, err := a.newLoader(ctx, o.Input)
	if err != nil {
		return nil, err
	}
	l.options.Engine, l.options.NoFallback = engine, o.NoFallback
	l.options.Agent, l.options.ModelName = agentOptions, a.Env.ModelName(o.Model)
	l.options.WrongGuesses, l.options.Words, l.options.EndsClue = o.Clues.Wrong, o.Clues.Words, o.Clues.EndsClue
	s := &solver{loader: l, flags: o}
	if err := s.preparePlay(); err != nil {
		return nil, err
	}
	return s, s.prepareOutputs()
}

// prepareOutputs checks the files that are to be written, the trace among them.
func (s *solver) prepareOutputs() (err error) {
	o := s.flags
	inputs := s.inputFiles(o.Model.Prompt, o.Model.SystemFile)
	if s.drawing, err = s.newDrawing(o.Out, inputs); err != nil {
		return err
	}
	if s.options.Agent.Model == nil && cmp.Or(o.Model.BaseURL, o.Model.Provider, o.Model.Prompt, o.Trace, o.SaveCode) != "" {
		s.warn("--base-url, --provider, --prompt, --trace and --save-code do nothing without --model")
		o.Trace = ""
	}
	s.code = &output{flag: "--save-code", path: o.SaveCode, extension: ".go", inputs: inputs}
	trace := &output{flag: "--trace", path: o.Trace, inputs: inputs}
	if err := cmp.Or(s.code.check(), checkApart(&s.drawing.file, s.code, trace)); err != nil {
		return err
	}
	s.progress, err = s.newProgress(s.options.ModelName, trace)
	return err
}

// solvingAhead adds the engine's work to each task, so that it uses all cores.
// A model's runs wait their turn, since their steps are shown live.
func (s *solver) solvingAhead(tasks iter.Seq[task]) iter.Seq[task] {
	if s.options.Agent.Model != nil {
		return tasks
	}
	return func(yield func(task) bool) {
		for load := range tasks {
			if !yield(func(ctx context.Context) *job {
				j := load(ctx)
				if _, ok := j.Puzzle.(puzzle.Board); ok {
					j.result, j.solveErr = j.Solve(ctx, s.options)
				}
				return j
			}) {
				return
			}
		}
	}
}

// finish answers one job, and plays, prints and draws the answer.
func (s *solver) finish(ctx context.Context, j *job) error {
	if j.err != nil {
		return j.err
	}
	answer := s.answer
	if s.flags.Play.Play {
		answer = s.answerAndPlay
	}
	r, err := answer(ctx, j)
	if r == nil {
		return err
	}
	if !s.JSON { // if play failed, the user can finish by hand
		return errors.Join(err, s.print(j, r), s.drawing.save(j, j.Puzzle, r.Draw), s.saveProgram(j, r))
	}
	// A job has one line, so the result waits until nothing else can fail.
	if err := errors.Join(err, s.drawing.save(j, j.Puzzle, r.Draw), s.saveProgram(j, r)); err != nil {
		return err
	}
	return s.print(j, r)
}

// answer solves a job as the flags say, and shows its warnings or how far it got.
func (s *solver) answer(ctx context.Context, j *job) (*result, error) {
	if p, ok := j.Puzzle.(*puzzle.Crossclimb); ok {
		if s.options.Agent.Model == nil && len(s.flags.Clues.Words) == 0 {
			return nil, needModel(p.Game())
		}
		if err := s.flags.Clues.checkWords(p.Length); err != nil {
			return nil, err
		}
	}
	r, err := s.solveWith(ctx, j, s.options)
	if err != nil {
		return nil, errors.Join(err, s.showPartial(j.Puzzle, agentsolve.AsError(err)))
	}
	s.showWarnings(j, r.Warnings)
	return r, nil
}

// solveWith solves a job, unless that was done ahead. It shows the model's steps,
// and adds what they cost to the job.
func (s *solver) solveWith(ctx context.Context, j *job, o agentsolve.Options) (*result, error) {
	solved, err := j.result, j.solveErr
	if solved == nil && err == nil {
		o.Agent.OnEvent = func(e agent.Event) { s.progress.show(j, e) }
		solved, err = j.Solve(ctx, o)
	}
	if err != nil {
		j.usage = j.usage.Plus(agentsolve.AsError(err).Usage)
		return nil, err
	}
	j.usage = j.usage.Plus(solved.Usage)
	solved.Usage, j.solved = j.usage, true
	return &result{Result: solved}, nil
}
