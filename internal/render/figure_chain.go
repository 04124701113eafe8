package render

import (
	"slices"
	"strconv"

	"agentsolve/internal/figure"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// partChain parts a figure into its chain and its conclusion, if it has both.
func partChain(f figure.Figure) (supposition, conclusion figure.Figure, both bool) {
	l := f.Conclusion
	supposition, conclusion = f, figure.Figure{Known: f.Known, Look: f.Look, Conclusion: l}
	supposition.Conclusion = figure.Layer{}
	return supposition, conclusion, len(f.Chain) > 0 && (!l.IsEmpty() || len(l.RuledOut)+len(l.Blocked) > 0)
}

// makeRoom lets a chain and its conclusion share a board. The conclusion denies the
// supposition, so it takes that one's place, and displaced says so. A supposed
// patch stays, since the note against it covers nothing.
func makeRoom(v view, f figure.Figure) (_ figure.Figure, displaced bool) {
	_, isPatches := v.(patches)
	if _, _, both := partChain(f); !both || isPatches {
		return f, false
	}
	f.Chain = slices.Clone(f.Chain)
	first, taken := &f.Chain[0], among(concludedCells(v, f))
	first.Marks = slices.DeleteFunc(slices.Clone(first.Marks), func(mark puzzle.Entry) bool { return taken(mark.Cell) })
	first.Links, first.Blocked = nil, nil
	return f, true
}

// numberChain tags the supposition with "if", and each forced move with its number.
// A conclusion that has displaced the supposition gets "if not".
func (s scene) numberChain(v view, f figure.Figure, displaced bool) {
	s.accent = supposedColour
	tagged := map[puzzle.Cell]int{}
	for i, layer := range f.Chain {
		text, cells, drop := strconv.Itoa(i), []puzzle.Cell{layer.At}, 0.0
		switch _, isTango := v.(tango); {
		case i == 0 && displaced:
			text = "if not"
		case i == 0:
			text = "if"
		case isTango: // one move may fill several cells
			cells = cellsOf(layer.Marks)
		}
		if i == 0 && isTopTaken(v, f) {
			drop = 0.96 - tagHeight
		}
		for _, cell := range cells {
			s.tag(text, art.Span(cell).Min.Add(canvas.Pt(0.02, 0.02+drop+tagHeight*float64(tagged[cell]))))
			tagged[cell] += count(drop == 0)
		}
	}
}

// isTopTaken reports whether a tag at the top of the supposition's cell would hide the conclusion or a sign.
func isTopTaken(v view, f figure.Figure) bool {
	notes, at := f.Conclusion.RuledOut, f.Chain[0].At
	switch v := v.(type) {
	case sudoku:
		return len(notes) > 0 && (notes[0].Value-1)/3 == 0
	case patches:
		return len(notes) > 0 && (notes[0].Value-1)/3%3 == 2
	case tango:
		above := puzzle.Cell{Row: at.Row - 1, Col: at.Col}
		return slices.ContainsFunc(slices.Concat(v.Equal, v.Opposite), func(p puzzle.Pair) bool {
			return puzzle.NewPair(p[0], p[1]) == puzzle.NewPair(above, at)
		})
	}
	return false
}
