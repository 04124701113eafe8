package report

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"agentsolve/internal/plain"
)

// blank fills a cell that has no value. A column of nothing else is left out.
const blank = "-"

// A table is a heading and rows of as many cells. Its first columns are labels,
// set to the left, and the rest are figures, set to the right.
type table struct {
	labels int
	rows   [][]string
}

func (t *table) add(cells ...string) {
	for i, cell := range cells {
		cells[i] = plain.Line(cell)
	}
	t.rows = append(t.rows, cells)
}

// String returns "" for a table that has no rows below its heading.
func (t table) String() string {
	if len(t.rows) < 2 {
		return ""
	}
	lines := make([]string, len(t.rows))
	for col := range t.rows[0] {
		if !slices.ContainsFunc(t.rows[1:], func(row []string) bool { return row[col] != blank }) {
			continue
		}
		width := 0
		for _, row := range t.rows {
			width = max(width, uniseg.StringWidth(row[col]))
		}
		for i, row := range t.rows {
			if padding := strings.Repeat(" ", width-uniseg.StringWidth(row[col])); col < t.labels {
				lines[i] += row[col] + padding + "  "
			} else {
				lines[i] += padding + row[col] + "  "
			}
		}
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
