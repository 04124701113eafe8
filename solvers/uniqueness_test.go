package solvers_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// oneCell is a game whose answer is 1 or 2. Its search finds the listed answers,
// and then ends or hangs.
type oneCell struct {
	puzzle.Board
	answers       []int
	hang, several bool
}

func (oneCell) Game() puzzle.Game     { return "cell" }
func (oneCell) Validate() error       { return nil }
func (oneCell) Contradiction() error  { return nil }
func (o oneCell) AllowsSeveral() bool { return o.several }
func (oneCell) Check(a [][]int) error { return puzzle.Form{Rows: 1, Cols: 1, Min: 1, Max: 2}.Check(a) }

func (o oneCell) Search(ctx context.Context, found func([][]int) bool) error {
	for _, answer := range o.answers {
		if !found([][]int{{answer}}) {
			return nil
		}
	}
	if o.hang {
		<-ctx.Done()
	}
	return ctx.Err()
}

func TestUniquenessHasThreeStates(t *testing.T) {
	for name, test := range map[string]struct {
		board oneCell
		want  solvers.Uniqueness
		err   error
	}{
		"one":                        {oneCell{answers: []int{1}}, solvers.OneSolution, nil},
		"the same one twice":         {oneCell{answers: []int{1, 1}}, solvers.OneSolution, nil},
		"several":                    {oneCell{answers: []int{1, 2}, hang: true}, solvers.SeveralSolutions, nil},
		"time runs out after one":    {oneCell{answers: []int{1}, hang: true}, solvers.NotKnown, nil},
		"time runs out before one":   {oneCell{hang: true}, "", context.DeadlineExceeded},
		"none":                       {oneCell{}, "", solvers.ErrNoSolution},
		"several are of no interest": {oneCell{answers: []int{1, 2}, several: true}, solvers.NotKnown, nil},
	} {
		limit := time.Minute
		if test.board.hang && len(test.board.answers) < 2 {
			limit = 200 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		got, err := solvers.Solve(ctx, test.board, solvers.Native)
		cancel()
		if !errors.Is(err, test.err) || got.Uniqueness != test.want || got.Unique != (test.want == solvers.OneSolution) || (err == nil) != (got.Answer != nil) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAGamesOwnSolverIsChecked(t *testing.T) {
	_, err := solvers.Solve(t.Context(), oneCell{answers: []int{3}}, solvers.Native)
	if _, broken := errors.AsType[*puzzle.Violation](err); !broken {
		t.Errorf("got %v", err)
	}
	if _, err := solvers.Solve(t.Context(), oneCell{}, solvers.ILP); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("ilp gave %v", err)
	}
}
