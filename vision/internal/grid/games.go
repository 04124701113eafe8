package grid

import (
	"image"
	"iter"
	"slices"
	"sync"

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
	// onPaper says that most cells have the page's colour, by which the light can be evened out.
	onPaper bool
}

// readers lists the grid games in the order to try them on a board: the named game
// first, and then those with the most telling looks.
func readers(b *board, o Options) []reader {
	regions := reader{puzzle.GameQueens, readRegions, 5, lattice.MaxCells, false}
	if o.FromRegions != nil {
		regions.game = o.Game
	}
	all := []reader{
		{puzzle.GameZip, readZip, 4, 12, true},
		{puzzle.GamePatches, readPatches, 4, 12, true},
		{puzzle.GameSudoku, readSudoku, 4, 9, true},
		{puzzle.GameTango, readTango, 4, 12, true},
		{puzzle.GameWend, readWend, 4, 10, true},
		regions,
	}
	putFirst := func(game puzzle.Game) {
		if i := slices.IndexFunc(all, func(r reader) bool { return r.game == game }); i > 0 {
			all = slices.Concat(all[i:i+1], all[:i], all[i+1:])
		}
	}
	if isColourful(b.fills) {
		putFirst(regions.game)
	}
	putFirst(o.Game)
	return all
}

// A recognised board is one that a reader has claimed.
type recognised struct {
	reader
	board       *board
	observation *observation
}

// recognise yields the board on a lattice as each game that it looks like.
func recognise(img *image.RGBA, l lattice.Lattice, o Options) iter.Seq[*recognised] {
	return func(yield func(*recognised) bool) {
		asTaken := newBoard(img, l, nil)
		if !asTaken.hasPlainCells() || asTaken.isCrooked() {
			return
		}
		balanced := asTaken.balanced()
		for attempt, lit := range lightsFor(asTaken, balanced) {
			for _, r := range readers(balanced, o) {
				if max(asTaken.rows, asTaken.cols) > r.maxCells || !r.onPaper && attempt > 0 {
					continue
				}
				b := balanced
				if r.onPaper {
					b = lit()
				}
				if s := r.read(b, o); s != nil && !yield(&recognised{r, b, s}) {
					return
				}
			}
		}
	}
}

// lightsFor returns the ways to light a board that is on paper, the likeliest first.
// A dim or tinted board is never read as it was taken.
func lightsFor(asTaken, balanced *board) []func() *board {
	const white, mostly, partly = 235, 0.3, 0.08
	whole, evened := func() *board { return balanced }, sync.OnceValue(asTaken.evenlyLit)
	switch uneven := asTaken.unevenness(); {
	case uneven > mostly:
		return []func() *board{evened, whole}
	case uneven < partly && quantile(measure(asTaken.fills, colour.lowest), 0.85) > white:
		return []func() *board{whole}
	}
	return []func() *board{whole, evened}
}
