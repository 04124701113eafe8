// Package evals measures which model and prompt solve the puzzles, how surely,
// and at what cost.
//
// [Load] reads a [Suite]. [NewPlan] makes its cases and checks all that can be
// checked without a call. [Plan.Run] does the trials that a results folder
// lacks, and returns a [Report]; [Merge] gives one for several folders.
// [Options.Baseline] compares a run with an earlier one, and [Export] writes its
// transcripts for fine-tuning.
//
// The files follow that path: suite.go and suite_yaml.go, cases.go with
// gamefile.go and lesson.go, plan.go,
// run.go with pace.go, notice.go and record.go, and then report.go or export.go.
// trial.go has the table of
// judges, which are grid.go, wend.go, pinpoint.go and crossclimb.go; learn.go
// scores a game to learn. Under
// internal, results keeps the folder, stats does the arithmetic, category rules
// on Pinpoint guesses, report writes the scores out, and chat the transcripts.
//
// Trials run programs in the sandbox, so main must begin with sandbox.Main.
package evals
