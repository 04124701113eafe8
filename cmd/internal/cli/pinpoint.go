package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// pinpointClues is how many clues, and so how many guesses, a game has.
const pinpointClues = 5

type pinpointAnswer struct {
	Category string   `json:"category"`
	Guesses  []string `json:"guesses"`
	Why      []string `json:"why"` // a line for each guess
}

func (s *solver) answerPinpoint(ctx context.Context, j *job, p *puzzle.Pinpoint) (*result, error) {
	if s.agent.Model == nil {
		return nil, needModel(p.Game())
	}
	return s.guess(ctx, j, p, s.options.Clues.Wrong)
}

func (s *solver) guess(ctx context.Context, j *job, p *puzzle.Pinpoint, wrong []string) (*result, error) {
	guessed, err := agent.Pinpoint(ctx, p, wrong, s.agentFor(j))
	s.account(j, guessed.Run)
	if err != nil {
		return nil, err
	}
	answer := pinpointAnswer{Category: guessed.Guesses[0].Category}
	for _, g := range guessed.Guesses {
		answer.Guesses, answer.Why = append(answer.Guesses, g.Category), append(answer.Why, g.Why)
	}
	r := newResult(j, answer, agent.SolvedByAgent, guessed.Elapsed)
	r.Caveat, r.show = "These are guesses: no rule can check a category.", answer.show
	return r, nil
}

func (a pinpointAnswer) show(w io.Writer) error {
	var text strings.Builder
	for i, guess := range a.Guesses {
		fmt.Fprintf(&text, "  %d. %s\n", i+1, plain.Line(guess))
		if a.Why[i] != "" {
			fmt.Fprintf(&text, "     %s\n", plain.Line(a.Why[i]))
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// playAlong guesses, takes the next clue from the user, and guesses again.
// With no puzzle in the job, it starts by asking for the first clue.
func (s *solver) playAlong(ctx context.Context, j *job) error {
	if j.err != nil {
		return j.err
	}
	p, _ := j.puzzle.(*puzzle.Pinpoint)
	wrong := slices.Clone(s.options.Clues.Wrong)
	typed := typedLines(ctx, s.Stdin)
	question := "First clue: "
	for {
		if len(p.Clues) > 0 {
			r, err := s.guess(ctx, j, p, wrong)
			if err == nil {
				err = s.print(j, r)
			}
			if err != nil || len(p.Clues) == pinpointClues {
				return err
			}
			best := r.Answer.(pinpointAnswer).Category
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
			return withKind(kindBadInput, err)
		}
	}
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
