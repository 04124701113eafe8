// Package games plays games that are described by a file, not compiled in.
//
// A game file holds a game's rules, how its boards are written and drawn, a solver,
// a checker and example boards. Ten are bundled, and package learn, below this one,
// has a model write more. docs/learn.md gives the format.
//
//	game, _ := games.Bundled("hitori") // or games.Parse(data)
//	board, err := game.ReadBoard("3 3 1\n1 2 3\n2 1 1\n")
//	solution, err := solvers.Solve(ctx, board, solvers.Native)
//
// A [Board] is a puzzle.Board, so every other package can solve, check, draw and
// prompt for it, and [Game.Definition] lets a puzzle.Reader read one.
//
// A game file is not trusted. Its solver and checker run only in the sandbox, each
// in a process of its own, so a program that uses this package must call
// sandbox.Main first in its main function. Games and boards are safe for concurrent use.
package games
