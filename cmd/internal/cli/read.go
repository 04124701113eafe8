package cli

import (
	"context"
	"encoding/json"
	"errors"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// Read prints each puzzle of the input in its text form. If out is not "", it
// draws there what was seen, also in a picture that is refused.
func (a *App) Read(ctx context.Context, o InputOptions, out string) error {
	l, err := a.newLoader(o)
	if err != nil {
		return err
	}
	d, err := a.newDrawing(out, l.inputFiles())
	if err != nil {
		return err
	}
	return a.each(ctx, l.tasks(), func(_ context.Context, j *job) error {
		if refusal, ok := errors.AsType[*vision.Refusal](j.err); ok {
			return errors.Join(j.err, d.seen(j, refusal.Doubtful))
		}
		if j.err != nil {
			return j.err
		}
		if err := d.seen(j, nil); err != nil {
			return err
		}
		if !a.JSON {
			return a.write([]byte(j.puzzle.Text()))
		}
		return a.writeJSON(struct {
			ID     json.RawMessage `json:"id,omitempty"`
			Game   puzzle.Game     `json:"game"`
			Puzzle puzzle.Puzzle   `json:"puzzle"`
		}{j.id, j.puzzle.Game(), j.puzzle})
	})
}
