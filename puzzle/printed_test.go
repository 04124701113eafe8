package puzzle_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/render"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func printed(t *testing.T, b puzzle.Board, answer [][]int, colour bool) string {
	t.Helper()
	var text strings.Builder
	if err := render.Terminal(&text, b, answer, colour); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// textOf is Text, but for the order of Wend's lengths.
func textOf(p puzzle.Puzzle) string {
	if wend, ok := p.(*puzzle.Wend); ok {
		slices.Sort(wend.Lengths)
	}
	return p.Text()
}

func TestTheTerminalBoardReadsBack(t *testing.T) {
	wide := &puzzle.Patches{Rows: 10, Cols: 12, Clues: []puzzle.Clue{{Area: 120, Shape: puzzle.ShapeWide}}}
	inPieces := &puzzle.Queens{Grid: digits("11222 13322 33422 54444 55511")}
	largest := &puzzle.Queens{}
	for r := range 20 {
		largest.Grid = append(largest.Grid, slices.Repeat([]int{r + 1}, 20))
	}
	all := []puzzle.Board{queens(), tango(), sudoku(), zip(), patches(), wend(), wide, inPieces, largest}
	for _, p := range boards() {
		for seed := range 12 {
			b, err := solvers.Generate(t.Context(), p.Game(), 0, uint64(seed))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, b)
		}
	}
	for _, b := range all {
		rows, cols := b.Size()
		headline := fmt.Sprintf("zip.png: %s %dx%d, solved by the native solver in 12µs\n", b.Game().Title(), rows, cols)
		solution, _ := solvers.Solve(t.Context(), b, solvers.Native) // a sample may have none
		texts := []string{printed(t, b, nil, false), printed(t, b, solution.Answer, false)}
		for _, text := range texts {
			for game, text := range map[puzzle.Game]string{b.Game(): text, "": headline + text} {
				if got, err := read(text, game); err != nil || textOf(got) != textOf(b) {
					t.Errorf("%s was read as %v, %v", text, got, err)
				}
			}
		}
		// In colour, only the colours may tell givens from the answer. That still has the same answer.
		text := printed(t, b, solution.Answer, true)
		if got, err := read(text, b.Game()); err == nil && solution.Answer != nil {
			if err := got.(puzzle.Board).Check(solution.Answer); err != nil {
				t.Errorf("%s was read as another board: %v", text, err)
			}
		}
	}
}

func TestSeveralTextFormsReadBack(t *testing.T) {
	var text string
	want := append(samples(), samples()...)
	for _, p := range want {
		text += p.Text()
	}
	reader := puzzle.NewReader(strings.NewReader(text+"queens\n12\n1"), "")
	for _, p := range want {
		if record, err := reader.Next(); err != nil || record.Puzzle.Text() != p.Text() {
			t.Fatalf("got %v, %v; want %v", record, err, p)
		}
	}
	_, err := reader.Next()
	wantError(t, err, fmt.Sprintf("line %d", strings.Count(text, "\n")+3))
	if _, err := reader.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v after the last puzzle", err)
	}
	wantPuzzle(t, "pinpoint\nwaltz\ntango\nrumba", "", &puzzle.Pinpoint{Clues: []string{"waltz", "tango", "rumba"}})
}
