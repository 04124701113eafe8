package practice

import (
	"context"
	"fmt"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A Round is one game for the page to show.
type Round struct {
	// Puzzle has all of a clue game's clues; the page shows them as they are earned.
	Puzzle puzzle.Puzzle `json:"puzzle"`

	// Words are Wend's words, Crossclimb's in clue order, or Pinpoint's key words.
	Words []string `json:"words,omitempty"`
	// Ladder is Crossclimb's answer, and Category is Pinpoint's.
	Ladder   []string `json:"ladder,omitempty"`
	Category string   `json:"category,omitempty"`

	// Entries are marks made already: 1 and 2 for a cross and a queen or for a sun
	// and a moon, a digit, a step of the path, or a number for each patch.
	Entries [][]int `json:"entries,omitempty"`
	// Locked are queens that can't be removed, and Traces are paths drawn in Wend.
	Locked []puzzle.Cell `json:"locked,omitempty"`
	Traces [][]int       `json:"traces,omitempty"`

	// Drop lists the moves, counted from 1, that the page ignores as a busy one might.
	Drop []int `json:"drop,omitempty"`
	// Shift moves the game to the right by so many of the page's pixels.
	Shift int `json:"shift,omitempty"`
}

// NewRound returns a fresh round of a game. The same seed gives the same round.
func NewRound(ctx context.Context, game puzzle.Game, seed uint64) (Round, error) {
	if written := clueRounds()[game]; written != nil {
		return written[seed%uint64(len(written))], nil
	}
	board, err := solvers.Generate(ctx, game, 0, seed)
	if err != nil {
		return Round{}, fmt.Errorf("making a round of %s: %w", game.Title(), err)
	}
	return RoundOf(ctx, board)
}

// Written returns how many rounds are written for a game that has no generator.
func Written(game puzzle.Game) int { return len(clueRounds()[game]) }

// RoundOf returns a fresh round on a board that has a solution.
func RoundOf(ctx context.Context, board puzzle.Board) (Round, error) {
	round := Round{Puzzle: board}
	// The page has no word list, so it is told the words.
	if worded, ok := board.(interface{ Words([][]int) []string }); ok {
		solution, err := solvers.Solve(ctx, board, solvers.Native)
		if err != nil {
			return Round{}, fmt.Errorf("finding the words of a round of %s: %w", board.Game().Title(), err)
		}
		round.Words = worded.Words(solution.Answer)
	}
	return round, nil
}

// clueRounds are model-written for this page.
func clueRounds() map[puzzle.Game][]Round {
	return map[puzzle.Game][]Round{
		puzzle.GamePinpoint: {{
			Puzzle:   &puzzle.Pinpoint{Clues: []string{"Comb", "Gear", "Saw", "Zipper", "Shark"}},
			Category: "Things with teeth", Words: []string{"teeth", "tooth"},
		}, {
			Puzzle:   &puzzle.Pinpoint{Clues: []string{"Light", "Green", "Ware", "Tree", "Boat"}},
			Category: "Words before house", Words: []string{"house", "houses"},
		}, {
			Puzzle:   &puzzle.Pinpoint{Clues: []string{"Map", "Test", "Keyboard", "Piano", "Locksmith"}},
			Category: "Things with keys", Words: []string{"key", "keys"},
		}, {
			Puzzle:   &puzzle.Pinpoint{Clues: []string{"Odd", "Meat", "Snow", "Volley", "Basket"}},
			Category: "Words before ball", Words: []string{"ball", "balls"},
		}, {
			Puzzle:   &puzzle.Pinpoint{Clues: []string{"Record", "Silence", "Habit", "Promise", "The ice"}},
			Category: "Things that you can break", Words: []string{"break", "breaks", "broken", "breaking", "breakable"},
		}},
		puzzle.GameCrossclimb: {{
			Puzzle: &puzzle.Crossclimb{Length: 4, EndsClue: "What a clock tells, and to put in order", Clues: []string{
				"Opposite of less", "Opposite of wild", "Female horse", "Painful to the touch", "Weight of an empty container",
			}},
			Words:  []string{"MORE", "TAME", "MARE", "SORE", "TARE"},
			Ladder: []string{"TIME", "TAME", "TARE", "MARE", "MORE", "SORE", "SORT"},
		}, {
			Puzzle: &puzzle.Crossclimb{Length: 4, EndsClue: "Two opposite ways for the weather to feel", Clues: []string{
				"Birthday greeting on paper", "Room of hospital beds", "Thin rope", "Goods for sale", "Look after, with for",
			}},
			Words:  []string{"CARD", "WARD", "CORD", "WARE", "CARE"},
			Ladder: []string{"COLD", "CORD", "CARD", "CARE", "WARE", "WARD", "WARM"},
		}},
	}
}
