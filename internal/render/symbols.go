package render

import (
	"math"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// A shape is how a symbol looks.
type shape struct {
	char   rune        // in a terminal
	path   canvas.Path // about a unit wide, round the origin
	size   float64     // in cells
	stroke float64     // the line's weight; 0 for a filled shape
}

// shapeOf returns the zero shape for an unknown symbol.
func shapeOf(symbol puzzle.Symbol) shape {
	const quarter = math.Pi / 2
	// lines returns a line for each offset, across the cell and then turned.
	lines := func(angle float64, offsets ...float64) (path canvas.Path) {
		for _, y := range offsets {
			path = append(path, canvas.Line(canvas.Pt(-0.5, y).Turn(angle), canvas.Pt(0.5, y).Turn(angle))...)
		}
		return path
	}
	switch symbol {
	case puzzle.SymbolDisc:
		return shape{'●', art.Disc(), 0.62, 0}
	case puzzle.SymbolRing:
		return shape{'○', art.Disc(), 0.62, 0.06}
	case puzzle.SymbolStar:
		return shape{'★', regular(10, 0.42), 0.76, 0}
	case puzzle.SymbolSquare:
		return shape{'■', art.Tile(), 0.62, 0}
	case puzzle.SymbolDiamond:
		return shape{'◆', regular(4, 1), 0.72, 0}
	case puzzle.SymbolTriangle:
		return shape{'▲', regular(3, 1).Placed(canvas.Pt(0, 0.1), 1), 0.78, 0}
	case puzzle.SymbolCross:
		return shape{'×', art.Cross(), 0.4, 0.08}
	case puzzle.SymbolSlash:
		return shape{'╱', lines(-quarter/2, 0), math.Sqrt2, 0.05}
	case puzzle.SymbolBackslash:
		return shape{'╲', lines(quarter/2, 0), math.Sqrt2, 0.05}
	case puzzle.SymbolAcross:
		return shape{'─', lines(0, 0), 1, 0.08}
	case puzzle.SymbolDown:
		return shape{'│', lines(quarter, 0), 1, 0.08}
	case puzzle.SymbolDoubleAcross:
		return shape{'═', lines(0, -0.1, 0.1), 1, 0.08}
	case puzzle.SymbolDoubleDown:
		return shape{'║', lines(quarter, -0.1, 0.1), 1, 0.08}
	}
	return shape{}
}

// regular returns a polygon with a corner at the top. Every second corner is drawn in to the share inner.
func regular(corners int, inner float64) canvas.Path {
	points := make([]canvas.Point, corners)
	for i := range points {
		points[i] = canvas.Pt(0, -0.5).Turn(2 * math.Pi * float64(i) / float64(corners))
		if i%2 == 1 {
			points[i] = points[i].Mul(inner)
		}
	}
	return canvas.Polygon(points...)
}

// drawSymbol draws a mark's symbol, if it has one, and reports whether that fills the cell's middle.
func (s scene) drawSymbol(mark puzzle.Mark, colour canvas.Colour) (solid bool) {
	f := shapeOf(mark.Symbol)
	if f.path == nil {
		return false
	}
	paint := canvas.Paint{Stroke: colour, Width: f.stroke}
	switch {
	case f.stroke == 0:
		paint = canvas.Paint{Fill: colour}
	case mark.Symbol == puzzle.SymbolRing && colour != s.paper:
		paint.Fill = s.paper // hides a line that runs through it
	case mark.Shaded: // a diagonal that parts two clues
		paint.Width = lineWidth
	}
	s.Draw(f.path.Placed(art.Centre(mark.Cell), f.size), paint)
	return f.stroke == 0 && colour != s.paper
}
