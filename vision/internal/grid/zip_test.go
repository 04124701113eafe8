package grid

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"agentsolve/vision/internal/lattice"
)

// A long straight path pulls the lattice a little towards its own sides.
func TestFollowsAZipPathOnADisplacedLattice(t *testing.T) {
	const cell, cells, halfWidth = 100, 4, 31
	img := image.NewRGBA(image.Rect(0, 0, (cells+2)*cell, (cells+2)*cell))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	firstColumn := image.Rect(3*cell/2, 3*cell/2, 3*cell/2, (2*cells+1)*cell/2).Inset(-halfWidth)
	draw.Draw(img, firstColumn, image.NewUniform(color.RGBA{20, 160, 75, 255}), image.Point{}, draw.Src)

	for _, shift := range []float64{-11, 0, 11} {
		axis := lattice.Axis{Start: cell + shift, Pitch: cell, Cells: cells}
		b := newBoard(img, lattice.Lattice{X: axis, Y: axis}, nil)
		got := drawnPath(b, pathEdges(b), 0)
		if want := []int{1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0}; !slices.Equal(got, want) {
			t.Errorf("displaced by %v%% of a cell: the steps are %v, want %v", shift, got, want)
		}
	}
}
