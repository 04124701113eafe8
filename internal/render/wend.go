package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type wend struct{ *puzzle.Wend }

func (w wend) blocked(cell puzzle.Cell) bool { return art.LetterAt(w.Grid, cell) == '#' }

// letter returns a cell's letter, "" if it is blocked, and "?" for anything else.
func (w wend) letter(cell puzzle.Cell) string {
	switch letter := art.LetterAt(w.Grid, cell); {
	case w.blocked(cell):
		return ""
	case letter < 'A' || letter > 'Z':
		return "?"
	default:
		return string(rune(letter))
	}
}

func (w wend) lengths() string {
	texts := make([]string, len(w.Lengths))
	for i, length := range w.Lengths {
		texts[i] = strconv.Itoa(length)
	}
	return "lengths " + strings.Join(texts, " ")
}

// tracings returns the cells of each word of an answer, less any index that is
// off the grid. No word is empty.
func tracings(grid art.Grid, answer [][]int) [][]puzzle.Cell {
	var words [][]puzzle.Cell
	for _, path := range answer {
		var word []puzzle.Cell
		for _, index := range path {
			if cell := (puzzle.Cell{Row: index / grid.Cols, Col: index % grid.Cols}); grid.Contains(cell) {
				word = append(word, cell)
			}
		}
		if len(word) > 0 {
			words = append(words, word)
		}
	}
	return words
}

func (w wend) text(grid art.Grid, answer [][]int, _ bool) *sheet {
	s := newSheet(grid, usualCell)
	words := tracings(grid, answer)
	owner := map[puzzle.Cell]int{}
	for i, word := range words {
		for _, cell := range word {
			owner[cell] = i + 1
		}
	}
	s.outline(thinLines, style{fg: xtermGrey}, func(a, b puzzle.Cell) bool {
		return owner[a] != owner[b] || w.blocked(a) != w.blocked(b)
	})
	for cell := range grid.Cells() {
		s.write(cell, w.letter(cell), style{bold: true})
		if w.blocked(cell) {
			s.flood(cell, glyph{'░', style{fg: xtermGrey}}, w.blocked)
		}
	}
	if len(words) == 0 {
		for field := range strings.FieldsSeq(w.lengths()) {
			s.note(" "+field, style{})
		}
	}
	rare := w.RareWords(answer)
	for i, word := range words {
		w.writeWord(s, word, onPastel(i), rare)
	}
	return s
}

// writeWord shows a word on the board, with its first letter in brackets and
// arrows from there on, and adds it to the note below, saying if it is rare.
func (w wend) writeWord(s *sheet, word []puzzle.Cell, st style, rare []string) {
	letters := st
	letters.bold = true
	spelling := ""
	for _, cell := range word {
		s.flood(cell, glyph{' ', st}, func(other puzzle.Cell) bool { return slices.Contains(word, other) })
		s.write(cell, w.letter(cell), letters)
		spelling += w.letter(cell)
	}
	s.write(word[0], "["+w.letter(word[0])+"]", letters)
	for _, move := range art.Moves(word) {
		s.between(move, glyph{[]rune("↑→↓←")[art.Direction(move)], st})
	}
	if slices.Contains(rare, spelling) {
		spelling += " (rare word)"
	}
	s.note(" "+spelling+" ", letters)
}

func (w wend) drawCells(s scene) {
	s.lattice()
	s.Shade(s.paper.Mix(s.ink, 0.35), w.blocked)
	s.Borders(func(a, b puzzle.Cell) bool { return w.blocked(a) != w.blocked(b) }, s.ink, borderWidth)
}

func (w wend) drawPlay(s scene, answer [][]int) {
	const ribbon, letterHeight = 0.66, 0.34
	s.wash(w)
	white := lightTheme().paper
	traced := map[puzzle.Cell]bool{}
	for i, word := range tracings(s.Grid, answer) {
		moves := art.Moves(word)
		s.Moves(moves, vivid(i), ribbon)
		s.Arrows(moves, white.Faded(0.8), 0.2)
		s.Draw(canvas.Circle(art.Centre(word[0]), 0.37), canvas.Paint{Fill: vivid(i).Mix(lightTheme().ink, 0.4), Stroke: white, Width: 0.05})
		traced[word[0]] = true
		for _, move := range moves {
			traced[move[0]], traced[move[1]] = true, true
		}
	}
	left := func(cell puzzle.Cell) bool { return !traced[cell] && !w.blocked(cell) }
	if s.onScreenshot() {
		s.Stamp(art.Disc(), ribbon, canvas.Paint{Fill: s.paper}, left)
	}
	s.Write(letterHeight, s.ink, only(left, w.letter))
	s.Write(letterHeight, white, only(func(cell puzzle.Cell) bool { return traced[cell] }, w.letter))
}

func (w wend) drawReading(s scene) {
	s.tagCells(func(cell puzzle.Cell) string { return cmp.Or(w.letter(cell), "#") })
	s.tag(w.lengths(), canvas.Pt(0, float64(s.Rows)))
}
