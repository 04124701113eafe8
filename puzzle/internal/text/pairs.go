package text

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

// cellName matches r2c3 or C2.
const cellName = `r\d{1,2} ?c\d{1,2}|[a-l]\d{1,2}`

var (
	oneName = lazyRegexp(`(?i)^(?:` + cellName + `)$`)
	// namedCells matches a line that holds two names of cells or more, and no other words.
	namedCells = lazyRegexp(`(?i)^(?:between|[^\pL\pN])*(?:(?:` + cellName + `)(?:and|to|x|[^\pL\pN])*){2,}$`)
	// pairToken matches what a list of pairs holds, but for spaces and brackets.
	pairToken = lazyRegexp(`(?i)` + cellName + `|\d+(?:\.\d+)?|and|to|between|none|!=|<>|[-–=x×≠,;]|[\pL\pN]+`)
)

// CellNamed returns the cell, counted from 0, that a name such as r2c3 or C2 counts from 1.
func CellNamed(name string) (cell [2]int, ok bool) {
	if !oneName().MatchString(name) {
		return cell, false
	}
	name = strings.ToLower(name)
	row, col := name[1:], strconv.Itoa(int(name[0]-'a')+1)
	if name[0] == 'r' {
		row, col, _ = strings.Cut(row, "c")
	}
	r, _ := strconv.Atoi(strings.TrimSpace(row))
	c, _ := strconv.Atoi(col)
	return [2]int{r - 1, c - 1}, r > 0 && c > 0
}

// lists are the lines that stand beside a grid under a name.
type lists struct {
	fields Fields
	pairs  map[Mark][]Pair
	// lettered is the number of a line that names a cell as B2 does, or 0.
	lettered int
}

// takeLists reads the form's fields and lists of pairs, and returns the other lines.
func takeLists(form Form, lines []Line) (lists, []Line, error) {
	fields, rest, err := TakeFields(lines, slices.Concat(form.Fields, form.PairNames()))
	l := lists{fields: fields, pairs: map[Mark][]Pair{}}
	if err != nil {
		return l, nil, err
	}
	for _, list := range form.Pairs {
		for _, line := range fields[list.Name] {
			if err := l.add(line, list); err != nil {
				return l, nil, fmt.Errorf("line %d: %w", line.Number, err)
			}
		}
	}
	if !form.has(Equals) {
		return l, rest, nil
	}
	// A sign between two named cells needs no list: "A1 = B1", or "signs: A1 = B1".
	var others []Line
	for _, line := range rest {
		if key, value := cutField(line.Text); key == "signs" {
			line.Text = value
		}
		if !namedCells().MatchString(line.Text) || !strings.ContainsAny(line.Text, "=xX×≠<") {
			others = append(others, line)
		} else if err := l.add(line, PairList{}); err != nil {
			return l, nil, fmt.Errorf("line %d: %w", line.Number, err)
		}
	}
	return l, others, nil
}

// add reads a line of a list. Where the list has no mark, each pair needs its own.
func (l *lists) add(line Line, list PairList) error {
	const cure = "write each pair of cells as r1c1-r1c2 or A1-B1, counted from 1, or as [0,0]-[0,1], counted from 0"
	var numbers []int // of the pair so far
	mark, joined, count := list.Mark, false, 0
	for _, token := range pairToken().FindAllString(strings.TrimLeft(line.Text, "= "), -1) {
		cell, isName := CellNamed(token)
		number, err := strconv.Atoi(CleanCell(token))
		switch sign := signOf(token); {
		case isName && len(numbers)%2 == 0:
			if numbers = append(numbers, cell[:]...); !strings.ContainsAny(token[:1], "rR") {
				l.lettered = line.Number
			}
		case err == nil:
			numbers = append(numbers, number)
		case sign != 0 && list.Mark != 0 && list.Mark != Border && sign != list.Mark:
			return fmt.Errorf(`a sign disagrees with %q; list = under "equal:" and x under "opposite:"`, list.Name)
		case sign != 0 || token == "-" || token == "–":
			if joined = joined || (len(numbers) == 0 && count > 0); list.Mark == 0 && sign != 0 {
				mark = sign
			}
		case token == "," || token == ";":
			joined = joined && len(numbers) > 0
		case !slices.Contains([]string{"and", "to", "between", "none"}, strings.ToLower(token)):
			return fmt.Errorf("%s is not a cell; %s", Quote(token), cure)
		}
		if len(numbers) < 4 {
			continue
		}
		if joined || mark == 0 { // a chain, whose middle link would be lost, or a pair with no sign
			return fmt.Errorf("can't tell which cells belong together; %s", cure)
		}
		l.pairs[mark] = append(l.pairs[mark], Pair{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}})
		numbers, mark, count = nil, list.Mark, count+1
	}
	if len(numbers) > 0 || negative().MatchString(line.Text) {
		return errors.New(cure)
	}
	return nil
}

var negative = lazyRegexp(`[(\[,] *-\d`)

// signOf returns the sign that a token spells, or 0.
func signOf(token string) Mark {
	switch token {
	case "=":
		return Equals
	case "x", "X", "×", "✕", "≠", "!=", "<>":
		return Cross
	}
	return 0
}

// checkStrayPairs refuses a line that lists pairs under no field's name.
func checkStrayPairs(form Form, lines []Line) error {
	if len(form.Pairs) == 0 {
		return nil
	}
	for _, line := range lines {
		isArray := strings.Trim(line.Text, "0123456789[],; \t") == ""
		if (countCells(line.Text) > 1 && !isArray) || (speaksOfPairs(line.Text) && !form.IsTitle(line.Text)) {
			return &NoteError{Line: line.Number, reason: "can't tell what these cells are; " + pairsCure(form)}
		}
	}
	return nil
}

var (
	// joinedCells matches two cells with a mark between: "A1 - B1", "(0 1)-(1 1)".
	joinedCells = lazyRegexp(`(?i)(?:\b(?:` + cellName + `)|[(\[]\d+ \d+[)\]]) *([-–=x×≠]|!=|<>) *(?:` + cellName + `|[(\[]\d)`)
	// signedNumbers matches a line of four numbers and a sign, such as "1,2,x,2,2".
	signedNumbers = lazyRegexp(`(?i)^\W*(?:(?:\d+\W+){2}[=x]\W+\d+\W+\d+|(?:\d+\W+){4}[=x]|[=x](?:\W+\d+){4})\W*$`)
)

// speaksOfPairs reports a line such as "a wall below 3".
func speaksOfPairs(line string) bool {
	return strings.ContainsFunc(line, unicode.IsDigit) && strings.ContainsFunc(line, isNoCell) &&
		(NamesPairs(line) || joinedCells().MatchString(line) || signedNumbers().MatchString(line))
}

// isNoCell reports a character that no plain row of Zip or Tango holds.
func isNoCell(r rune) bool { return unicode.IsLetter(r) || r == '(' || r == '[' }

// NamesPairs reports a text that holds a usual word for walls or signs.
func NamesPairs(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"wall", "barrier", "equal", "opposite", "same", "differ", "constraint", "between"},
		func(word string) bool { return strings.Contains(text, word) })
}

func pairsCure(form Form) string {
	var examples []string
	for _, name := range form.PairNames() {
		examples = append(examples, `"`+name+`: r1c2-r2c2"`)
	}
	return "list them below the grid, as in " + plain.List(examples, "or")
}
