package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"agentsolve"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
	"agentsolve/tools/sandbox"
)

const (
	solvedByProgram = "program"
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
		stdout, err := a.runProgram(ctx, source, sandbox.Options{Timeout: o.RunTimeout})
		if err != nil || !a.JSON {
			return err
		}
		return a.writeJSON(map[string]string{"output": stdout})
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
	b, ok := j.Puzzle.(puzzle.Board)
	if !ok {
		return nil, usagef("a program can't solve %s, which needs a model; use --model", j.Puzzle.Game().Title())
	}
	start := time.Now()
	stdout, err := a.runProgram(ctx, source, sandbox.Options{Board: b, Timeout: limit})
	if err != nil {
		return nil, err
	}
	r := &agentsolve.Result{Input: &j.Input, SolvedBy: solvedByProgram, Elapsed: time.Since(start)}
	if r.Answer, err = tools.CheckOutputContext(ctx, b, stdout); errors.Is(err, tools.ErrNotJudged) {
		return nil, err
	} else if err != nil {
		return nil, programFailure(fmt.Errorf("the program's answer is not valid: %w", err))
	}
	// The answer stands even if the board is too hard to count.
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	counted, _ := solvers.Solve(ctx, b, solvers.Native)
	r.Uniqueness = cmp.Or(counted.Uniqueness, solvers.NotKnown)
	return &result{Result: r}, nil
}

// runProgram passes on what a program prints, unless that would spoil the JSON.
func (a *App) runProgram(ctx context.Context, source string, o sandbox.Options) (stdout string, err error) {
	ran, err := sandbox.Run(ctx, source, o)
	if err != nil {
		return "", err
	}
	if !a.JSON {
		if err := a.write([]byte(safeFor(a.Stdout, ran.Stdout))); err != nil {
			return "", err
		}
	}
	if ran.Stderr != "" {
		fmt.Fprintln(a.Stderr, strings.TrimSuffix(plain.Text(ran.Stderr), "\n"))
	}
	if conflict := ran.Conflict(source); conflict != "" && (ran.Failure != nil || o.Board != nil && ran.Stdout == "") {
		return "", agentsolve.KindProgramFailed.Wrap(errors.New(conflict))
	}
	if ran.Failure != nil {
		return "", programFailure(ran.Failure)
	}
	return ran.Stdout, nil
}

// programFailure describes a program that gave no valid answer, with the outcome
// that an evaluation would give it.
func programFailure(err error) error {
	failure := agentsolve.AsError(agentsolve.KindProgramFailed.Wrap(err))
	failure.Violation, _ = errors.AsType[*puzzle.Violation](err)
	switch {
	case failure.Violation != nil:
		failure.Outcome = agent.BrokeRule
	case is[*sandbox.Failure](err), errors.Is(err, tools.ErrProgram):
		failure.Outcome = agent.ProgramFailed
	default:
		failure.Outcome = agent.Unparsable
	}
	return failure
}

// safeFor keeps a program's output exact for a pipe, and harmless for a terminal.
func safeFor(w io.Writer, text string) string {
	if isTerminal(w) {
		return plain.Text(text)
	}
	return text
}
