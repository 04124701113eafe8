// Package solvers solves and generates puzzles without a language model.
//
// [Solve] answers any grid game with one of two engines: [Native], a search
// written for the game, or [ILP], the game's rules as a 0/1 linear program on
// package lp. Both count solutions up to two, stop when their context ends, and
// return only answers that the board's own checker has passed. [Generate] makes
// a puzzle with one solution from a seed, [Candidates] lists the words that fit
// a Wend board, and [Ladder] orders Crossclimb's words.
//
// Each game has a file with its search and its linear model, a file with its
// generator, and an entry in games.go. What the searches share is in search.go
// (counting, restarts, cancellation) and tiling.go (exact cover).
//
// Every function is safe for concurrent use and leaves its board unchanged.
package solvers
