package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func TestCellsMayBeNamedFromOne(t *testing.T) {
	for _, signs := range []string{
		"equal: r1c2-r1c3\nopposite: R2C1 R2C2", "equal: B1=C1\nopposite: A2xB2", "B1 = C1\nr2c1 × r2c2",
		"signs: b1=c1, a2 != b2", "Signs:\n- B1 = C1\n- A2 x B2", "equal\tB1\tC1\nopposite A2 and B2", "equal:\n  B1-C1\nopposite:\n  A2-B2",
	} {
		wantPuzzle(t, "S...\n....\n....\n...M\n"+signs, puzzle.GameTango, tango())
	}
	for _, walls := range []string{"walls: r1c2-r2c2", "wall between B1 and B2", "Walls:\nB1-B2\nr2c2 r1c2", "walls: 0.0,1.0 1.0,1.0"} {
		wantPuzzle(t, "1 . 2\n. . .\n3 . 4\n"+walls, puzzle.GameZip, zip())
	}
	wantPuzzle(t, `{"grid": [[1,0,2],[0,0,0],[3,0,4]], "walls": [["B1","r2c2"]]}`, puzzle.GameZip, zip())
	wantPuzzle(t, "  A B C D\n1 S . . .\n2 . . . .\n3 . . . .\n4 . . . M\nB1=C1 A2xB2", puzzle.GameTango, tango())
}

func TestMarksMayBeDrawnBetweenCells(t *testing.T) {
	for _, text := range []string{
		"S .=. .\n.x. . .\n. . . .\n. . . M",
		"Tango 12\nS   . = .   .\n\n. × .   .   .\n.   .   .   .\n.   .   .   M\nSaved at noon",
		"  A B C D\n1 S .=. .\n2 .x. . .\n3 . . . .\n4 . . . M",
		"S.=..\n....\n....\n...M\nopposite: A2-B2",
		"+---+---+---+---+\n| S |   =   |   |\n+---+---+---+---+\n|   x   |   |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n|   |   |   | M |\n+---+---+---+---+",
	} {
		wantPuzzle(t, text, puzzle.GameTango, tango())
	}
	for _, text := range []string{
		"1 . 2\n  -\n. . .\n3 . 4",
		"  1   .   2\n     ───\n  .   .   .\n  3   .   4",
		"+-----+\n|1 . 2|\n|  -  |\n|. . .|\n|     |\n|3 . 4|\n+-----+",
		"+--+--+--+\n| 1     2|\n+  +--+  +\n|        |\n+  +  +  +\n| 3     4|\n+--+--+--+",
		"+---+---+---+\n| 1 |   | 2 |\n+---+===+---+\n|   |   |   |\n+---+---+---+\n| 3 |   | 4 |\n+---+---+---+",
	} {
		wantPuzzle(t, text, puzzle.GameZip, zip())
	}
	wantPuzzle(t, "+---+---+\n|. .|. .|\n|   |   |\n|. .|. .|\n+---+---+\n|. .|. .|\n|   |   |\n|. .|. .|\n+---+---+", puzzle.GameQueens, queens())
}

// drawMarks types a grid with a character, or a space, on each edge.
func drawMarks(rows []string, gap string, mark func(a, b cell) string) string {
	var text strings.Builder
	for r, row := range rows {
		var cells, below []string
		for c, symbol := range row {
			if c > 0 {
				cells, below = append(cells, mark(cell{Row: r, Col: c - 1}, cell{Row: r, Col: c})), append(below, " ")
			}
			if cells = append(cells, string(symbol)); r+1 < len(rows) {
				below = append(below, strings.ReplaceAll(mark(cell{Row: r, Col: c}, cell{Row: r + 1, Col: c}), "|", "-"))
			}
		}
		fmt.Fprintf(&text, "%s\n%s\n", strings.Join(cells, gap), strings.Join(below, gap))
	}
	return text.String()
}

// A drawing may be refused where it is ambiguous, as when a row has a wall between every two cells.
func TestDrawnMarksAreNeverMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const boards = 600
	refused := 0
	for i := range boards {
		drawn, density := map[string][]puzzle.Pair{}, 2+random.IntN(12)
		marks, rows := []string{"=", "x"}, tango().Grid
		if i%2 == 0 {
			marks, rows = []string{"|"}, []string{"1...", ".3..", "....", "4..2"}
		}
		text := drawMarks(rows, strings.Repeat(" ", i%3), func(a, b cell) string {
			if random.IntN(density) > 0 {
				return " "
			}
			mark := marks[random.IntN(len(marks))]
			drawn[mark] = append(drawn[mark], puzzle.Pair{a, b})
			return mark
		})
		var want puzzle.Puzzle = &puzzle.Tango{Grid: rows, Equal: drawn["="], Opposite: drawn["x"]}
		if i%2 == 0 {
			want = &puzzle.Zip{Grid: digits("1000 0300 0000 4002"), Walls: drawn["|"]}
		}
		puzzle.Normalize(want)
		if got, err := read(text, want.Game()); err != nil {
			refused++
			t.Logf("%s%v", text, err)
		} else if got.Text() != want.Text() {
			t.Errorf("%s was read as\n%s", text, got.Text())
		}
	}
	if refused > boards/20 {
		t.Errorf("%d of %d were refused", refused, boards)
	}
}

func TestDoubtfulMarksAreRefused(t *testing.T) {
	const tangoRows, zipRows = "S...\n....\n....\n...M\n", "1 . 2\n. . .\n3 . 4\n"
	for _, test := range []struct {
		game       puzzle.Game
		text, want string
	}{
		{"tango", "S . . .\n =\n. . . .\n. . . .\n. . . M", "line 2: can't tell which cells a mark stands between"},
		{"tango", "S = . . .\n    x\n. . . .\n. . . .\n. . . M", "line 2: can't tell which cells"},
		{"tango", "S . . . =\n. . . .\n. . . .\n. . . M", "line 1"},
		{"tango", tangoRows + "  x", "line 5"},
		{"tango", tangoRows + "1,2,x,2,2", "line 5: can't tell what these cells are"},
		{"tango", tangoRows + "equal: A1=B1=C1=D1", "line 5: can't tell which cells belong together"},
		{"tango", tangoRows + "A1=B1, C1-D1", "line 5: can't tell which cells belong together"},
		{"tango", tangoRows + "equal: A1 x B1", "a sign disagrees"},
		{"tango", tangoRows + "equal: r0c0-r0c1", `"r0c0" is not a cell`},
		{"tango", "4 S . . .\n3 . . . .\n2 . . . .\n1 . . . M\nA1 = B1", "the rows are labelled otherwise"},
		{"tango", "  1 2 3 4\nA S . . .\nB . . . .\nC . . . .\nD . . . M\nA1 = B1", "the rows are labelled otherwise"},
		{"zip", zipRows + "walls: [-1,0]-[0,0]", "line 4: write each pair"},
		{"zip", "1 - 2\n  -\n- - -\n3 - 4", "line 2"},
		{"zip", "|1|.║2|\n|.|.|.|\n|3|.|4|", "line 1"},
		{"sudoku", strings.Repeat("1 . | . . | . .\n", 6), "other boxes"},
		{"sudoku", "1.....\n......\n......\n------\n......\n......\n.....2", "line 4 draws other boxes"},
		{"sudoku", "+-+-----+\n|1|. . .|\n| +-+   |\n|. .|. .|\n+---+---+\n|. .|. .|\n|   |   |\n|. .|. .|\n+---+---+", "other boxes"},
	} {
		t.Run(test.text, func(t *testing.T) {
			_, err := read(test.text, test.game)
			wantError(t, err, test.want)
		})
	}
}
