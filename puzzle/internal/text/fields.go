package text

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

// Fields holds the values of lines such as "walls: [0,1]-[0,2]", by name.
type Fields map[string][]Line

// between returns the name of a field that stands between two lines, or "".
func (f Fields) between(first, last int) string {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if slices.ContainsFunc(f[name], func(line Line) bool { return line.Number > first && line.Number < last }) {
			return name
		}
	}
	return ""
}

// TakeFields separates the lines that start with one of names from the rest.
// A list of cells may go on over the following lines.
func TakeFields(lines []Line, names []string) (Fields, []Line, error) {
	found := Fields{}
	var rest []Line
	current := ""
	for _, line := range lines {
		key, value := cutField(line.Text)
		switch near := plain.Nearest(key, names); {
		case key == "" && current != "" && listsCells(line.Text):
			found[current] = append(found[current], line)
		case near == "":
			rest, current = append(rest, line), ""
		case near != key && near != key+"s" && near+"s" != key:
			return nil, nil, fmt.Errorf("line %d: %w", line.Number, UnknownField(key, near))
		default:
			found[near], current = append(found[near], Line{Number: line.Number, Text: strings.TrimSpace(value)}), near
		}
	}
	return found, rest, nil
}

// cutField splits "Word lengths: 3 4" into "lengths" and the rest. The colon may
// be left out before numbers or cells. The key is "" if the line has none.
func cutField(line string) (key, value string) {
	key, value, ok := strings.Cut(line, ":")
	if word, rest, _ := strings.Cut(strings.Replace(line, "\t", " ", 1), " "); !ok && namedCells().MatchString(rest) && !strings.ContainsFunc(word, isNoLetter) {
		key, value = word, strings.TrimLeft(rest, "= ")
	} else if !ok {
		value = strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == ' ' })
		if strings.ContainsFunc(value, unicode.IsLetter) || !strings.ContainsFunc(value, unicode.IsDigit) {
			return "", line
		}
		key = strings.TrimSuffix(line, value)
	}
	key = strings.ToLower(strings.Trim(strings.ReplaceAll(key, "_", " "), " \t"+quotes))
	return strings.TrimSuffix(strings.TrimPrefix(key, "word "), " clue"), value
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// listsCells reports a line that holds two cells or more, and no words.
func listsCells(line string) bool {
	return (countCells(line) > 1 && !strings.ContainsFunc(line, unicode.IsLetter)) || namedCells().MatchString(line)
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
func (l Line) numbers() ([]int, error) {
	var numbers []int
	for _, word := range strings.FieldsFunc(l.Text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		number, err := strconv.Atoi(word)
		if err != nil && !strings.EqualFold(word, "none") && !strings.EqualFold(word, "and") {
			return nil, fmt.Errorf("line %d: %s is not a number", l.Number, Quote(word))
		}
		if err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

// Numbers returns the whole numbers in a field.
func (f Fields) Numbers(name string) ([]int, error) {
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

// UnknownField is the error for a field whose name is a near miss of a known one.
func UnknownField(key, meant string) error {
	return fmt.Errorf("unknown field %s; did you mean %q?", Quote(key), meant)
}
