package cli

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"agentsolve/agent"
	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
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

// A solver is one run of a solving command.
type solver struct {
	*loader
	options SolveOptions
	engine  solvers.Engine
	// agent has no Model when none is named.
	agent    agent.Options
	progress *progress
	drawing  *drawing
	code     *output
	// player is set up only if moves are to be made.
	player play.Player
}

// Solve answers each puzzle of the input.
func (a *App) Solve(ctx context.Context, o SolveOptions) error {
	s, err := a.newSolver(o)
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
func (a *App) newSolver(o SolveOptions) (*solver, error) {
	if name := a.Env.NamedModel(o.Model); slices.Contains(config.Engines(), name) {
		o.Engine = cmp.Or(o.Engine, name)
	}
	s := &solver{options: o, engine: solvers.Engine(cmp.Or(o.Engine, string(solvers.Native)))}
	if s.engine != solvers.Native && s.engine != solvers.ILP {
		return nil, usagef("unknown engine %q; %s", o.Engine, plain.Suggest(o.Engine, config.Engines()))
	}
	var err error
	if s.agent, err = a.Env.AgentOptions(o.Model, a.notify); err != nil {
		return nil, Usage(err)
	}
	if !o.NoFallback {
		s.agent.Fallback = s.engine
	}
	o.Input.playing = o.Play.Play
	if game := o.Input.Game; game != "" && !game.IsGrid() {
		if err := o.Clues.check(o.Input, s.agent.Model != nil); err != nil {
			return nil, err
		}
	}
	if s.loader, err = a.newLoader(o.Input); err != nil {
		return nil, err
	}
	if err := s.preparePlay(); err != nil {
		return nil, err
	}
	return s, s.prepareOutputs()
}

// prepareOutputs checks the files that are to be written, and starts the trace.
func (s *solver) prepareOutputs() (err error) {
	o := s.options
	inputs := s.inputFiles(o.Model.Prompt)
	if s.drawing, err = s.newDrawing(o.Out, inputs); err != nil {
		return err
	}
	if s.agent.Model == nil && cmp.Or(o.Model.BaseURL, o.Model.Prompt, o.Trace, o.SaveCode) != "" {
		s.warn("--base-url, --prompt, --trace and --save-code do nothing without --model")
		o.Trace = ""
	}
	s.code = &output{flag: "--save-code", path: o.SaveCode, inputs: inputs}
	trace := &output{flag: "--trace", path: o.Trace, inputs: inputs}
	if err := cmp.Or(s.code.check(), checkApart(&s.drawing.file, s.code, trace)); err != nil {
		return err
	}
	s.progress, err = s.newProgress(s.Env.ModelName(o.Model), trace)
	return err
}

// solvingAhead adds the engine's work to each task, so that it uses all cores.
// A model's runs wait their turn, since their steps are shown live.
func (s *solver) solvingAhead(tasks iter.Seq[task]) iter.Seq[task] {
	if s.agent.Model != nil {
		return tasks
	}
	return func(yield func(task) bool) {
		for load := range tasks {
			if !yield(func(ctx context.Context) *job {
				j := load(ctx)
				if board, ok := j.puzzle.(puzzle.Board); ok && j.err == nil {
					j.solved = s.runEngine(ctx, board)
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
	if s.options.Play.Play {
		answer = s.answerAndPlay
	}
	r, err := answer(ctx, j)
	if r == nil {
		return err
	}
	if !s.JSON { // if play failed, the user can finish by hand
		return errors.Join(err, s.print(j, r), s.drawing.answer(j, r), s.saveProgram(r))
	}
	// A job has one line, so the result waits until nothing else can fail.
	if err := errors.Join(err, s.drawing.answer(j, r), s.saveProgram(r)); err != nil {
		return err
	}
	return s.print(j, r)
}

// answer hands the job to its kind of game.
func (s *solver) answer(ctx context.Context, j *job) (*result, error) {
	switch p := j.puzzle.(type) {
	case *puzzle.Pinpoint:
		return s.answerPinpoint(ctx, j, p)
	case *puzzle.Crossclimb:
		return s.answerCrossclimb(ctx, j, p)
	default:
		return s.answerBoard(ctx, j, p.(puzzle.Board))
	}
}

// agentFor returns the options of a run whose steps belong to j.
func (s *solver) agentFor(j *job) agent.Options {
	options := s.agent
	options.OnEvent = func(e agent.Event) { s.progress.show(j, e) }
	return options
}

// account adds a run to the job's use of the model.
func (s *solver) account(j *job, run agent.Run) {
	if j.usage == nil {
		j.usage = &agentUsage{Model: s.progress.model}
	}
	j.usage.Steps += run.Steps
	j.usage.InputTokens += run.InputTokens
	j.usage.OutputTokens += run.OutputTokens
}
