package lattice

import (
	"cmp"
	"math"
	"slices"
)

const (
	// faintLine and boldLine are the contrasts at which lines are traced: the
	// first finds the palest boards, the second those on a noisy background.
	faintLine, boldLine = 4, 24

	// minSegment is the side of the smallest board worth finding, in pixels.
	minSegment = 56

	// boxSlack is how far the end of a traced line may be from its true end.
	boxSlack = 2 * Stretch

	// maxBoxes bounds the work done on a picture full of tables and windows.
	maxBoxes = 48

	// maxSegments bounds the lines that are paired, each way.
	maxSegments = 200

	// squareVotes favours square boxes, since a board with invisible inner
	// lines has only its frame to vote for it.
	squareVotes = 6
)

// A box is a rectangle that may hold a board.
type box struct{ x, y span }

// A segment is a straight piece of line.
type segment struct {
	position float64
	span
}

// findBoxes returns the whole picture, and the boxes spanned by the most pairs
// of crossing lines.
func findBoxes(vertical, horizontal Lines) []box {
	votes := map[box]int{}
	for _, threshold := range []uint8{faintLine, boldLine} {
		rows := horizontal.segments(threshold)
		for _, column := range vertical.segments(threshold) {
			for _, row := range rows {
				if n := votesFor(column, row); n > 0 {
					votes[box{row.stretchedTo(column.position), column.stretchedTo(row.position)}] += n
				}
			}
		}
	}
	type tally struct {
		box
		votes int
	}
	ranked := make([]tally, 0, len(votes))
	for b, count := range votes {
		ranked = append(ranked, tally{b, count})
	}
	slices.SortFunc(ranked, func(a, b tally) int {
		if a.votes != b.votes {
			return b.votes - a.votes
		}
		return cmp.Or(a.x.compare(b.x), a.y.compare(b.y))
	})
	var boxes []box
	for _, t := range ranked {
		if len(boxes) < maxBoxes && !slices.ContainsFunc(boxes, t.resembles) {
			boxes = append(boxes, t.box)
		}
	}
	whole := box{span{0, float64(vertical.Width)}, span{0, float64(horizontal.Width)}}
	if !slices.ContainsFunc(boxes, whole.resembles) {
		boxes = append(boxes, whole)
	}
	return boxes
}

// votesFor weighs two segments as a column line and a row line of one board.
func votesFor(column, row segment) int {
	short, long := min(column.length(), row.length()), max(column.length(), row.length())
	switch {
	case long > 2*short || !row.reaches(column.position) || !column.reaches(row.position):
		return 0
	case long-short <= boxSlack:
		return squareVotes
	}
	return 1
}

// shortfall returns how far a position lies outside the span.
func (s span) shortfall(position float64) float64 { return max(0, s.lo-position, position-s.hi) }

// reaches allows for a frame's rounded corners, which stop its sides short.
func (s span) reaches(position float64) bool {
	const corner = 0.12 // of the straight part of a side
	return s.shortfall(position) <= max(boxSlack, corner*s.length())
}

// stretchedTo restores both ends of a side that a rounded corner has shortened.
func (s span) stretchedTo(position float64) span {
	if gap := s.shortfall(position); gap > boxSlack {
		return s.padded(Stretch * math.Round(gap/Stretch))
	}
	return s
}

func (s span) compare(other span) int {
	return cmp.Or(cmp.Compare(s.lo, other.lo), cmp.Compare(other.hi, s.hi))
}

func (s span) resembles(other span) bool {
	return math.Abs(s.lo-other.lo) <= boxSlack && math.Abs(s.hi-other.hi) <= boxSlack
}

func (b box) resembles(other box) bool { return b.x.resembles(other.x) && b.y.resembles(other.y) }

// segments traces the long lines whose contrast reaches a threshold. A line
// several pixels wide gives one segment.
func (m Lines) segments(threshold uint8) []segment {
	var found, previous, current []segment
	for x := range m.Width {
		current = m.traceColumn(current[:0], x, threshold)
		for _, s := range current {
			if !slices.ContainsFunc(previous, func(p segment) bool { return p.resembles(s.span) }) {
				found = append(found, s)
			}
		}
		previous, current = current, previous
	}
	// In foliage or gravel every column has contrast, and none has more than the next.
	found = slices.DeleteFunc(found, func(s segment) bool { return len(found) > maxSegments && !m.standsOut(s) })
	if len(found) > maxSegments {
		slices.SortStableFunc(found, func(a, b segment) int { return cmp.Compare(b.length(), a.length()) })
	}
	return found[:min(len(found), maxSegments)]
}

// standsOut reports whether a segment has twice the contrast of a column a little to one side.
func (m Lines) standsOut(s segment) bool {
	const aside = 5
	x := int(s.position)
	var on, left, right int
	for row := int(s.lo) / Stretch; row < int(s.hi)/Stretch; row++ {
		pixels := m.Pix[row*m.Width:][:m.Width]
		on += int(max(pixels[x], pixels[min(m.Width-1, x+1)]))
		left, right = left+int(pixels[max(0, x-aside)]), right+int(pixels[min(m.Width-1, x+aside)])
	}
	return on > 2*min(left, right)
}

// traceColumn appends a column's long runs to found. A run may skip single
// rows, as it does at a crossing or between dashes.
func (m Lines) traceColumn(found []segment, x int, threshold uint8) []segment {
	const minRows = minSegment / Stretch
	on := func(row int) bool { return row >= 0 && row < m.Rows && m.Pix[row*m.Width+x] >= threshold }
	for probe := 0; probe < m.Rows; probe += minRows / 2 {
		if !on(probe) {
			continue
		}
		top, bottom := probe, probe
		for on(top-1) || on(top-2) {
			top--
		}
		for on(bottom+1) || on(bottom+2) {
			bottom++
		}
		if bottom-top+1 >= minRows {
			found = append(found, segment{float64(x), span{float64(top * Stretch), float64((bottom + 1) * Stretch)}})
		}
		probe = bottom
	}
	return found
}

// isDrawnOn reports whether a box is only part of a plain board's design: it
// lies along the lines, as regions and walls do, or is a small thing within.
func (b box) isDrawnOn(l Lattice) bool {
	drawnOn := func(s span, a Axis) bool {
		onLine := func(position float64) bool {
			line := min(float64(a.Cells), max(0, math.Round((position-a.Start)/a.Pitch)))
			return math.Abs(position-a.At(line)) <= max(boxSlack, a.Pitch/6)
		}
		within := s.lo > a.Start && s.hi < a.End() && s.length() < 3*a.Pitch
		return within || onLine(s.lo) && onLine(s.hi)
	}
	return l.isPlain() && drawnOn(b.x, l.X) && drawnOn(b.y, l.Y)
}
