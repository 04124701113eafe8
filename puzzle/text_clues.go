package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// clueForm is a game whose text form is a list of clues. The receiver is a
// blank puzzle.
type clueForm interface {
	fromLines(lines []textLine) (Puzzle, error)
}

// readClueList returns a clue a line, without a title.
// Numbers and bullets go only if every line has one, since a clue may itself
// start with a number. A numbered clue keeps its place, with "" for a gap.
func readClueList(game Game, lines []textLine) ([]string, error) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l textLine) bool { return strings.TrimSpace(l.text) == "" })
	if len(lines) > 0 && (gameInTitle(lines[0].text) == game || isHeading(lines)) {
		lines = lines[1:]
	}
	if !slices.ContainsFunc(lines, func(l textLine) bool { number, _ := cutNumber(l.text); return number == 0 }) {
		return placeNumberedClues(lines)
	}
	bulleted := !slices.ContainsFunc(lines, func(l textLine) bool { return cutBullet(l.text) == l.text })
	clues := make([]string, len(lines))
	for i, line := range lines {
		if clues[i] = line.text; bulleted {
			clues[i] = cutBullet(line.text)
		}
	}
	return clues, nil
}

// isHeading reports a first line such as "Clues:", or any above clue number 1.
func isHeading(lines []textLine) bool {
	if number, _ := cutNumber(lines[0].text); number != 0 || len(lines) < 2 {
		return false
	}
	next, _ := cutNumber(lines[1].text)
	return next == 1 || strings.HasSuffix(lines[0].text, ":")
}

func placeNumberedClues(lines []textLine) ([]string, error) {
	var clues []string
	for _, line := range lines {
		number, clue := cutNumber(line.text)
		if number <= len(clues) {
			return nil, fmt.Errorf("line %d: clue %d is repeated or out of order", line.number, number)
		}
		clues = append(append(clues, make([]string, number-1-len(clues))...), clue)
	}
	return clues, nil
}

// cutNumber splits "2. Spring", "2) Spring" or "Clue 2: Spring". The number is
// 0 if the line has none.
func cutNumber(line string) (number int, rest string) {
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
