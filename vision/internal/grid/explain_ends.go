package grid

import (
	"math"
	"slices"
)

// A frame is at least this many times as heavy as the thin lines. Blur or a
// shaded cell can make an inner line pass for a faint one, but not for a plain one.
const faintFrame, plainFrame = 1.2, 2

// isCutOff reports whether the picture's edge may have taken part of the board. A
// square board can lose cells only if it is open both ways. That is harmless in a crop
// that is tight all round, and for a game of which no part would pass for a puzzle.
func (b *board) isCutOff(open [2]int, provesWhole bool) bool {
	switch {
	case b.lattice.Cut || b.endsAtEdge(provesWhole):
		return true
	case b.rows != b.cols || b.rows <= 4:
		return open[0]+open[1] > 0
	}
	return open[0] > 0 && open[1] > 0 && open[0]+open[1] < 4 && !provesWhole
}

// endsAtEdge reports whether the picture ends just where a larger square board would
// go on. A sliver of the next cells can pass for a margin, and their line for a faint
// frame, so neither counts here.
func (b *board) endsAtEdge(provesWhole bool) bool {
	const sliver, small = 0.25, 4
	rulings, doubtful := b.rulings(), 0
	for i, r := range rulings {
		outward := 1.0
		if r.room(-1) < r.room(1) {
			outward = -1
		}
		switch {
		case r.room(outward) > sliver:
		case r.span < r.lanes:
			return true
		case rulings[1-i].hasFrame(outward, r.hasMargin(-outward), plainFrame):
		case r.span <= small || !provesWhole && r.room(-outward) > max(sliver, 2*r.room(outward)):
			doubtful++
		}
	}
	return doubtful == len(rulings)
}

// hasBorderOnOpenSide reports whether the line along a side with no margin is heavy
// only in places. A frame never is, so the picture was cut along an inner line.
func (b *board) hasBorderOnOpenSide() bool {
	const heavier, least = 1.8, 0.008
	rulings := b.rulings()
	for i, r := range rulings {
		for outward, line := range map[float64]float64{-1: 0, 1: float64(r.lanes)} {
			if rulings[1-i].hasMargin(outward) {
				continue
			}
			weights := make([]float64, r.span)
			for cell := range weights {
				at := func(along float64) float64 { return r.weight(line, float64(cell)+along, outward) }
				weights[cell] = min(at(0.25), at(0.5), at(0.75))
			}
			// A frame's round corners make its end cells look heavier.
			if inner := weights[1 : r.span-1]; slices.Max(inner) > heavier*slices.Min(inner)+least {
				return true
			}
		}
	}
	return false
}

// endsAlike reports whether opposite sides of the board have the same line and the same
// page beyond it. Nothing else tells an oblong board from a square one under a banner.
func (b *board) endsAlike() bool {
	const beyond, samePage, reach, sameLine = 0.22, 5, 0.1, 0.4
	for _, r := range b.rulings() {
		places := besideCorners(1, r.span-2)
		end := func(line int, outward float64) (page, contrast float64, seen bool) {
			page = median(measure(places, func(along float64) (luma float64) {
				luma, seen = r.luma(float64(line)+outward*beyond, along)
				return luma
			}))
			contrast, _ = r.section(line, line, places...).ridge(reach)
			return page, contrast, seen
		}
		firstPage, firstLine, firstSeen := end(0, -1)
		lastPage, lastLine, lastSeen := end(r.lanes, 1)
		lineSlack := max(2*minRidge, sameLine*max(math.Abs(firstLine), math.Abs(lastLine)))
		if firstSeen && lastSeen && (math.Abs(firstPage-lastPage) > samePage || math.Abs(firstLine-lastLine) > lineSlack) {
			return false
		}
	}
	return true
}

// openSides counts, for each ruling, the ends at which nothing shows that the board stops.
func (b *board) openSides() (open [2]int) {
	rulings := b.rulings()
	for i, r := range rulings {
		for _, outward := range []float64{-1, 1} {
			if !r.hasMargin(outward) && !rulings[1-i].hasFrame(outward, r.hasMargin(-outward), faintFrame) {
				open[i]++
			}
		}
	}
	return open
}

// hasMargin reports whether the lines stop short of the picture's edge, at their start or their end.
func (r ruling) hasMargin(outward float64) bool {
	const narrow, wide = 0.05, 0.3
	room := r.room(outward)
	outermost := -room
	if outward > 0 {
		outermost = float64(r.span) + room
	}
	return room > wide || room > narrow && !r.showsLinesAt(outermost)
}

// room returns the distance, in cells, from the lines' start or their end to the picture's edge.
func (r ruling) room(outward float64) float64 {
	axis, length := r.board.lattice.Y, r.board.img.Rect.Dy()
	if r.transposed {
		axis, length = r.board.lattice.X, r.board.img.Rect.Dx()
	}
	if outward > 0 {
		return (float64(length) - 0.5 - axis.End()) / axis.Pitch
	}
	return (axis.Start - 0.5) / axis.Pitch
}

// hasFrame reports whether the first or the last line is so many times heavier than the thin ones, all
// along. If the other end is in plain view, it must be about as heavy as that too.
func (r ruling) hasFrame(outward float64, likeOtherEnd bool, heavier float64) bool {
	const alike, most, faintest = 0.75, 0.15, 0.002
	weight := func(outward float64, lines ...int) float64 {
		var all []float64
		for _, line := range lines {
			for cell := range r.span {
				all = append(all, r.weight(float64(line), float64(cell)+0.5, outward))
			}
		}
		return max(faintest, quantile(all, most))
	}
	this, other := 0, r.lanes
	if outward > 0 {
		this, other = other, this
	}
	frame := weight(outward, this)
	return frame > heavier*weight(outward, 1, r.lanes/2, r.lanes-1) && (!likeOtherEnd || frame > alike*weight(-outward, other))
}

// weight returns how wide a line would be if it were of full ink, as far as it is in the picture.
// It is measured against the cell that lies inward of it.
func (r ruling) weight(line, along, outward float64) float64 {
	const reach, step = 0.1, 0.01
	ground, _ := r.luma(line-1.5*outward*reach, along)
	var total float64
	for across := -reach; across < reach; across += step {
		if luma, seen := r.luma(line+across, along); seen && (luma < ground) != r.board.dark {
			total += step * math.Abs(luma-ground)
		}
	}
	if r.board.dark {
		return total / max(1, math.MaxUint8-ground)
	}
	return total / max(1, ground)
}
