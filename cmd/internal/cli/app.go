// Package cli is the command line's side of package agentsolve: it knows files,
// the terminal, the screen and exit codes, and leaves the puzzles to that package.
//
// Each exported method of [App] is one command. A command that takes puzzles turns
// its inputs into jobs, prepares them on all cores, and finishes each in order:
//
//	l, err := a.newLoader(ctx, options)
//	return a.each(ctx, l.tasks(), func(ctx context.Context, j *job) error { ... })
package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
)

// An App runs commands on a set of streams. It serves one command at a time.
type App struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Env            *config.Env
	// JSON limits Stdout to one JSON line a result.
	JSON bool
}

// warn tells the user of something that doesn't stop the command.
func (a *App) warn(format string, args ...any) {
	a.note("warning: "+format, args...)
}

// note writes a line of progress, which may quote a user or a model.
func (a *App) note(format string, args ...any) {
	fmt.Fprintln(a.Stderr, plain.Text(fmt.Sprintf(format, args...)))
}

// notify is note, for a line that is ready.
func (a *App) notify(line string) { a.note("%s", line) }

// colour reports whether Stdout is a terminal that wants colours.
func (a *App) colour() bool {
	return isTerminal(a.Stdout) && a.Env.Get("NO_COLOR") == "" && a.Env.Get("TERM") != "dumb"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// stdinIsPiped reports whether Stdin is a pipe or a file, not a terminal or
// the null device.
func (a *App) stdinIsPiped() bool {
	file, ok := a.Stdin.(*os.File)
	if !ok {
		return a.Stdin != nil
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
