package puzzle_test

import (
	"errors"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func wantViolation(t *testing.T, err error, rule, message string) {
	t.Helper()
	var v *puzzle.Violation
	if rule == "" && err == nil {
		return
	}
	if !errors.As(err, &v) || v.Rule != rule || !strings.Contains(v.Message, message) {
		t.Errorf("got %#v, want rule %q with %q", err, rule, message)
	}
}

func TestCheckNamesTheRuleAndTheCells(t *testing.T) {
	open := &puzzle.Tango{Grid: []string{"....", "....", "....", "...."}}
	tests := []struct {
		board                 puzzle.Board
		answer, rule, message string
	}{
		{queens(), "0100 0001 1000 0010", "", ""},
		{queens(), "0100 0001 1000", "shape", "3 rows, but needs 4"},
		{queens(), "0100 0001 1000 001", "shape", "row 3 of the answer has 3"},
		{queens(), "0200 0001 1000 0010", "range", "2 at [0,1]"},
		{queens(), "0100 0000 1000 0010", "row", "row 1 has no queen"},
		{queens(), "0101 0001 1000 0010", "row", "[0,1] and [0,3] share row 0"},
		{queens(), "0100 0001 0100 0010", "column", "[0,1] and [2,1] share column 1"},
		{queens(), "0100 0010 1000 0001", "touch", "queens at [0,1] and [1,2] touch"},
		{&puzzle.Queens{Grid: digits("1122 1121 3344 3344")}, "0100 0001 1000 0010", "region", "share region 1"},
		{&puzzle.Queens{Grid: digits("1122 1122 3344 3345")}, "0100 0001 1000 0010", "regions", "5 regions"},

		{tango(), "1001 0110 0101 1010", "", ""},
		{tango(), "0001 0110 0101 1010", "given", "[0,0] is a given sun"},
		{open, "1110 0001 0101 1010", "run", "three suns in a run at [0,0], [0,1] and [0,2]"},
		{open, "1101 0010 0101 1010", "balance", "row 0 has 3 suns"},
		{open, "1010 1010 0101 1001", "balance", "column 0 has 3 suns"},
		{tango(), "1010 0101 0101 1010", "equal", "[0,1] and [0,2] are joined by ="},
		{tango(), "1001 0011 0110 1100", "opposite", "both moons"},

		{sudoku(), "1234 3412 2143 4321", "", ""},
		{sudoku(), "2134 3412 2143 4321", "given", "[0,0] is a given 1"},
		{sudoku(), "1224 3412 2143 4321", "row", "two 2s in row 0, at [0,1] and [0,2]"},
		{sudoku(), "1243 3412 2143 4321", "column", "two 4s in column 2"},
		{&puzzle.Sudoku{Grid: digits("0000 0000 0000 0000")}, "1234 2341 3412 4123", "box", "two 2s in box 0"},

		{zip(), "123 654 789", "", ""},
		{zip(), "123 654 788", "repeat", "step 8 is at both [2,1] and [2,2]"},
		{zip(), "123 456 789", "gap", "steps 3 at [0,2] and 4 at [1,0]"},
		{zip(), "167 258 349", "wall", "between [1,1] and [0,1]"},
		{zip(), "987 456 321", "start", "not on 1 at [0,0]"},
		{&puzzle.Zip{Grid: digits("103 000 204")}, "123 654 789", "order", "reaches 3 at [0,2] before 2"},
		{zip(), "123 894 765", "order", "reaches 4 at [2,2] before 3"},
		{&puzzle.Zip{Grid: digits("100 000 002")}, "123 894 765", "end", "ends at [1,1]"},

		{patches(), "112 112 333", "", ""},
		{patches(), "111 112 333", "rectangle", "patch 1"},
		{patches(), "212 112 333", "clue", "clue 1 at [0,0] lies in patch 2"},
		{patches(), "122 122 333", "fit", "2 high and 1 wide, but the clue at [0,0] asks for a square patch of area 4"},
		{patches(), "112 112 332", "fit", "area 3"},

		{wend(), "012 5876", "", ""},
		{wend(), "5876 012", "", ""},
		{wend(), "012 587", "lengths", "[3 3], but need [3 4]"},
		{wend(), "210 5876", "word", `"TAC"`},
		{wend(), "013 5876", "blocked", "[1,0]"},
		{wend(), "012 2587", "repeat", "[0,2] is used twice"},
		{wend(), "012 5678", "gap", "[1,2] and 6 at [2,0]"},
		{&puzzle.Wend{Grid: wend().Grid, Lengths: []int{3, 4}, Extra: []string{"TAC"}}, "210 5876", "", ""},
	}
	for _, test := range tests {
		t.Run(string(test.board.Game())+"/"+test.answer, func(t *testing.T) {
			wantViolation(t, test.board.Check(digits(test.answer)), test.rule, test.message)
		})
	}
}

func TestContradictionGivesThePlainCause(t *testing.T) {
	tests := []struct{ text, rule, message string }{
		{"queens\n" + strings.Repeat("12345677\n", 8), "regions", "7 regions on an 8x8 board"},
		{"sudoku\n....\n....\n3..3\n....", "row", "two 3s in row 2"},
		{"tango\nSSS.\n....\n....\n....", "run", "three suns"},
		{"tango\n..\n..\nequal: 0,0 0,1\nopposite: 0,1 0,0", "sign", "both = and x"},
		{"zip\n1..\n...\n..3", "numbers", "2 is missing"},
		{"zip\n1.2\n...\n..2", "numbers", "2 stands at both"},
		{"zip\n1..\n...\n...", "numbers", "only the number 1"},
		{"zip\n1.\n.2", "end", "no path through all 4 cells"},
		{"patches\n5 . .\n. . .\n. . 4", "clue", "area 5"},
		{"patches\n3 . .\n. . .\n. . 4", "area", "need 7 cells, but the board has 9"},
		{"wend\nCAT\n##D\nSGO\nlengths: 3 3", "lengths", "add up to 6, but the board has 7"},
	}
	for _, test := range tests {
		p, err := read(test.text, "")
		if err != nil {
			t.Fatalf("%q: %v", test.text, err)
		}
		wantViolation(t, p.(puzzle.Board).Contradiction(), test.rule, test.message)
	}
	for _, p := range samples() {
		if b, ok := p.(puzzle.Board); ok {
			wantViolation(t, b.Contradiction(), "", "")
		}
	}
}

func TestCrossclimbCheck(t *testing.T) {
	const words = "CAT DOG COT DOT BAT"
	for _, test := range []struct{ ladder, rule, message string }{
		{"BAT CAT COT DOT DOG", "", ""},
		{"HOG DOG DOT COT CAT BAT RAT", "", ""},
		{"BAT CAT COT DOT DOG HOG", "shape", ""},
		{"BAT CAT COT DOT DOE", "shape", ""},
		{"CAT BAT COT DOT DOG", "step", "BAT and COT"},
		{"RATS BAT CAT COT DOT DOG HOG", "length", "RATS"},
		{"R4T BAT CAT COT DOT DOG HOG", "length", "R4T"},
		{"RAT BAT CAT COT DOT DOG DOT", "repeat", "DOT"},
	} {
		climb := puzzle.Climb{Words: strings.Fields(words), Ladder: strings.Fields(test.ladder)}
		wantViolation(t, crossclimb().Check(climb), test.rule, test.message)
	}
}

func TestRareWords(t *testing.T) {
	b := &puzzle.Wend{Grid: []string{"XISSIXRAJAORIGAMI"}, Extra: []string{"RAJA"}}
	answer := [][]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8, 9}, {10, 11, 12, 13, 14, 15, 16}}
	if got := b.RareWords(answer); len(got) != 1 || got[0] != "XIS" {
		t.Errorf("got %v, want only XIS", got)
	}
}
