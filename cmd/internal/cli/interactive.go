package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// pinpointClues is how many clues, and so how many guesses, a game has.
const pinpointClues = 5

// playAlong guesses, takes the next clue from the user, and guesses again.
// With no puzzle in the job, it starts by asking for the first clue.
func (s *solver) playAlong(ctx context.Context, j *job) error {
	if j.err != nil {
		return j.err
	}
	p, _ := j.Puzzle.(*puzzle.Pinpoint)
	wrong := slices.Clone(s.flags.Clues.Wrong)
	typed := typedLines(ctx, s.Stdin)
	question := "First clue: "
	for {
		if len(p.Clues) > 0 {
			r, err := s.guess(ctx, j, wrong)
			if err == nil {
				err = s.print(j, r)
			}
			if err != nil || len(p.Clues) == pinpointClues {
				return err
			}
			best := r.Guesses[0].Category
			wrong = append(wrong, best)
			question = fmt.Sprintf("Try %q. If it misses, type the next clue; if it wins, press Enter: ", plain.Line(best))
		}
		fmt.Fprint(s.Stderr, question)
		clue, _ := receive(ctx, typed)
		if clue = plain.Line(clue); clue == "" {
			return ctx.Err()
		}
		p.Clues = append(p.Clues, clue)
		if err := p.Validate(); err != nil {
			return badInput(err)
		}
	}
}

// guess asks the model about the job's Pinpoint, given the guesses that missed.
func (s *solver) guess(ctx context.Context, j *job, wrong []string) (*result, error) {
	o := s.options
	o.WrongGuesses = wrong
	return s.solveWith(ctx, j, o)
}

// typedLines reads in the background, so that Ctrl-C can end a wait for the user.
func typedLines(ctx context.Context, r io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(r); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
