// Package gamefile splits a game file into its parts, and joins them again.
//
// The file is a YAML header and then parts, each under a line such as "-- rules --".
package gamefile

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// The names of the parts. An answer belongs to the example before it.
const (
	Rules   = "rules"
	Solver  = "solver"
	Checker = "checker"
	Example = "example"
	Answer  = "answer"
)

// A Part is the text under one marker.
type Part struct {
	Name string
	Text string
	Line int // the marker's
}

// InPlace returns the text after as many empty lines as stand before it in the
// file, so that an error in it names the file's line.
func (p Part) InPlace() string { return strings.Repeat("\n", p.Line) + p.Text }

// markerIn returns the name of the part that a line starts, or "".
func markerIn(line string) string {
	name, opens := strings.CutPrefix(strings.TrimRight(line, " \t\r\n"), "-- ")
	name, closes := strings.CutSuffix(name, " --")
	if opens && closes && slices.Contains([]string{Rules, Solver, Checker, Example, Answer}, name) {
		return name
	}
	return ""
}

// Split returns a file's header and its parts in order.
func Split(text string) (header string, parts []Part) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	parts = []Part{{}}
	start, end, number := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if name := markerIn(line); name != "" {
			parts[len(parts)-1].Text = text[start:end]
			parts, start = append(parts, Part{Name: name, Line: number}), end+len(line)
		}
		end += len(line)
	}
	parts[len(parts)-1].Text = text[start:]
	return parts[0].Text, parts[1:]
}

// Join returns the file. A line of a part that looks like a marker is indented by a space.
func Join(header string, parts []Part) string {
	var file strings.Builder
	file.WriteString(header)
	for _, part := range parts {
		fmt.Fprintf(&file, "\n-- %s --\n", part.Name)
		for line := range strings.Lines(strings.Trim(plain.Text(part.Text), "\n") + "\n") {
			if markerIn(line) != "" {
				file.WriteByte(' ')
			}
			file.WriteString(line)
		}
	}
	return file.String()
}

// FormatAnswer writes an answer as rows of integers.
func FormatAnswer(answer [][]int) string {
	var text strings.Builder
	for _, row := range answer {
		text.WriteString(strings.Trim(fmt.Sprint(row), "[]") + "\n")
	}
	return text.String()
}
