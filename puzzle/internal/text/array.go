package text

import (
	"slices"
	"strings"
)

// unwrapArray turns a JSON, Python, NumPy or Go array into a line a row, and
// returns also the text around it. Any other text comes back as it is.
func unwrapArray(lines []Line) (rows []Line, around []note) {
	for _, brackets := range [...]string{"[]", "()", "{}"} {
		groups, around := innermostGroups(lines, brackets)
		switch {
		case len(groups) == 1 && 2*len(groups[0].Text) > textLength(lines):
			return splitFlatList(groups[0]), around
		case len(groups) > 2 && !isRemarks(groups, lines), len(groups) == 2 && 2*textLength(groups) > textLength(lines):
			return groups, around
		}
	}
	return lines, nil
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

// innermostGroups returns the text of each bracket pair that holds no other, and
// what is left of each line.
func innermostGroups(lines []Line, brackets string) (groups []Line, around []note) {
	var all []byte
	ends := make([]int, len(lines))
	for i, line := range lines {
		all = append(append(all, line.Text...), ' ')
		ends[i] = len(all)
	}
	opened, openedOn, start := -1, 0, 0
	inArray := make([]bool, len(lines))
	for i := range lines {
		for at := start; at < ends[i]; at++ {
			switch {
			case all[at] == brackets[0]:
				opened, openedOn, inArray[i] = at, i, true
			case all[at] == brackets[1] && opened >= 0:
				groups = append(groups, Line{Number: lines[openedOn].Number, Text: strings.TrimSpace(string(all[opened+1 : at]))})
				copy(all[opened:], strings.Repeat(" ", at+1-opened))
				opened = -1
				fallthrough
			case all[at] == brackets[1]:
				inArray[i] = true
			}
		}
		start = ends[i]
	}
	start = 0
	for i, line := range lines {
		line.Text, start = strings.Join(strings.Fields(string(all[start:ends[i]])), " "), ends[i]
		around = append(around, note{line, inArray[i]})
	}
	return groups, around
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
		rows[i] = Line{Number: list.Number, Text: item}
	}
	return rows
}

// GridNames returns the names that a board's grid may go by, the usual one first.
func (f Form) GridNames() []string {
	if f.Regions {
		return []string{"grid", "regions", "colorregions", "board", "puzzle"}
	}
	return []string{"grid", "board", "puzzle"}
}

// withoutGridName takes out "grid:", which stands before the first row or above it.
func withoutGridName(form Form, lines []Line) []Line {
	for i, line := range lines {
		name, rest, ok := strings.Cut(line.Text, ":")
		if !ok || !slices.Contains(form.GridNames(), strings.ToLower(name)) {
			continue
		}
		if rest = strings.TrimSpace(rest); rest == "" {
			return slices.Concat(lines[:i], lines[i+1:])
		}
		return slices.Concat(lines[:i], []Line{{Number: line.Number, Text: rest}}, lines[i+1:])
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
			rows[i] = Line{Number: lines[0].Number, Text: strings.Trim(text, " ")}
		}
		return rows
	}
	return lines
}
