package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Text returns the sections "marks:", "found:" and "moves:", which read back when they
// follow the puzzle's own text. It fails for what only JSON can hold, such as Links.
func (p Position) Text(on Puzzle) (string, error) {
	var text strings.Builder
	if b, ok := on.(Board); ok && len(p.Marks) > 0 {
		text.WriteString("marks:\n" + marksText(b, p.Marks))
	}
	if len(p.Words) > 0 {
		text.WriteString("found: " + strings.Join(p.Words, " ") + "\n")
	}
	if len(p.Moves) > 0 {
		text.WriteString("moves:\n")
		for _, move := range p.Moves {
			text.WriteString(strings.Trim(fmt.Sprint(move), "[]") + "\n")
		}
	}
	back, err := parseSections(on, text.String())
	if err != nil || len(p.Links) > 0 || len(back.Marks) != len(p.Marks) || len(back.Moves) != len(p.Moves) || !slices.Equal(back.Words, p.Words) {
		return "", errors.New("these marks have no text form")
	}
	return text.String(), nil
}

// marksText writes a grid of the marks that lie on the board, with its columns lined up.
func marksText(b Board, marks []Entry) string {
	spell, cells, width := markSpelling(b), map[Cell]string{}, 1
	for _, mark := range marks {
		cells[mark.Cell] = spell(mark.Value)
		width = max(width, len(cells[mark.Cell]))
	}
	var text strings.Builder
	rows, cols := b.Size()
	for r := range rows {
		row := make([]string, cols)
		for c := range row {
			row[c] = fmt.Sprintf("%*s", width, cmp.Or(cells[Cell{r, c}], "."))
		}
		text.WriteString(strings.Join(row, " ") + "\n")
	}
	return text.String()
}

// markSpelling returns the function that spells a board's marks as a player would type them.
func markSpelling(b Board) func(value int) string {
	names, letters := map[int]string{}, ""
	switch b.(type) {
	case *Queens:
		names[0], names[1] = "x", "Q"
	case *Tango:
		names[0], names[1] = "M", "S"
	case *Patches, *Wend:
		letters = "abcdefghijklmnopqrstuvwxyz" // for the groups that have no number of their own
	}
	return func(value int) string {
		if names[value] == "" && value < 0 && letters != "" {
			names[value], letters = letters[:1], letters[1:]
		}
		return cmp.Or(names[value], strconv.Itoa(value))
	}
}
