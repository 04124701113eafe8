package hint

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Place names a cell as a player does, counting from 1: "row 2, column 3".
func Place(c puzzle.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

// Places names cells as a player does: "row 2, columns 3 and 5; and row 4, column 1".
func Places(cells []puzzle.Cell) string {
	var rows []int
	cols := map[int][]int{}
	for _, c := range sortedCells(cells) {
		if cols[c.Row] == nil {
			rows = append(rows, c.Row)
		}
		cols[c.Row] = append(cols[c.Row], c.Col)
	}
	if len(rows) > 1 && !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return c.Col != cells[0].Col }) {
		return numbered("column", cells[0].Col) + ", " + numbered("row", rows...)
	}
	parts := make([]string, len(rows))
	for i, row := range rows {
		parts[i] = numbered("row", row) + ", " + numbered("column", cols[row]...)
	}
	if len(parts) == 2 && len(cols[rows[0]])+len(cols[rows[1]]) == 2 {
		return parts[0] + " and " + parts[1]
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return strings.Join(parts, "; ")
}

// A tag tells a region or patch from the others: by its colour in the player's
// picture or, if there is none, by the place of one of its cells.
type tag struct {
	colour string
	cell   puzzle.Cell
}

// named names things of one kind: "the green and blue regions", "the patch at row 1, column 2".
func named(noun string, tags ...tag) string {
	noun += oneOrMany(len(tags), "", "s")
	switch {
	case tags[0].colour != "":
		return "the " + plain.List(mapped(tags, func(t tag) string { return t.colour }), "and") + " " + noun
	case len(tags) == 1:
		return "the " + noun + " at " + Place(tags[0].cell)
	}
	return "the " + noun + " at " + plain.List(mapped(tags, func(t tag) string { return "(" + Place(t.cell) + ")" }), "and")
}

// numbered names lines by their rising indexes: "row 2", "rows 2 and 4", "rows 2 to 5".
func numbered(noun string, indexes ...int) string {
	first, last := indexes[0], indexes[len(indexes)-1]
	switch {
	case len(indexes) == 1:
		return fmt.Sprintf("%s %d", noun, first+1)
	case len(indexes) > 2 && last-first == len(indexes)-1:
		return fmt.Sprintf("%ss %d to %d", noun, first+1, last+1)
	}
	return noun + "s " + plain.List(mapped(indexes, func(i int) int { return i + 1 }), "and")
}

// sentence gives a clause its capital and its full stop.
func sentence(clause string) string {
	first, size := utf8.DecodeRuneInString(clause)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(clause[size:], ".") + "."
}

// spelled returns a small number as a word.
func spelled(n int) string {
	if names := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n < len(names) {
		return names[n]
	}
	return fmt.Sprint(n)
}

// counted is a number with its noun: "one cell", "two cells".
func counted(n int, noun string) string { return spelled(n) + " " + noun + oneOrMany(n, "", "s") }

func oneOrMany(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
