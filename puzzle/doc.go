// Package puzzle defines the games: their types, rules, JSON and text forms.
//
// A [Puzzle] is one of eight pointer types, each in the file of its name. The
// six played on a grid ([Queens], [Tango], [Sudoku], [Zip], [Patches], [Wend])
// are also a [Board], whose Check method is the judge of every answer. It
// shares no logic with the solvers. [Pinpoint] and [Crossclimb] hold English
// clues; only Crossclimb has rules that code can check.
//
// A [Reader] takes puzzles from JSON, JSON Lines or text as people type it,
// and [Unmarshal] takes one from JSON. Both return valid puzzles in the
// canonical form of [Normalize]. The ways back are encoding/json and
// [Puzzle.Text].
//
// Rows and columns count from 0. No method changes its puzzle, so goroutines
// may share one.
package puzzle
