package puzzle

import (
	"slices"
	"strings"
)

// unwrapArray turns a JSON, Python, NumPy or Go array into a line a row, and
// returns any other text as it is.
func unwrapArray(lines []textLine) []textLine {
	for _, brackets := range [...]string{"[]", "()", "{}"} {
		groups := innermostGroups(lines, brackets)
		switch {
		case len(groups) == 1 && 2*len(groups[0].text) > textLength(lines):
			return splitFlatList(groups[0])
		case len(groups) > 2 && !isRemarks(groups, lines), len(groups) == 2 && 2*textLength(groups) > textLength(lines):
			return groups
		}
	}
	return lines
}

// isRemarks reports brackets in a title, as in "Queens (easy) (No. 5) (Monday)".
func isRemarks(groups, lines []textLine) bool {
	return groups[len(groups)-1].number == lines[0].number && len(lines) > len(groups) && !strings.Contains(groups[0].text, ",")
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

// withoutGridName takes out "grid:", which stands before the first row or above it.
func withoutGridName(lines []textLine) []textLine {
	for i, line := range lines {
		name, rest, ok := strings.Cut(line.text, ":")
		if !ok || !slices.Contains([]string{"grid", "board", "puzzle"}, strings.ToLower(name)) {
			continue
		}
		if rest = strings.TrimSpace(rest); rest == "" {
			return slices.Concat(lines[:i], lines[i+1:])
		}
		return slices.Concat(lines[:i], []textLine{{line.number, rest}}, lines[i+1:])
	}
	return lines
}

// unfoldRows turns a lone line such as "1122/1122/3344/3344" into a line a row.
func unfoldRows(lines []textLine) []textLine {
	if len(lines) != 1 {
		return lines
	}
	for _, end := range [...]string{`\n`, "/", ";"} {
		texts := strings.Split(strings.TrimSuffix(strings.Trim(lines[0].text, quotes), end), end)
		// Shorter pieces are cells or boxes, and a row too many must not hide that these are rows.
		isRow := func(text string) bool { return len(splitCharacters(text)) >= max(len(texts)-1, leastLabelled) }
		if len(texts) < leastLabelled || !isRow(texts[0]) && !isRow(texts[1]) {
			continue
		}
		rows := make([]textLine, len(texts))
		for i, text := range texts {
			rows[i] = textLine{lines[0].number, strings.Trim(text, " ")}
		}
		return rows
	}
	return lines
}
