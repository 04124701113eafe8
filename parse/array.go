package parse

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// maxOpenRow bounds a row of unstated length, far above any board's cells.
const maxOpenRow = 10_000

// A Shape says which arrays [Array] accepts.
type Shape struct {
	Rows, Cols int // with Cols 0, each row may have any length but 0
	Min, Max   int // the range of the values, both included
}

// Array reads exactly one JSON array of rows of integers with the given shape,
// bare or in one code fence. Its errors are of type [*Error].
func Array(text string, shape Shape) ([][]int, error) {
	c, err := newCursor(text, '[', "a JSON array")
	if err != nil {
		return nil, err
	}
	return list(c, count{shape.Rows, shape.Rows, "rows"}, func(row int) ([]int, error) {
		want := count{shape.Cols, shape.Cols, fmt.Sprintf("integers in row %d", row)}
		if shape.Cols == 0 {
			want.least, want.most = 1, maxOpenRow
		}
		return list(c, want, func(int) (int, error) { return c.integer(shape.Min, shape.Max) })
	})
}

func (c *cursor) integer(least, most int) (int, error) {
	number, _ := c.next().(json.Number)
	value, err := strconv.Atoi(string(number))
	if err != nil || value < least || value > most {
		return 0, c.unexpected(fmt.Sprintf("an integer from %d to %d", least, most))
	}
	return value, nil
}
