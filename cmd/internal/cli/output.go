package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/cmd/internal/program"
	"agentsolve/internal/plain"
	"agentsolve/internal/render"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// A result is an answered puzzle, and what came of playing it.
type result struct {
	*agentsolve.Result
	play *played // nil without --play
}

// MarshalJSON adds "play" to the solving layer's line.
func (r result) MarshalJSON() ([]byte, error) {
	if r.play == nil {
		return json.Marshal(r.Result)
	}
	return withField(r.Result, "play", r.play)
}

// withField returns the JSON of an object, with one more field at its end.
func withField(object any, key string, value any) (json.RawMessage, error) {
	line, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	field, err := json.Marshal(value)
	return fmt.Appendf(bytes.TrimSuffix(line, []byte("}")), `,%q:%s}`, key, field), err
}

// print writes a result to standard output, in one piece.
func (a *App) print(j *job, r *result) error {
	if a.JSON {
		return a.writeJSON(r)
	}
	var text bytes.Buffer
	fmt.Fprintln(&text, plain.Line(j.prefix()+r.headline()))
	if err := a.showAnswer(&text, r.Result); err != nil {
		return err
	}
	if r.play != nil {
		text.WriteString(r.play.text)
	}
	if r.Input.CheckedBy() == agentsolve.CheckedByGameFile {
		fmt.Fprintln(&text, "Checked by the game file.")
	}
	if r.Caveat != "" {
		fmt.Fprintln(&text, r.Caveat)
	}
	return a.write(text.Bytes())
}

// headline says what was solved and by whom: "Queens 8x8, solved by ...".
func (r *result) headline() string {
	title, verb := r.Input.Puzzle.Game().Title(), "answered"
	if r.SolvedBy == "" {
		return title + ", not answered yet"
	}
	if b, ok := r.Input.Puzzle.(puzzle.Board); ok {
		rows, cols := b.Size()
		title, verb = fmt.Sprintf("%s %dx%d", title, rows, cols), "solved"
	}
	by := "the " + r.SolvedBy + " solver"
	switch r.SolvedBy {
	case agent.SolvedByAgent:
		by = r.Usage.Model
	case program.SolvedBy:
		by = "the program"
	}
	if r.FallbackReason != "" {
		return fmt.Sprintf("%s, %s by %s after %s failed", title, verb, by, r.Usage.Model)
	}
	return fmt.Sprintf("%s, %s by %s in %v", title, verb, by, roughly(r.Elapsed))
}

// showAnswer writes an answer for a person.
func (a *App) showAnswer(w io.Writer, r *agentsolve.Result) error {
	if b, ok := r.Input.Puzzle.(puzzle.Board); ok {
		return render.Terminal(w, render.Coloured(b, r.Input.Colours()), r.Answer, a.colour())
	}
	if p, ok := r.Input.Puzzle.(*puzzle.Crossclimb); ok && r.Climb != nil {
		return showLadder(w, p, *r.Climb)
	}
	return showGuesses(w, r.Guesses)
}

// showLadder writes each word beside its clue.
func showLadder(w io.Writer, p *puzzle.Crossclimb, climb puzzle.Climb) error {
	var text strings.Builder
	for _, word := range climb.Ladder {
		clue := "(end)"
		if i := slices.Index(climb.Words, word); i >= 0 {
			clue = p.Clues[i]
		}
		text.WriteString(strings.TrimRight("  "+word+"  "+plain.Line(clue), " ") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func showGuesses(w io.Writer, guesses []agent.Guess) error {
	var text strings.Builder
	for i, guess := range guesses {
		fmt.Fprintf(&text, "  %d. %s\n", i+1, plain.Line(guess.Category))
		if guess.Why != "" {
			fmt.Fprintf(&text, "     %s\n", plain.Line(guess.Why))
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// showPartial writes the words that a failed Wend or Crossclimb got as far as.
func (a *App) showPartial(p puzzle.Puzzle, failure *agentsolve.Error) error {
	b, isBoard := p.(puzzle.Board)
	switch {
	case isBoard && failure.PartialPaths != nil && !a.JSON:
		return render.Terminal(a.Stdout, b, failure.PartialPaths, a.colour())
	case !isBoard && len(failure.Partial) > 0:
		a.note("Partial ladder: %s", strings.Join(failure.Partial, " "))
	}
	return nil
}

// roughly rounds a duration to two or three figures.
func roughly(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d >= 100*unit {
		unit *= 10
	}
	return d.Round(unit)
}

func (a *App) writeJSON(value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("encoding the result: %w", err)
	}
	return a.write(append(line, '\n'))
}

func (a *App) write(data []byte) error {
	if _, err := a.Stdout.Write(data); err != nil {
		return stdoutError{textfile.Error("write to", "standard output", err)}
	}
	return nil
}

// A stdoutError ends a command, since no later result could be given either.
type stdoutError struct{ error }
