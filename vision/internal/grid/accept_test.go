package grid

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/steps"
	"agentsolve/puzzle"
	"agentsolve/vision/internal/lattice"
)

// An outcome is what a scripted solver says of one digit in the top left cell.
type outcome struct {
	answer int // 0 for no solution
	unique bool
}

// cornerJudge judges a Sudoku whose one digit has some options.
func cornerJudge(options []option, solve Solver) judge {
	side := lattice.Axis{Pitch: 10, Cells: 4}
	b := newBoard(image.NewRGBA(image.Rect(0, 0, 40, 40)), lattice.Lattice{X: side, Y: side}, nil)
	s := &observation{entries: make([]int, len(b.cells))}
	s.add(options, b.cells[0])
	for _, cell := range b.cells[1:] {
		s.add(sure(0), cell)
	}
	s.build = func(values []int) puzzle.Board { return &puzzle.Sudoku{Grid: b.grid(values)} }
	return judge{s, b, solve}
}

func corner(p puzzle.Puzzle) int { return p.(*puzzle.Sudoku).Grid[0][0] }

func TestAccept(t *testing.T) {
	doubt, tie := []option{{1, 0.9}, {2, 0.1}}, []option{{1, 0.55}, {2, 0.45}}
	for name, c := range map[string]struct {
		options  []option
		outcomes map[int]outcome
		want     int    // the digit accepted
		reason   string // or part of the refusal
	}{
		"the likeliest reading":        {doubt, map[int]outcome{1: {7, true}}, 1, ""},
		"a close alternative":          {doubt, map[int]outcome{2: {7, true}}, 2, ""},
		"the only one that is unique":  {doubt, map[int]outcome{1: {7, false}, 2: {8, true}}, 2, ""},
		"a weak rival, same answer":    {doubt, map[int]outcome{1: {7, true}, 2: {7, true}}, 1, ""},
		"an equal rival, same answer":  {tie, map[int]outcome{1: {7, true}, 2: {7, true}}, 0, "more than one way"},
		"a rival with another answer":  {doubt, map[int]outcome{1: {7, true}, 2: {8, true}}, 0, "more than one way"},
		"a sure reading is never bent": {[]option{{1, 0.999}, {2, 0.001}}, map[int]outcome{2: {7, true}}, 0, "no solution"},
		"several solutions":            {sure(1), map[int]outcome{1: {7, false}}, 0, "more than one solution"},
	} {
		t.Run(name, func(t *testing.T) {
			j := cornerJudge(c.options, func(_ context.Context, b puzzle.Board) ([][]int, bool, error) {
				if o := c.outcomes[corner(b)]; o.answer != 0 {
					return [][]int{{o.answer}}, o.unique, nil
				}
				return nil, false, nil
			})
			reading, err := j.accept(t.Context())
			if c.want != 0 {
				if err != nil || corner(reading.Puzzle) != c.want {
					t.Fatalf("got %+v, %v; want the digit %d", reading, err, c.want)
				}
				return
			}
			refusal, ok := errors.AsType[*Refusal](err)
			if !ok || !strings.Contains(refusal.Reason, c.reason) || corner(refusal.Reading.Puzzle) != 1 {
				t.Fatalf("got %v, want a refusal that says %q and shows a 1", err, c.reason)
			}
		})
	}
}

func TestRefusalNamesTheDoubtfulCells(t *testing.T) {
	never := func(context.Context, puzzle.Board) ([][]int, bool, error) { return nil, false, nil }
	_, err := cornerJudge([]option{{1, 0.6}, {2, 0.4}}, never).accept(t.Context())
	if refusal, ok := errors.AsType[*Refusal](err); !ok || !slices.Equal(refusal.Doubtful, []puzzle.Cell{{}}) {
		t.Errorf("got %v", err)
	}
}

func TestRefusesABoardThatTakesTooManySteps(t *testing.T) {
	spent := 0
	endless := func(ctx context.Context, _ puzzle.Board) ([][]int, bool, error) {
		for steps.Spend(ctx, 1) == nil {
			spent++
		}
		return nil, false, ctx.Err()
	}
	_, err := cornerJudge(sure(1), endless).accept(t.Context())
	if _, refused := errors.AsType[*Refusal](err); !refused || spent != maxSteps {
		t.Errorf("got %v after %d steps, want a refusal after %d", err, spent, maxSteps)
	}
}

func TestVariantsKeepNumbersDistinct(t *testing.T) {
	s := &observation{distinct: true}
	s.add([]option{{3, 0.7}, {1, 0.2}, {2, 0.1}})
	s.add(sure(3))
	s.add([]option{{1, 0.6}, {2, 0.4}})
	var got [][]int
	for _, v := range s.variants(maxVariants) {
		got = append(got, v.values)
	}
	if want := [][]int{{1, 3, 2}, {2, 3, 1}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}
