package solvers

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"agentsolve/internal/steps"
)

const (
	// enough answers to tell whether a board has only one.
	enough = 2
	// stepsPerPoll keeps looking at the context out of the profile, yet
	// notices its end within milliseconds.
	stepsPerPoll = 256
	// firstRunSteps lets most daily boards finish without a restart.
	firstRunSteps = 300
)

var errOutOfSteps = errors.New("the search ran out of steps")

// A search is what every solver keeps while it works on one board: the answers
// so far, and the reasons to stop.
type search struct {
	ctx     context.Context
	start   time.Time
	toFirst time.Duration
	answers [][][]int
	wanted  int // how many answers end the search
	err     error

	steps  int
	cutoff int // the step at which the current run is abandoned
	budget int // the step at which the whole search is
}

func newSearch(ctx context.Context) *search {
	return &search{ctx: ctx, start: time.Now(), wanted: enough, cutoff: math.MaxInt, budget: math.MaxInt}
}

// record keeps an answer, unless an earlier run found the same one.
func (s *search) record(answer [][]int) {
	if len(s.answers) == 0 {
		s.toFirst = time.Since(s.start)
	} else if slices.EqualFunc(s.answers[0], answer, slices.Equal) {
		return
	}
	s.answers = append(s.answers, answer)
}

func (s *search) finished() bool { return len(s.answers) >= s.wanted || s.err != nil }

// uniqueness says what an ended search that has an answer found out.
func (s *search) uniqueness() Uniqueness {
	switch {
	case len(s.answers) > 1:
		return SeveralSolutions
	case s.finished():
		return NotKnown
	}
	return OneSolution
}

// step counts one step of work, and reports whether the run should take it.
func (s *search) step() bool {
	s.steps++
	if s.steps%stepsPerPoll == 0 && s.err == nil {
		s.err = steps.Spend(s.ctx, stepsPerPoll)
	}
	return s.steps <= s.cutoff && !s.finished()
}

// struggling reports that the board is hard enough to repay costly deductions.
func (s *search) struggling() bool { return s.steps > firstRunSteps }

// restarting calls run with ever more steps until a run gets to its end. A
// depth-first search can be lost for hours below one bad guess; a new run,
// steered by the blame of the earlier ones, rarely repeats it.
func (s *search) restarting(run func()) {
	for allowed := firstRunSteps; !s.finished(); allowed += allowed / 4 {
		if s.steps >= s.budget {
			s.err = errOutOfSteps
			return
		}
		s.cutoff = s.steps + min(allowed, s.budget-s.steps)
		if run(); s.steps <= s.cutoff {
			return
		}
	}
}

// A choice finds the place to branch on: the one with the fewest options for
// each dead end that it has been blamed for. The zero choice has seen none.
type choice struct {
	place, options, weight int
}

func (c *choice) offer(place, options, blame int) {
	if weight := blame + 1; c.weight == 0 || options*c.weight < c.options*weight {
		*c = choice{place, options, weight}
	}
}

func (c *choice) found() bool { return c.weight != 0 }

func newGrid(rows, cols int) [][]int { return inRows(make([]int, rows*cols), cols) }

// inRows cuts the cells of a board, in reading order, into rows.
func inRows(cells []int, cols int) [][]int {
	grid := make([][]int, len(cells)/cols)
	for r := range grid {
		grid[r] = cells[r*cols : (r+1)*cols : (r+1)*cols]
	}
	return grid
}
