package grid

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// minCoverStep is above the ripples that compression leaves beside a wall.
	minCoverStep = 20

	// clearOfLines is how far from a cell's middle no line, wall or outline comes.
	clearOfLines = 0.3

	// harmlessCover is how far, in cells, a thing may reach in from the board's
	// rim and hide nothing.
	harmlessCover = 0.3
)

const covered = "something covers part of the board: close it and take another screenshot"

// coveredCells returns two cells under something that lies on the board, such as
// a tooltip or a window, or nil if there is nothing larger than a pointer.
func (s *observation) coveredCells(b *board) []puzzle.Cell {
	if s.hasLines {
		if cells := brokenLine(b); cells != nil {
			return cells
		}
	}
	return straightSide(b, s.hasPaths)
}

// brokenLine returns two cells that no line divides. It passes over a line that
// is missing for over a third of its length, since rescaling can drop a hairline.
func brokenLine(b *board) []puzzle.Cell {
	blanks := slices.DeleteFunc(b.edges(), func(edge puzzle.Pair) bool {
		return !isBlank(b, edge, -0.3) || !isBlank(b, edge, 0.3)
	})
	// line gives the same value for all the edges along one line.
	line := func(edge puzzle.Pair) puzzle.Cell {
		if edge[0].Row == edge[1].Row {
			return puzzle.Cell{Col: edge[1].Col}
		}
		return puzzle.Cell{Row: edge[1].Row}
	}
	missing := map[puzzle.Cell]int{}
	for _, edge := range blanks {
		missing[line(edge)]++
	}
	for _, edge := range blanks {
		if 3*missing[line(edge)] <= b.rows {
			return edge[:]
		}
	}
	return nil
}

// isBlank reports whether plain grey, black or white lies across a place on an
// edge, more widely than a wall does.
func isBlank(b *board, edge puzzle.Pair, along float64) bool {
	const reach, maxRange, maxChroma = 0.18, 6, 16
	middle := b.onEdge(edge, 0, along)
	return middle.chroma() < maxChroma && !slices.ContainsFunc(b.crossSection(edge, reach, along), func(c colour) bool {
		return math.Abs(c.luma()-middle.luma()) > maxRange
	})
}

// straightSide returns two cells that a straight side runs through for a whole
// cell's length. No game draws one, except as a coloured path.
func straightSide(b *board, hasPaths bool) []puzzle.Cell {
	reach := max(0.025, 1/b.cellPixels())
	for _, upright := range []bool{false, true} {
		scan := sideScan{board: b, upright: upright, hasPaths: hasPaths, reach: reach, lanes: b.rows, length: b.cols}
		if upright {
			scan.lanes, scan.length = b.cols, b.rows
		}
		for lane := range scan.lanes {
			for across := reach - clearOfLines; across <= clearOfLines-reach; across += reach {
				depth := float64(lane) + 0.5 + across
				if min(depth, float64(scan.lanes)-depth) < harmlessCover {
					continue
				}
				if cells := scan.side(lane, across); cells != nil {
					return cells
				}
			}
		}
	}
	return nil
}

// A sideScan looks for straight sides along the rows, or if upright the columns.
type sideScan struct {
	board             *board
	upright, hasPaths bool
	reach             float64 // to either side of a step in brightness, in cells
	lanes, length     int     // how many rows or columns, and the cells in each
}

// side returns the cells where one step in brightness runs for a cell's length,
// at an offset from the middle of a row or column.
func (s sideScan) side(lane int, across float64) []puzzle.Cell {
	stops := [...]float64{-0.42, -0.3, -0.18, -0.06, 0.06, 0.18, 0.3, 0.42}
	run, way := 0, 0.0
	for i := range s.length * len(stops) {
		step := s.step(s.cell(lane, i/len(stops)), across, stops[i%len(stops)])
		if step*way <= 0 {
			run = 0
		}
		if way = step; step != 0 {
			run++
		}
		if run > len(stops) {
			return []puzzle.Cell{s.cell(lane, i/len(stops)-1), s.cell(lane, i/len(stops))}
		}
	}
	return nil
}

func (s sideScan) cell(lane, along int) puzzle.Cell {
	if s.upright {
		return puzzle.Cell{Row: along, Col: lane}
	}
	return puzzle.Cell{Row: lane, Col: along}
}

// step returns the change of brightness across a place, or 0 for a slight one or
// the side of a path.
func (s sideScan) step(cell puzzle.Cell, across, along float64) float64 {
	at := func(across float64) colour {
		o := offset{along, across}
		if s.upright {
			o = offset{across, along}
		}
		x, y := s.board.position(cell, o)
		return s.board.pixel(int(x), int(y))
	}
	before, after := at(across-s.reach), at(across+s.reach)
	step := after.luma() - before.luma()
	if math.Abs(step) < minCoverStep || s.hasPaths && max(before.chroma(), after.chroma()) > minPathChroma {
		return 0
	}
	return step
}
