//go:build live

package agent

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"testing"
	"time"

	"agentsolve/agent/llm"
	"agentsolve/internal/plain"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// These budgets let a small model on two cores finish all eight runs
// inside the 20 minutes that scripts/live.sh allows.
const (
	liveSteps      = 2   // a try, and a repair
	liveGridTokens = 300 // a whole program
	liveClueTokens = 200 // a few guesses
	liveTimeout    = 140 * time.Second
)

// TestLiveGrids wants a right answer from every run, and logs how many of them
// were the model's.
func TestLiveGrids(t *testing.T) {
	boards := []struct {
		game puzzle.Game
		size int
	}{{puzzle.GameQueens, 4}, {puzzle.GameSudoku, 4}}
	inBothProtocols(t, liveGridTokens, func(t *testing.T, o Options) {
		o.Fallback = solvers.Native
		solved := 0
		for _, b := range boards {
			board, err := solvers.Generate(t.Context(), b.game, b.size, 1)
			if err != nil {
				t.Fatal(err)
			}
			result, err := Solve(t.Context(), board, o)
			checkLiveRun(t, fmt.Sprintf("%s %d", b.game, b.size), result.Run, err)
			if err := board.Check(result.Answer); err != nil {
				t.Errorf("the answer of %q is wrong: %v", result.SolvedBy, err)
			}
			if (result.SolvedBy == SolvedByAgent) != (result.Outcome == Passed) {
				t.Errorf("solved by %q, but the outcome is %q", result.SolvedBy, result.Outcome)
			}
			if result.Outcome == Passed {
				solved++
			}
		}
		t.Logf("the agent solved %d of %d boards, and the fallback the rest", solved, len(boards))
	})
}

func TestLivePinpoint(t *testing.T) {
	p := &puzzle.Pinpoint{Clues: []string{"Oboe", "Cello", "Tuba", "Harp", "Banjo"}}
	const miss = "Birds"
	inBothProtocols(t, liveClueTokens, func(t *testing.T, o Options) {
		result, err := Pinpoint(t.Context(), p, []string{miss}, o)
		checkLiveRun(t, "pinpoint", result.Run, err)
		if (err == nil) != (len(result.Guesses) > 0) {
			t.Errorf("the guesses are %q, and the error is %v", result.Guesses, err)
		}
		if slices.ContainsFunc(result.Guesses, func(g Guess) bool { return g.Category == miss }) {
			t.Errorf("the guesses %q repeat the miss", result.Guesses)
		}
		t.Logf("for musical instruments, the agent guessed %q", result.Guesses)
	})
}

func TestLiveCrossclimb(t *testing.T) {
	p := &puzzle.Crossclimb{Length: 3, Clues: []string{
		"A pet that purrs", "It is worn on the head", "The opposite of cold", "A small round mark", "A pet that barks",
	}}
	words := []string{"CAT", "HAT", "HOT", "DOT", "DOG"}
	inBothProtocols(t, liveClueTokens, func(t *testing.T, o Options) {
		result, err := Crossclimb(t.Context(), p, o)
		checkLiveRun(t, "crossclimb", result.Run, err)
		if broken := p.Check(result.Climb); (err == nil) != (broken == nil) {
			t.Errorf("the ladder's check gives %v, and the error is %v", broken, err)
		}
		t.Logf("the agent found the ladder: %t (words %v, partial ladder %v)",
			slices.Equal(result.Climb.Words, words), result.Climb.Words, result.Partial)
	})
}

// inBothProtocols runs test against the model that the environment names. It
// skips unless that model is on this machine, so that no test can cost money.
func inBothProtocols(t *testing.T, maxTokens int, test func(*testing.T, Options)) {
	t.Helper()
	baseURL := os.Getenv("OPENAI_BASE_URL")
	if !isLoopback(baseURL) {
		t.Skip("OPENAI_BASE_URL is not a loopback address: run make live")
	}
	name := os.Getenv("AGENTSOLVE_MODEL")
	model, err := llm.New(llm.Config{Model: name, BaseURL: baseURL, Temperature: new(0.0), MaxTokens: maxTokens})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the model is %s", name)
	for _, protocol := range []Protocol{Tools, ReAct} {
		t.Run(string(protocol), func(t *testing.T) {
			test(t, Options{Model: model, Prompt: builtin(t, prompts.Recommended), Protocol: protocol, MaxSteps: liveSteps, Timeout: liveTimeout})
		})
	}
}

func isLoopback(baseURL string) bool {
	parsed, err := url.Parse(baseURL)
	if err != nil {
		return false
	}
	address, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || err == nil && address.IsLoopback()
}

// checkLiveRun logs a run. The model may fail, but it must have been heard.
func checkLiveRun(t *testing.T, name string, run Run, err error) {
	t.Helper()
	for _, e := range run.Transcript {
		if slices.Contains([]EventKind{EventAction, EventObservation, EventNotice}, e.Kind) {
			t.Logf("%s, step %d, %s %s:\n%s", name, e.Step, e.Kind, e.Tool, plain.Text(e.Text))
		}
	}
	t.Logf("%s: %s after %s, %d tokens in and %d out, in %v",
		name, run.Outcome, plain.Count(run.Steps, "step"), run.InputTokens, run.OutputTokens, run.Elapsed.Round(time.Second))
	if run.Outcome == ServiceError || err != nil && !errors.Is(err, ErrFailed) {
		t.Fatalf("%s: %v", name, errors.Join(err, run.Err))
	}
	if run.Steps == 0 {
		t.Errorf("%s: the model never replied (%s): is the machine busy?", name, run.Reason)
	}
}
