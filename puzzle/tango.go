package puzzle

import (
	"errors"
	"fmt"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

const maxTangoSize = 12

// The symbols of a Tango grid.
const (
	tangoSun   = 'S'
	tangoMoon  = 'M'
	tangoEmpty = '.'
	tangoCure  = "write S for a sun, M for a moon and . for neither"
)

// Tango asks for as many suns as moons in each row and column, never three
// alike in a run, and every sign obeyed. An answer is a 0/1 grid, 1 for a sun.
type Tango struct {
	// Grid holds rows such as "S..M..": a given sun, moon, or neither.
	Grid []string `json:"grid"`
	// Equal joins cells that are alike (=).
	Equal []Pair `json:"equal"`
	// Opposite joins cells that differ (x).
	Opposite []Pair `json:"opposite"`
}

// Game implements Puzzle.
func (*Tango) Game() Game { return GameTango }

// Size implements Board.
func (t *Tango) Size() (rows, cols int) { return gridSize(t.Grid) }

// Form implements Board.
func (t *Tango) Form() Form { return Form{Rows: len(t.Grid), Cols: len(t.Grid), Max: 1} }

// Validate accepts a square with an even side of up to 12 cells.
func (t *Tango) Validate() error {
	if err := validateSymbols(t.Grid, "SM.", tangoCure); err != nil {
		return err
	}
	if err := validateSquare(GameTango, t.Grid, maxTangoSize); err != nil {
		return err
	}
	n := len(t.Grid)
	if n%2 != 0 {
		return fmt.Errorf("the board is %dx%[1]d, but a Tango board has an even size", n)
	}
	return errors.Join(validatePairs("equal", t.Equal, n, n), validatePairs("opposite", t.Opposite, n, n))
}

// Text implements Puzzle.
func (t *Tango) Text() string {
	return gridText(GameTango, symbolCells(t.Grid)) + pairsText("equal", t.Equal) + pairsText("opposite", t.Opposite)
}

// MarshalJSON adds the game's name to the fields.
func (t *Tango) MarshalJSON() ([]byte, error) {
	return marshalPuzzle(GameTango, Tango{t.Grid, sortedPairs(t.Equal), sortedPairs(t.Opposite)})
}

// Contradiction finds givens that break a rule, and an edge with both signs.
func (t *Tango) Contradiction() error {
	for _, p := range t.Equal {
		if hasPair(t.Opposite, p[0], p[1]) {
			return violation("sign", p[:], "%v and %v are joined by both = and x", p[0], p[1])
		}
	}
	return t.checkSymbols(func(c Cell) byte { return t.Grid[c.Row][c.Col] })
}

// Check implements Board.
func (t *Tango) Check(answer [][]int) error {
	if err := t.Form().Check(answer); err != nil {
		return err
	}
	symbol := func(c Cell) byte { return [...]byte{tangoMoon, tangoSun}[answer[c.Row][c.Col]] }
	for cell := range cellsOf(answer) {
		if given := t.Grid[cell.Row][cell.Col]; given != tangoEmpty && given != symbol(cell) {
			return violation("given", []Cell{cell}, "%v is a given %s, but the answer has a %s",
				cell, tangoName(given), tangoName(symbol(cell)))
		}
	}
	return t.checkSymbols(symbol)
}

// checkSymbols applies the rules to a board that may have empty cells.
func (t *Tango) checkSymbols(symbol func(Cell) byte) error {
	for _, line := range linesOf(len(t.Grid)) {
		if err := checkTangoLine(line, symbol); err != nil {
			return err
		}
	}
	for _, p := range t.Equal {
		if a, b := symbol(p[0]), symbol(p[1]); a != b && a != tangoEmpty && b != tangoEmpty {
			return violation("equal", p[:], "%v and %v are joined by = but differ", p[0], p[1])
		}
	}
	for _, p := range t.Opposite {
		if a := symbol(p[0]); a == symbol(p[1]) && a != tangoEmpty {
			return violation("opposite", p[:], "%v and %v are joined by x but are both %ss", p[0], p[1], tangoName(a))
		}
	}
	return nil
}

func checkTangoLine(line unit, symbol func(Cell) byte) error {
	for _, kind := range [...]byte{tangoSun, tangoMoon} {
		count, run := 0, 0
		for i := range line.len() {
			if symbol(line.cell(i)) != kind {
				run = 0
				continue
			}
			count++
			if run++; run == 3 {
				cells := []Cell{line.cell(i - 2), line.cell(i - 1), line.cell(i)}
				return violation("run", cells, "three %ss in a run at %s", tangoName(kind), plain.List(cells, "and"))
			}
		}
		if half := line.len() / 2; count > half {
			cells := line.cellsWhere(func(c Cell) bool { return symbol(c) == kind })
			return violation("balance", cells, "%v has %d %ss, but needs %d of each", line, count, tangoName(kind), half)
		}
	}
	return nil
}

func tangoName(symbol byte) string {
	if symbol == tangoSun {
		return "sun"
	}
	return "moon"
}

func (t *Tango) normalize() {
	upperRows(t.Grid)
	t.Equal, t.Opposite = sortedPairs(t.Equal), sortedPairs(t.Opposite)
}

func (*Tango) fromCells(cells [][]string) (Puzzle, error) {
	grid, err := text.ReadSymbols(cells, readTangoCell, tangoCure)
	return &Tango{Grid: grid}, err
}

func readTangoCell(cell string) (byte, bool) {
	switch cell {
	case "s", "sun", "☀", "●", "🌞", "🟠", "🟡":
		return tangoSun, true
	case "m", "moon", "☾", "☽", "🌙", "🌛", "🌜", "🔵":
		return tangoMoon, true
	}
	// In an answer 0 is a moon, so it can't be trusted to mean an empty cell.
	return tangoEmpty, cell != "0" && text.IsEmptyCell(cell)
}

func (*Tango) textForm() text.Form {
	return text.Form{Pairs: []text.PairList{{Name: "equal", Mark: text.Equals}, {Name: "opposite", Mark: text.Cross}}, BracketsGivens: true}
}

func (t *Tango) setPairs(g text.Grid) {
	t.Equal, t.Opposite = pairsOf(g, text.Equals), pairsOf(g, text.Cross)
}
