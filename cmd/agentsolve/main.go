// Command agentsolve solves LinkedIn's daily puzzles from a screenshot, the
// screen or text, and evaluates language models on them.
//
// This package holds only the commands' flags and help. Run "agentsolve help",
// or see docs/cli.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/config"
	"agentsolve/cmd/internal/console"
	"agentsolve/tools/sandbox"
)

func main() {
	sandbox.Main()
	if console.Clicked() {
		os.Exit(runClicked(os.Args[1:]))
	}
	os.Exit(run(os.Args[1:]))
}

// run carries out a command line and returns its exit code.
func run(args []string) (code int) {
	defer console.Prepare()()
	a := &cli.App{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Env: config.LoadEnv(os.LookupEnv, ".env")}
	defer func() {
		if recovered := recover(); recovered != nil {
			code = a.Report(cli.Crash(recovered))
		}
	}()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// The first signal asks the command to tidy up, and a second one kills it.
	context.AfterFunc(ctx, stop)

	return a.Report(execute(ctx, a, args))
}
