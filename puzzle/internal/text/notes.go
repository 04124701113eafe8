package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A note is text that is no part of the board, such as a title or a footnote.
type note struct {
	Line
	// inArray marks what is left of a line of an array, such as "grid = np.array(".
	inArray bool
}

// A NoteError refuses a board for text beside it that could be a clue or a rule.
// Solving without that text could give a wrong answer.
type NoteError struct {
	Line   int
	Text   string // "" if the reason needs no quotation
	reason string
}

func (e *NoteError) Error() string {
	if e.Text == "" {
		return fmt.Sprintf("line %d: %s", e.Line, e.reason)
	}
	return fmt.Sprintf("line %d: %s %s", e.Line, Quote(e.Text), e.reason)
}

// Surroundings are what is known of the board that a note stands beside. The zero
// value knows nothing.
type Surroundings struct {
	Form       Form
	Rows, Cols int
	// HasPairs says that walls or signs were read, so a title may speak of them.
	HasPairs bool
}

// answerWords name a puzzle's solution.
const answerWords = `answers?|solutions?|solved|path|expected|results?|outputs?|truth`

// The patterns are for lower case.
var (
	// usual matches words that say that the rules are the usual ones.
	usual = lazyRegexp(`\b(stars?\W+(1|one)|(1|one)[ -]?star|(no|without) (walls|signs|givens)|` +
		`(rules|variant)\W+(classic|standard|normal|usual|none)|(classic|standard|normal|usual) rules)\b`)
	severalStars = lazyRegexp(`\bstars?\b|\bstar.?battle|\d ?(stars|[★⭐])|two not touch|\b([2-9]|two|three) (queens|crowns) (per|in|a|each)\b|queens.?(per|[:=] ?[2-3]$)`)
	// otherRule matches the names of rules that puzzles of these kinds are often given.
	otherRule = lazyRegexp(`\b(diagonals?|diagonally|knights?|anti.?(knight|king|queen)|killer|cages?|thermo\w*|arrows?|kropki|jigsaw|irregular|` +
		`windoku|hyper|(non.?)?consecutive|sandwich|toroidal|torus|wrap.?around|inequalit\w+|greater.than|even.odd|odd.even|sudoku.?x|x.?sudoku)\b`)
	// clueWord matches words that state a clue or a rule.
	clueWord = lazyRegexp(`\b(walls?|barriers?|blocked|obstacles?|holes?|constraints?|signs?|givens?|rules?|variant|boxes|box (size|rows|cols|width|height)|` +
		`sums?|pre.?(filled|placed)|must|cannot|can.t|may not|allowed|forbidden|touch(ing)?|adjacent|corners?|an? (sun|moon|queen)|queens? (at|in|on)|(starts?|ends?) (at|in|on) (the )?(top|bottom|cell)|` +
		`(per|each|every|any|no two|unique|distinct|first|second|third|last|top|bottom|left|right|middle|cent(re|er)) (row|col|column|region|cell|line)s?|` +
		`(top|bottom|upper|lower).(left|right))\b`)
	pairWord = lazyRegexp(`\b(walls?|signs?)\b`)
	// place matches a cell or a line of the board: r2c3, C2, (1,2), "row 3".
	place = lazyRegexp(`\b(` + cellName + `|1?\d ?, ?1?\d|(row|col|column|cell) \d+)\b`)
	// label matches what dates a board or numbers it.
	label = lazyRegexp(`\d{4}[-/.]\d\d?[-/.]\d\d?t?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d+:\d\d(:\d\d)?|(#|\bno\.?) ?\d+|\d{3,}|^sep=.?`)
	size  = lazyRegexp(`\b(\d\d?) ?(?:[x×]|by) ?(\d\d?)\b`)
	// setting matches a line such as "depth: 2" or "mirror = true".
	setting = lazyRegexp(`^\W*([\pL][\pL _-]*?)\W*[:=][\s"]*(?:(\d\d?)\b|(?:true|yes|on)\W*$)`)
	sizeKey = lazyRegexp(`\b(n|size|rows|cols|columns|width|height|dimensions?|grid|board|regions)$`)
	// legend matches what explains a symbol, such as "p = purple".
	legend = lazyRegexp(`(^|[ ,;(])\S ?= ?\pL{3,}`)
	// noteKey matches the names of facts about a board that change nothing in it.
	noteKey = lazyRegexp(`\b(id|no|nr|number|index|puzzle|game|day|week|month|year|date|time|seconds|level|difficulty|rating|score|streak|seed|version|page|sheet|` +
		`source|url|link|author|by|licen[cs]e|file|image|tags?|colou?rs?|palette|meta|metadata|stats|unique|words|marks|created|updated|exported|generated|` + answerWords + `)\b`)
	answerKey = lazyRegexp(`\b(` + answerWords + `)\b`)
	numeral   = lazyRegexp(`\d+`)
	comment   = lazyRegexp(`^(#+|//) +\pL{2}`)
)

// isComment reports a line such as "# check the top row".
func isComment(line string) bool {
	return (strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")) && comment().MatchString(line)
}

// IsNoteKey reports the name of a fact that changes nothing in a board, such as its date.
// Its words are in lower case, and parted by spaces.
func IsNoteKey(key string) bool { return noteKey().MatchString(key) && Objection(Form{}, key) == "" }

// NamesAnswer reports whether words, in lower case, name a solution.
func NamesAnswer(words string) bool { return answerKey().MatchString(words) }

// Objection returns why words, in lower case, can't be passed over, or "". The reason
// reads on from the words, and ends with the cure.
func Objection(form Form, words string) string {
	words = usual().ReplaceAllString(words, "")
	if reason := OtherRules(form, words); reason != "" {
		return reason
	}
	if clueWord().MatchString(words) || (len(form.Pairs) > 0 && NamesPairs(words)) {
		return couldMatter(form)
	}
	return ""
}

// NamesCell reports whether words, in lower case, point at a cell, a row or a column.
func NamesCell(words string) bool { return place().MatchString(words) }

// OtherRules is Objection for a comment, which matters only if it asks for rules that
// the game doesn't have.
func OtherRules(form Form, words string) string {
	switch words = usual().ReplaceAllString(words, ""); {
	case form.Regions && severalStars().MatchString(words):
		return "asks for Star Battle, but Queens has one queen a row; solve it as the game starbattle"
	case otherRule().MatchString(words):
		return "names a rule that this game doesn't have; remove it to solve by the usual rules"
	}
	return ""
}

func couldMatter(form Form) string {
	const reason = "could be a clue or a rule, and can't be read as one; "
	if len(form.Pairs) > 0 {
		return reason + "remove it, or if these are pairs of cells, " + pairsCure(form)
	}
	return reason + "remove it if it is neither"
}

// Check returns a *NoteError for the first of the lines that could be a clue or a rule.
func (s Surroundings) Check(lines []Line) error {
	for _, line := range lines {
		if err := s.check(note{Line: line}); err != nil {
			return err
		}
	}
	return nil
}

func (s Surroundings) check(n note) error {
	if reason := s.objection(n); reason != "" {
		return &NoteError{n.Number, n.Text, reason}
	}
	return nil
}

func (s Surroundings) objection(n note) string {
	words := strings.ToLower(strings.Trim(n.Text, delimiters+quotes+" "))
	if isDrawnLine(words) || (s.Form.IsTitle != nil && !strings.ContainsFunc(words, isNoLetter) && s.Form.IsTitle(words)) || s.isHeader(words) {
		return ""
	}
	if key, _, ok := strings.Cut(words, ":"); ok && slices.Contains([]string{"difficulty", "rating", "source", "author", "url"}, key) {
		return ""
	}
	words = usual().ReplaceAllString(strings.ReplaceAll(words, "_", " "), "")
	if isComment(n.Text) {
		return OtherRules(s.Form, words)
	}
	if s.HasPairs && s.Form.IsTitle(n.Text) {
		words = pairWord().ReplaceAllString(words, "")
	}
	if reason := Objection(s.Form, words); reason != "" || n.inArray {
		return reason
	}
	for _, match := range size().FindAllStringSubmatch(words, -1) {
		if !s.HasSize(match[1], match[2]) {
			return fmt.Sprintf("disagrees with the grid, which is %dx%d; mend one of them", s.Rows, s.Cols)
		}
	}
	if s.looksLikeData(legend().ReplaceAllString(words, " legend")) {
		return couldMatter(s.Form)
	}
	return ""
}

// HasSize reports whether two numbers are the board's rows and columns, in either order.
func (s Surroundings) HasSize(a, b string) bool {
	rows, cols := strconv.Itoa(s.Rows), strconv.Itoa(s.Cols)
	if s.Form.Box != nil {
		if height, width := s.Form.Box(s.Rows); a == strconv.Itoa(height) && b == strconv.Itoa(width) {
			return true
		}
	}
	return s.Rows == 0 || (a == rows && b == cols) || (a == cols && b == rows)
}

// looksLikeData reports a line that names a cell, sets a number, or is more cells than prose.
func (s Surroundings) looksLikeData(line string) bool {
	const fewestInList = 3
	// A row of digits is no puzzle's number.
	if digits := strings.Trim(line, ".-*"); len(line) == s.Cols && s.Rows != s.Cols && isNumber(digits) {
		return true
	}
	words := label().ReplaceAllString(size().ReplaceAllString(line, " "), " ")
	numbers := slices.DeleteFunc(numeral().FindAllString(words, -1), func(number string) bool {
		return number == strconv.Itoa(s.Rows) || number == strconv.Itoa(s.Cols)
	})
	if match := setting().FindStringSubmatch(words); match != nil {
		statesSize := len(numbers) == 0 && isNumber(match[2]) &&
			(sizeKey().MatchString(match[1]) || (s.Form.IsTitle != nil && s.Form.IsTitle(match[1])))
		return !statesSize && !noteKey().MatchString(match[1])
	}
	if NamesCell(words) || len(numeral().FindAllString(words, -1)) > fewestInList || strings.ContainsAny(words, "=≠<") {
		return true
	}
	cells := SplitCharacters(words)
	if !hasWord(words) {
		return len(numbers) > 0 || strings.ContainsFunc(words, unicode.IsLetter) || (len(cells) == s.Cols && s.Rows != s.Cols)
	}
	// Where the board needn't be square, a mistyped row can pass for a word.
	return s.Rows != s.Cols && len(cells) == s.Cols && !strings.Contains(words, " ") &&
		s.Form.IsCell != nil && slices.ContainsFunc(cells, s.Form.IsCell)
}

// hasWord reports two different letters side by side, or a letter of a script that has no case.
func hasWord(line string) bool {
	var before rune
	for _, r := range line {
		if unicode.Is(unicode.Lo, r) || (unicode.IsLetter(r) && unicode.IsLetter(before) && r != before) {
			return true
		}
		before = r
	}
	return false
}

// isHeader reports a line that names the columns: "1 2 3", ",A,B,C" or "col1 col2 col3".
func (s Surroundings) isHeader(line string) bool {
	numbers := numeral().FindAllString(line, -1)
	names := slices.DeleteFunc(SplitWords(line), func(name string) bool { return name == "" })
	for _, cells := range [][]string{numbers, names[max(len(names)-s.Cols, 0):], SplitCharacters(line)} {
		if len(cells) == s.Cols && s.Cols > 1 && countsUp(cells) && !strings.ContainsAny(line, "=≠") && len(names) <= 2*s.Cols+1 &&
			Objection(s.Form, line) == "" {
			return true
		}
	}
	return false
}
