package art

import (
	"slices"
	"unicode/utf8"

	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Board is a grid on a canvas, with its top left corner at the origin.
type Board struct {
	canvas.Canvas
	Grid
}

// Fill paints every cell in its colour; the zero colour leaves a cell as it is.
func (b Board) Fill(colourOf func(puzzle.Cell) canvas.Colour) {
	done := []canvas.Colour{{}}
	for cell := range b.Cells() {
		if colour := colourOf(cell); !slices.Contains(done, colour) {
			done = append(done, colour)
			b.Shade(colour, func(c puzzle.Cell) bool { return colourOf(c) == colour })
		}
	}
}

// Shade paints the chosen cells.
func (b Board) Shade(colour canvas.Colour, chosen func(puzzle.Cell) bool) {
	b.Draw(b.Area(chosen), canvas.Paint{Fill: colour})
}

// Lattice draws every inner edge.
func (b Board) Lattice(paint canvas.Paint) { b.Draw(b.Edges(Everywhere), paint) }

// Borders draws the inner edges whose cells are divided, with square corners.
func (b Board) Borders(divided func(a, b puzzle.Cell) bool, colour canvas.Colour, width float64) {
	b.Draw(b.Edges(divided), canvas.Paint{Stroke: colour, Width: width, Square: true})
}

// Moves draws a thick line from centre to centre for each pair of cells.
func (b Board) Moves(moves []puzzle.Pair, colour canvas.Colour, width float64) {
	var path canvas.Path
	for i, move := range moves {
		if i == 0 || moves[i-1][1] != move[0] {
			path = append(path, canvas.Line(Centre(move[0]))...)
		}
		path = path.LineTo(Centre(move[1]))
	}
	b.Draw(path, canvas.Paint{Stroke: colour, Width: width})
}

// Arrows draws an arrowhead, size wide, halfway along each move.
func (b Board) Arrows(moves []puzzle.Pair, colour canvas.Colour, size float64) {
	var path canvas.Path
	for _, move := range moves {
		ahead := Centre(move[1]).Sub(Centre(move[0])).Mul(size / 4)
		aside := canvas.Pt(-ahead.Y, ahead.X).Mul(2)
		tip, base := Between(move).Add(ahead), Between(move).Sub(ahead)
		path = append(path, canvas.Line(base.Add(aside), tip, base.Sub(aside))...)
	}
	b.Draw(path, canvas.Paint{Stroke: colour, Width: size / 5})
}

// Stamp draws a piece, scaled to size, in the middle of each chosen cell.
func (b Board) Stamp(piece canvas.Path, size float64, paint canvas.Paint, chosen func(puzzle.Cell) bool) {
	var path canvas.Path
	for cell := range b.Cells() {
		if chosen(cell) {
			path = append(path, piece.Placed(Centre(cell), size)...)
		}
	}
	b.Draw(path, paint)
}

// StampEdges draws a piece, scaled to size, on the edge between each pair.
// Pairs that are off the grid are left out.
func (b Board) StampEdges(piece canvas.Path, size float64, paint canvas.Paint, pairs []puzzle.Pair) {
	var path canvas.Path
	for _, pair := range pairs {
		if b.Contains(pair[0]) && b.Contains(pair[1]) {
			path = append(path, piece.Placed(Between(pair), size)...)
		}
	}
	b.Draw(path, paint)
}

// Write puts each cell's text, if it has any, in its middle.
func (b Board) Write(height float64, colour canvas.Colour, textOf func(puzzle.Cell) string) {
	for cell := range b.Cells() {
		if text := textOf(cell); text != "" {
			b.Label(text, Centre(cell), height, colour)
		}
	}
}

// Label is Text for a piece with room for two characters: more are made smaller.
func (b Board) Label(text string, centre canvas.Point, height float64, colour canvas.Colour) {
	const room = 2.2
	b.Text(text, centre, height*min(1, room/float64(utf8.RuneCountInString(text))), colour)
}
