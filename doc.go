// Package agentsolve takes a picture or the text of a puzzle, and returns a checked answer.
//
//	data, err := os.ReadFile("screenshot.png")
//	...
//	result, err := agentsolve.Solve(ctx, data, agentsolve.Options{})
//	if failure := agentsolve.AsError(err); failure != nil {
//		log.Fatal(failure.Kind, ": ", failure.Message)
//	}
//	fmt.Println(result.Answer)
//
// [Solve] is [Read] followed by [Input.Solve]. Take the two steps apart to look at
// a puzzle first, and use [ReadText] for a stream of many puzzles.
//
// No answer is returned until the game's rules have passed it, and a picture that
// can't be read for certain is refused. Every error is an [*Error], whose [Kind]
// says what went wrong. Inputs, results and errors marshal to the JSON that the
// command line prints.
//
// The package knows no flag, file name, terminal or screen. Every function is safe
// for concurrent use and leaves its arguments unchanged.
package agentsolve

import (
	"agentsolve/internal/sumbreak"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

func init() {
	// The sandbox runs code in a child that is this same executable. Catching the
	// child here spares each importer a call to sandbox.Main.
	sandbox.Main()
	_ = puzzle.Register(sumbreak.Definition()) // It fails only if the program has its own game of that name.
}
