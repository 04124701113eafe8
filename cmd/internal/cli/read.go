package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/vision"
)

// Read prints each puzzle of the input in its text form, and for a refused picture the
// likeliest reading with its doubts. If out is not "", it draws there what was seen.
func (a *App) Read(ctx context.Context, o InputOptions, out string) error {
	l, err := a.newLoader(ctx, o)
	if err != nil {
		return err
	}
	d, err := a.newDrawing(out, l.inputFiles())
	if err != nil {
		return err
	}
	return a.each(ctx, l.tasks(), func(_ context.Context, j *job) error {
		if j.err != nil {
			seen := agentsolve.AsError(j.err).Seen
			if seen == nil {
				return j.err
			}
			if j.seenPrinted = !a.JSON; j.seenPrinted {
				if err := a.write([]byte(seen.Puzzle.Text() + doubtsOf(j.err))); err != nil {
					return err
				}
			}
			return errors.Join(j.err, d.save(j, seen.Puzzle, seen.Draw))
		}
		if err := d.save(j, j.Puzzle, j.Draw); err != nil {
			return err
		}
		if a.JSON {
			return a.writeJSON(j.Input)
		}
		return a.write([]byte(j.Puzzle.Text()))
	})
}

// doubtsOf returns comments, for the text form, that say why a picture was refused and where to look.
func doubtsOf(err error) string {
	refusal, ok := errors.AsType[*vision.Refusal](err)
	if !ok {
		return ""
	}
	doubts := plain.UnsureNote + " " + plain.Line(refusal.Reason) + "\n"
	if len(refusal.Doubtful) == 0 {
		return doubts
	}
	names := make([]string, len(refusal.Doubtful))
	for i, cell := range refusal.Doubtful {
		names[i] = fmt.Sprintf("r%dc%d", cell.Row+1, cell.Col+1)
	}
	return doubts + plain.UnsureNote + " check the doubtful cells " + strings.Join(names, " ") + "\n"
}
