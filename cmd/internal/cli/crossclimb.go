package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

const climbCaveat = "The steps are checked; no rule can check that the words answer the clues."

func (s *solver) answerCrossclimb(ctx context.Context, j *job, p *puzzle.Crossclimb) (*result, error) {
	p.EndsClue = cmp.Or(plain.Line(s.options.Clues.EndsClue), p.EndsClue)
	if err := s.options.Clues.checkWords(p.Length); err != nil {
		return nil, err
	}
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
		if rows := missingRows(p); len(rows) > 0 && len(s.options.Clues.Words) == 0 {
			r.Caveat += fmt.Sprintf(" With no clue for %s (%s), any word that fits the ladder was taken.",
				plain.Count(len(rows), "row"), plain.List(rows, "and"))
		}
		if unlisted := unlistedWords(climbed.Climb.Ladder, s.options.Clues.Words); len(unlisted) > 0 {
			s.warn("the word list lacks %s; unless that is a name or an abbreviation, the model made it up to fit", plain.List(unlisted, "and"))
		}
	}
	if other := otherOrder(p, climbed.Climb); other != nil {
		r.Unique = new(false)
		s.warn("the words also make the ladder %s; the game accepts only one order", strings.Join(other, " "))
	}
	r.show = func(w io.Writer) error { return showLadder(w, p, climbed.Climb) }
	return r, nil
}

// unlistedWords returns the words of a ladder that are neither in the word list
// nor among the typed ones. Told a pattern, a model can pass by spelling it out.
func unlistedWords(ladder, typed []string) []string {
	return slices.DeleteFunc(slices.Clone(ladder), func(word string) bool {
		_, listed := words.Rank(word)
		return listed || slices.ContainsFunc(typed, func(t string) bool { return strings.EqualFold(strings.TrimSpace(t), word) })
	})
}

// climb asks the model for whatever words the user has not given.
func (s *solver) climb(ctx context.Context, p *puzzle.Crossclimb, j *job) (agent.CrossclimbResult, error) {
	typed := s.options.Clues.Words
	switch {
	case len(typed) > 0 && s.agent.Model != nil:
		return agent.CrossclimbEnds(ctx, p, typed, s.agentFor(j))
	case len(typed) > 0:
		if p.EndsClue != "" {
			s.warn("the end words need a model; name one with --model")
		}
		climb, err := solvers.Ladder(ctx, p, slices.Collect(slices.Chunk(typed, 1)), nil)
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

// otherOrder returns another ladder of the same five words between the same
// ends, if there is one. A ladder upside down is not another.
func otherOrder(p *puzzle.Crossclimb, climb puzzle.Climb) []string {
	upsideDown := slices.Clone(climb.Ladder)
	slices.Reverse(upsideDown)
	ladder := slices.Clone(climb.Ladder)
	middle := ladder[(len(ladder)-climbRows)/2:][:climbRows]
	var permute func(from int) bool
	permute = func(from int) bool {
		for i := from; i < climbRows; i++ {
			middle[from], middle[i] = middle[i], middle[from]
			if permute(from + 1) {
				return true
			}
			middle[from], middle[i] = middle[i], middle[from]
		}
		return from == climbRows && !slices.Equal(ladder, climb.Ladder) && !slices.Equal(ladder, upsideDown) &&
			p.Check(puzzle.Climb{Words: climb.Words, Ladder: ladder}) == nil
	}
	if !permute(0) {
		return nil
	}
	return ladder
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
