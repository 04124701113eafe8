package text

import (
	"slices"
	"strings"
)

// unwrapArray turns a JSON, Python, NumPy or Go array into a line a row, and
// returns any other text as it is.
func unwrapArray(lines []Line) []Line {
	for _, brackets := range [...]string{"[]", "()", "{}"} {
		groups := innermostGroups(lines, brackets)
		switch {
		case len(groups) == 1 && 2*len(groups[0].Text) > textLength(lines):
			return splitFlatList(groups[0])
		case len(groups) > 2 && !isRemarks(groups, lines), len(groups) == 2 && 2*textLength(groups) > textLength(lines):
			return groups
		}
	}
	return lines
}

// isRemarks reports brackets in a title, as in "Queens (easy) (No. 5) (Monday)".
func isRemarks(groups, lines []Line) bool {
	return groups[len(groups)-1].Number == lines[0].Number && len(lines) > len(groups) && !strings.Contains(groups[0].Text, ",")
}

func textLength(lines []Line) int {
	length := 0
	for _, line := range lines {
		length += len(line.Text)
	}
	return length
}

// innermostGroups returns the text of each bracket pair that holds no other.
func innermostGroups(lines []Line, brackets string) []Line {
	var groups []Line
	var group strings.Builder
	openedAt := 0
	for _, line := range lines {
		for _, b := range []byte(line.Text + " ") {
			switch {
			case b == brackets[0]:
				group.Reset()
				openedAt = line.Number
			case b == brackets[1] && openedAt != 0:
				groups = append(groups, Line{openedAt, strings.TrimSpace(group.String())})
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
func splitFlatList(list Line) []Line {
	items := strings.Split(strings.TrimSuffix(list.Text, ","), ",")
	rows := make([]Line, len(items))
	for i, item := range items {
		item = strings.TrimSpace(item)
		if bare := strings.Trim(item, quotes); bare == item || len(SplitCharacters(bare)) < 2 {
			return []Line{list}
		}
		rows[i] = Line{list.Number, item}
	}
	return rows
}

// withoutGridName takes out "grid:", which stands before the first row or above it.
func withoutGridName(lines []Line) []Line {
	for i, line := range lines {
		name, rest, ok := strings.Cut(line.Text, ":")
		if !ok || !slices.Contains([]string{"grid", "board", "puzzle"}, strings.ToLower(name)) {
			continue
		}
		if rest = strings.TrimSpace(rest); rest == "" {
			return slices.Concat(lines[:i], lines[i+1:])
		}
		return slices.Concat(lines[:i], []Line{{line.Number, rest}}, lines[i+1:])
	}
	return lines
}

// unfoldRows turns a lone line such as "1122/1122/3344/3344" into a line a row.
func unfoldRows(lines []Line) []Line {
	if len(lines) != 1 {
		return lines
	}
	for _, end := range [...]string{`\n`, "/", ";"} {
		texts := strings.Split(strings.TrimSuffix(strings.Trim(lines[0].Text, quotes), end), end)
		// Shorter pieces are cells or boxes, and a row too many must not hide that these are rows.
		isRow := func(text string) bool { return len(SplitCharacters(text)) >= max(len(texts)-1, fewestLabels) }
		if len(texts) < fewestLabels || !isRow(texts[0]) && !isRow(texts[1]) {
			continue
		}
		rows := make([]Line, len(texts))
		for i, text := range texts {
			rows[i] = Line{lines[0].Number, strings.Trim(text, " ")}
		}
		return rows
	}
	return lines
}
