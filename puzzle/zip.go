package puzzle

import (
	"strconv"

	"agentsolve/puzzle/internal/text"
)

const maxZipSize = 12

// Zip asks for one path through every cell, from 1 through the numbers in
// order to the highest, crossing no wall. An answer gives each cell's step
// along the path, from 1.
type Zip struct {
	// Grid holds the numbers, 0 for a cell with none.
	Grid [][]int `json:"grid"`
	// Walls are the edges that the path may not cross.
	Walls []Pair `json:"walls"`
}

// Game implements Puzzle.
func (*Zip) Game() Game { return GameZip }

// Size implements Board.
func (z *Zip) Size() (rows, cols int) { return gridSize(z.Grid) }

// Form implements Board.
func (z *Zip) Form() Form {
	rows, cols := z.Size()
	return Form{Rows: rows, Cols: cols, Min: 1, Max: rows * cols}
}

// Validate accepts a rectangle of up to 12 cells a side.
func (z *Zip) Validate() error {
	if err := validateRectangle(GameZip, z.Grid, maxZipSize); err != nil {
		return err
	}
	rows, cols := z.Size()
	if err := validateNumbers(z.Grid, rows*cols); err != nil {
		return err
	}
	return validatePairs("walls", z.Walls, rows, cols)
}

// Text implements Puzzle.
func (z *Zip) Text() string {
	return gridText(GameZip, numberCells(z.Grid, ".")) + pairsText("walls", z.Walls)
}

// MarshalJSON adds the game's name to the fields.
func (z *Zip) MarshalJSON() ([]byte, error) {
	return marshalPuzzle(GameZip, Zip{z.Grid, sortedPairs(z.Walls)})
}

// Contradiction finds a missing or repeated number, and ends that no path
// through every cell can join.
func (z *Zip) Contradiction() error {
	stops, err := z.stops()
	if err != nil {
		return err
	}
	// Each step changes colour on a chessboard, which fixes the colour of the end.
	rows, cols := z.Size()
	first, last := stops[0], stops[len(stops)-1]
	if (distance(first.Row, last.Row)+distance(first.Col, last.Col))%2 != (rows*cols-1)%2 {
		return violation("end", []Cell{first, last}, "no path through all %d cells can start at %v and end at %v",
			rows*cols, first, last)
	}
	return nil
}

// stops returns the numbered cells in order.
func (z *Zip) stops() ([]Cell, error) {
	highest := 1
	for _, number := range cellsOf(z.Grid) {
		highest = max(highest, number)
	}
	stops, seen := make([]Cell, highest), make([]bool, highest)
	for cell, number := range cellsOf(z.Grid) {
		if number == 0 {
			continue
		}
		if seen[number-1] {
			other := stops[number-1]
			return nil, violation("numbers", []Cell{other, cell}, "the number %d stands at both %v and %v", number, other, cell)
		}
		stops[number-1], seen[number-1] = cell, true
	}
	for i := range seen {
		if !seen[i] {
			return nil, violation("numbers", nil, "the number %d is missing from the board", i+1)
		}
	}
	if rows, cols := z.Size(); highest == 1 && rows*cols > 1 {
		return nil, violation("numbers", stops, "the board has only the number 1, so the path has nowhere to end")
	}
	return stops, nil
}

// Check implements Board.
func (z *Zip) Check(answer [][]int) error {
	form := z.Form()
	if err := form.Check(answer); err != nil {
		return err
	}
	stops, err := z.stops()
	if err != nil {
		return err
	}
	path, taken := make([]Cell, form.Max), make([]bool, form.Max)
	for cell, step := range cellsOf(answer) {
		if taken[step-1] {
			return violation("repeat", []Cell{path[step-1], cell}, "step %d is at both %v and %v", step, path[step-1], cell)
		}
		path[step-1], taken[step-1] = cell, true
	}
	if err := z.checkMoves(path); err != nil {
		return err
	}
	return checkZipStops(path, stops, answer)
}

func (z *Zip) checkMoves(path []Cell) error {
	for i := 1; i < len(path); i++ {
		from, to := path[i-1], path[i]
		if !from.beside(to) {
			return violation("gap", []Cell{from, to}, "steps %d at %v and %d at %v are not side by side", i, from, i+1, to)
		}
		if hasPair(z.Walls, from, to) {
			return violation("wall", []Cell{from, to}, "the path crosses the wall between %v and %v", from, to)
		}
	}
	return nil
}

func checkZipStops(path, stops []Cell, steps [][]int) error {
	if path[0] != stops[0] {
		return violation("start", []Cell{path[0], stops[0]}, "the path starts at %v, not on 1 at %v", path[0], stops[0])
	}
	for i := 1; i < len(stops); i++ {
		if a, b := stops[i-1], stops[i]; steps[b.Row][b.Col] < steps[a.Row][a.Col] {
			return violation("order", []Cell{a, b}, "the path reaches %d at %v before %d at %v", i+1, b, i, a)
		}
	}
	if end, last := path[len(path)-1], stops[len(stops)-1]; end != last {
		return violation("end", []Cell{end, last}, "the path ends at %v, not on %d at %v", end, len(stops), last)
	}
	return nil
}

func (z *Zip) normalize() { z.Walls = sortedPairs(z.Walls) }

func (*Zip) fromCells(cells [][]string) (Puzzle, error) {
	grid, err := text.ReadCells(cells, func(cell string) (int, bool) {
		number, err := strconv.Atoi(cell)
		return number, err == nil || text.IsEmptyCell(cell)
	}, "write a number, or . for a cell with none")
	return &Zip{Grid: grid}, err
}

func (*Zip) textForm() text.Form {
	return text.Form{Pairs: []text.PairList{{Name: "walls", Mark: text.Border}}}
}

func (z *Zip) setPairs(g text.Grid) {
	z.Walls = pairsOf(g, text.Border)
}
