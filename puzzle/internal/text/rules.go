package text

import (
	"fmt"
	"slices"
	"strings"
)

// checkDrawnLines refuses bars and rules that were passed over in cutting the rows,
// if they could mean something: walls or signs, or boxes that the game doesn't have.
// A table's lines mean nothing, since they run alike between all of the cells.
func checkDrawnLines(form Form, rows []row, lines []Line) error {
	if len(form.Pairs) == 0 && form.Box == nil {
		return nil
	}
	width := commonWidth(rows)
	boxHeight, boxWidth := len(rows), width
	if form.Box != nil {
		if boxHeight, boxWidth = form.Box(len(rows)); boxHeight == 0 {
			return nil // the game refuses a board of this size
		}
	}
	fault := func(line Line) error {
		if form.Box != nil {
			return otherBoxes(line.Number, boxHeight, boxWidth)
		}
		return fmt.Errorf("line %d: can't tell which cells these marks part; %s", line.Number, pairsCure(form))
	}
	if rows[0].Number == rows[len(rows)-1].Number {
		return nil // on one line, bars may part the rows
	}
	isTable := !slices.ContainsFunc(rows, func(r row) bool { return !barsAllCells(r) })
	for _, r := range rows {
		if isTable && (form.Box != nil || !mixesBars(r.Text)) {
			continue
		}
		parts := slices.DeleteFunc(strings.FieldsFunc(r.Text, isBar), func(part string) bool { return strings.TrimSpace(part) == "" })
		if len(parts) > 1 && (form.Box == nil || !partsInto(parts, width, boxWidth)) {
			return fault(r.Line)
		}
	}
	rules := rulesBetween(rows, lines)
	isMarkdown := len(rules) == 1 && isTable && rules[0].Number < rows[1].Number
	for _, rule := range rules {
		above := slices.IndexFunc(rows, func(r row) bool { return r.Number > rule.Number })
		everyRow := len(rules) == len(rows)-1 && (form.Box != nil || (rule.Text == rules[0].Text && isUnbroken(rule.Text, width)))
		if !isMarkdown && !everyRow && above%boxHeight != 0 {
			return fault(rule)
		}
	}
	return nil
}

func otherBoxes(line, height, width int) error {
	return fmt.Errorf("line %d draws other boxes than the game's, which are %d high and %d wide; if the board is on its side, type its columns as rows",
		line, height, width)
}

func isBar(r rune) bool { return strings.ContainsRune("|│┃║‖", r) }

// barsAllCells reports a row with a bar between every two cells.
func barsAllCells(r row) bool {
	inner := 0
	for _, char := range r.Text {
		if isBar(char) {
			inner++
		}
	}
	parts := countFilled(strings.FieldsFunc(r.Text, isBar))
	return inner >= len(r.cells)-1 && parts >= countFilled(r.cells)
}

// mixesBars reports a row in which some of the inner bars are heavier than others.
func mixesBars(line string) bool {
	bars := strings.FieldsFunc(strings.TrimFunc(line, isBar), func(r rune) bool { return !isBar(r) })
	return !strings.Contains(line, "||") && len(slices.Compact(bars)) > 1
}

// partsInto reports whether each part of a row is as wide as a box.
func partsInto(parts []string, width, boxWidth int) bool {
	return len(parts) == width/boxWidth && !slices.ContainsFunc(parts, func(part string) bool {
		return len(SplitWords(part)) != boxWidth && len(SplitCharacters(part)) != boxWidth
	})
}

// isUnbroken reports a rule that runs past every cell, with one kind of stroke.
func isUnbroken(rule string, cells int) bool {
	strokes := strings.FieldsFunc(rule, func(r rune) bool { return !isAlongRow(r) })
	mixed := strings.Contains(rule, "-") && strings.Contains(rule, "=")
	if len(strokes) == 1 {
		return !strings.Contains(rule, " ") && len([]rune(rule)) >= cells
	}
	return !mixed && len(strokes) >= cells && !strings.Contains(rule, "= ")
}

// rulesBetween returns the drawn lines that were left out between the rows.
func rulesBetween(rows []row, lines []Line) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(line Line) bool {
		return line.Number < rows[0].Number || line.Number > rows[len(rows)-1].Number ||
			strings.TrimFunc(line.Text, func(r rune) bool { return isBar(r) || strings.ContainsRune(delimiters+quotes+" ", r) }) == "" ||
			holdsLine(rows, line)
	})
}
