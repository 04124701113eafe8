package sumbreak

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// String gives the tile as it is typed: "8", "x2", "+3", or "." for none.
func (t Tile) String() string {
	switch t {
	case Tile{}:
		return "."
	case unread:
		return "?"
	}
	return string(t.Sign) + strconv.FormatInt(t.Number, 10)
}

// parseTile is the reverse of String. It also takes the other ways to write a multiplier.
func parseTile(typed string) (Tile, error) {
	var t Tile
	digits := strings.NewReplacer("X", "x", "×", "x", "*", "x").Replace(typed)
	switch {
	case digits == "." || digits == "·" || digits == "_" || digits == "-" || digits == "0":
		return t, nil
	case strings.HasPrefix(digits, "x"):
		t.Sign, digits = Times, digits[1:]
	case strings.HasSuffix(digits, "x"):
		t.Sign, digits = Times, digits[:len(digits)-1]
	case strings.HasPrefix(digits, "+"):
		t.Sign, digits = Plus, digits[1:]
	}
	number, err := strconv.ParseUint(digits, 10, 63)
	if t.Number = int64(number); err != nil || digits[0] == '0' || number > maxValue || t == (Tile{Times, 1}) {
		return Tile{}, errNoTile(typed)
	}
	return t, nil
}

func errNoTile(typed string) error {
	return fmt.Errorf("%q is no Sumbreak tile; write a whole number from 1, a multiplier such as x2, or . for an empty cell", plain.Clip(typed, 24))
}

// MarshalJSON writes a number, a string for a tile with a sign, or null.
func (t Tile) MarshalJSON() ([]byte, error) {
	switch {
	case t.isEmpty():
		return []byte("null"), nil
	case t.Sign == Plain:
		return json.Marshal(t.Number)
	}
	return json.Marshal(t.String())
}

// UnmarshalJSON reads what MarshalJSON writes, and any tile as a string.
func (t *Tile) UnmarshalJSON(data []byte) (err error) {
	var typed string
	if json.Unmarshal(data, &typed) != nil {
		typed = strings.TrimSuffix(string(data), ".0")
	}
	if typed = strings.TrimSpace(typed); typed == "" { // null too
		typed = "."
	}
	*t, err = parseTile(typed)
	return err
}

// MarshalJSON adds the game's name to the grid.
func (b *Board) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Game puzzle.Game `json:"game"`
		Grid [][]Tile    `json:"grid"`
	}{Game, b.Grid})
}

// JSONKeys implements puzzle.KeyLister.
func (*Board) JSONKeys() []string { return []string{"grid"} }

// Text implements puzzle.Puzzle.
func (b *Board) Text() string {
	width := b.widestTile()
	text := string(Game) + "\n"
	for _, row := range b.Grid {
		cells := make([]string, len(row))
		for c, t := range row {
			cells[c] = fmt.Sprintf("%*s", width, t)
		}
		text += strings.Join(cells, " ") + "\n"
	}
	return text
}

func (b *Board) widestTile() int {
	width := 1
	for _, c := range b.tiles() {
		width = max(width, len(b.at(c).String()))
	}
	return width
}

// ParseText implements puzzle.TextParser. It reads a row a line, and also the board
// that the terminal shows.
func (*Board) ParseText(text string) (puzzle.Puzzle, error) {
	b := new(Board)
	framed := strings.Contains(text, frameSide)
	for i, line := range strings.Split(text, "\n") {
		if framed {
			var err error
			if line, err = insideFrame(line); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
		var row []Tile
		for _, typed := range splitRow(line) {
			t, err := parseTile(typed)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
			row = append(row, t)
		}
		if row == nil {
			continue
		}
		if len(b.Grid) > 0 && len(row) != len(b.Grid[0]) {
			return nil, fmt.Errorf("line %d has %s, but the first row has %d; part the tiles with spaces, and write . for an empty cell",
				i+1, plain.Count(len(row), "cell"), len(b.Grid[0]))
		}
		b.Grid = append(b.Grid, row)
	}
	return b, nil
}

// splitRow parts a line into its cells. Between two commas, semicolons or tabs, as a
// spreadsheet writes them, nothing is an empty cell.
func splitRow(line string) []string {
	for _, separator := range []string{",", ";", "\t"} {
		if !strings.Contains(line, separator) || strings.ContainsAny(line, "[]") {
			continue
		}
		cells := strings.Split(line, separator)
		for i, cell := range cells {
			if cells[i] = strings.Trim(cell, " \t\""); cells[i] == "" {
				cells[i] = "."
			}
		}
		return cells
	}
	return strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`|[],"`, r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(line, "null", ".")))
}

// printedLine matches what the terminal shows round a board: the headline, the
// columns' numbers, the frame's top and bottom, and the moves.
var printedLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(.*Sumbreak \d+x\d+.*|1( +\d+)*|[╭╰][─┬┴]+[╮╯]|\d+\. .* → .*)?\s*$`)
})

// insideFrame returns the part of a printed line that holds tiles, which may be "".
func insideFrame(line string) (string, error) {
	if parts := strings.Split(line, frameSide); len(parts) == 3 {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("·↑→↓←", r) { // what lies between the cells
				return ' '
			}
			return r
		}, parts[1]), nil
	}
	if !printedLine().MatchString(line) {
		return "", fmt.Errorf("%q lies outside the board's frame; remove it, or remove the frame", plain.Clip(plain.Line(line), 24))
	}
	return "", nil
}
