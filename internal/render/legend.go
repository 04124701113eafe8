package render

import (
	"agentsolve/internal/figure"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
)

// A key is one item of a legend. Its shape is about a unit wide, round the origin.
type key struct {
	text  string
	shape canvas.Path
	paint canvas.Paint
}

// legendOf lists the parts that a figure has.
func legendOf(v view, f figure.Figure) (keys []key) {
	add := func(present int, k key) {
		if present > 0 {
			keys = append(keys, k)
		}
	}
	square, ink := canvas.Box(canvas.Around(canvas.Point{}, 1, 1), 0), lightTheme().ink
	reason := key{"reason", square, canvas.Paint{Fill: reasonColour.Faded(0.6)}}
	if isStriped(v) {
		reason = key{"reason", stripes(), canvas.Paint{Stroke: ink.Faded(0.6), Width: 0.015}}
	}
	ruledOut := art.Cross()
	if _, isSudoku := v.(sudoku); isSudoku {
		ruledOut = canvas.Line(canvas.Pt(-0.6, 0.5), canvas.Pt(0.6, -0.5)) // the stroke through a small digit
	}
	add(len(f.Look), key{"look", square, canvas.Paint{Stroke: lookColour, Width: 0.05}})
	add(len(f.Reason), reason)
	add(len(f.Outlines), key{"could lie", square, canvas.Paint{Stroke: ink, Width: 0.025}})
	add(len(f.Known.RuledOut)+len(f.Known.Blocked), key{"ruled out", ruledOut.Placed(canvas.Point{}, 0.7), canvas.Paint{Stroke: ink, Width: 0.04}})
	add(len(f.Chain), key{"if, then", square, canvas.Paint{Fill: supposedColour}})
	add(len(f.Clash), key{"fails", square, canvas.Paint{Stroke: wrongColour, Width: 0.04, Dash: 0.12}})
	add(len(f.Wrong), key{"mistake", art.Disc(), canvas.Paint{Stroke: wrongColour, Width: 0.05}})
	add(len(concludedCells(v, f)), key{"move", square, canvas.Paint{Fill: concludedColour}})
	return keys
}

// drawLegend writes the keys in a line, whose left end is at a point.
func (s scene) drawLegend(keys []key, at canvas.Point, widthOf func(text string, height float64) float64) {
	const swatch, height, gap = 0.24, 0.14, 0.08
	for _, k := range keys {
		s.Draw(k.shape.Placed(at.Add(canvas.Pt(swatch/2, 0)), swatch), k.paint)
		width := widthOf(k.text, height)
		s.Text(k.text, at.Add(canvas.Pt(swatch+gap+width/2, 0)), height, s.ink)
		at.X += swatch + width + 3*gap
	}
}
