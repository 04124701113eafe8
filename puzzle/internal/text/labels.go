package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// fewestLabels is the fewest rows or columns whose counting up is taken to be
// no chance.
const fewestLabels = 4

// maxSide is the most rows of any board.
const maxSide = 20

// rowLabel matches the start of "Row 2: ...", "2) ...", "B | ...", "2,..." or
// "- ...". Its groups are a word for "row", the label, and a colon or the like.
var rowLabel = lazyRegexp(`(?i)^(row ?|line ?|r)?(\d{1,2}|[a-z]|[-*•>])(?:( ?[:)=])[ \t]*|\.? *[\t,;|] *|\.? +)`)

// withoutRowLabels takes the numbers, letters or bullets off a list of rows, and
// returns nil if there are none. Unless sure is set they may as well be cells.
func withoutRowLabels(lines []Line) (bare []Line, sure bool) {
	if len(lines) > 2*maxSide+maxCaptionLines { // more than any board with a rule under each row
		return nil, false
	}
	matches, labels := make([][]string, len(lines)), make([]string, len(lines))
	for i, line := range lines {
		if matches[i] = rowLabel().FindStringSubmatch(line.Text); matches[i] != nil {
			labels[i] = strings.ToLower(matches[i][2])
		}
	}
	from, to := longestCount(labels)
	if to-from < fewestLabels {
		return nil, false
	}
	bare = slices.Clone(lines)
	for i := from; i < to; i++ {
		bare[i].Text = lines[i].Text[len(matches[i][0]):]
		if isBullet(labels[i]) && strings.Contains(bare[i].Text, labels[i]) {
			return nil, false // it stands for an empty cell
		}
	}
	word, colon := matches[from][1], strings.TrimSpace(matches[from][3])
	return bare, len(word) > 1 || (colon != "" && !strings.Contains(bare[from].Text, colon))
}

func isBullet(label string) bool { return label != "" && strings.Contains("-*•>", label) }

// longestCount returns the bounds of the longest run of labels that count up,
// count down, or are all one bullet.
func longestCount(labels []string) (from, to int) {
	for _, step := range [...]int{1, -1} {
		start := 0
		for i := 1; i < len(labels); i++ {
			if !follows(labels[i-1], labels[i], step) {
				start = i
			} else if i+1-start > to-from {
				from, to = start, i+1
			}
		}
	}
	return from, to
}

func follows(before, label string, step int) bool {
	if number, err := strconv.Atoi(before); err == nil {
		return label == strconv.Itoa(number+step)
	}
	if isBullet(before) {
		return label == before
	}
	return before != "" && label == string(rune(int(before[0])+step))
}

// withoutLabels drops the names of columns and rows, as a data frame has them.
// It takes both to be sure that they are no cells. A title may stand above.
func withoutLabels(rows []row) []row {
	for i := range min(len(rows), maxCaptionLines) {
		if body := labelledBody(rows[i].cells, rows[i+1:]); body != nil {
			return slices.Concat(rows[:i], body, rows[i+1+len(body):])
		}
	}
	return rows
}

// labelledBody returns the square that header names, less each row's name, or nil.
func labelledBody(header []string, below []row) []row {
	// The corner is empty or a word.
	if len(header) > 0 && (header[0] == "" || header[0] == "#" || (len(header[0]) > 1 && unicode.IsLetter(rune(header[0][0])))) {
		header = header[1:]
	}
	n := len(header)
	if n < 2 || n > len(below) || !countsUp(header) || (n < len(below) && n < fewestLabels) {
		return nil
	}
	names, body := make([]string, n), make([]row, n)
	for i, r := range below[:n] {
		if len(r.cells) != n+1 {
			return nil
		}
		names[i], body[i] = r.cells[0], newRow(r.Line, r.typed[1:])
	}
	if !countsUp(names) {
		return nil
	}
	return body
}

// countsUp reports a header such as "0 1 2 3" or "A B C D".
func countsUp(cells []string) bool {
	joined := strings.Join(cells, "")
	const numbers = "01234567891011121314151617181920"
	return !slices.Contains(cells, "") && (strings.HasPrefix(numbers, joined) || strings.HasPrefix(numbers[1:], joined) ||
		strings.HasPrefix("abcdefghijklmnopqrstuvwxyz", joined))
}

// statesSize reports a line such as "6" or "6 6" beside a square of that size.
func statesSize(cells []string, size int) bool {
	return size >= fewestLabels && len(cells) <= 2 && slices.Equal(slices.Compact(slices.Clone(cells)), []string{strconv.Itoa(size)})
}

// countsFromElsewhere reports rows that are labelled, but not 1, 2, 3 from the top.
// A name such as B2 could then mean more than one cell.
func countsFromElsewhere(rows []row, lines []Line) bool {
	var labels []string
	for _, line := range lines {
		if match := rowLabel().FindStringSubmatch(strings.TrimLeft(line.Text, "| ")); match != nil && holdsLine(rows, line) {
			labels = append(labels, strings.ToLower(match[2]))
		}
	}
	from, to := longestCount(labels)
	return to-from == len(rows) && labels[0] != "1" && !isBullet(labels[0])
}
