package cli

import (
	"context"
	"io"
	"slices"
	"time"

	"agentsolve/agent"
	"agentsolve/play"
	"agentsolve/puzzle"
)

// playClues plays a clue game from the screen, which shows its clues one by one.
func (s *solver) playClues(ctx context.Context, j *job) (*result, error) {
	g := &guesser{solver: s, job: j}
	if s.options.Play.DryRun {
		return g.planOpening(ctx)
	}
	if s.agent.Model == nil {
		return nil, needModel(j.puzzle.Game())
	}
	seen, err := s.sight(ctx, j)
	if err != nil {
		return nil, err
	}
	s.note(playingNotice)
	report, err := s.player.Converse(ctx, seen, g)
	if err != nil {
		j.partial = report.Climb.Ladder
		return nil, withKind(kindNotPlayed, err)
	}
	j.puzzle = report.Puzzle
	r := g.latest
	if r == nil { // Crossclimb, whose answer is put together from two runs
		r = newResult(j, report.Climb, agent.SolvedByAgent, g.took)
		r.Caveat = "The game accepted the middle words. The screen does not show whether it accepts the ends."
		r.show = func(w io.Writer) error { return showLadder(w, report.Puzzle.(*puzzle.Crossclimb), report.Climb) }
	}
	r.Puzzle = report.Puzzle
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
	if g.job.reading == nil {
		return nil, usagef("a dry run of %s needs a picture, since its moves depend on what shows", g.job.puzzle.Game().Title())
	}
	plan, err := play.Opening(ctx, g.job.reading, g)
	if err != nil {
		return nil, err
	}
	r := g.latest
	if r == nil {
		r = newResult(g.job, nil, "", 0)
		r.show = func(io.Writer) error { return nil }
	}
	r.addPlan(plan)
	r.addText("The moves after these depend on the clues that they reveal.\n")
	return r, nil
}

func (g *guesser) Categories(ctx context.Context, game *puzzle.Pinpoint, wrong []string) (guesses []string, err error) {
	if g.agent.Model == nil {
		return nil, needModel(game.Game())
	}
	if g.latest, err = g.guess(ctx, g.job, game, slices.Concat(g.options.Clues.Wrong, wrong)); err != nil {
		return nil, err
	}
	return g.latest.Answer.(pinpointAnswer).Guesses, nil
}

func (g *guesser) Climb(ctx context.Context, game *puzzle.Crossclimb) (puzzle.Climb, error) {
	return g.counted(g.climb(ctx, game, g.job))
}

func (g *guesser) Ends(ctx context.Context, game *puzzle.Crossclimb, words []string) ([]string, error) {
	climb, err := g.counted(agent.CrossclimbEnds(ctx, game, words, g.agentFor(g.job)))
	return climb.Ladder, err
}

func (g *guesser) counted(climbed agent.CrossclimbResult, err error) (puzzle.Climb, error) {
	g.account(g.job, climbed.Run)
	g.took += climbed.Elapsed
	return climbed.Climb, err
}
