package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

const maxPatchesSize = 12

// A Shape limits the proportions of a patch.
type Shape string

// The shapes. Wide and tall exclude squares.
const (
	ShapeAny    Shape = "any"
	ShapeSquare Shape = "square"
	ShapeWide   Shape = "wide"
	ShapeTall   Shape = "tall"
)

var shapeNames = []string{string(ShapeAny), string(ShapeSquare), string(ShapeWide), string(ShapeTall)}

// A Clue describes the patch that covers its cell.
type Clue struct {
	Cell  Cell  `json:"cell"`
	Area  int   `json:"area,omitempty"` // 0 when any area will do
	Shape Shape `json:"shape"`
}

// UnmarshalJSON refuses a clue without a cell, which would pass for [0,0].
func (c *Clue) UnmarshalJSON(data []byte) error {
	var object jsonObject
	if json.Unmarshal(data, &object) != nil || object["cell"] == nil {
		return fmt.Errorf(`the clue %s has no cell; write {"cell": [row, col], "area": 6, "shape": "wide"}`, text.Quote(string(data)))
	}
	if err := object.checkKeys([]string{"cell", "area", "shape"}); err != nil {
		return err
	}
	for _, other := range [...]struct{ key, known string }{{"size", "area"}, {"number", "area"}, {"value", "area"}, {"type", "shape"}} {
		if object[other.key] != nil && object[other.known] == nil {
			return text.UnknownField(other.key, other.known)
		}
	}
	for _, key := range object.keysBesides("cell", "area", "shape", "name", "label", "note") {
		if (!object.has("area") || !object.has("shape")) && !text.IsNoteKey(wordsOf(key)) && !isBlank(object.value(key)) {
			return fmt.Errorf(`a clue has the unknown field %s; give its "area" and "shape", and nothing else that limits it`, text.Quote(key))
		}
	}
	type fieldsOnly Clue
	return json.Unmarshal(data, (*fieldsOnly)(c))
}

// Fits reports whether a rectangle has the clue's area and shape.
func (c Clue) Fits(height, width int) bool {
	if c.Area != 0 && c.Area != height*width {
		return false
	}
	switch c.Shape {
	case ShapeSquare:
		return height == width
	case ShapeWide:
		return width > height
	case ShapeTall:
		return height > width
	default:
		return true
	}
}

// wants words the clue for a message: "a wide patch of area 6".
func (c Clue) wants() string {
	text := "a patch"
	if c.Shape != ShapeAny {
		text = "a " + string(c.Shape) + " patch"
	}
	if c.Area != 0 {
		text += " of area " + strconv.Itoa(c.Area)
	}
	return text
}

// token spells the clue in the text form: "6w", "6", "w", or "a" for any patch.
func (c Clue) token() string {
	initial := string(cmp.Or(c.Shape, ShapeAny)[:1])
	if c.Area == 0 {
		return initial
	}
	return strconv.Itoa(c.Area) + strings.TrimPrefix(initial, "a")
}

// Patches asks for rectangles that tile the board, with one clue in each. An
// answer gives each cell the number of its clue, from 1.
type Patches struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// Clues are in reading order.
	Clues []Clue `json:"clues"`
}

// Game implements Puzzle.
func (*Patches) Game() Game { return GamePatches }

// Size implements Board.
func (p *Patches) Size() (rows, cols int) { return p.Rows, p.Cols }

// Form implements Board.
func (p *Patches) Form() Form { return Form{Rows: p.Rows, Cols: p.Cols, Min: 1, Max: len(p.Clues)} }

// Validate accepts a rectangle of up to 12 cells a side with at least one clue.
func (p *Patches) Validate() error {
	if err := validateSize(GamePatches, p.Rows, p.Cols, maxPatchesSize); err != nil {
		return err
	}
	if len(p.Clues) == 0 {
		return fmt.Errorf("the %s board has no clues", GamePatches.Title())
	}
	var taken [maxPatchesSize][maxPatchesSize]bool
	for _, clue := range p.Clues {
		switch shape := string(clue.Shape); {
		case !clue.Cell.within(p.Rows, p.Cols):
			return fmt.Errorf("the clue at %v is outside the %dx%d board; cells count from 0", clue.Cell, p.Rows, p.Cols)
		case taken[clue.Cell.Row][clue.Cell.Col]:
			return fmt.Errorf("two clues stand at %v", clue.Cell)
		case clue.Area < 0 || clue.Area > p.Rows*p.Cols:
			return fmt.Errorf("the clue at %v has area %d; write 1 to %d", clue.Cell, clue.Area, p.Rows*p.Cols)
		case !slices.Contains(shapeNames, shape):
			return fmt.Errorf("the clue at %v has the shape %s; %s", clue.Cell, text.Quote(shape), plain.Suggest(shape, shapeNames))
		}
		taken[clue.Cell.Row][clue.Cell.Col] = true
	}
	return nil
}

// Text implements Puzzle.
func (p *Patches) Text() string {
	cells := make([][]string, max(p.Rows, 0))
	for r := range cells {
		cells[r] = slices.Repeat([]string{"."}, max(p.Cols, 0))
	}
	for _, clue := range p.Clues {
		if clue.Cell.within(p.Rows, p.Cols) {
			cells[clue.Cell.Row][clue.Cell.Col] = clue.token()
		}
	}
	return gridText(GamePatches, cells)
}

// MarshalJSON adds the game's name to the fields.
func (p *Patches) MarshalJSON() ([]byte, error) { return marshalPuzzle(GamePatches, *p) }

// Contradiction finds a clue that no rectangle fits, and areas that can't add
// up to the board.
func (p *Patches) Contradiction() error {
	total, free := 0, 0
	for _, clue := range p.Clues {
		if !p.hasRoomFor(clue) {
			return violation("clue", []Cell{clue.Cell}, "the clue at %v asks for %s, and none fits a board of %dx%d",
				clue.Cell, clue.wants(), p.Rows, p.Cols)
		}
		total += clue.Area
		if clue.Area == 0 {
			free++
		}
	}
	if cells := p.Rows * p.Cols; total+free > cells || (free == 0 && total != cells) {
		return violation("area", nil, "the clues need %d cells, but the board has %d", total+free, cells)
	}
	return nil
}

func (p *Patches) hasRoomFor(clue Clue) bool {
	for height := 1; height <= p.Rows; height++ {
		for width := 1; width <= p.Cols; width++ {
			if clue.Fits(height, width) {
				return true
			}
		}
	}
	return false
}

// Check implements Board.
func (p *Patches) Check(answer [][]int) error {
	if err := p.Form().Check(answer); err != nil {
		return err
	}
	patches := make([][]Cell, len(p.Clues))
	for cell, number := range cellsOf(answer) {
		patches[number-1] = append(patches[number-1], cell)
	}
	for i, clue := range p.Clues {
		if got := answer[clue.Cell.Row][clue.Cell.Col]; got != i+1 {
			return violation("clue", []Cell{clue.Cell}, "clue %d at %v lies in patch %d, not its own", i+1, clue.Cell, got)
		}
		if err := checkPatch(i+1, clue, patches[i]); err != nil {
			return err
		}
	}
	return nil
}

// checkPatch checks the cells, in reading order, that an answer gives a clue.
func checkPatch(number int, clue Clue, cells []Cell) error {
	left, right := clue.Cell.Col, clue.Cell.Col
	for _, cell := range cells {
		left, right = min(left, cell.Col), max(right, cell.Col)
	}
	height, width := cells[len(cells)-1].Row-cells[0].Row+1, right-left+1
	if height*width != len(cells) {
		return violation("rectangle", cells, "patch %d, of the clue at %v, is not a rectangle", number, clue.Cell)
	}
	if !clue.Fits(height, width) {
		return violation("fit", cells, "patch %d is %d high and %d wide, but the clue at %v asks for %s",
			number, height, width, clue.Cell, clue.wants())
	}
	return nil
}

func (p *Patches) normalize() {
	for i, clue := range p.Clues {
		p.Clues[i].Shape = cmp.Or(Shape(strings.ToLower(string(clue.Shape))), ShapeAny)
	}
	slices.SortStableFunc(p.Clues, func(a, b Clue) int { return a.Cell.Compare(b.Cell) })
}

// patchesPrinted reads the signs that a terminal shows for the shapes.
var patchesPrinted = strings.NewReplacer("□", "s", "↔", "w", "↕", "t", "*", "a")

func (*Patches) textForm() text.Form { return text.Form{Printed: patchesPrinted} }

func (*Patches) fromCells(cells [][]string) (Puzzle, error) {
	// Among dots, a star more likely means any patch than an empty cell.
	dotted := slices.Contains(slices.Concat(cells...), ".")
	clues, err := text.ReadCells(cells, func(cell string) (Clue, bool) {
		clue, ok := readPatchesCell(cell)
		return clue, ok && (cell != "*" || !dotted)
	}, "write an area, a shape (s, w, t or a), both as in 6w, or . for no clue")
	p := &Patches{Rows: len(clues)}
	for r, row := range clues {
		p.Cols = len(row)
		for c, clue := range row {
			if clue.Cell = (Cell{r, c}); clue.Shape != "" {
				p.Clues = append(p.Clues, clue)
			}
		}
	}
	return p, err
}

// readPatchesCell is the reverse of Clue.token. An empty cell has no shape.
func readPatchesCell(cell string) (Clue, bool) {
	if text.IsEmptyCell(cell) {
		return Clue{}, true
	}
	shape := strings.Trim(cell, "0123456789")
	area, err := strconv.Atoi(cmp.Or(strings.Replace(cell, shape, "", 1), "0"))
	for _, name := range shapeNames {
		if shape == "" || shape == name || shape == name[:1] {
			return Clue{Area: area, Shape: Shape(name)}, err == nil
		}
	}
	return Clue{}, false
}
