package vision

import "agentsolve/puzzle"

// A reader reads one grid game. It returns nil for a board that does not look
// like that game.
type reader struct {
	game puzzle.Game
	read func(*board, Options) *sighting
}

// readers lists the grid games, those with the most telling looks first: any
// board of coloured cells might pass for Queens.
func readers() []reader {
	return []reader{
		{puzzle.GameZip, readZip},
		{puzzle.GamePatches, readPatches},
		{puzzle.GameSudoku, readSudoku},
		{puzzle.GameTango, readTango},
		{puzzle.GameWend, readWend},
		{puzzle.GameQueens, readQueens},
	}
}

// identify tells the game on a board and reads it. The sighting is nil when
// the board looks like no game.
func identify(b *board, o Options) (puzzle.Game, *sighting) {
	for _, r := range readers() {
		if s := r.read(b, o); s != nil {
			return r.game, s
		}
	}
	return "", nil
}
