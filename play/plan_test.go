package play

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

func lines(plan Plan) []string {
	var all []string
	for _, gesture := range plan {
		all = append(all, gesture.String())
	}
	return all
}

func smallQueens() (*puzzle.Queens, [][]int) {
	return &puzzle.Queens{Grid: [][]int{{1, 1, 2, 2}, {1, 2, 2, 2}, {3, 3, 4, 2}, {3, 4, 4, 4}}},
		[][]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}
}

func TestNewPlan(t *testing.T) {
	const x, q, s, m = vision.EntryCross, vision.EntryQueen, vision.EntrySun, vision.EntryMoon
	queens, crowns := smallQueens()
	tango := &puzzle.Tango{Grid: []string{"SMSM", "MSMS", "SMSM", "...."}}
	suns := [][]int{{1, 0, 1, 0}, {0, 1, 0, 1}, {1, 0, 1, 0}, {0, 1, 0, 1}}
	digits := [][]int{
		{1, 2, 3, 4, 5, 6}, {4, 5, 6, 1, 2, 3}, {2, 3, 1, 5, 6, 4}, {5, 6, 4, 2, 3, 1}, {3, 1, 2, 6, 4, 5}, {6, 4, 5, 3, 1, 2},
	}
	sudoku := &puzzle.Sudoku{Grid: append([][]int{{0, 0, 0, 4, 5, 6}}, digits[1:]...)}
	zip, steps := &puzzle.Zip{Grid: [][]int{{1, 0, 0}, {2, 0, 0}}}, [][]int{{1, 2, 3}, {6, 5, 4}}
	patches := &puzzle.Patches{Rows: 2, Cols: 3, Clues: []puzzle.Clue{
		{Cell: puzzle.Cell{}, Area: 4, Shape: "square"}, {Cell: puzzle.Cell{Col: 2}, Shape: "tall"},
	}}
	tiling := [][]int{{1, 1, 2}, {1, 1, 2}}
	wend, paths := &puzzle.Wend{Grid: []string{"CAT", "GOD"}, Lengths: []int{3, 3}}, [][]int{{0, 1, 2}, {5, 4, 3}}

	for _, test := range []struct {
		name            string
		board           puzzle.Board
		entries, answer [][]int
		want            string
	}{
		{"queens blank", queens, nil, crowns, "click [0,1] twice; click [1,3] twice; click [2,0] twice; click [3,2] twice"},
		{
			"queens keeps the right one and the crosses, and removes the wrong one first",
			queens, [][]int{{x, q, x, x}, {0, 0, 0, x}, {0, 0, 0, 0}, {0, 0, q, q}}, crowns,
			"click [3,3]; click [1,3]; click [2,0] twice",
		},
		{"tango blank", tango, nil, suns, "click [3,0] twice; click [3,1]; click [3,2] twice; click [3,3]"},
		{
			"tango cycles wrong entries on", tango, [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {s, m, m, s}}, suns,
			"click [3,0]; click [3,1] twice",
		},
		{
			"sudoku types over a wrong digit", sudoku, append([][]int{{1, 3, 0, 0, 0, 0}}, slices.Repeat([][]int{make([]int, 6)}, 5)...),
			digits, `click [0,1]; type "2"; click [0,2]; type "3"`,
		},
		{"zip blank", zip, nil, steps, "drag [0,0] [0,1] [0,2] [1,2] [1,1] [1,0]"},
		{"zip resumes before a wrong turn", zip, [][]int{{1, 2, 0}, {0, 3, 4}}, steps, "drag [0,1] [0,2] [1,2] [1,1] [1,0]"},
		{"zip finished", zip, steps, steps, ""},
		{"patches blank", patches, nil, tiling, "drag [0,0] [1,1]; drag [0,2] [1,2]"},
		{"patches removes a wrong one", patches, [][]int{{7, 7, 5}, {0, 0, 5}}, tiling, "click [0,0]; drag [0,0] [1,1]"},
		{"wend blank", wend, nil, paths, "drag [0,0] [0,1] [0,2]; drag [1,2] [1,1] [1,0]"},
		{"wend redraws part of a word", wend, [][]int{{1, 1, 1}, {0, 2, 2}}, paths, "drag [1,2] [1,1] [1,0]"},
		{"wend redraws crossed words", wend, [][]int{{1, 1, 2}, {1, 2, 2}}, paths, "drag [0,0] [0,1] [0,2]; drag [1,2] [1,1] [1,0]"},
		{"wend finished in one colour", wend, [][]int{{1, 1, 1}, {1, 1, 1}}, paths, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			plan, err := NewPlan(&vision.Reading{Puzzle: test.board, Entries: test.entries}, test.answer)
			if got := strings.Join(lines(plan), "; "); err != nil || got != test.want {
				t.Errorf("got %q, %v\nwant %q", got, err, test.want)
			}
		})
	}
}

func TestNewPlanRefusesAnUncheckedAnswer(t *testing.T) {
	queens, crowns := smallQueens()
	crowns[0], crowns[1] = crowns[1], crowns[0]
	for _, reading := range []*vision.Reading{{Puzzle: queens}, {Puzzle: &puzzle.Pinpoint{}}} {
		if plan, err := NewPlan(reading, crowns); err == nil {
			t.Errorf("%s: planned %v", reading.Puzzle.Game(), plan)
		}
	}
}

func TestEveryGameCanBePlayed(t *testing.T) {
	for _, game := range puzzle.Games() {
		rules := rulesOf(game)
		if grid := game.IsGrid(); (rules.moves != nil) != grid || (rules.opening == nil) != grid || (rules.converse == nil) != grid {
			t.Errorf("%s has the wrong rules for its kind", game)
		}
	}
}

func TestOrderPlan(t *testing.T) {
	ladder := strings.Fields("A B C D E")
	for rows, want := range map[string]string{
		"A B C D E": "",
		"E D C B A": "",
		"B A C D E": "3 2",
		"E D A C B": "5 4; 6 5",
		"A B C E ?": "",
	} {
		layout := &vision.ClueLayout{Words: strings.Fields("- " + rows + " -"), Handles: make([]image.Rectangle, 7)}
		got := strings.Join(lines(orderPlan(layout, ladder)), "; ")
		if got = strings.NewReplacer("drag ", "", "the handle of row ", "").Replace(got); got != want {
			t.Errorf("rows %s: got drags %q, want %q", rows, got, want)
		}
	}
}

func TestPlainKeys(t *testing.T) {
	for text, want := range map[string]string{
		"Things with TEETH":           "things with teeth",
		"Crème brûlée, o’clock":       "creme brulee oclock",
		"one\ntwo\tthree\x1b[A; $(x)": "one two three a x",
		"___ 日本":                      "",
		strings.Repeat("abcde ", 50):  strings.TrimSpace(strings.Repeat("abcde ", 10)),
	} {
		if got := plainKeys(text); got != want {
			t.Errorf("plainKeys(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzPlainKeys(f *testing.F) {
	f.Add("İß\u2028ﬁ½\xff\r\n")
	plain := regexp.MustCompile(`^([a-z0-9]+( [a-z0-9]+)*)?$`)
	f.Fuzz(func(t *testing.T, text string) {
		if keys := plainKeys(text); !plain.MatchString(keys) || len(keys) > maxTyped {
			t.Errorf("plainKeys(%q) = %q", text, keys)
		}
	})
}
