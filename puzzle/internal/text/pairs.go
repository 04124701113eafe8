package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"agentsolve/internal/plain"
)

// checkStrayPairs refuses a line that lists pairs under no field's name.
func checkStrayPairs(form Form, lines []Line) error {
	for _, line := range lines {
		isArray := strings.Trim(line.Text, "0123456789[],; \t") == ""
		if (countCells(line.Text) > 1 && !isArray) || (speaksOfPairs(line.Text) && !form.IsTitle(line.Text)) {
			return fmt.Errorf("line %d: can't tell what these cells are; %s", line.Number, pairsCure(form))
		}
	}
	return nil
}

// namedPair matches two cells in another notation: "A1 = B1", "r1c2 x r1c3", "(0 1)-(1 1)".
var namedPair = sync.OnceValue(func() *regexp.Regexp {
	const cell = `(r\d+c\d+|\b[a-l]\d\d?|[(\[]\d+ \d+[)\]])`
	return regexp.MustCompile(`(?i)` + cell + ` *([-–=x×≠]|!=|<>) *` + cell)
})

// speaksOfPairs reports a line such as "a wall below 3".
func speaksOfPairs(line string) bool {
	return strings.ContainsFunc(line, unicode.IsDigit) && strings.ContainsFunc(line, isNoCell) &&
		(NamesPairs(line) || namedPair().MatchString(line))
}

// isNoCell reports a character that no plain row of Zip or Tango holds.
func isNoCell(r rune) bool { return unicode.IsLetter(r) || r == '(' || r == '[' }

// NamesPairs reports a text that holds a usual word for walls or signs.
func NamesPairs(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"wall", "barrier", "equal", "opposite", "same", "differ", "constraint", "between"},
		func(word string) bool { return strings.Contains(text, word) })
}

// checkDrawnPairs refuses marks between some of the cells. A table's lines run
// between all of them.
func checkDrawnPairs(form Form, rows []row, lines []Line) error {
	drawn := func(line Line) error {
		return fmt.Errorf("line %d: marks between cells are not read; %s", line.Number, pairsCure(form))
	}
	for _, r := range rows {
		if parts := countFilled(strings.FieldsFunc(r.Text, isBar)); parts > 1 && parts < countFilled(r.cells) {
			return drawn(r.Line)
		}
	}
	rules := rulesBetween(rows, lines)
	isMarkdown := len(rules) == 1 && strings.Contains(rules[0].Text, "|") && rules[0].Number < rows[1].Number
	for _, rule := range rules {
		if !isMarkdown && (len(rules) != len(rows)-1 || rule.Text != rules[0].Text) {
			return drawn(rule)
		}
	}
	return nil
}

func isBar(r rune) bool { return strings.ContainsRune("|│┃║", r) }

// rulesBetween returns the drawn lines that were left out between the rows.
func rulesBetween(rows []row, lines []Line) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(line Line) bool {
		return line.Number < rows[0].Number || line.Number > rows[len(rows)-1].Number ||
			strings.Trim(line.Text, delimiters+quotes+" ") == "" ||
			slices.ContainsFunc(rows, func(r row) bool { return r.Number == line.Number })
	})
}

func pairsCure(form Form) string {
	var examples []string
	for _, name := range form.Fields {
		examples = append(examples, `"`+name+`: [0,1]-[1,1]"`)
	}
	return "list them below the grid, as in " + plain.List(examples, "or")
}
