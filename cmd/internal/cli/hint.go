package cli

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// HelpOptions are what "check" and "hint" share.
type HelpOptions struct {
	Input InputOptions
	// Show prints the board, and Out draws it in a file.
	Show    bool
	Out     string
	Timeout time.Duration
}

// HintOptions say how much help to give.
type HintOptions struct {
	HelpOptions
	agentsolve.HintOptions
	// Words are those that the player knows of Crossclimb, or patterns for them.
	Words []string
}

// newHelp prepares to read the inputs of "check" or "hint".
func (a *App) newHelp(ctx context.Context, o HelpOptions) (*loader, *drawing, error) {
	l, err := a.newLoader(ctx, o.Input)
	if err != nil {
		return nil, nil, err
	}
	l.options.Timeout = o.Timeout
	d, err := a.newDrawing(o.Out, l.inputFiles())
	return l, d, err
}

// Check gives the verdict on each input. It ends with exit code 1 if any has mistakes.
func (a *App) Check(ctx context.Context, o HelpOptions) error {
	l, d, err := a.newHelp(ctx, o)
	if err != nil {
		return err
	}
	anyMistake := false
	err = a.each(ctx, l.tasks(), func(ctx context.Context, j *job) error {
		if j.err != nil {
			return j.err
		}
		r, err := j.Check(ctx, l.options)
		if err != nil {
			return err
		}
		anyMistake = anyMistake || r.Verdict == hint.Mistakes
		if err := a.printCheck(j, r, o.Show); err != nil {
			return err
		}
		return d.save(j, j.Puzzle, r.Draw)
	})
	if err == nil && anyMistake {
		return exitCode(1)
	}
	return err
}

func (a *App) printCheck(j *job, r *agentsolve.CheckResult, show bool) error {
	if a.JSON {
		return a.writeJSON(r)
	}
	text := paragraph(j.prefix()+r.Summary()) + paragraph(r.Caveat)
	if show {
		text += r.Terminal(a.colour()) + paragraph(r.Details())
	}
	return a.write([]byte(text))
}

// Hint explains the next step of each input.
func (a *App) Hint(ctx context.Context, o HintOptions) error {
	l, d, err := a.newHelp(ctx, o.HelpOptions)
	if err != nil {
		return err
	}
	l.options.Words = o.Words
	tasks := l.tasks()
	if len(o.Words) > 0 && len(o.Input.Paths) == 0 && !o.Input.Screen && !o.Input.Clipboard {
		const clues = 5
		tasks = only(&puzzle.Crossclimb{Length: len(strings.TrimSpace(o.Words[0])), Clues: make([]string, clues)})
	}
	return a.each(ctx, tasks, func(ctx context.Context, j *job) error {
		if j.err != nil {
			return j.err
		}
		r, err := j.Hint(ctx, l.options, o.HintOptions)
		if err != nil {
			return err
		}
		if err := a.printHint(j, r, o.Show); err != nil {
			return err
		}
		if !o.All && o.Moves <= 1 {
			return d.save(j, j.Puzzle, r.Draw)
		}
		for _, step := range r.Steps {
			if err := d.save(j, j.Puzzle, func() image.Image { return r.DrawStep(step) }); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *App) printHint(j *job, r *agentsolve.HintResult, show bool) error {
	if a.JSON {
		return a.writeJSON(r)
	}
	var text strings.Builder
	text.WriteString(paragraph(j.prefix() + hintHeadline(r)))
	if show {
		text.WriteString(r.Terminal(a.colour()))
	}
	for i, step := range r.Steps {
		if len(r.Steps) > 1 {
			step.Text = fmt.Sprintf("%d. %s", i+1, step.Text)
		}
		text.WriteString(paragraph(step.Text))
	}
	if r.Level < hint.Move && len(r.Steps) > 0 && isTerminal(a.Stdout) {
		fmt.Fprintf(&text, "(--level %d %s)\n", r.Level+1, [...]string{hint.Where: "gives the reason", hint.Why: "gives the move"}[r.Level])
	}
	return a.write([]byte(text.String()))
}

// hintHeadline is "Queens 8x8, medium", and how the board stands unless it is fine.
func hintHeadline(r *agentsolve.HintResult) string {
	parts := []string{r.Input.Puzzle.Game().Title(), string(r.Difficulty)}
	if b, ok := r.Input.Puzzle.(puzzle.Board); ok {
		rows, cols := b.Size()
		parts[0] += fmt.Sprintf(" %dx%d", rows, cols)
	}
	if r.Verdict == hint.Solved {
		parts = append(parts, "solved")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// paragraph makes text safe for a terminal, and ends its line. It keeps "" as it is.
func paragraph(text string) string {
	if text == "" {
		return ""
	}
	return plain.Line(text) + "\n"
}
