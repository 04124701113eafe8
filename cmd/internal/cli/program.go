package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"agentsolve/cmd/internal/program"
	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

const (
	// programHeader opens a saved program. The version is that of the sandbox's
	// two packages and its subset of Go.
	programHeader  = "// agentsolve program, format_version %d"
	programVersion = 1
	// maxProgramMiB only bounds the read; the sandbox has a tighter limit.
	maxProgramMiB = 4
)

// saveProgram keeps the model's winning program, if --save-code asks for it.
func (s *solver) saveProgram(j *job, r *result) error {
	if s.code.path == "" || s.options.Agent.Model == nil {
		return nil
	}
	if r.Program == "" {
		s.warn("no program solved the puzzle, so %s was not written", s.code.path)
		return nil
	}
	path, err := s.code.write(j, j.Puzzle.Game(), fmt.Appendf(nil, programHeader+"\n// Solves %s: agentsolve exec FILE INPUT\n\n%s\n",
		programVersion, r.Input.Puzzle.Game().Title(), strings.TrimSpace(r.Program)))
	if err == nil {
		s.note("Wrote %s", path)
	}
	return err
}

// ExecOptions configure Exec.
type ExecOptions struct {
	Program    string       // a file, or "-"
	Input      InputOptions // with no Paths, the program gets no puzzle
	RunTimeout time.Duration
	Out        string
}

// Exec runs a program in the sandbox and prints what it prints. With an input,
// it runs once for each puzzle, and its answer is checked.
func (a *App) Exec(ctx context.Context, o ExecOptions) error {
	if o.Program == stdinName && slices.Contains(o.Input.Paths, stdinName) {
		return usagef("standard input can hold the program or the puzzle, not both; name a file for one")
	}
	if len(o.Input.Paths) == 0 && o.Out != "" {
		return usagef("--out draws an answer, so it needs an INPUT")
	}
	source, err := a.readProgram(o.Program)
	if err != nil {
		return err
	}
	if len(o.Input.Paths) == 0 {
		out, err := program.Run(ctx, source, o.RunTimeout)
		if err = cmp.Or(a.passOn(out), err); err != nil || !a.JSON {
			return err
		}
		return a.writeJSON(map[string]string{"output": out.Stdout})
	}
	l, err := a.newLoader(ctx, o.Input)
	if err != nil {
		return err
	}
	d, err := a.newDrawing(o.Out, l.inputFiles(o.Program))
	if err != nil {
		return err
	}
	return a.each(ctx, l.tasks(), func(ctx context.Context, j *job) error {
		r, err := a.answerByProgram(ctx, j, source, o.RunTimeout)
		if err != nil {
			return err
		}
		if err := d.save(j, j.Puzzle, r.Draw); err != nil {
			return err
		}
		if a.JSON {
			return a.writeJSON(r)
		}
		a.note("%s%s; the answer obeys the rules", j.prefix(), r.headline())
		return nil
	})
}

func (a *App) readProgram(path string) (string, error) {
	data, err := a.readFile(path, maxProgramMiB)
	if err != nil {
		return "", Usage(err)
	}
	source := textfile.Decode(data)
	var version int
	if _, err := fmt.Sscanf(source, programHeader, &version); err == nil && version > programVersion {
		return "", usagef("%s has format version %d, and this release runs up to %d; upgrade agentsolve", path, version, programVersion)
	}
	return source, nil
}

func (a *App) answerByProgram(ctx context.Context, j *job, source string, limit time.Duration) (*result, error) {
	if j.err != nil {
		return nil, j.err
	}
	if _, ok := j.Puzzle.(puzzle.Board); !ok {
		return nil, usagef("a program can't solve %s, which needs a model; use --model", j.Puzzle.Game().Title())
	}
	r, out, err := program.Solve(ctx, source, &j.Input, limit)
	return &result{Result: r}, cmp.Or(a.passOn(out), err)
}

// passOn prints what a program printed, unless that would spoil the JSON.
func (a *App) passOn(out program.Output) error {
	if !a.JSON {
		if err := a.write([]byte(safeFor(a.Stdout, out.Stdout))); err != nil {
			return err
		}
	}
	if out.Stderr != "" {
		fmt.Fprintln(a.Stderr, strings.TrimSuffix(plain.Text(out.Stderr), "\n"))
	}
	return nil
}

// safeFor keeps a program's output exact for a pipe, and harmless for a terminal.
func safeFor(w io.Writer, text string) string {
	if isTerminal(w) {
		return plain.Text(text)
	}
	return text
}
