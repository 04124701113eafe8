// Package parse reads what a model says.
//
// Answers are read strictly. [Array] takes a grid game's answer, and
// [Pinpoint] and [Crossclimb] take the clue games'. Each accepts exactly one
// JSON value of the expected shape, bare or in one code fence, and reports
// anything else as an [*Error] with its position. None evaluates or guesses.
//
// The wrapping around an answer is read forgivingly, because small models get
// it wrong in harmless ways. [Split] finds the action or the final answer in a
// reply, and [Argument] takes a tool's input out of a call's arguments.
//
// Every function is safe for concurrent use.
package parse
