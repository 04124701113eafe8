package play

import (
	"context"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// rules says how one game takes moves. A grid game has moves; a clue game has
// opening and converse.
type rules struct {
	// moves plans what is missing from a position.
	moves func(position) Plan
	// recall, if set, tells the reader what playing will hide from it.
	recall func(known puzzle.Puzzle, options *vision.Options)
	// opening plans the first gestures without making them.
	opening func(context.Context, *vision.Reading, Guesser) (Plan, error)
	// converse plays the game to its end.
	converse func(context.Context, *session, Guesser) error
}

func rulesOf(game puzzle.Game) rules {
	return map[puzzle.Game]rules{
		puzzle.GameQueens:     {moves: queensMoves},
		puzzle.GameTango:      {moves: tangoMoves},
		puzzle.GameSudoku:     {moves: sudokuMoves},
		puzzle.GameZip:        {moves: zipMoves},
		puzzle.GamePatches:    {moves: patchesMoves},
		puzzle.GameWend:       {moves: wendMoves, recall: recallWend},
		puzzle.GamePinpoint:   {opening: pinpointOpening, converse: playPinpoint},
		puzzle.GameCrossclimb: {opening: crossclimbOpening, converse: playCrossclimb},
	}[game]
}
