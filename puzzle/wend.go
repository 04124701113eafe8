package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/setting"
	"agentsolve/puzzle/internal/text"
	"agentsolve/puzzle/words"
)

const (
	maxWendSize = 10
	wendBlocked = '#'
	wendCure    = "write A to Z, and # for a blocked cell"
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Wend asks for words of the given lengths that run through side-by-side cells
// and use each letter once. An answer has a path for each word, in any order,
// as indexes row*cols+col.
type Wend struct {
	// Grid holds rows such as "CA#D", where # is blocked.
	Grid []string `json:"grid"`
	// Lengths has one entry for each word; they may repeat.
	Lengths []int `json:"lengths"`
	// Extra holds upper-case words to accept besides the embedded list.
	Extra []string `json:"-"`
}

// Game implements Puzzle.
func (*Wend) Game() Game { return GameWend }

// Size implements Board.
func (w *Wend) Size() (rows, cols int) { return gridSize(w.Grid) }

// Form implements Board.
func (w *Wend) Form() Form {
	rows, cols := w.Size()
	return Form{Rows: len(w.Lengths), Max: rows*cols - 1}
}

// Validate accepts a rectangle of up to 10 cells a side with at least one length.
func (w *Wend) Validate() error {
	if err := validateSymbols(w.Grid, alphabet+"#", wendCure); err != nil {
		return err
	}
	if err := validateRectangle(GameWend, w.Grid, maxWendSize); err != nil {
		return err
	}
	if len(w.Lengths) == 0 {
		return setting.Mends(setting.Lengths, errors.New(`the word lengths are missing; add a line such as "lengths: 3 4 5"`))
	}
	rows, cols := w.Size()
	for _, length := range w.Lengths {
		if length < 1 || length > rows*cols {
			return fmt.Errorf("a word can't have %d letters on a board of %d cells", length, rows*cols)
		}
	}
	return nil
}

// Text implements Puzzle.
func (w *Wend) Text() string {
	return gridText(GameWend, symbolCells(w.Grid)) + "lengths: " + strings.Trim(fmt.Sprint(w.Lengths), "[]") + "\n"
}

// MarshalJSON adds the game's name to the fields.
func (w *Wend) MarshalJSON() ([]byte, error) { return marshalPuzzle(GameWend, *w) }

// Words spells each path of answer. An index outside the board reads as '?'.
func (w *Wend) Words(answer [][]int) []string {
	letters := strings.Join(w.Grid, "")
	spelled := make([]string, len(answer))
	for i, path := range answer {
		word := slices.Repeat([]byte{'?'}, len(path))
		for j, index := range path {
			if index >= 0 && index < len(letters) {
				word[j] = letters[index]
			}
		}
		spelled[i] = string(word)
	}
	return spelled
}

// RareWords returns the words of answer that are short and seldom set, such as
// XIS. The letters of a word that the list lacks can spell one by chance, so an
// answer that has one may not be the setter's. A word in Extra is never rare.
func (w *Wend) RareWords(answer [][]int) []string {
	const (
		leastRareRank   = 50
		longestByChance = 6
	)
	return slices.DeleteFunc(w.Words(answer), func(word string) bool {
		rank, _ := words.Rank(word)
		return rank < leastRareRank || len(word) > longestByChance || slices.Contains(w.Extra, word)
	})
}

// Contradiction finds lengths that don't add up to the letters.
func (w *Wend) Contradiction() error {
	letters, total := 0, 0
	for _, row := range w.Grid {
		letters += len(row) - strings.Count(row, string(wendBlocked))
	}
	for _, length := range w.Lengths {
		total += length
	}
	if total != letters {
		return violation("lengths", nil, "the lengths add up to %d, but the board has %d letters", total, letters)
	}
	return nil
}

// Check implements Board. A word must be in the embedded list or in Extra.
func (w *Wend) Check(answer [][]int) error {
	if err := w.Form().Check(answer); err != nil {
		return err
	}
	var used [maxWendSize][maxWendSize]bool
	lengths := make([]int, len(answer))
	for i, word := range w.Words(answer) {
		cells, err := w.walk(answer[i], &used)
		if err != nil {
			return err
		}
		if _, listed := words.Rank(word); !listed && !slices.Contains(w.Extra, word) {
			return violation("word", cells, "path %d spells %q, which is not in the word list", i, word)
		}
		lengths[i] = len(word)
	}
	slices.Sort(lengths)
	if want := slices.Sorted(slices.Values(w.Lengths)); !slices.Equal(lengths, want) {
		return violation("lengths", nil, "the words have the lengths %v, but need %v", lengths, want)
	}
	// Paths of the right lengths that share no cell cover all if the lengths add up.
	return w.Contradiction()
}

// walk returns the cells of one path, and marks them as used.
func (w *Wend) walk(path []int, used *[maxWendSize][maxWendSize]bool) ([]Cell, error) {
	_, cols := w.Size()
	cells := make([]Cell, len(path))
	for i, index := range path {
		cell := Cell{index / cols, index % cols}
		switch {
		case w.Grid[cell.Row][cell.Col] == wendBlocked:
			return nil, violation("blocked", []Cell{cell}, "index %d at %v is a blocked cell", index, cell)
		case used[cell.Row][cell.Col]:
			return nil, violation("repeat", []Cell{cell}, "index %d at %v is used twice", index, cell)
		case i > 0 && !cell.beside(cells[i-1]):
			return nil, violation("gap", []Cell{cells[i-1], cell}, "indexes %d at %v and %d at %v are not side by side",
				path[i-1], cells[i-1], index, cell)
		}
		cells[i], used[cell.Row][cell.Col] = cell, true
	}
	return cells, nil
}

func (w *Wend) normalize() { upperRows(w.Grid) }

func (*Wend) fromCells(cells [][]string) (Puzzle, error) {
	grid, err := text.ReadSymbols(cells, func(cell string) (byte, bool) {
		if len(cell) == 1 && cell[0] >= 'a' && cell[0] <= 'z' {
			return cell[0], true
		}
		return wendBlocked, cell == "#" || (cell != "0" && text.IsEmptyCell(cell))
	}, wendCure)
	return &Wend{Grid: grid}, err
}

// wendPrinted reads the shading of a blocked cell.
var wendPrinted = strings.NewReplacer("░░░", "#")

func (*Wend) textForm() text.Form {
	return text.Form{Fields: []string{"lengths"}, WordLengths: "lengths", Printed: wendPrinted}
}

func (w *Wend) setFields(g text.Grid) (err error) {
	w.Lengths, err = g.Fields.Numbers("lengths")
	return err
}
