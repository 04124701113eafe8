// Package hint finds a player's mistakes, explains the next step, and grades puzzles.
//
//	advice, err := hint.Next(ctx, board, position, hint.Options{})
//	...
//	for _, step := range advice.At(hint.Why) {
//		fmt.Println(step.Text)
//	}
//
// Queens, Tango, Sudoku, Zip and Patches each have a ladder of named deductions, and
// a hint is the lowest rung that applies. A deduction sees only the clues and the
// player's marks. The solution is used to find mistakes, to check each step before
// it is given, and for a step of [Trial].
//
// Any other board may bring its own [Referee], [Hinter] and [Grader]. Without them,
// its marks are compared with its solution, and each hint gives away one entry.
//
// All functions are safe for concurrent use, and leave their arguments unchanged.
package hint
