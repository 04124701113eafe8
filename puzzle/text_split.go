package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	quotes = "\"'`‘’“”„«»"
	// delimiters part cells as spreadsheets and tables do: two in a row enclose
	// an empty cell.
	delimiters = "\t;,|"
	// ignored are the marks that only choose how an emoji or digit is drawn.
	ignored = "\uFE0E\uFE0F\u20E3\u200B"
)

// A splitter is one way of cutting a line into cells.
type splitter struct {
	split func(line string) []string
	// keepsEmpty says that cells may be empty.
	keepsEmpty bool
	// exact says that the text has gaps, so that its delimiters are no strays.
	exact bool
}

// splittersFor lists the ways to cut these lines, the most literal first.
func splittersFor(lines []textLine) []splitter {
	var splitters []splitter
	anyGaps := false
	for delimiter := range strings.SplitSeq(delimiters, "") {
		using := slices.DeleteFunc(slices.Clone(lines), func(l textLine) bool { return !strings.Contains(l.text, delimiter) })
		if 2*len(using) <= len(lines) {
			continue
		}
		gaps := hasGaps(using, delimiter)
		anyGaps = anyGaps || gaps
		isUnframed := func(l textLine) bool { return !strings.HasPrefix(l.text, "|") || !strings.HasSuffix(l.text, "|") }
		if delimiter == "|" && !slices.ContainsFunc(using, isUnframed) {
			splitters = append(splitters, delimited(delimiter, delimiter, delimiter, gaps))
			continue
		}
		splitters = append(splitters, delimited("", delimiter, "", gaps),
			delimited("", delimiter, delimiter, false), delimited(delimiter, delimiter, delimiter, false))
	}
	if anyGaps {
		return splitters // the others would close the gaps up
	}
	return append(splitters, splitter{split: splitWords}, splitter{split: splitCharacters})
}

// delimited cuts at each delimiter, inside a line's left and right edges.
func delimited(left, delimiter, right string, exact bool) splitter {
	return splitter{keepsEmpty: true, exact: exact, split: func(line string) []string {
		return cleanCells(strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, left), right), delimiter))
	}}
}

// hasGaps reports a column that is filled in one line, and in another is empty
// with more to follow. Margins and padding are empty in every line. Tabs and
// bars may be doubled for the look of it, but commas and semicolons are not.
func hasGaps(lines []textLine, delimiter string) bool {
	filled, skipped := map[int]bool{}, map[int]bool{}
	for _, line := range lines {
		if isRule(line.text) {
			continue
		}
		if strings.Contains(",;", delimiter) && strings.Contains(strings.Trim(line.text, delimiter), delimiter+delimiter) {
			return true
		}
		for column, cell := range strings.Split(strings.TrimRight(line.text, delimiter+" "), delimiter) {
			switch {
			case strings.TrimSpace(cell) == "":
				skipped[column] = true
			case delimiter == "\t" && strings.Contains(cell, " "):
				return false // these tabs only align
			default:
				filled[column] = true
			}
		}
	}
	for column := range skipped {
		if filled[column] {
			return true
		}
	}
	return false
}

func isSeparator(r rune) bool {
	const boxDrawingFirst, boxDrawingLast = '─', '╿'
	return unicode.IsSpace(r) || strings.ContainsRune(delimiters+quotes, r) || (r >= boxDrawingFirst && r <= boxDrawingLast)
}

// splitWords cuts at every run of separators.
func splitWords(line string) []string { return cleanCells(strings.FieldsFunc(line, isSeparator)) }

// splitCharacters makes a cell of each character that isn't a separator.
func splitCharacters(line string) []string {
	var cells []string
	// Word processors turn three dots into one character.
	for _, word := range strings.FieldsFunc(strings.ReplaceAll(line, "…", "..."), isSeparator) {
		for state := -1; word != ""; {
			var character string
			character, word, _, state = uniseg.FirstGraphemeClusterInString(word, state)
			if cell := cleanCell(character); cell != "" {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func cleanCells(cells []string) []string {
	for i, cell := range cells {
		cells[i] = cleanCell(cell)
	}
	return cells
}

// cleanCell gives one spelling to cells that mean the same: "Red" and 'red',
// or 1, 1.0, NumPy's 1.0e+00 and a keycap 1.
func cleanCell(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if strings.ContainsRune(quotes+ignored, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(cell))
	cell = strings.Join(strings.Fields(cell), " ")
	if cell != "" && cell[0] != '.' {
		number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if whole := int32(number); err == nil && float64(whole) == number {
			return strconv.Itoa(int(whole))
		}
	}
	return cell
}

// isRule reports a line that is drawn between rows, such as "---+---".
func isRule(line string) bool {
	return strings.TrimFunc(line, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("-+=:", r) }) == ""
}

// unwrapArray turns a JSON, Python, NumPy or Go array into a line a row, and
// returns any other text as it is.
func unwrapArray(lines []textLine) []textLine {
	for _, brackets := range [...]string{"[]", "()", "{}"} {
		groups := innermostGroups(lines, brackets)
		switch {
		case len(groups) == 1 && 2*len(groups[0].text) > textLength(lines):
			return splitFlatList(groups[0])
		case len(groups) > 2, len(groups) == 2 && 2*textLength(groups) > textLength(lines):
			return groups
		}
	}
	return lines
}

func textLength(lines []textLine) int {
	length := 0
	for _, line := range lines {
		length += len(line.text)
	}
	return length
}

// innermostGroups returns the text of each bracket pair that holds no other.
func innermostGroups(lines []textLine, brackets string) []textLine {
	var groups []textLine
	var group strings.Builder
	openedAt := 0
	for _, line := range lines {
		for _, b := range []byte(line.text + " ") {
			switch {
			case b == brackets[0]:
				group.Reset()
				openedAt = line.number
			case b == brackets[1] && openedAt != 0:
				groups = append(groups, textLine{openedAt, strings.TrimSpace(group.String())})
				openedAt = 0
			default:
				group.WriteByte(b)
			}
		}
	}
	return groups
}

// splitFlatList reads ["1122", "3344"] as a row a string, and a flat list of
// single cells as one row.
func splitFlatList(list textLine) []textLine {
	items := strings.Split(strings.TrimSuffix(list.text, ","), ",")
	rows := make([]textLine, len(items))
	for i, item := range items {
		item = strings.TrimSpace(item)
		if bare := strings.Trim(item, quotes); bare == item || len(splitCharacters(bare)) < 2 {
			return []textLine{list}
		}
		rows[i] = textLine{list.number, item}
	}
	return rows
}
