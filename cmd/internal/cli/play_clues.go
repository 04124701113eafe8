package cli

import (
	"cmp"
	"context"
	"slices"
	"time"

	"agentsolve"

	"agentsolve/agent"
	"agentsolve/play"
	"agentsolve/puzzle"
)

// playClues plays a clue game from the screen, which shows its clues one by one.
func (s *solver) playClues(ctx context.Context, j *job) (*result, error) {
	g := &guesser{solver: s, job: j}
	if s.flags.Play.DryRun {
		return g.planOpening(ctx)
	}
	if s.options.Agent.Model == nil {
		return nil, needModel(j.Puzzle.Game())
	}
	seen, err := s.sight(ctx, j)
	if err != nil {
		return nil, err
	}
	s.note(playingNotice)
	report, err := s.player.Converse(ctx, seen, g)
	if err != nil {
		failure := agentsolve.AsError(kindNotPlayed.Wrap(err))
		failure.Partial = report.Climb.Ladder
		return nil, failure
	}
	j.Puzzle = report.Puzzle
	r := g.latest
	if r == nil { // Crossclimb, whose answer is put together from two runs
		r = &result{Result: &agentsolve.Result{
			Climb: &report.Climb, SolvedBy: agent.SolvedByAgent, Elapsed: g.took,
			Caveat: "The game accepted the middle words. The screen does not show whether it accepts the ends.",
		}}
	}
	r.Input, r.Usage = &j.Input, cmp.Or(j.usage, &agentsolve.Usage{Model: s.options.ModelName})
	r.addReport(report)
	return r, nil
}

// A guesser lets package play ask the model about a job's clues.
type guesser struct {
	*solver
	job *job
	// latest holds the last guesses at Pinpoint, and took is the time spent on Crossclimb.
	latest *result
	took   time.Duration
}

func (g *guesser) planOpening(ctx context.Context) (*result, error) {
	if g.job.Reading == nil {
		return nil, usagef("a dry run of %s needs a picture, since its moves depend on what shows", g.job.Puzzle.Game().Title())
	}
	plan, err := play.Opening(ctx, g.job.Reading, g)
	if err != nil {
		return nil, err
	}
	r := g.latest
	if r == nil {
		r = &result{Result: &agentsolve.Result{Input: &g.job.Input, Usage: g.job.usage}}
	}
	r.addPlan(plan)
	r.play.text += "The moves after these depend on the clues that they reveal.\n"
	return r, nil
}

func (g *guesser) Categories(ctx context.Context, game *puzzle.Pinpoint, wrong []string) (guesses []string, err error) {
	g.job.Puzzle = game
	if g.latest, err = g.guess(ctx, g.job, slices.Concat(g.flags.Clues.Wrong, wrong)); err != nil {
		return nil, err
	}
	for _, guess := range g.latest.Guesses {
		guesses = append(guesses, guess.Category)
	}
	return guesses, nil
}

func (g *guesser) Climb(ctx context.Context, game *puzzle.Crossclimb) (puzzle.Climb, error) {
	return g.climb(ctx, game, g.flags.Clues.Words)
}

func (g *guesser) Ends(ctx context.Context, game *puzzle.Crossclimb, words []string) ([]string, error) {
	climb, err := g.climb(ctx, game, words)
	return climb.Ladder, err
}

// climb solves the Crossclimb that shows on screen, whose middle words may be known.
func (g *guesser) climb(ctx context.Context, game *puzzle.Crossclimb, words []string) (puzzle.Climb, error) {
	o := g.options
	g.job.Puzzle, o.Words, o.EndsClue = game, words, ""
	r, err := g.solveWith(ctx, g.job, o)
	if err != nil {
		return puzzle.Climb{}, err
	}
	g.took += r.Elapsed
	return *r.Climb, nil
}
