package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"agentsolve/puzzle/internal/text"
)

// A Cell is a place on a board. Its JSON and text form is [row,col].
type Cell struct{ Row, Col int }

// String returns "[row,col]".
func (c Cell) String() string { return fmt.Sprintf("[%d,%d]", c.Row, c.Col) }

// MarshalJSON writes [row,col].
func (c Cell) MarshalJSON() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalJSON reads exactly two integers, or a name that counts from 1: "r2c3" or "C2".
func (c *Cell) UnmarshalJSON(data []byte) error {
	if name := ""; len(data) > 0 && data[0] == '"' && json.Unmarshal(data, &name) == nil {
		if at, ok := text.CellNamed(name); ok {
			*c = Cell{at[0], at[1]}
			return nil
		}
	}
	var both []*int
	if json.Unmarshal(data, &both) != nil || len(both) != 2 || both[0] == nil || both[1] == nil {
		return fmt.Errorf("%s is not a cell; write [row, col]", text.Quote(string(data)))
	}
	*c = Cell{*both[0], *both[1]}
	return nil
}

// Compare orders cells as they are read: by row, then by column.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Col, other.Col))
}

func (c Cell) within(rows, cols int) bool {
	return c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols
}

// beside reports whether the cells share an edge.
func (c Cell) beside(other Cell) bool {
	return distance(c.Row, other.Row)+distance(c.Col, other.Col) == 1
}

func distance(a, b int) int { return max(a-b, b-a) }

// A Pair is two cells that share an edge.
type Pair [2]Cell

// NewPair returns the pair with its smaller cell first.
func NewPair(a, b Cell) Pair {
	if a.Compare(b) > 0 {
		a, b = b, a
	}
	return Pair{a, b}
}

// UnmarshalJSON reads exactly two cells.
func (p *Pair) UnmarshalJSON(data []byte) error {
	var cells []Cell
	if json.Unmarshal(data, &cells) != nil || len(cells) != len(p) {
		return fmt.Errorf("%s is not a pair of cells; write [[row, col], [row, col]]", text.Quote(string(data)))
	}
	*p = Pair(cells)
	return nil
}

// sortedPairs returns the distinct pairs in canonical order, never nil.
func sortedPairs(pairs []Pair) []Pair {
	sorted := make([]Pair, len(pairs))
	for i, p := range pairs {
		sorted[i] = NewPair(p[0], p[1])
	}
	slices.SortFunc(sorted, func(a, b Pair) int { return cmp.Or(a[0].Compare(b[0]), a[1].Compare(b[1])) })
	return slices.Compact(sorted)
}

// hasPair reports whether pairs joins a and b, in either order.
func hasPair(pairs []Pair, a, b Cell) bool {
	return slices.Contains(pairs, Pair{a, b}) || slices.Contains(pairs, Pair{b, a})
}

func validatePairs(field string, pairs []Pair, rows, cols int) error {
	for _, p := range pairs {
		if !p[0].within(rows, cols) || !p[1].within(rows, cols) {
			return fmt.Errorf("%s: %v-%v is outside the %dx%d board; cells count from 0", field, p[0], p[1], rows, cols)
		}
		if !p[0].beside(p[1]) {
			return fmt.Errorf("%s: %v and %v are not side by side", field, p[0], p[1])
		}
	}
	return nil
}
