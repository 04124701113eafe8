package cli

import (
	"context"
	"errors"

	"agentsolve"
)

// Read prints each puzzle of the input in its text form. If out is not "", it
// draws there what was seen, also in a picture that is refused.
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
			if seen := agentsolve.AsError(j.err).Seen; seen != nil {
				return errors.Join(j.err, d.save(j, seen.Puzzle, seen.Draw))
			}
			return j.err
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
