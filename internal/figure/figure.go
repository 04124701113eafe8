// Package figure describes the picture that goes with a hint or a check. Package
// hint says what is in it, and package render draws it.
package figure

import "agentsolve/puzzle"

// A Figure is a board in play, with the parts of one deduction picked out.
type Figure struct {
	// Known is what stands on the board before the step.
	Known Layer
	// Answer, if set, is a whole answer that stands there instead. It may be of any shape.
	Answer [][]int
	// Look is where to look, and Reason the cells that give the reason.
	Look, Reason []puzzle.Cell
	// Candidates are Sudoku digits to pencil in.
	Candidates []puzzle.Entry
	// Outlines are ways in which a patch could lie.
	Outlines []Outline
	// Chain is a supposition, and then each move that it forces.
	Chain []Layer
	// Clash is where the chain breaks a rule.
	Clash []puzzle.Cell
	// Conclusion is what the step adds to Known.
	Conclusion Layer
	// Wrong holds the player's mistakes.
	Wrong []puzzle.Cell
}

// A Layer is a set of things on a board.
type Layer struct {
	puzzle.Position
	// RuledOut holds values that a cell is noted not to have, and Blocked the
	// links that a path is noted not to take.
	RuledOut []puzzle.Entry
	Blocked  []puzzle.Pair
	// At is the cell that a move of a chain is about.
	At puzzle.Cell
}

// An Outline is a rectangle of cells for the clue that has the number Value.
type Outline struct {
	Value    int
	From, To puzzle.Cell // the top left and the bottom right cell
}
