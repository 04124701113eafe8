package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
)

// ReadClues returns a clue a line, without a title.
// Numbers and bullets go only if every line has one, since a clue may itself
// start with a number. A numbered clue keeps its place, with "" for a gap.
func ReadClues(lines []Line, isTitle func(line string) bool) ([]string, error) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		return strings.TrimSpace(l.Text) == "" || strings.HasPrefix(l.Text, plain.UnsureNote)
	})
	if len(lines) > 0 && (isTitle(lines[0].Text) || isHeading(lines)) {
		lines = lines[1:]
	}
	if !slices.ContainsFunc(lines, func(l Line) bool { number, _ := CutNumber(l.Text); return number == 0 }) {
		return placeNumberedClues(lines)
	}
	bulleted := !slices.ContainsFunc(lines, func(l Line) bool { return cutBullet(l.Text) == l.Text })
	clues := make([]string, len(lines))
	for i, line := range lines {
		if clues[i] = line.Text; bulleted {
			clues[i] = cutBullet(line.Text)
		}
	}
	return clues, nil
}

// isHeading reports a first line such as "Clues:", or any above clue number 1.
func isHeading(lines []Line) bool {
	if number, _ := CutNumber(lines[0].Text); number != 0 || len(lines) < 2 {
		return false
	}
	next, _ := CutNumber(lines[1].Text)
	return next == 1 || strings.HasSuffix(lines[0].Text, ":")
}

func placeNumberedClues(lines []Line) ([]string, error) {
	var clues []string
	for _, line := range lines {
		number, clue := CutNumber(line.Text)
		if number <= len(clues) {
			return nil, fmt.Errorf("line %d: clue %d is repeated or out of order", line.Number, number)
		}
		clues = append(append(clues, make([]string, number-1-len(clues))...), clue)
	}
	return clues, nil
}

// CutNumber splits "2. Spring", "2) Spring" or "Clue 2: Spring". The number is
// 0 if the line has none.
func CutNumber(line string) (number int, rest string) {
	marker, rest, _ := strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
	if strings.EqualFold(marker, "clue") {
		marker, rest, _ = strings.Cut(rest, " ")
	}
	if len(marker) != 2 || !strings.Contains(".):", marker[1:]) {
		return 0, line
	}
	number, _ = strconv.Atoi(marker[:1]) // not a digit: 0
	return number, rest
}

func cutBullet(line string) string {
	if marker, rest, ok := strings.Cut(line, " "); ok && slices.Contains([]string{"-", "*", "•"}, marker) {
		return rest
	}
	return line
}
