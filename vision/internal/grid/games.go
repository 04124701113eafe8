package grid

import (
	"image"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/lattice"
)

// A reader reads one grid game.
type reader struct {
	game puzzle.Game
	// read returns nil for a board that does not look like the game.
	read func(*board, Options) *observation
	// exampleCells is the size of the boards that explain the game's rules,
	// and maxCells that of the largest board worth reading.
	exampleCells, maxCells int
}

// readers lists the grid games, those with the most telling looks first: any
// board of coloured cells might pass for Queens.
func readers() []reader {
	return []reader{
		{puzzle.GameZip, readZip, 4, 12},
		{puzzle.GamePatches, readPatches, 4, 12},
		{puzzle.GameSudoku, readSudoku, 4, 9},
		{puzzle.GameTango, readTango, 4, 12},
		{puzzle.GameWend, readWend, 4, 10},
		{puzzle.GameQueens, readQueens, 5, lattice.MaxCells},
	}
}

// A recognised board is one that a reader has claimed.
type recognised struct {
	reader
	board       *board
	observation *observation
}

// recognise tells the game on a lattice and reads it. It returns nil when the
// cells look like no game's.
func recognise(img *image.RGBA, l lattice.Lattice, o Options) *recognised {
	b := newBoard(img, l)
	for _, r := range readers() {
		if max(b.rows, b.cols) > r.maxCells {
			continue
		}
		if s := r.read(b, o); s != nil {
			if r.game == puzzle.GameQueens && o.FromRegions != nil {
				r.game = o.Game
			}
			return &recognised{r, b, s}
		}
	}
	return nil
}
