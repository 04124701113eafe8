package puzzle

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

// withFields is a board whose text form has lines such as "walls: ...".
type withFields interface {
	fieldNames() []string
	setFields(f fields) error
}

// fields holds the values of lines such as "walls: [0,1]-[0,2]", by name.
type fields map[string][]textLine

// between returns the name of a field that stands between two lines, or "".
func (f fields) between(first, last int) string {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if slices.ContainsFunc(f[name], func(line textLine) bool { return line.number > first && line.number < last }) {
			return name
		}
	}
	return ""
}

// takeFields separates the lines that start with one of names from the rest.
// A list of cells may go on over the following lines.
func takeFields(lines []textLine, names []string) (fields, []textLine, error) {
	found := fields{}
	var rest []textLine
	current := ""
	for _, line := range lines {
		key, value := cutField(line.text)
		switch near := plain.Nearest(key, names); {
		case key == "" && current != "" && countCells(line.text) > 1 && !strings.ContainsFunc(line.text, unicode.IsLetter):
			found[current] = append(found[current], line)
		case near == "":
			rest, current = append(rest, line), ""
		case near != key && near != key+"s" && near+"s" != key:
			return nil, nil, fmt.Errorf("line %d: %w", line.number, unknownFieldError(key, near))
		default:
			found[near], current = append(found[near], textLine{line.number, strings.TrimSpace(value)}), near
		}
	}
	return found, rest, nil
}

// cutField splits "Word lengths: 3 4" into "lengths" and the rest. The colon may
// be left out before numbers. The key is "" if the line has none.
func cutField(line string) (key, value string) {
	key, value, ok := strings.Cut(line, ":")
	if !ok {
		value = strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == ' ' })
		if strings.ContainsFunc(value, unicode.IsLetter) || !strings.ContainsFunc(value, unicode.IsDigit) {
			return "", line
		}
		key = strings.TrimSuffix(line, value)
	}
	key = strings.ToLower(strings.Trim(strings.ReplaceAll(key, "_", " "), " \t"+quotes))
	return strings.TrimSuffix(strings.TrimPrefix(key, "word "), " clue"), value
}

// countCells counts the places where a line has just two numbers round a comma.
func countCells(line string) int {
	count := 0
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsDigit(r) && r != ',' && r != ' ' }) {
		row, col, _ := strings.Cut(run, ",")
		if isNumber(row) && isNumber(col) {
			count++
		}
	}
	return count
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(strings.TrimSpace(text))
	return err == nil
}

// numbers returns the whole numbers in a line, whatever punctuation parts them.
func (l textLine) numbers() ([]int, error) {
	var numbers []int
	for _, word := range strings.FieldsFunc(l.text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		number, err := strconv.Atoi(word)
		if err != nil && !strings.EqualFold(word, "none") && !strings.EqualFold(word, "and") {
			return nil, fmt.Errorf("line %d: %s is not a number", l.number, quote(word))
		}
		if err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

func (f fields) numbers(name string) ([]int, error) {
	var all []int
	for _, line := range f[name] {
		numbers, err := line.numbers()
		if err != nil {
			return nil, err
		}
		all = append(all, numbers...)
	}
	return all, nil
}

func (f fields) pairs(name string) ([]Pair, error) {
	const numbersInPair = 4
	var pairs []Pair
	for _, line := range f[name] {
		numbers, err := line.numbers()
		if err != nil {
			return nil, err
		}
		if len(numbers)%numbersInPair != 0 {
			return nil, fmt.Errorf("line %d: write each pair of cells as [row,col]-[row,col]", line.number)
		}
		for n := range slices.Chunk(numbers, numbersInPair) {
			pairs = append(pairs, NewPair(Cell{n[0], n[1]}, Cell{n[2], n[3]}))
		}
	}
	return pairs, nil
}
