package hint_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
)

// typed reads a board and the position below it. A "/" ends a line.
func typed(text string) (puzzle.Board, puzzle.Position) {
	record := must(puzzle.NewReader(strings.NewReader(strings.ReplaceAll(text, "/", "\n")), "").Next())
	return record.Puzzle.(puzzle.Board), must(record.Position, record.PositionErr)
}

const (
	queens  = "queens/1 1 2 2/1 3 2 2/3 3 4 2/3 3 4 4/"
	striped = "queens/1 1 1 1/2 2 2 2/3 3 3 3/4 4 4 4/" // two solutions
	zip     = "zip/1 . ./. 2 ./. . 3/walls: [0,0]-[1,0]/"
	patches = "patches/2w . 3t/4s . ./. . ./"
	wend    = "wend/C A T/G O D/lengths: 3 3/"
)

func TestJudge(t *testing.T) {
	tests := []struct {
		name, text string
		verdict    hint.Verdict
		count      int
		wrong      string
	}{
		{"untouched", queens, hint.Fine, 0, ""},
		{"cross on a queen's cell", queens + "marks:/xx../..../..../....", hint.Mistakes, 1, "row 1, column 2"},
		{"solved without crosses", queens + "marks:/.Q../...Q/Q.../..Q.", hint.Solved, 0, ""},
		{"one of two solutions", striped + "marks:/.Q../..../..../....", hint.Fine, 0, ""},
		{"the other of two", striped + "marks:/..Q./..../..../....", hint.Fine, 0, ""},
		{"half of each", striped + "marks:/..Q./...Q/..../....", hint.Mistakes, 1, "row 2, column 4"},
		{"a path", zip + "marks:/1 2 3/. . 4/. . .", hint.Fine, 0, ""},
		{"a wrong turn", zip + "marks:/1 2 ./4 3 ./. . .", hint.Mistakes, 1, "row 2, columns 1 and 2"},
		{"through a wall", zip + "marks:/1 . ./2 . ./. . .", hint.Mistakes, 1, "row 2, column 1"},
		{"part of a patch", patches + "marks:/. . a/. . a/. . .", hint.Fine, 0, ""},
		{"a patch with two clues", patches + "marks:/a a a/. . ./. . .", hint.Mistakes, 1, "row 1, columns 1 to 3"},
		{"a patch with no clue", patches + "marks:/. . ./. . ./a a .", hint.Mistakes, 1, "row 3, columns 1 and 2"},
		{"all patches", patches + "marks:/9 9 8/7 7 8/7 7 8", hint.Solved, 0, ""},
		{"untouched words", wend, hint.Fine, 0, ""},
		{"a word's start", wend + "found: ca", hint.Fine, 0, ""},
		{"either tiling", wend + "found: cat god", hint.Solved, 0, ""},
		{"or another", wend + "found: cat dog", hint.Solved, 0, ""},
		{"no word", wend + "marks:/a . ./a . .", hint.Mistakes, 1, "column 1, rows 1 and 2"},
	}
	for _, test := range tests {
		b, p := typed(test.text)
		j, err := hint.Judge(t.Context(), b, p)
		if err != nil || j.Verdict != test.verdict || j.Count != test.count || hint.Places(j.Cells) != test.wrong {
			t.Errorf("%s: got %s, %d at %q, %v", test.name, j.Verdict, j.Count, hint.Places(j.Cells), err)
		}
	}
}

func TestBadPositionsAreRefused(t *testing.T) {
	far := puzzle.Cell{Row: 9, Col: 9}
	for text, p := range map[string]puzzle.Position{
		queens:  {Marks: []puzzle.Entry{{Cell: far}}},
		striped: {Marks: []puzzle.Entry{{Value: 2}}},
		zip:     {Links: []puzzle.Pair{{{}, far}}},
		patches: {Links: []puzzle.Pair{{{}, {Col: 1}}}},
		wend:    {Moves: [][]int{{0, 99}}},
	} {
		b, _ := typed(text)
		if _, err := hint.Judge(t.Context(), b, p); !errors.Is(err, hint.ErrBadPosition) {
			t.Errorf("%+v on %s gave %v", p, b.Game(), err)
		}
	}
	b, p := typed("queens/1 1/2 2")
	if _, err := hint.Judge(t.Context(), b, p); !errors.Is(err, solvers.ErrNoSolution) {
		t.Errorf("a board with no solution gave %v", err)
	}
}

func TestMistakesComeFirstAndTheWalkGoesOn(t *testing.T) {
	for _, game := range logicGames {
		for seed := range uint64(25) {
			b, answer := generated(t, game, 0, seed)
			random := rand.New(rand.NewPCG(seed, 1))
			right := someOf(b, answer, random)
			rows, cols := b.Size()
			cell := puzzle.Cell{Row: random.IntN(rows), Col: random.IntN(cols - 1)}
			value, form, p := answer[cell.Row][cell.Col], b.Form(), right
			if next := answer[cell.Row][cell.Col+1]; game == puzzle.GameZip && next != value+1 && next != value-1 {
				p.Links = append(slices.Clone(p.Links), puzzle.Pair{cell, {Row: cell.Row, Col: cell.Col + 1}})
			} else if game != puzzle.GameZip && game != puzzle.GamePatches {
				right.Marks = slices.DeleteFunc(right.Marks, func(m puzzle.Entry) bool { return m.Cell == cell })
				p.Marks = append(slices.Clone(right.Marks), puzzle.Entry{Cell: cell, Value: form.Min + (value-form.Min+1)%(form.Max-form.Min+1)})
			} else {
				continue
			}
			advice := must(hint.Next(t.Context(), b, p, hint.Options{}))
			if advice.Count != 1 || advice.Cells[0] != cell || len(advice.Steps) != 1 || advice.Steps[0].Technique != hint.Mistake {
				t.Fatalf("a mistake at %v in %s gave %+v", cell, b.Text(), advice)
			}
			checkWalk(t, b, answer, right, walk(t, b, p))
		}
	}
}

func TestAMistakeHasItsReason(t *testing.T) {
	for text, want := range map[string]string{
		queens + "marks:/.Q../Q.../..../....": "Then the region at row 1, column 1 has two queens.",
		zip + "marks:/1 . ./2 . ./. . .":      "Then the line crosses a wall.",
		patches + "marks:/a a a/. . ./. . .":  "the clue at row 1, column 1 has no room for",
		patches + "marks:/. . ./. . ./a a .":  "this covers none",
	} {
		b, p := typed(text)
		if step := must(hint.Next(t.Context(), b, p, hint.Options{})).Steps[0]; !strings.Contains(step.Why, want) {
			t.Errorf("got %q, want %q", step.Why, want)
		}
	}
}

func TestMistakesInOneRowAreToldApart(t *testing.T) {
	b, p := typed(queens + "marks:/Qx../..../..../....")
	steps := must(hint.Next(t.Context(), b, p, hint.Options{})).At(hint.Where)
	if len(steps) != 2 || steps[1].Text != "There is another mistake in row 1." {
		t.Errorf("got %+v", steps)
	}
}

func TestABoardWithSeveralSolutionsOwnsUpToItsChoice(t *testing.T) {
	b, p := typed(striped)
	if !slices.ContainsFunc(walk(t, b, p), func(s hint.Step) bool {
		return s.Technique == hint.Trial && strings.Contains(s.Why, "several solutions")
	}) {
		t.Error("no step is a trial")
	}
}

func TestWendGoesLetterByLetter(t *testing.T) {
	b, answer := generated(t, puzzle.GameWend, 5, 1)
	var p puzzle.Position
	for range slices.Concat(answer...) {
		step := must(hint.Next(t.Context(), b, p, hint.Options{})).Steps[0]
		if begun := len(step.Moves[0]) > 1; begun != (step.Technique == "next-letter") {
			t.Fatalf("got %+v", step)
		}
		p.Moves = append(p.Moves, step.Moves...)
	}
	if j := must(hint.Judge(t.Context(), b, p)); j.Verdict != hint.Solved {
		t.Errorf("a hint for each letter left the board %s", j.Verdict)
	}
}

func TestClimb(t *testing.T) {
	fits := func(known string) (words []string) {
		for _, step := range must(hint.Climb(t.Context(), strings.Fields(known), hint.Options{})).Steps {
			words = append(words, step.Technique)
			words = append(words, step.Words...)
		}
		return words
	}
	for known, want := range map[string][]string{
		"cold c?r? warm ward card":           {"fits-gap", "CORD"},
		"bold cold cord ???? ward warm worm": {"fits-gap", "CARD", "WORD"},
		"cold cord warm ward jazz":           {hint.Mistake},
	} {
		if got := fits(known); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", known, got, want)
		}
	}
	if got := fits("fiat fist flat flaw flow"); !slices.Contains(got, "BLOW") || !slices.Contains(got, "FISH") || slices.Contains(got, "FLAW") {
		t.Errorf("the ends are %v", got)
	}
	if got := fits("cold warm"); !slices.Contains(got, "CORD") || !slices.Contains(got, "WARD") || slices.Contains(got, "BOLD") {
		t.Errorf("between COLD and WARM are %v", got)
	}
	for _, known := range []string{"", "????", "cat cold", "c4t", "a b c d e f"} {
		if _, err := hint.Climb(t.Context(), strings.Fields(known), hint.Options{}); !errors.Is(err, hint.ErrBadPosition) {
			t.Errorf("%q gave %v", known, err)
		}
	}
}

// lamps is a game with no ladder: light just one of two cells.
type lamps struct{}

func (lamps) Game() puzzle.Game    { return "lamps" }
func (lamps) Validate() error      { return nil }
func (lamps) Text() string         { return "lamps" }
func (lamps) Size() (int, int)     { return 1, 2 }
func (lamps) Form() puzzle.Form    { return puzzle.Form{Rows: 1, Cols: 2, Max: 1} }
func (lamps) Contradiction() error { return nil }

func (lamps) Check(answer [][]int) error {
	if answer[0][0] == answer[0][1] {
		return &puzzle.Violation{Rule: "one"}
	}
	return nil
}

func (lamps) Search(_ context.Context, found func([][]int) bool) error {
	_ = found([][]int{{0, 1}}) && found([][]int{{1, 0}})
	return nil
}

// lostLamps judges and hints for itself.
type lostLamps struct{ lamps }

func (lostLamps) JudgePosition(_ context.Context, p puzzle.Position) (hint.Judgement, error) {
	return hint.Judgement{Verdict: hint.Mistakes, Count: len(p.Moves)}, nil
}

func (lostLamps) NextSteps(context.Context, puzzle.Position, int) ([]hint.Step, error) {
	return []hint.Step{{Technique: "undo", Where: "Look back.", Moves: [][]int{{7}}}, {Technique: "more"}}, nil
}

func TestAGameWithNoLadder(t *testing.T) {
	advice := must(hint.Next(t.Context(), lamps{}, puzzle.Position{Marks: []puzzle.Entry{{Value: 0}}}, hint.Options{}))
	if want := []puzzle.Entry{{Cell: puzzle.Cell{Col: 1}, Value: 1}}; advice.Verdict != hint.Fine || advice.Steps[0].Technique != hint.Trial || !slices.Equal(advice.Steps[0].Sets, want) {
		t.Errorf("got %+v", advice)
	}
	for col := range 2 {
		lit := puzzle.Position{Marks: []puzzle.Entry{{Cell: puzzle.Cell{Col: col}, Value: 1}}}
		if j := must(hint.Judge(t.Context(), lamps{}, lit)); j.Verdict != hint.Solved {
			t.Errorf("%+v is %s", lit, j.Verdict)
		}
	}
	if _, err := hint.Grade(t.Context(), lamps{}); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("grading gave %v", err)
	}

	p := puzzle.Position{Moves: [][]int{{1}, {2}}}
	advice = must(hint.Next(t.Context(), lostLamps{}, p, hint.Options{}))
	if advice.Count != 2 || len(advice.Steps) != 1 || !reflect.DeepEqual(advice.Steps[0].Figure.Known.Position, p) || advice.At(hint.Where)[0].Moves != nil {
		t.Errorf("a game's own abilities gave %+v", advice)
	}
}

func TestRewordCountsFromOne(t *testing.T) {
	b, _ := typed(queens)
	const want = "queens at (row 1, column 3) and (row 2, column 4) share the region at row 1, column 3 in row 1"
	if got := hint.Reword("queens at [0,2] and [1,3] share region 2 in row 0", b, nil); got != want {
		t.Errorf("got %q", got)
	}
}
