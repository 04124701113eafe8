// Package learn has a model turn a game's rules, in English, into a game file.
//
//	result, err := learn.Learn(ctx, learn.Task{Rules: rules, Boards: boards}, agent.Options{Model: model})
//	os.WriteFile("hitori.game", result.Game.Bytes(), 0o644)
//
// The model plays three authors, each in a conversation of its own. The first describes
// how boards and answers are written. The second writes a checker in plain Go, and the
// third a solver with package cp. Neither of those two ever sees the other's code.
//
// The solver and the checker then test each other (examine.go, probe.go), so no answers
// are needed. Whatever goes wrong is a finding, which goes to the author most likely at
// fault. That author hands in new work, or disputes the finding, which passes it on.
//
// Programs run in the sandbox, so main must begin with sandbox.Main.
package learn
