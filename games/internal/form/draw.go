package form

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Looks say how tokens, or an answer's numbers, are drawn. The first whose pattern matches applies.
type Looks []Look

// A Look is the parts that are drawn for the tokens that match a pattern.
type Look struct {
	tokens Pattern
	parts  []string
}

// The parts of a look, besides the symbols and "=TEXT".
const (
	partBlank   = "blank"
	partShade   = "shade"
	partText    = "text"    // the token itself
	partCorner  = "corner"  // the token, small
	partSplit   = "split"   // a token "A/B", on the two sides of a diagonal
	partRegion  = "region"  // a border round the cells with the same token
	partOutline = "outline" // a line round all the cells that have this part
	partLinks   = "links"   // lines to the neighbours, by a sum of directions
	partPath    = "path"    // a line to the neighbour with the next number
)

// Parts lists the words that a look may use.
func Parts() []string {
	parts := []string{partBlank, partShade, partText, partCorner, partSplit, partRegion, partOutline, partLinks, partPath}
	for _, symbol := range puzzle.Symbols() {
		parts = append(parts, string(symbol))
	}
	return parts
}

// UnmarshalYAML reads a mapping from patterns to parts, and keeps its order.
func (l *Looks) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf(`line %d: "draw" maps patterns to parts, as in {'1': shade}`, node.Line)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		look := Look{parts: strings.Fields(pair[1].Value)}
		for _, item := range pair[1].Content {
			look.parts = append(look.parts, strings.Fields(item.Value)...)
		}
		if err := look.tokens.UnmarshalYAML(pair[0]); err != nil {
			return err
		}
		for _, part := range look.parts {
			if !strings.HasPrefix(part, "=") && !slices.Contains(Parts(), part) {
				return fmt.Errorf("line %d: can't draw %s; %s", pair[1].Line, quote(part), plain.Suggest(part, Parts()))
			}
		}
		*l = append(*l, look)
	}
	return nil
}

// MarshalYAML writes the mapping that UnmarshalYAML reads.
func (l Looks) MarshalYAML() (any, error) {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, look := range l {
		parts := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.Join(look.parts, " ")}
		node.Content = append(node.Content, look.tokens.node(), parts)
	}
	return node, nil
}

// partsOf returns the parts for a token. With no look, that is its text, unless it is the blank one.
func (l Looks) partsOf(token, blank string) []string {
	for _, look := range l {
		if look.tokens.Matches(token) {
			return look.parts
		}
	}
	if token == blank {
		return nil
	}
	return []string{partText}
}

// A Placement says where a section is drawn. With none, it is listed under the board.
type Placement string

func placements() []string {
	return []string{"regions", "left", "right", "top", "bottom", "between", "corner", "cells"}
}

// UnmarshalYAML refuses an unknown placement.
func (p *Placement) UnmarshalYAML(node *yaml.Node) error {
	if *p = Placement(node.Value); !slices.Contains(placements(), node.Value) {
		return fmt.Errorf("line %d: can't draw a section as %s; %s", node.Line, quote(node.Value), plain.Suggest(node.Value, placements()))
	}
	return nil
}

// A sketch is a drawing that is being made.
type sketch struct {
	puzzle.Drawing
	rows, cols int
	labels     map[string]int // a number from 1 for each token that labels a region
}

// Draw describes the board with an answer, which may be nil, wrong or of any shape.
func (b *Board) Draw(answer [][]int) puzzle.Drawing {
	s := &sketch{labels: map[string]int{}}
	s.rows, s.cols = b.Size()
	for _, cell := range b.Cells() {
		s.add(cell, b.Token(cell), b.form.Grid.Draw.partsOf(b.Token(cell), Empty), true)
	}
	for _, section := range b.form.Sections {
		if lines := b.sections[section.Label]; len(lines) > 0 && !s.addSection(section.Draw, lines) {
			s.list(section.Label, lines)
		}
	}
	s.addAnswer(b.form.Answer.Draw, b.Form(), answer)
	return s.Drawing
}

// add draws the parts of a token in a cell.
func (s *sketch) add(cell puzzle.Cell, token string, parts []string, given bool) {
	mark := puzzle.Mark{Cell: cell, Given: given}
	areas := &s.Areas
	if given {
		areas = &s.Regions
	}
	var halves []puzzle.Mark
	for _, part := range parts {
		switch part {
		case partShade:
			mark.Shaded = true
		case partText:
			mark.Text = token
		case partCorner:
			mark.Text, mark.Place = token, puzzle.PlaceCorner
		case partSplit:
			mark.Symbol, halves = puzzle.SymbolBackslash, splitMarks(mark, token)
		case partRegion:
			s.label(areas, cell, token)
		case partOutline:
			s.label(areas, cell, "")
		case partLinks:
			s.link(cell, token)
		case partBlank, partPath:
		default:
			if text, literal := strings.CutPrefix(part, "="); literal {
				mark.Text = text
			} else {
				mark.Symbol = puzzle.Symbol(part)
			}
		}
	}
	if mark.Shaded || mark.Symbol != "" || mark.Text != "" {
		s.Marks = append(append(s.Marks, mark), halves...)
	}
}

// splitMarks returns the two halves of a token such as "16/7", without those that are 0.
func splitMarks(mark puzzle.Mark, token string) (halves []puzzle.Mark) {
	lower, upper, _ := strings.Cut(strings.NewReplacer(`\`, "/", ",", "/").Replace(token), "/")
	for i, text := range []string{lower, upper} {
		if text != "0" && text != "" && text != Empty {
			place := []puzzle.Place{puzzle.PlaceLowerLeft, puzzle.PlaceUpperRight}[i]
			halves = append(halves, puzzle.Mark{Cell: mark.Cell, Given: mark.Given, Text: text, Place: place})
		}
	}
	return halves
}

func (s *sketch) contains(cell puzzle.Cell) bool {
	return cell.Row >= 0 && cell.Row < s.rows && cell.Col >= 0 && cell.Col < s.cols
}

// label gives a cell the number that stands for the token.
func (s *sketch) label(labels *[][]int, cell puzzle.Cell, token string) {
	for len(*labels) < s.rows {
		*labels = append(*labels, make([]int, s.cols))
	}
	if s.labels[token] == 0 {
		s.labels[token] = len(s.labels) + 1
	}
	if s.contains(cell) {
		(*labels)[cell.Row][cell.Col] = s.labels[token]
	}
}

// neighbours returns the cells up, right, down and left: the directions 1, 2, 4 and 8.
func neighbours(c puzzle.Cell) [4]puzzle.Cell {
	return [4]puzzle.Cell{{Row: c.Row - 1, Col: c.Col}, {Row: c.Row, Col: c.Col + 1}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1}}
}

func (s *sketch) link(cell puzzle.Cell, token string) {
	directions, _ := strconv.Atoi(token)
	for i, next := range neighbours(cell) {
		if directions > 0 && directions&(1<<i) != 0 && s.contains(next) {
			s.Lines = append(s.Lines, puzzle.NewPair(cell, next))
		}
	}
}

// addSection draws a section, and reports whether its shape suits the placement.
func (s *sketch) addSection(where Placement, lines [][]string) bool {
	switch where {
	case "left":
		return outside(&s.Left, lines, s.rows)
	case "right":
		return outside(&s.Right, lines, s.rows)
	case "top":
		return outside(&s.Top, lines, s.cols)
	case "bottom":
		return outside(&s.Bottom, lines, s.cols)
	case "":
		return false
	}
	// A section of signs is one shorter than the grid, in the direction in which they join cells.
	down, across := s.rows-len(lines), s.cols-len(lines[0])
	if min(down, across) < 0 || (down+across == 1) != (where == "between") || down+across > 1 {
		return false
	}
	for r, line := range lines {
		for c, token := range line {
			switch cell := (puzzle.Cell{Row: r, Col: c}); {
			case where == "regions":
				s.add(cell, token, []string{partRegion}, true)
			case token == Empty:
			case where == "between":
				s.Signs = append(s.Signs, puzzle.Sign{Pair: puzzle.Pair{cell, {Row: r + down, Col: c + across}}, Text: token})
			case where == "corner":
				s.add(cell, token, []string{partCorner}, true)
			default:
				s.add(cell, token, []string{partText}, true)
			}
		}
	}
	return true
}

// outside adds clues for so many rows or columns. The section has a line for each,
// or else lines with a token for each.
func outside(lists *[][]string, lines [][]string, count int) bool {
	byLine := len(lines) == count
	if !byLine && slices.ContainsFunc(lines, func(line []string) bool { return len(line) != count }) {
		return false
	}
	if *lists == nil {
		*lists = make([][]string, count)
	}
	for i, line := range lines {
		for j, token := range line {
			if byLine {
				j = i
			}
			if token == Empty {
				token = " "
			}
			(*lists)[j] = append((*lists)[j], token)
		}
	}
	return true
}

// list writes lines that have no place on the grid as notes.
func (s *sketch) list(label string, lines [][]string) {
	s.Notes = append(s.Notes, label+":")
	if len(lines) == 1 {
		s.Notes[len(s.Notes)-1] += " " + strings.Join(lines[0], " ")
		return
	}
	for _, line := range lines {
		s.Notes = append(s.Notes, strings.Join(line, " "))
	}
}

func (s *sketch) addAnswer(looks Looks, f puzzle.Form, answer [][]int) {
	rowOf, colOf := spread(f.Rows, s.rows), spread(f.Cols, s.cols)
	if rowOf == nil || colOf == nil {
		for _, row := range answer {
			s.Notes = append(s.Notes, fmt.Sprint(row))
		}
		return
	}
	// A number that the board already shows stays a clue.
	shown, steps := map[puzzle.Cell]bool{}, map[puzzle.Cell]int{}
	for _, mark := range s.Marks {
		shown[mark.Cell] = shown[mark.Cell] || mark.Text != "" && mark.Place == puzzle.PlaceMiddle
	}
	clues := s.Marks
	s.Marks = nil
	var path []puzzle.Cell
	for r, row := range answer[:min(len(answer), f.Rows)] {
		for c, value := range row[:min(len(row), f.Cols)] {
			cell, token := puzzle.Cell{Row: rowOf(r), Col: colOf(c)}, strconv.Itoa(value)
			parts := looks.partsOf(token, "0")
			if shown[cell] {
				parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == partText || part[0] == '=' })
			}
			if slices.Contains(parts, partPath) {
				steps[cell], path = value, append(path, cell)
			}
			s.add(cell, token, parts, false)
		}
	}
	s.Marks = append(s.Marks, clues...) // the clues go on top
	for _, cell := range path {
		for _, next := range neighbours(cell) {
			if step, onPath := steps[next]; onPath && step == steps[cell]+1 {
				s.Lines = append(s.Lines, puzzle.Pair{cell, next})
			}
		}
	}
}

// spread returns where on a side of the grid each place of the answer's side lies, or nil if it can't tell.
func spread(answer, grid int) func(int) int {
	switch extra := grid - answer; {
	case extra < 0:
		return nil
	case extra <= 2: // clues before the answer, or round it
		return func(i int) int { return i + min(extra, 1) }
	case grid == 2*answer-1: // signs between the cells
		return func(i int) int { return 2 * i }
	case grid == 2*answer+1:
		return func(i int) int { return 2*i + 1 }
	}
	return nil
}

// IsRegionGrid reports whether a board needs nothing but a square grid of numbered regions.
func (f *Form) IsRegionGrid() bool {
	return f.Grid.Square && !f.Grid.Tokens.Matches(Empty) && slices.Equal(f.Grid.Draw.partsOf("1", Empty), []string{partRegion}) &&
		!slices.ContainsFunc(f.Sections, func(s Section) bool { return !s.Optional })
}
