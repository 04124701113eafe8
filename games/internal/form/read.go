package form

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

const (
	// maxSide is the most rows or columns, which is also the most that can be drawn.
	maxSide = 64
	// maxText holds the largest board with several sections.
	maxText = 256 << 10
)

// A line is a line of a board's text that has something on it.
type line struct {
	number int // from 1
	text   string
}

// A block is the grid, which has no label, or a section.
type block struct {
	label string
	at    int // the label's line
	lines []line
}

// Read reads a board's text. Its errors give the line and the cause.
func (f *Form) Read(text string) (*Board, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("the board is over the limit of %d KiB", maxText>>10)
	}
	blocks, err := f.blocksOf(text)
	if err != nil {
		return nil, err
	}
	b := &Board{form: f, sections: map[string][][]string{}}
	if err := b.readGrid(blocks[0].lines); err != nil {
		return nil, err
	}
	for _, block := range blocks[1:] {
		if b.sections[block.label], err = f.section(block.label).read(block, len(b.grid), len(b.grid[0])); err != nil {
			return nil, err
		}
	}
	for _, s := range b.Omitted() {
		if last := blocks[len(blocks)-1]; !s.Optional {
			end := max(last.at, append([]line{{}}, last.lines...)[len(last.lines)].number)
			return nil, fmt.Errorf("line %d: the board ends without its section %q%s", end, s.Label+":", s.Aside())
		}
	}
	if a := b.Form(); min(a.Rows, a.Cols) < 1 || max(a.Rows, a.Cols) > 2*maxSide+1 || a.Min > a.Max {
		return nil, fmt.Errorf("line %d: a grid of %dx%d is not a size that this game has", b.lines[0], len(b.grid), len(b.grid[0]))
	}
	return b, nil
}

// Aside returns what the section holds, in brackets for a message, or "".
func (s *Section) Aside() string {
	if s.About == "" {
		return ""
	}
	return " (" + plain.Line(s.About) + ")"
}

// blocksOf returns the grid, and then the sections as they come.
func (f *Form) blocksOf(text string) ([]block, error) {
	blocks := []block{{}}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u200B", "").Replace(text)
	for i, text := range strings.Split(text, "\n") {
		number, atStart := i+1, len(blocks) == 1 && len(blocks[0].lines) == 0
		label, rest, isLabel := cutLabel(text)
		switch {
		case isLabel && f.section(label) != nil:
			if slices.ContainsFunc(blocks, func(b block) bool { return b.label == label }) {
				return nil, fmt.Errorf("line %d: the section %q comes a second time; a text holds one board", number, label+":")
			}
			blocks, text = append(blocks, block{label: label, at: number}), rest
		case isLabel && atStart && slices.Contains([]string{"grid", "board", f.Name}, label):
			text = rest
		case atStart && f.isTitle(text), strings.HasPrefix(text, plain.UnsureNote):
			continue
		case isLabel && !f.startsWithToken(text):
			return nil, fmt.Errorf("line %d: %w", number, f.unknownLabel(label))
		}
		if last := &blocks[len(blocks)-1]; !isFiller(text) && (number != last.at || !isBare(text)) {
			last.lines = append(last.lines, line{number, text})
		}
	}
	return blocks, nil
}

// cutLabel splits a line such as "stars: 3", and returns the label in lower case.
func cutLabel(text string) (label, rest string, found bool) {
	label, rest, found = strings.Cut(text, ":")
	label = strings.ToLower(strings.Trim(label, " \t\"'*#"))
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-", r)
	}
	if !found || strings.IndexFunc(label, unicode.IsLetter) != 0 || strings.ContainsFunc(label, isOdd) {
		return "", text, false
	}
	return label, strings.TrimLeft(rest, `"'*`), true
}

// startsWithToken tells a row whose tokens hold a colon from a label.
func (f *Form) startsWithToken(text string) bool {
	first := strings.Fields(text)[0]
	return strings.Contains(first, ":") && !strings.HasSuffix(first, ":") &&
		(f.Grid.Tokens.Matches(first) || slices.ContainsFunc(f.Sections, func(s Section) bool { return s.Tokens.Matches(first) }))
}

func (f *Form) unknownLabel(label string) error {
	if len(f.Sections) == 0 {
		return fmt.Errorf("%s is a label, but a board of this game is one grid with no further section", quote(label+":"))
	}
	var labels []string
	for _, s := range f.Sections {
		labels = append(labels, s.Label)
	}
	return fmt.Errorf("unknown section %s; %s", quote(label+":"), plain.Suggest(label, labels))
}

// isTitle reports a line that names the game and is no row, such as "Star Battle, 3 May".
func (f *Form) isTitle(text string) bool {
	letters := func(s string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) }), "")
	}
	return letters(f.Name) != "" && strings.Contains(letters(text), letters(f.Name)) && !f.Grid.Tokens.matchesAll(strings.Fields(text))
}

// isFiller reports a blank line, a code fence, a lone bracket, or the rule under a table's first row.
func isFiller(text string) bool {
	isRule := strings.Contains(text, "---") && strings.ContainsAny(text, "|+") && strings.Trim(text, "-|+: ") == ""
	return isRule || strings.HasPrefix(strings.TrimSpace(text), "```") ||
		strings.TrimFunc(text, func(r rune) bool { return r != '\t' && (unicode.IsSpace(r) || strings.ContainsRune(wrappers, r)) }) == ""
}

// isBare reports a line of nothing but separators, as a spreadsheet writes an empty row.
func isBare(text string) bool { return len(byFields(text, "")) == 0 }

// withGaps reports whether nothing between two separators is an empty cell in these
// lines: that is so if none is written out. Otherwise it drops the bare lines.
func (p Pattern) withGaps(lines []line) ([]line, bool) {
	written := func(l line) bool { return slices.Contains(p.respell(byFields(l.text, "")), Empty) }
	parted := func(l line) bool { return !isBare(l.text) && strings.ContainsAny(l.text, separators) }
	if p.Matches(Empty) && !slices.ContainsFunc(lines, written) && slices.ContainsFunc(lines, parted) {
		return lines, true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return isBare(l.text) && !p.matchesAll(strings.Split(l.text, " ")) }), false
}

func (b *Board) readGrid(lines []line) error {
	grid := b.form.Grid
	lines, gaps := grid.Tokens.withGaps(lines)
	switch {
	case len(lines) == 0:
		return errors.New("line 1: the board has no grid; write a line for each row, with spaces between its tokens")
	case len(lines) > maxSide:
		return fmt.Errorf("line %d: the grid has more than %d rows", lines[maxSide].number, maxSide)
	}
	widths := map[int]int{}
	for _, l := range lines {
		row, err := grid.Tokens.split(l, grid.About, true, gaps)
		if err != nil {
			return err
		}
		b.grid, b.lines = append(b.grid, row), append(b.lines, l.number)
		widths[len(row)]++
	}
	cols := len(b.grid[0]) // the commonest width, so that the odd row gets the blame
	for _, row := range b.grid {
		if widths[len(row)] > widths[cols] {
			cols = len(row)
		}
	}
	for r, row := range b.grid {
		if len(row) != cols {
			return fmt.Errorf("line %d: this row has %s, and the others have %d", b.lines[r], plain.Count(len(row), "cell"), cols)
		}
	}
	switch rows := len(b.grid); {
	case cols > maxSide:
		return fmt.Errorf("line %d: the grid has more than %d columns", b.lines[0], maxSide)
	case grid.Square && rows != cols:
		return fmt.Errorf("line %d: the grid has %s of %s, but must be square", b.lines[min(rows-1, cols)], plain.Count(rows, "row"), plain.Count(cols, "cell"))
	}
	return nil
}

// read returns the section's tokens, never nil, for a grid of this size.
func (s *Section) read(b block, rows, cols int) ([][]string, error) {
	all, width := [][]string{}, s.Width.of(rows, cols)
	lines, gaps := s.Tokens.withGaps(b.lines)
	for _, l := range lines {
		tokens, err := s.Tokens.split(l, s.About, width > 1, gaps && width > 1)
		if err != nil {
			return nil, err
		}
		if s.Width != "" && len(tokens) != width {
			return nil, fmt.Errorf("line %d: this line has %s, and each line of %q needs %d", l.number, plain.Count(len(tokens), "token"), s.Label+":", width)
		}
		all = append(all, tokens)
	}
	if needed := s.Lines.of(rows, cols); s.Lines != "" && len(all) != needed {
		return nil, fmt.Errorf("line %d: the section %q has %s, and needs %d for a grid of %dx%d", b.at, s.Label+":", plain.Count(len(all), "line"), needed, rows, cols)
	}
	return all, nil
}

const (
	separators = ",;|\t"
	wrappers   = `[](){}"'`
)

// split returns a line's tokens. It tries spaces before other separators, so a game may
// use any character in a token. In a row of cells, tokens of one character need nothing
// between them. With gaps, nothing between two separators is an empty cell.
func (p Pattern) split(l line, about string, isRow, gaps bool) ([]string, error) {
	bySpaces, apart := strings.Fields(l.text), byFields(l.text, "")
	ways := [][]string{bySpaces, apart}
	switch {
	case gaps && (strings.Contains(l.text, "\t") || len(bySpaces) == 1):
		ways = [][]string{byFields(l.text, Empty), bySpaces}
	case gaps:
		ways = [][]string{bySpaces, byFields(l.text, Empty)}
	case isRow && len(apart) == 1:
		ways = [][]string{strings.Split(apart[0], ""), apart}
	case isRow && len(bySpaces) == 1:
		ways = [][]string{apart, bySpaces}
	}
	for _, tokens := range ways {
		if tokens = p.respell(tokens); len(tokens) > 0 && p.matchesAll(tokens) {
			return tokens, nil
		}
	}
	tokens := append(p.respell(apart), l.text) // the whole line takes the blame if no token does
	i := max(0, slices.IndexFunc(tokens, func(token string) bool { return !p.matchesAll([]string{token}) }))
	return nil, fmt.Errorf("line %d: %s can't stand here; expected %s", l.number, quote(tokens[i]),
		plain.Line(cmp.Or(about, "a token that matches "+p.source)))
}

// byFields splits text at separators and spaces, without brackets and quotes. An
// empty field becomes the token given, or is dropped if that is "".
func byFields(text, empty string) []string {
	text = strings.TrimSuffix(strings.Trim(text, " "), "],")
	if strings.HasPrefix(text, "|") {
		text = strings.TrimSuffix(text[1:], "|")
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(wrappers, r):
			return ' '
		case strings.ContainsRune(separators, r):
			return ','
		}
		return r
	}, text)
	var tokens []string
	for field := range strings.SplitSeq(text, ",") {
		words := strings.Fields(field)
		if len(words) == 0 && empty != "" {
			words = []string{empty}
		}
		tokens = append(tokens, words...)
	}
	return tokens
}

// typed gives the keyboard's sign for one that print has.
func typed(r rune) rune {
	switch r {
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '×', '✕', '∗':
		return '*'
	case '÷', '∕', '⁄':
		return '/'
	}
	return r
}

// respell mends tokens that don't match: their letter case, printed signs of arithmetic,
// and other signs for an empty cell.
func (p Pattern) respell(tokens []string) []string {
	tokens = slices.Clone(tokens)
	for i, token := range tokens {
		spellings := []string{token, strings.ToUpper(token), strings.ToLower(token), strings.Map(typed, token)}
		if slices.Contains([]string{"-", "_", "·"}, strings.Map(typed, token)) {
			spellings = append(spellings, Empty)
		}
		tokens[i] = spellings[max(0, slices.IndexFunc(spellings, p.Matches))]
	}
	return tokens
}

func (p Pattern) matchesAll(tokens []string) bool {
	return !slices.ContainsFunc(tokens, func(token string) bool { return !p.Matches(token) || plain.Text(token) != token })
}
