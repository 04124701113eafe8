package text

import (
	"maps"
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
	// needsSquare marks a cut that could add a column or lose one, so that only a
	// square result is trusted.
	needsSquare bool
}

// splittersFor lists the ways to cut these lines, the most literal first. If
// some lines were left out, which may have been rows, it guesses no further.
func splittersFor(lines []Line, leftOut bool) []splitter {
	var splitters []splitter
	anyGaps := false
	for delimiter := range strings.SplitSeq(delimiters, "") {
		using := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return !strings.Contains(l.Text, delimiter) })
		if 2*len(using) <= len(lines) {
			continue
		}
		// Without gaps, an empty cell may be only a stray delimiter.
		gaps := hasGaps(using, delimiter)
		anyGaps = anyGaps || gaps
		if isFramed(using) && delimiter == "|" {
			splitters = append(splitters, splitter{delimited("|", "|", "|"), leftOut || !gaps})
			continue
		}
		splitters = append(splitters, splitter{delimited("", delimiter, ""), leftOut || !gaps})
		if !leftOut {
			splitters = append(splitters,
				splitter{delimited("", delimiter, delimiter), true}, splitter{delimited(delimiter, delimiter, delimiter), true})
		}
	}
	if anyGaps {
		return splitters // the others would close the gaps up
	}
	return append(splitters, splitter{split: SplitWords}, splitter{split: SplitCharacters}, splitter{splitJoined, true})
}

// splitJoined cuts a line such as "1-0-0-2". A dash can be an empty cell too, so
// the marks must stand singly and between cells; any other line is one cell.
func splitJoined(line string) []string {
	for _, mark := range [...]string{"-", "/", ":", "，"} {
		cells := cleanCells(strings.Split(line, mark))
		if len(cells) >= fewestLabels && !slices.ContainsFunc(cells, func(cell string) bool { return cell == "" || strings.Contains(cell, " ") }) {
			return cells
		}
	}
	return []string{CleanCell(line)}
}

// delimited cuts at each delimiter, inside a line's left and right edges.
func delimited(left, delimiter, right string) func(string) []string {
	return func(line string) []string {
		return cleanCells(strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, left), right), delimiter))
	}
}

// isFramed reports a table with a bar at each end of every line, unless those
// are needed to make it square: then its outer columns are empty.
func isFramed(lines []Line) bool {
	if slices.ContainsFunc(lines, func(l Line) bool { return !strings.HasPrefix(l.Text, "|") || !strings.HasSuffix(l.Text, "|") }) {
		return false
	}
	return strings.Count(lines[0].Text, "|")+1 != len(lines) ||
		slices.ContainsFunc(lines, func(l Line) bool { return isDrawnLine(l.Text) && strings.Contains(l.Text, "-") })
}

// hasGaps reports empty cells that are no margin or padding: those between two
// commas or semicolons, or in a column that another line fills. Tabs and bars
// may be doubled for the look of it.
func hasGaps(lines []Line, delimiter string) bool {
	gap := strings.Repeat(delimiter, 3)
	if strings.Contains(",;", delimiter) {
		gap = delimiter + delimiter
	}
	filled, skipped := map[int]bool{}, map[int]bool{}
	for _, line := range lines {
		if isDrawnLine(line.Text) {
			continue
		}
		text := strings.TrimRight(strings.ReplaceAll(line.Text, `"`, ""), delimiter+" ")
		if strings.Contains(strings.TrimLeft(text, delimiter), gap) {
			return true
		}
		for column, cell := range strings.Split(text, delimiter) {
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
	return slices.ContainsFunc(slices.Collect(maps.Keys(skipped)), func(column int) bool { return filled[column] })
}

func isSeparator(r rune) bool {
	const boxDrawingFirst, boxDrawingLast = '─', '╿'
	return unicode.IsSpace(r) || strings.ContainsRune(delimiters+quotes, r) || (r >= boxDrawingFirst && r <= boxDrawingLast)
}

// SplitWords cuts at every run of separators.
func SplitWords(line string) []string { return cleanCells(strings.FieldsFunc(line, isSeparator)) }

// SplitCharacters makes a cell of each character that isn't a separator.
func SplitCharacters(line string) []string {
	var cells []string
	// Word processors turn three dots into one character.
	for _, word := range strings.FieldsFunc(strings.ReplaceAll(line, "…", "..."), isSeparator) {
		for state := -1; word != ""; {
			var character string
			character, word, _, state = uniseg.FirstGraphemeClusterInString(word, state)
			if cell := CleanCell(character); cell != "" {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func cleanCells(cells []string) []string {
	for i, cell := range cells {
		cells[i] = CleanCell(cell)
	}
	return cells
}

// CleanCell gives one spelling to cells that mean the same: "red" and 'red',
// or 1, 1.0, NumPy's 1.0e+00 and a keycap 1.
func CleanCell(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if strings.ContainsRune(quotes+ignored, r) {
			return -1
		}
		return r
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

// isDrawnLine reports a line that is drawn between rows, such as "---+---".
func isDrawnLine(line string) bool {
	return strings.TrimFunc(line, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("-+=:", r) }) == ""
}
