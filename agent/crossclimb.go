package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/parse"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
)

// A CrossclimbResult is what came of a Crossclimb puzzle.
type CrossclimbResult struct {
	Run
	// Climb has passed the puzzle's Check. Its ladder has the end words only if
	// the puzzle has their clue. It is empty when there is an error.
	Climb puzzle.Climb
	// Partial is the longest run of words that a failed run put together.
	Partial []string
}

// Crossclimb asks the model for candidates for each clue, and searches them for
// a ladder. If there is none, the model is told what would fit. There is no
// fallback: if the model fails, the error wraps [ErrFailed].
func Crossclimb(ctx context.Context, p *puzzle.Crossclimb, o Options) (CrossclimbResult, error) {
	if err := errors.Join(o.complete(), p.Validate()); err != nil {
		return CrossclimbResult{}, err
	}
	if strings.Join(p.Clues, "") == "" {
		return CrossclimbResult{}, errors.New("none of the five clues is known, so there is nothing to answer")
	}
	climb := climber{puzzle: p, parse: func(answer string) (parse.Proposal, error) {
		return parse.Crossclimb(answer, len(p.Clues))
	}}
	return climb.run(ctx, prompts.Task{Puzzle: p}, o)
}

// CrossclimbEnds is like [Crossclimb] when the five words are known, in the
// clues' order: it asks the model only for the end words. Words that make no
// ladder give a *solvers.LadderError, and a puzzle with no clue for the ends
// gives the five in order. Neither costs a model call.
func CrossclimbEnds(ctx context.Context, p *puzzle.Crossclimb, words []string, o Options) (CrossclimbResult, error) {
	if err := o.complete(); err != nil {
		return CrossclimbResult{}, err
	}
	known := slices.Collect(slices.Chunk(words, 1))
	middle, err := solvers.Ladder(ctx, p, known, nil)
	if err != nil || p.EndsClue == "" {
		return CrossclimbResult{Climb: middle, Partial: partialOf(err)}, err
	}
	climb := climber{puzzle: p, partial: middle.Ladder, parse: func(answer string) (parse.Proposal, error) {
		ends, err := parse.CrossclimbEnds(answer)
		return parse.Proposal{Candidates: known, Ends: ends}, err
	}}
	return climb.run(ctx, prompts.Task{Puzzle: p, Words: middle.Ladder}, o)
}

// A climber judges a model's proposals, and remembers the best of them.
type climber struct {
	puzzle  *puzzle.Crossclimb
	parse   func(answer string) (parse.Proposal, error)
	climb   puzzle.Climb
	partial []string
}

func (c *climber) run(ctx context.Context, asked prompts.Task, o Options) (CrossclimbResult, error) {
	var l loop
	err := l.run(ctx, task{Task: asked, tools: []tools.Tool{tools.MatchWords(), tools.NearWords()}, judge: c.judge}, o)
	if err == nil {
		err = l.failure()
	}
	if err != nil {
		return CrossclimbResult{Run: l.Run, Partial: c.partial}, err
	}
	for i, clue := range c.puzzle.Clues {
		if clue == "" && asked.Words == nil {
			l.notice(fmt.Sprintf("clue %d was not seen, so %s is only a word that fits the ladder", i+1, c.climb.Words[i]))
		}
	}
	return CrossclimbResult{Run: l.Run, Climb: c.climb}, nil
}

func (c *climber) judge(ctx context.Context, answer string) (tools.Result, error) {
	proposal, err := c.parse(answer)
	if err != nil {
		return unparsed(err), nil
	}
	if c.puzzle.EndsClue == "" {
		proposal.Ends = nil
	} else if proposal.Ends == nil {
		proposal.Ends = make([][2]string, 1) // fits nothing, so the search says what would
	}
	climb, err := solvers.Ladder(ctx, c.puzzle, proposal.Candidates, proposal.Ends)
	if errors.Is(err, solvers.ErrNoSolution) {
		return c.reject(proposal, err), nil
	}
	if err != nil {
		return tools.Result{}, err
	}
	c.climb = climb
	return tools.Result{Solved: true, Observation: "The ladder holds: " + strings.Join(climb.Ladder, " ")}, nil
}

// reject is the result of a proposal that has no ladder, given the search's error.
func (c *climber) reject(proposal parse.Proposal, err error) tools.Result {
	partial := partialOf(err)
	if len(partial) >= len(c.partial) {
		c.partial = partial
	}
	if len(partial) == 1 {
		// A lone word is no likelier than the rest, so its patterns would mislead.
		err = &puzzle.Violation{Rule: "ladder", Message: "the words make no ladder: no two differ in just one letter"}
	}
	result := faulted(err)
	if len(partial) > 1 {
		result.Observation += "\nA ? is any letter."
	}
	result.Observation += c.advice(proposal)
	return result
}

// advice follows the search's account of why a proposal has no ladder.
func (c *climber) advice(proposal parse.Proposal) string {
	offered := slices.Concat(proposal.Candidates...)
	for _, pair := range proposal.Ends {
		offered = append(offered, pair[:]...)
	}
	miscounted := slices.DeleteFunc(offered, func(word string) bool { return word == "" || len(word) == c.puzzle.Length })
	text := "\n"
	if len(miscounted) > 0 {
		text += fmt.Sprintf("These do not have %d letters: %s\n", c.puzzle.Length, plain.Clip(strings.Join(miscounted, " "), maxReason))
	}
	return text + "Offer only real words that answer their clue, and give the whole answer again."
}

func partialOf(err error) []string {
	if failure, ok := errors.AsType[*solvers.LadderError](err); ok {
		return failure.Partial
	}
	return nil
}
