// Package agent lets a model solve a puzzle, and keeps it honest.
//
// [Solve] takes a grid game, checks whatever the model gives against the rules,
// and falls back on a deterministic solver. [Pinpoint], [Crossclimb] and
// [CrossclimbEnds] take the clue games. Each is given [Options] and reports a
// [Run] with one named [Outcome] and a transcript of [Event] values.
//
// All share one loop of thought, action and observation (loop.go), which runs
// on langchaingo's executor. It reads a reply as a list of moves (reply.go) and
// keeps the messages for either [Protocol] (conversation.go). A game gives the
// loop only its prompt, its tools and the judge of its final answer.
//
// Package llm, below this one, is the client for a model's service. A program
// that calls [Solve] must call sandbox.Main first in its main function.
// Runs may go on side by side if the model and OnEvent allow it.
package agent
