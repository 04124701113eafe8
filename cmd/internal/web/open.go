package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"

	"agentsolve"
	"agentsolve/internal/practice"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// An opened puzzle is all that the page needs to show an input and ask about it later.
// It gives nothing of the answer away.
type opened struct {
	Game  puzzle.Game `json:"game"`
	Round standing    `json:"round"`
	Text  string      `json:"text"`
	View  *view       `json:"view,omitempty"`
	// Drawing shows a game for which the page has no board.
	Drawing string           `json:"drawing,omitempty"`
	Typed   *puzzle.Position `json:"typed,omitempty"`
	// Words are those of Crossclimb's five rows.
	Words []string `json:"words,omitempty"`

	Refusal  *refusal      `json:"refusal,omitempty"`
	Doubtful []puzzle.Cell `json:"doubtful,omitempty"`
}

// A standing is a puzzle with what a vision.Reading holds besides.
type standing struct {
	Puzzle  json.RawMessage `json:"puzzle"`
	Entries [][]int         `json:"entries,omitempty"`
	// Colours has "#rrggbb" or "" for each cell.
	Colours [][]string `json:"colours,omitempty"`
}

type refusal struct {
	Kind    agentsolve.Kind `json:"kind"`
	Message string          `json:"message"`
	Setting string          `json:"setting,omitempty"`
}

// open reads an input for the page. A refused picture is a result too, since the page can mend it.
func (s *Server) open(c *call) (any, error) {
	q, err := s.query(c, "game")
	if err != nil {
		return nil, err
	}
	_, in, err := c.input(q)
	var reply opened
	if failure := agentsolve.AsError(err); failure != nil {
		if failure.Seen == nil {
			return nil, err
		}
		in, reply.Refusal = failure.Seen, refusalOf(failure)
	}
	reply.Game, reply.Text, reply.Doubtful = in.Puzzle.Game(), in.Puzzle.Text(), in.Doubtful
	if reply.Round.Puzzle, err = puzzle.Marshal(in.Puzzle); err != nil {
		return nil, err
	}
	if !in.Position.IsEmpty() {
		reply.Typed = &in.Position
	}
	board, isBoard := in.Puzzle.(puzzle.Board)
	if !isBoard {
		reply.Words = wordsOf(in)
		return reply, nil
	}
	if in.Reading != nil {
		reply.Round.Entries, reply.Round.Colours = in.Reading.Entries, colourGrid(board, in.Reading.Colours)
		reply.View = viewOf(in)
	}
	if !practice.HasBoard(reply.Game) {
		reply.Drawing = dataURL((&agentsolve.Input{Puzzle: board}).Draw())
	}
	return reply, nil
}

// refusalOf drops the list of doubtful cells from the message, since the page rings them.
func refusalOf(failure *agentsolve.Error) *refusal {
	r := &refusal{Kind: failure.Kind, Message: failure.Message, Setting: failure.Setting}
	if seen, ok := errors.AsType[*vision.Refusal](failure); ok {
		r.Message = seen.Reason
	}
	return r
}

// wordsOf returns what the player has typed in Crossclimb's five clued rows.
func wordsOf(in *agentsolve.Input) []string {
	const ladderRows = 7
	if in.Reading != nil && in.Reading.Clues != nil && len(in.Reading.Clues.Words) == ladderRows {
		return in.Reading.Clues.Words[1 : ladderRows-1]
	}
	return in.Position.Words
}

func colourGrid(b puzzle.Board, colours map[puzzle.Cell]color.RGBA) [][]string {
	if len(colours) == 0 {
		return nil
	}
	rows, cols := b.Size()
	grid := make([][]string, rows)
	for row := range grid {
		grid[row] = make([]string, cols)
		for col := range cols {
			if c, ok := colours[puzzle.Cell{Row: row, Col: col}]; ok {
				grid[row][col] = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
			}
		}
	}
	return grid
}

// coloursOf undoes colourGrid.
func coloursOf(grid [][]string) map[puzzle.Cell]color.RGBA {
	colours := map[puzzle.Cell]color.RGBA{}
	for row := range grid {
		for col, text := range grid[row] {
			c := color.RGBA{A: 0xff}
			if _, err := fmt.Sscanf(text, "#%02x%02x%02x", &c.R, &c.G, &c.B); err == nil {
				colours[puzzle.Cell{Row: row, Col: col}] = c
			}
		}
	}
	return colours
}
