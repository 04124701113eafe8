package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"agentsolve/internal/plain"
)

// withPairs is a board whose fields list pairs of cells: walls or signs. People
// write these in many ways. The checks here refuse those that would otherwise
// pass for a footnote or a table's lines, and leave a different puzzle.
type withPairs interface {
	withFields
	hasPairs()
}

// checkStrayPairs refuses a line that lists pairs under no field's name.
func checkStrayPairs(form withPairs, lines []textLine) error {
	for _, line := range lines {
		isArray := strings.Trim(line.text, "0123456789[],; \t") == ""
		if (countCells(line.text) > 1 && !isArray) || speaksOfPairs(line.text) {
			return fmt.Errorf("line %d: can't tell what these cells are; %s", line.number, pairsCure(form))
		}
	}
	return nil
}

// namedPair matches two cells in another notation: "A1 = B1", "r1c2 x r1c3", "(0 1)-(1 1)".
var namedPair = sync.OnceValue(func() *regexp.Regexp {
	const cell = `(r\d+c\d+|\b[a-l]\d\d?|[(\[]\d+ \d+[)\]])`
	return regexp.MustCompile(`(?i)` + cell + ` *([-–=x×≠]|!=|<>) *` + cell)
})

// speaksOfPairs reports a line such as "a wall below 3", but not a title.
func speaksOfPairs(line string) bool {
	return strings.ContainsFunc(line, unicode.IsDigit) && strings.ContainsFunc(line, isNoCell) && gameInTitle(line) == "" &&
		(namesPairs(line) || namedPair().MatchString(line))
}

// isNoCell reports a character that no plain row of Zip or Tango holds.
func isNoCell(r rune) bool { return unicode.IsLetter(r) || r == '(' || r == '[' }

// namesPairs reports a text that holds a usual word for walls or signs.
func namesPairs(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"wall", "barrier", "equal", "opposite", "same", "differ", "constraint", "between"},
		func(word string) bool { return strings.Contains(text, word) })
}

// checkDrawnPairs refuses marks between some of the cells. A table's lines run
// between all of them.
func checkDrawnPairs(form withPairs, rows []row, lines []textLine) error {
	drawn := func(line textLine) error {
		return fmt.Errorf("line %d: marks between cells are not read; %s", line.number, pairsCure(form))
	}
	for _, r := range rows {
		if parts := countFilled(strings.FieldsFunc(r.text, isBar)); parts > 1 && parts < countFilled(r.cells) {
			return drawn(r.textLine)
		}
	}
	rules := rulesBetween(rows, lines)
	isMarkdown := len(rules) == 1 && strings.Contains(rules[0].text, "|") && rules[0].number < rows[1].number
	for _, rule := range rules {
		if !isMarkdown && (len(rules) != len(rows)-1 || rule.text != rules[0].text) {
			return drawn(rule)
		}
	}
	return nil
}

func isBar(r rune) bool { return strings.ContainsRune("|│┃║", r) }

// rulesBetween returns the drawn lines that were left out between the rows.
func rulesBetween(rows []row, lines []textLine) []textLine {
	return slices.DeleteFunc(slices.Clone(lines), func(line textLine) bool {
		return line.number < rows[0].number || line.number > rows[len(rows)-1].number ||
			strings.Trim(line.text, delimiters+quotes+" ") == "" ||
			slices.ContainsFunc(rows, func(r row) bool { return r.number == line.number })
	})
}

func pairsCure(form withPairs) string {
	var examples []string
	for _, name := range form.fieldNames() {
		examples = append(examples, `"`+name+`: [0,1]-[1,1]"`)
	}
	return "list them below the grid, as in " + plain.List(examples, "or")
}
