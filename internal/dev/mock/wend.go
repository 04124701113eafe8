package mock

import (
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type wend struct{ *puzzle.Wend }

func (w wend) blocked(cell puzzle.Cell) bool { return art.LetterAt(w.Grid, cell) == '#' }

func (w wend) letter(cell puzzle.Cell) string {
	if w.blocked(cell) {
		return ""
	}
	return string(rune(art.LetterAt(w.Grid, cell)))
}

// traced returns the cells of each word that the player has entered.
func (w wend) traced(entries [][]int) [][]puzzle.Cell {
	var words [][]puzzle.Cell
	previous := -1
	for number, cells := range gridOf(w.Wend).Groups(entries) {
		if number != previous+1 {
			words = append(words, nil)
		}
		words[len(words)-1] = append(words[len(words)-1], cells...)
		previous = number
	}
	return words
}

// wordColour is light enough for the dark letters that are written on it.
func wordColour(l look, index int) canvas.Colour { return l.hue(index).Mix(white(), 0.2) }

func (w wend) draw(s scene) {
	const borderWidth, ribbon = 0.055, 0.66
	border := s.pick(0x424242, 0xb8babc)
	s.tintHover()
	s.lattice(canvas.Paint{Stroke: s.pick(0xe4e6e8, 0x33373b), Width: 0.015})
	s.Shade(s.pick(0xb2b2b2, 0x55595d), w.blocked)
	for i, word := range w.traced(s.Entries) {
		colour, moves := wordColour(s.look, i), art.Moves(word)
		s.Shade(colour.Faded(0.25), func(cell puzzle.Cell) bool { return slices.Contains(word, cell) })
		s.Moves(moves, colour, ribbon)
		s.Arrows(moves, s.ink().Faded(0.6), 0.16)
		s.Draw(canvas.Circle(art.Centre(word[0]), ribbon/2), canvas.Paint{Fill: colour, Stroke: white(), Width: 0.04})
	}
	s.borders(func(a, b puzzle.Cell) bool { return w.blocked(a) != w.blocked(b) }, border, borderWidth)
	s.frame(border, borderWidth, 0.1)
	s.Write(0.27, s.ink(), w.letter)
}

// drawFooter draws a row of tiles for each word, shortest first. Those of a
// traced word are coloured and spell it.
func (w wend) drawFooter(p *page) {
	const tileShare = 0.92 // of the distance from one tile to the next
	pitch := min(0.059, 1/float64(slices.Max(w.Lengths)))
	words := w.traced(p.Entries)
	p.advance(2*pitch, 0)
	for _, length := range slices.Sorted(slices.Values(w.Lengths)) {
		y := p.advance(0, pitch).Centre().Y
		found := slices.IndexFunc(words, func(word []puzzle.Cell) bool { return len(word) == length })
		for i := range length {
			tile := canvas.Around(canvas.Pt((float64(i)+0.5)*pitch, y), tileShare*pitch, tileShare*pitch)
			colour, letter := p.muted(), ""
			if found >= 0 {
				colour, letter = wordColour(p.look, found), w.letter(words[found][i])
			}
			p.Draw(canvas.Box(tile, pitch/4), canvas.Paint{Fill: colour})
			p.Text(letter, tile.Centre(), 0.4*pitch, p.ink())
		}
		if found >= 0 {
			words[found] = nil
		}
	}
}

func (wend) halfPlayed(grid art.Grid, answer, entries [][]int) {
	number := 0
	for _, path := range answer[:len(answer)/2] {
		for _, index := range path {
			number++
			entries[index/grid.Cols][index%grid.Cols] = number
		}
		number++
	}
}

func (wend) example() (puzzle.Board, [][]int) {
	return &puzzle.Wend{Grid: []string{"PLAY", "#DRO", "GA#W", "#MES"}, Lengths: []int{4, 4, 5}}, [][]int{{1, 2, 3, 4}}
}
