package agentsolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

// climbRows is the number of clued words in Crossclimb.
const climbRows = 5

func (in *Input) solveCrossclimb(ctx context.Context, given *puzzle.Crossclimb, o Options) (*Result, error) {
	if len(o.Words) > 0 && len(o.Words) != climbRows {
		return nil, KindUsage.Wrap(fmt.Errorf("give %d words, one for each row, not %d", climbRows, len(o.Words)))
	}
	p, r := new(*given), &Result{Input: new(*in), SolvedBy: string(solvers.Native)}
	p.EndsClue, r.Input.Puzzle = cmp.Or(plain.Line(o.EndsClue), p.EndsClue), p

	start := time.Now()
	climbed, err := climb(ctx, p, o)
	if climbed.Outcome != "" {
		r.Usage = usageOf(climbed.Run, o)
	}
	if err != nil {
		failure := AsError(err)
		failure.Partial, failure.Usage = climbed.Partial, r.Usage
		return nil, failure
	}
	r.Climb, r.Elapsed = &climbed.Climb, time.Since(start)

	if r.Usage != nil {
		r.SolvedBy, r.Caveat = agent.SolvedByAgent, "The steps are checked; no rule can check that the words answer the clues."
		if rows := missingRows(p); len(rows) > 0 && len(o.Words) == 0 {
			r.Caveat += fmt.Sprintf(" With no clue for %s (%s), any word that fits the ladder was taken.",
				plain.Count(len(rows), "row"), plain.List(rows, "and"))
		}
		if unlisted := unlistedWords(r.Climb.Ladder, o.Words); len(unlisted) > 0 {
			r.warn(WarnUnlistedWords, "", "the word list lacks %s; unless that is a name or an abbreviation, the model made it up to fit",
				plain.List(unlisted, "and"))
		}
	}
	if o.Agent.Model == nil && p.EndsClue != "" {
		r.warn(WarnNoEndWords, setting.Model, "the end words need a model")
	}
	if other := otherOrder(p, climbed.Climb); other != nil {
		r.Uniqueness = solvers.SeveralSolutions
		r.warn(WarnSeveralSolutions, "", "the words also make the ladder %s; the game accepts only one order", strings.Join(other, " "))
	}
	return r, nil
}

// climb asks the model for whatever words the caller has not given.
func climb(ctx context.Context, p *puzzle.Crossclimb, o Options) (agent.CrossclimbResult, error) {
	switch {
	case len(o.Words) > 0 && o.Agent.Model != nil:
		return agent.CrossclimbEnds(ctx, p, o.Words, o.agentOptions())
	case len(o.Words) > 0:
		ladder, err := solvers.Ladder(ctx, p, slices.Collect(slices.Chunk(o.Words, 1)), nil)
		if failure, ok := errors.AsType[*solvers.LadderError](err); ok {
			return agent.CrossclimbResult{Partial: failure.Partial}, err
		}
		return agent.CrossclimbResult{Climb: ladder}, err
	case o.Agent.Model == nil:
		return agent.CrossclimbResult{}, errNeedsModel(p.Game())
	case len(missingRows(p)) == climbRows:
		return agent.CrossclimbResult{}, KindBadInput.Wrap(setting.Mends(setting.Words,
			errors.New("none of the five clues is known; add a screenshot of each row")))
	}
	return agent.Crossclimb(ctx, p, o.agentOptions())
}

// unlistedWords returns the words of a ladder that are neither in the word list
// nor among the typed ones. Told a pattern, a model can pass by spelling it out.
func unlistedWords(ladder, typed []string) []string {
	return slices.DeleteFunc(slices.Clone(ladder), func(word string) bool {
		_, listed := words.Rank(word)
		return listed || slices.ContainsFunc(typed, func(t string) bool { return strings.EqualFold(strings.TrimSpace(t), word) })
	})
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
