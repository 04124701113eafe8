package puzzle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Marshal returns p's JSON object with its "game", which [Unmarshal] reads back.
// The built-in games write that field themselves; another game need not.
func Marshal(p Puzzle) ([]byte, error) {
	data, err := json.Marshal(p)
	if err != nil || bytes.HasPrefix(data, []byte(`{"game":`)) {
		return data, err
	}
	var object jsonObject
	if json.Unmarshal(data, &object) != nil || len(object) == 0 {
		return nil, fmt.Errorf("a %s puzzle has no JSON form; give its type exported fields, or a MarshalJSON that writes an object", p.Game().Title())
	}
	if object["game"] != nil {
		return data, nil
	}
	return marshalPuzzle(p.Game(), json.RawMessage(data))
}

// marshalPuzzle writes the JSON object of fields with the game's name first.
func marshalPuzzle(game Game, fields any) ([]byte, error) {
	object, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	return append(fmt.Appendf(nil, `{"game":%q,`, game), object[1:]...), nil
}

// gridText writes the game's name over right-aligned cells.
func gridText(game Game, cells [][]string) string {
	width := 1
	for _, row := range cells {
		for _, cell := range row {
			width = max(width, len(cell))
		}
	}
	var b strings.Builder
	b.WriteString(string(game) + "\n")
	for _, row := range cells {
		for c, cell := range row {
			if c > 0 {
				b.WriteByte(' ')
			}
			fmt.Fprintf(&b, "%*s", width, cell)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// numberCells spells a grid of numbers, with zero as given.
func numberCells(grid [][]int, zero string) [][]string {
	cells := make([][]string, len(grid))
	for cell, v := range cellsOf(grid) {
		word := zero
		if v != 0 {
			word = strconv.Itoa(v)
		}
		cells[cell.Row] = append(cells[cell.Row], word)
	}
	return cells
}

func symbolCells(grid []string) [][]string {
	cells := make([][]string, len(grid))
	for r, row := range grid {
		cells[r] = strings.Split(row, "")
	}
	return cells
}

// pairsText writes a line such as "walls: [0,1]-[0,2]". An empty list keeps its
// line, to show where a missed pair goes.
func pairsText(field string, pairs []Pair) string {
	var b strings.Builder
	b.WriteString(field + ":")
	for _, p := range pairs {
		fmt.Fprintf(&b, " %v-%v", p[0], p[1])
	}
	return b.String() + "\n"
}
