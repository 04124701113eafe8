package art

import (
	"math"
	"strconv"

	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// The pieces below are about one unit wide and centred on the origin.

// Disc returns a circle.
func Disc() canvas.Path { return canvas.Circle(canvas.Point{}, 0.5) }

// Tile returns a square with rounded corners.
func Tile() canvas.Path { return canvas.Box(canvas.Around(canvas.Point{}, 1, 1), 0.18) }

// Crown returns a crown of three points above a band, to be filled.
func Crown() canvas.Path {
	points := canvas.Polygon(
		canvas.Pt(-0.5, -0.28), canvas.Pt(-0.22, -0.04), canvas.Pt(0, -0.46), canvas.Pt(0.22, -0.04),
		canvas.Pt(0.5, -0.28), canvas.Pt(0.38, 0.2), canvas.Pt(-0.38, 0.2))
	return append(points, canvas.Box(canvas.Around(canvas.Pt(0, 0.34), 0.76, 0.12), 0)...)
}

// Moon returns a crescent that is open to the upper left, to be filled.
func Moon() canvas.Path {
	const outerSweep, innerSweep = 1.4 * math.Pi, -0.8 * math.Pi
	top := canvas.Pt(0, -0.5).Turn(0.04 * math.Pi)
	return canvas.Line(top).ArcTo(top.Turn(outerSweep), outerSweep).ArcTo(top, innerSweep)
}

// Cross returns an x, to be stroked.
func Cross() canvas.Path {
	return append(canvas.Line(canvas.Pt(-0.5, -0.5), canvas.Pt(0.5, 0.5)), canvas.Line(canvas.Pt(0.5, -0.5), canvas.Pt(-0.5, 0.5))...)
}

// Equals returns an equals sign, to be stroked.
func Equals() canvas.Path {
	bar := canvas.Line(canvas.Pt(-0.55, 0), canvas.Pt(0.55, 0))
	return append(bar.Placed(canvas.Pt(0, -0.27), 1), bar.Placed(canvas.Pt(0, 0.27), 1)...)
}

// Brackets returns the four corners of a square, to be stroked.
func Brackets() canvas.Path {
	var path canvas.Path
	for quarter := range 4 {
		angle := float64(quarter) * math.Pi / 2
		path = append(path, canvas.Line(
			canvas.Pt(0.25, 0.5).Turn(angle), canvas.Pt(0.5, 0.5).Turn(angle), canvas.Pt(0.5, 0.25).Turn(angle))...)
	}
	return path
}

// Sides of a Patches badge, in cells, as the game draws them.
const (
	badgeSquare = 0.57
	badgeShort  = 0.49
	badgeLong   = 0.73
)

// Badge draws a Patches clue without its number: a box of the clue's shape, or
// for any shape a wide and a tall one, crossed, dashed and half clear.
func (b Board) Badge(clue puzzle.Clue, colour canvas.Colour) {
	box := func(width, height float64) canvas.Path {
		return canvas.Box(canvas.Around(Centre(clue.Cell), width, height), 0.06)
	}
	switch clue.Shape {
	case puzzle.ShapeSquare:
		b.Draw(box(badgeSquare, badgeSquare), canvas.Paint{Fill: colour})
	case puzzle.ShapeWide:
		b.Draw(box(badgeLong, badgeShort), canvas.Paint{Fill: colour})
	case puzzle.ShapeTall:
		b.Draw(box(badgeShort, badgeLong), canvas.Paint{Fill: colour})
	default:
		paint := canvas.Paint{Fill: colour.Faded(0.5), Stroke: colour, Width: 0.018, Dash: 0.08}
		b.Draw(box(badgeLong, badgeShort), paint)
		b.Draw(box(badgeShort, badgeLong), paint)
	}
}

// Number returns n in digits, and nothing for 0, which stands for an empty cell.
func Number(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Numbers gives each cell's Number.
func Numbers(numbers [][]int) func(puzzle.Cell) string {
	return func(cell puzzle.Cell) string { return Number(At(numbers, cell)) }
}

// Filled chooses the cells that hold a number other than 0.
func Filled(numbers [][]int) func(puzzle.Cell) bool {
	return func(cell puzzle.Cell) bool { return At(numbers, cell) != 0 }
}

// Holding chooses the cells that hold the number.
func Holding(numbers [][]int, number int) func(puzzle.Cell) bool {
	return func(cell puzzle.Cell) bool { return At(numbers, cell) == number }
}

// Cycle returns the item at index, counting round the list in either direction.
func Cycle[T any](items []T, index int) T {
	return items[(index%len(items)+len(items))%len(items)]
}
