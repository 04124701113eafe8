package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

const climbCaveat = "The steps are checked; no rule can check that the words answer the clues."

func (s *solver) answerCrossclimb(ctx context.Context, j *job, p *puzzle.Crossclimb) (*result, error) {
	p.EndsClue = cmp.Or(plain.Line(s.options.Clues.EndsClue), p.EndsClue)
	start := time.Now()
	climbed, err := s.climb(ctx, p, j)
	if climbed.Outcome != "" {
		s.account(j, climbed.Run)
	}
	if err != nil {
		if j.partial = climbed.Partial; len(j.partial) > 0 {
			s.note("Partial ladder: %s", strings.Join(j.partial, " "))
		}
		return nil, err
	}
	r := newResult(j, climbed.Climb, string(solvers.Native), time.Since(start))
	if j.usage != nil {
		r.SolvedBy, r.Caveat = agent.SolvedByAgent, climbCaveat
	}
	r.show = func(w io.Writer) error { return showLadder(w, p, climbed.Climb) }
	return r, nil
}

// climb asks the model for whatever words the user has not given.
func (s *solver) climb(ctx context.Context, p *puzzle.Crossclimb, j *job) (agent.CrossclimbResult, error) {
	words := s.options.Clues.Words
	switch {
	case len(words) > 0 && s.agent.Model != nil:
		return agent.CrossclimbEnds(ctx, p, words, s.agentFor(j))
	case len(words) > 0:
		if p.EndsClue != "" {
			s.warn("the end words need a model; name one with --model")
		}
		climb, err := solvers.Ladder(ctx, p, slices.Collect(slices.Chunk(words, 1)), nil)
		if failure, ok := errors.AsType[*solvers.LadderError](err); ok {
			return agent.CrossclimbResult{Partial: failure.Partial}, err
		}
		return agent.CrossclimbResult{Climb: climb}, err
	case s.agent.Model == nil:
		return agent.CrossclimbResult{}, needModel(p.Game())
	case len(missingRows(p)) == climbRows:
		return agent.CrossclimbResult{}, withKind(kindBadInput,
			errors.New("none of the five clues is known; add a screenshot of each row, or give the words with --word"))
	}
	return agent.Crossclimb(ctx, p, s.agentFor(j))
}

// showLadder writes each word beside its clue.
func showLadder(w io.Writer, p *puzzle.Crossclimb, climb puzzle.Climb) error {
	var text strings.Builder
	for _, word := range climb.Ladder {
		clue := "(end)"
		if i := slices.Index(climb.Words, word); i >= 0 {
			clue = p.Clues[i]
		}
		text.WriteString(strings.TrimRight("  "+word+"  "+plain.Line(clue), " ") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// missingRows returns the numbers, from 1, of the rows whose clue is unknown.
func missingRows(p *puzzle.Crossclimb) []int {
	var rows []int
	for i, clue := range p.Clues {
		if clue == "" {
			rows = append(rows, i+1)
		}
	}
	return rows
}

// joinScreenshots makes one job of each run of Crossclimb pictures, since the
// game shows one clue at a time. Other jobs pass unchanged.
func (a *App) joinScreenshots(jobs iter.Seq[*job]) iter.Seq[*job] {
	return func(yield func(*job) bool) {
		var joined *job
		flush := func() bool {
			j := joined
			if joined = nil; j == nil {
				return true
			}
			if rows := missingRows(j.puzzle.(*puzzle.Crossclimb)); len(rows) > 0 && j.err == nil {
				a.warn("the clue is missing for row %s; click a row, take a screenshot, and give them all at once",
					plain.List(rows, "and"))
			}
			return yield(j)
		}
		for j := range jobs {
			shown, ok := j.puzzle.(*puzzle.Crossclimb)
			switch {
			case !ok || j.shot == nil || j.sighting != nil || j.err != nil:
				if !flush() || !yield(j) {
					return
				}
			case joined == nil:
				joined = j
			case joined.err == nil:
				joined.source, joined.readTime = "", joined.readTime+j.readTime
				if err := addClues(joined.puzzle.(*puzzle.Crossclimb), shown); err != nil {
					joined.err = withKind(kindBadInput, fmt.Errorf("%s%w; give screenshots of one puzzle, taken before any row was moved", j.prefix(), err))
				}
			}
		}
		flush()
	}
}

// addClues adds what another screenshot shows to p.
func addClues(p, shown *puzzle.Crossclimb) error {
	if shown.Length != p.Length {
		return fmt.Errorf("the words have %d letters here, but %d before", shown.Length, p.Length)
	}
	for i, clue := range shown.Clues {
		// Two readings of one clue may differ by a letter.
		if clue == "" || plain.Nearest(clue, p.Clues) != "" {
			continue
		}
		if p.Clues[i] != "" {
			return fmt.Errorf("row %d has another clue than before", i+1)
		}
		p.Clues[i] = clue
	}
	p.EndsClue = cmp.Or(p.EndsClue, shown.EndsClue)
	return nil
}
