package sumbreak

import (
	"errors"
	"math"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
)

// A deduction that lost the game would leave the walk with no way to its end.
func TestHintsWalkToAWin(t *testing.T) {
	techniques, grades := map[string]int{}, map[hint.Difficulty]int{}
	for seed := range uint64(90) {
		b := generate(t, 3+int(seed%3), seed)
		advice, err := hint.Next(t.Context(), b, puzzle.Position{}, hint.Options{Moves: math.MaxInt})
		var moves [][]int
		for _, step := range advice.Steps {
			moves = append(moves, step.Moves...)
			techniques[step.Technique]++
		}
		if err != nil || b.Check(moves) != nil {
			t.Fatalf("%sgave %v, %v", b.Text(), moves, err)
		}
		grades[must(hint.Grade(t.Context(), b))]++
	}
	if t.Log(techniques, grades); len(techniques) != 6 || len(grades) != 4 {
		t.Error("not every technique and grade was met")
	}
}

func TestPositionsAreJudged(t *testing.T) {
	const example = "1 1 64\n4 2 32\n4 4 16"
	for _, test := range []struct {
		board   string
		moves   [][]int
		verdict hint.Verdict
		reason  string
		err     error
	}{
		{board: example, verdict: hint.Fine},
		{board: example, moves: [][]int{{0, 0, 0, 1}}, verdict: hint.Fine},
		{board: example, moves: [][]int{{0, 1, 0, 0}, {1, 0, 2, 0}}, verdict: hint.Mistakes, reason: "Move 1 lost the game, so undo 2 moves."},
		{board: "2 . 64\n4 2 32\n4 4 16", verdict: hint.Mistakes, reason: "the 2 in row 1, column 1 has only larger numbers"},
		{board: "4 . 4", verdict: hint.Mistakes, reason: "is cut off"},
		{board: "4 4", moves: [][]int{{0, 0, 0, 1}}, verdict: hint.Solved},
		{board: ". 8", verdict: hint.Solved},
		{board: "1 2\n4 8", err: solvers.ErrNoSolution},
		{board: example, moves: [][]int{{0, 0, 1, 0}}, err: hint.ErrBadPosition},
	} {
		got, err := hint.Judge(t.Context(), parse(t, test.board), puzzle.Position{Moves: test.moves})
		if !errors.Is(err, test.err) || got.Verdict != test.verdict || !strings.Contains(got.Reason, test.reason) {
			t.Errorf("%q after %v: got %+v, %v", test.board, test.moves, got, err)
		}
	}
}

func TestSmallEasyBoardsNeedNoTrial(t *testing.T) {
	easy := 0
	for seed := range uint64(200) {
		b := generate(t, 3+int(seed%2), seed)
		if must(b.Difficulty(t.Context())) != hint.Easy {
			continue
		}
		easy++
		for _, step := range must(b.walk(t.Context(), math.MaxInt)) {
			if step.Technique == hint.Trial {
				t.Fatalf("%sis graded easy", b.Text())
			}
		}
	}
	if easy < 5 {
		t.Errorf("only %d boards are easy", easy)
	}
}
