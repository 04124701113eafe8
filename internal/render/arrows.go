package render

import (
	"math"
	"strconv"

	"agentsolve/internal/plain"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// drawArrows puts a signpost with its number on the side that each move crosses.
func (s scene) drawArrows(moves []puzzle.Pair, first int, colour canvas.Colour) {
	// The signpost points up, as direction 0 does.
	outline := []canvas.Point{{X: 0, Y: -0.25}, {X: 0.2, Y: -0.03}, {X: 0.14, Y: -0.03}, {X: 0.14, Y: 0.17}, {X: -0.14, Y: 0.17}, {X: -0.14, Y: -0.03}, {X: -0.2, Y: -0.03}}
	for i, move := range moves {
		direction := art.Direction(move)
		if direction < 0 || !s.Contains(move[0]) || !s.Contains(move[1]) {
			continue
		}
		turn, middle := float64(direction)*math.Pi/2, art.Between(move)
		corners := make([]canvas.Point, len(outline))
		for j, p := range outline {
			corners[j] = middle.Add(p.Turn(turn))
		}
		s.Draw(canvas.Polygon(corners...), canvas.Paint{Stroke: s.paper, Width: 0.05})
		s.Draw(canvas.Polygon(corners...), canvas.Paint{Fill: colour})
		if first > 0 {
			s.Label(strconv.Itoa(first+i), middle.Add(canvas.Pt(0, 0.02).Turn(turn)), 0.15, s.paper)
		}
	}
}

// drawTile draws a mark that has a tint.
func (s scene) drawTile(mark puzzle.Mark) {
	const height, room, character = 0.3, 0.5, 0.8 // a character is so many heights wide
	s.Draw(canvas.Box(art.Span(mark.Cell).Inset(0.06), 0.12), canvas.Paint{Fill: vivid(mark.Tint-1).Mix(lightTheme().paper, 0.72)})
	s.Text(plain.Line(mark.Text), art.Centre(mark.Cell), min(height, room/character/float64(max(len(mark.Text), 1))), lightTheme().ink)
}

// traceArrows puts an arrow on the side that each move crosses.
func (s *sheet) traceArrows(moves []puzzle.Pair) {
	for _, move := range moves {
		if direction := art.Direction(move); direction >= 0 {
			s.between(move, glyph{[]rune("↑→↓←")[direction], style{fg: xtermBlue, bold: true}})
		}
	}
}
