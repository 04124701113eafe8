package puzzle_test

import (
	"strings"
	"testing"

	"agentsolve/puzzle"
)

type cell = puzzle.Cell

// digits reads a grid written as "12 34", a word a row.
func digits(rows string) [][]int {
	var grid [][]int
	for word := range strings.FieldsSeq(rows) {
		var row []int
		for _, d := range word {
			row = append(row, int(d-'0'))
		}
		grid = append(grid, row)
	}
	return grid
}

func pair(r1, c1, r2, c2 int) puzzle.Pair { return puzzle.Pair{{Row: r1, Col: c1}, {Row: r2, Col: c2}} }

func queens() *puzzle.Queens { return &puzzle.Queens{Grid: digits("1122 1122 3344 3344")} }

func tango() *puzzle.Tango {
	return &puzzle.Tango{
		Grid:  []string{"S...", "....", "....", "...M"},
		Equal: []puzzle.Pair{pair(0, 1, 0, 2)}, Opposite: []puzzle.Pair{pair(1, 0, 1, 1)},
	}
}

func sudoku() *puzzle.Sudoku { return &puzzle.Sudoku{Grid: digits("1000 0000 0040 0301")} }

func zip() *puzzle.Zip {
	return &puzzle.Zip{Grid: digits("102 000 304"), Walls: []puzzle.Pair{pair(0, 1, 1, 1)}}
}

func patches() *puzzle.Patches {
	return &puzzle.Patches{Rows: 3, Cols: 3, Clues: []puzzle.Clue{
		{Cell: cell{Row: 0, Col: 0}, Area: 4, Shape: puzzle.ShapeSquare},
		{Cell: cell{Row: 0, Col: 2}, Shape: puzzle.ShapeTall},
		{Cell: cell{Row: 2, Col: 1}, Area: 3, Shape: puzzle.ShapeAny},
	}}
}

func wend() *puzzle.Wend {
	return &puzzle.Wend{Grid: []string{"CAT", "##D", "SGO"}, Lengths: []int{3, 4}}
}

func crossclimb() *puzzle.Crossclimb {
	return &puzzle.Crossclimb{Length: 3, Clues: []string{"Pet: purrs", "", "3. Folding bed", "Small spot", ""}, EndsClue: "Two animals"}
}

func samples() []puzzle.Puzzle {
	return []puzzle.Puzzle{
		queens(), tango(), sudoku(), zip(), patches(), wend(), crossclimb(),
		&puzzle.Pinpoint{Clues: []string{"7", "2. Place", "Zip"}},
	}
}

func read(text string, game puzzle.Game) (puzzle.Puzzle, error) {
	record, err := puzzle.NewReader(strings.NewReader(text), game).Next()
	return record.Puzzle, err
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}
