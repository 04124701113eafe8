//go:build cgo && linux

package practice_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/practice"
	"agentsolve/puzzle"
)

func gridGames() []puzzle.Game {
	return slices.DeleteFunc(puzzle.Games(), func(game puzzle.Game) bool { return !game.IsGrid() })
}

// scripted returns the flags for a model that is a test double on loopback.
func scripted(server *llmtest.Server) []string {
	return []string{"--model", "scripted", "--base-url", server.URL}
}

func TestGridGames(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	for _, game := range gridGames() {
		t.Run(string(game), func(t *testing.T) {
			s.win(t, fresh(t, game, 1), "solve", "--pace", "fast")
		})
		t.Run(string(game)+" half played", func(t *testing.T) {
			s.win(t, halfPlayed(t, game, 2), string(game), "--pace", "fast")
		})
	}
	t.Run("at a human pace", func(t *testing.T) {
		s.win(t, fresh(t, puzzle.GamePatches, 3), "patches")
	})
	t.Run("a dropped move is mended", func(t *testing.T) {
		round := fresh(t, puzzle.GameQueens, 3)
		round.Drop = []int{3}
		got, state := s.win(t, round, "queens", "--pace", "fast")
		if size, _ := round.Puzzle.(puzzle.Board).Size(); !got.Play.Mended || state.Presses != 2*size+1 {
			t.Errorf("got %+v after %d presses, want one press more than two a queen", got, state.Presses)
		}
	})
}

func TestZoomedPage(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1.5)
	for _, game := range gridGames() {
		t.Run(string(game), func(t *testing.T) {
			if _, state := s.win(t, fresh(t, game, 4), "solve", "--pace", "fast"); state.Zoom != 1.5 {
				t.Errorf("the page's zoom is %v", state.Zoom)
			}
		})
	}
}

func TestClueGames(t *testing.T) {
	t.Parallel()
	need(t, "tesseract")
	s := newStage(t, 1)

	t.Run("pinpoint", func(t *testing.T) {
		model := llmtest.New(t,
			llmtest.Text(`{"guesses": [{"category": "Hair-care; $(Café)", "why": "a comb"}]}`),
			llmtest.Text(`{"guesses": [{"category": "Things with teeth", "why": "both have them"}]}`))
		round := fresh(t, puzzle.GamePinpoint, 0)
		round.Drop = []int{2} // The second Enter is lost, and only it is repeated.
		_, state := s.win(t, round, append(scripted(model), "pinpoint", "--pace", "fast")...)
		if want := "hair care cafe<Enter>things with teeth<Enter><Enter>"; state.Keys != want {
			t.Errorf("the page got the keys %q, want %q", state.Keys, want)
		}
		wantAsked(t, model, 1, "Comb", "Gear", "hair care cafe")
	})

	t.Run("a lost pinpoint is reported", func(t *testing.T) {
		model := llmtest.Handle(t, func(r llmtest.Request) llmtest.Reply {
			return llmtest.Text(fmt.Sprintf(`{"guesses": [{"category": "miss %d", "why": "none"}]}`, r.Index))
		})
		s.show(t, fresh(t, puzzle.GamePinpoint, 1))
		got := s.start(t, append(scripted(model), "pinpoint", "--play", "--pace", "fast")...).finish(t)
		if got.exit != 1 || !strings.Contains(got.Error.Message, "Words before house") || len(model.Requests()) != 5 {
			t.Errorf("got %+v after %d requests", got, len(model.Requests()))
		}
	})

	t.Run("crossclimb", func(t *testing.T) {
		round := fresh(t, puzzle.GameCrossclimb, 0)
		round.Drop = []int{2} // A letter is lost, and its word has to be typed again.
		model := llmtest.New(t,
			llmtest.Text(`{"candidates": [["MORE"], ["CALM", "TAME"], ["MARE"], ["SORE"], ["TARE"]]}`),
			llmtest.Text(`{"ends": [["SORT", "TIME"]]}`))
		s.win(t, round, append(scripted(model), "solve", "--pace", "fast")...)
		game := round.Puzzle.(*puzzle.Crossclimb)
		wantAsked(t, model, 0, game.Clues...)
		wantAsked(t, model, 1, game.EndsClue)
	})
}

func wantAsked(t *testing.T, model *llmtest.Server, request int, texts ...string) {
	t.Helper()
	prompt := model.Requests()[request].Text()
	for _, text := range texts {
		if !strings.Contains(prompt, text) {
			t.Errorf("request %d lacks %q:\n%s", request, text, prompt)
		}
	}
}

func TestStopping(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)

	// Zip is one long drag, so the button is down when it is stopped.
	midDrag := func(t *testing.T) *run {
		t.Helper()
		s.show(t, fresh(t, puzzle.GameZip, 5))
		r := s.start(t, "zip", "--play")
		s.await(t, "was pressed", func(state practice.State) bool { return state.Presses > 0 })
		return r
	}
	wantStopped := func(t *testing.T, got outcome, exit int, message string, presses int) {
		t.Helper()
		state := s.State()
		if got.exit != exit || !strings.Contains(got.stderr, message) || state.Won || state.Presses != presses || s.held(t) {
			t.Errorf("got %+v, want exit %d and %q\nthe page has %+v; something is still held: %v", got, exit, message, state, s.held(t))
		}
	}

	t.Run("the mouse is moved", func(t *testing.T) {
		r := midDrag(t)
		for running := true; running; {
			s.moveMouse(t, 20, 400)
			select {
			case <-r.done:
				running = false
			case <-time.After(8 * time.Millisecond): // as often as a mouse reports
			}
		}
		wantStopped(t, r.finish(t), 1, "the mouse was moved", 1)
	})

	t.Run("Ctrl-C", func(t *testing.T) {
		r := midDrag(t)
		if err := r.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		wantStopped(t, r.finish(t), 130, "interrupted", 1)
	})

	moved := fresh(t, puzzle.GameQueens, 6)
	moved.Shift = 120
	for message, next := range map[string]practice.Round{"it has moved": moved, "it has changed": fresh(t, puzzle.GameQueens, 7)} {
		t.Run(message+" while the model thinks", func(t *testing.T) {
			round := fresh(t, puzzle.GameQueens, 6)
			answer, err := json.Marshal(answerTo(t, round))
			if err != nil {
				t.Fatal(err)
			}
			asked, replaced := make(chan struct{}), make(chan struct{})
			model := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply {
				close(asked)
				select {
				case <-replaced:
				case <-t.Context().Done():
				}
				return llmtest.Text(string(answer))
			})
			s.show(t, round)
			r := s.start(t, append(scripted(model), "queens", "--play", "--no-fallback", "--max-steps", "1")...)
			select {
			case <-asked:
			case <-r.done:
			}
			s.show(t, next)
			close(replaced)
			wantStopped(t, r.finish(t), 1, message, 0)
		})
	}
}
