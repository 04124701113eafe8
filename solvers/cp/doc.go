// Package cp solves grid puzzles from their rules, each stated in about one line.
// A [Model] is a grid of unknown numbers, which is the answer. This one is a Latin
// square with given cells:
//
//	m := cp.New(4, 4, 1, 4)
//	m.Given(board)
//	m.AllDifferent(m.Rows(), m.Cols())
//	if m.Solve() {
//		fmt.Println(m.Values(), m.Unique())
//	}
//
// [Reference] is the whole library on one page, written for a language model.
//
// Many parameters are of type any, so that a call may be written in whichever way
// comes naturally. They are of four kinds:
//
//   - A number is an int or a [Var]. A condition is a bool, or a Var that is 0 or 1.
//   - A cell is a Var, a [2]int, or a struct with a row and a column.
//   - A group is a slice of cells or a pair of cells. Cells that are passed one by
//     one form a single group. A rule holds for each of its groups separately.
//   - A board is a grid of the model's size: [][]int, [][]string, [][]bool, or a
//     []string with a character or a word for each cell.
//
// Each rule remembers the source line that stated it, so a model can name the
// lines that conflict and find answers that break just one ([Model.Examine]).
//
// Misuse panics with a message that starts with "cp:" and shows the right call.
// One model is for one goroutine at a time. Different models share nothing.
package cp
