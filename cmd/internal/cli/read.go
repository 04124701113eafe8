package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// ReadOptions say what "read" gives besides the puzzle.
type ReadOptions struct {
	Input InputOptions
	// Out, if it is not "", is where to draw what was seen.
	Out string
	// Marks prints the player's marks too.
	Marks bool
}

// Read prints each puzzle of the input in its text form, and for a refused picture the
// likeliest reading with its doubts.
func (a *App) Read(ctx context.Context, o ReadOptions) error {
	l, err := a.newLoader(ctx, o.Input)
	if err != nil {
		return err
	}
	d, err := a.newDrawing(o.Out, l.inputFiles())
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
				if err := a.printRead(j, seen, doubtsOf(j.err), o.Marks); err != nil {
					return err
				}
			}
			return errors.Join(j.err, d.save(j, seen.Puzzle, seen.Draw))
		}
		if err := d.save(j, j.Puzzle, j.Draw); err != nil {
			return err
		}
		return a.printRead(j, &j.Input, "", o.Marks)
	})
}

// printRead prints a puzzle with any doubts, and either prints its marks or says that it has some.
func (a *App) printRead(j *job, in *agentsolve.Input, doubts string, withMarks bool) error {
	position, err := in.Played()
	if !withMarks {
		if err != nil || !position.IsEmpty() {
			a.note("%sthe player's marks were left out; --marks prints them", j.prefix())
		}
		position = puzzle.Position{}
	} else if err != nil {
		return err
	}
	if a.JSON {
		return a.writeJSON(playedInput{in, position})
	}
	marks, err := position.Text(in.Puzzle)
	if err != nil {
		return usagef("%v; add --json", err)
	}
	return a.write([]byte(in.Puzzle.Text() + doubts + marks))
}

// A playedInput marshals to one object with the fields of both its parts.
type playedInput struct {
	input    *agentsolve.Input
	position puzzle.Position
}

func (p playedInput) MarshalJSON() ([]byte, error) {
	input, err := json.Marshal(p.input)
	if err != nil || p.position.IsEmpty() {
		return input, err
	}
	position, err := json.Marshal(p.position)
	if err != nil {
		return nil, err
	}
	return slices.Concat(input[:len(input)-1], []byte(","), position[1:]), nil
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
