package practice

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
)

// maxReport is far more than a page's report needs, with every key of a game in it.
const maxReport = 1 << 16

// State is what the page says has happened in a round.
type State struct {
	// Round counts the rounds shown, from 1.
	Round int `json:"round"`
	// Won reports that the page's own rules are met.
	Won bool `json:"won"`
	// Presses counts presses of a mouse button, and Strays those outside the game.
	Presses int `json:"presses"`
	Strays  int `json:"strays"`
	// Keys holds each key pressed, with named ones as "<Enter>".
	Keys string `json:"keys"`
	// Zoom is the number of screen pixels to one of the page's.
	Zoom float64 `json:"zoom"`
	// Sequence orders the reports.
	Sequence float64 `json:"sequence"`
}

// A Server shows one round at a time on a bare page, for tests of automated play,
// and hears what that page receives. It is safe for concurrent use.
type Server struct {
	http.Handler

	mu    sync.Mutex
	round Round
	state State
	// changed is closed and replaced whenever round or state changes.
	changed chan struct{}
}

// NewServer returns a server that shows nothing until [Server.Show] is called.
func NewServer() *Server {
	s := &Server{changed: make(chan struct{})}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.FileServerFS(Boards()))
	mux.Handle("GET /boards/", http.StripPrefix("/boards", http.FileServerFS(Boards())))
	mux.HandleFunc("GET /rounds", s.sendRounds)
	mux.HandleFunc("POST /state", s.receiveState)
	s.Handler = http.NewCrossOriginProtection().Handler(mux)
	return s
}

// Show replaces whatever the page shows.
func (s *Server) Show(round Round) {
	s.update(func() { s.round, s.state = round, State{Round: s.state.Round + 1} })
}

// State returns what the page has reported of the current round.
func (s *Server) State() State {
	_, state, _ := s.snapshot()
	return state
}

// Await returns the current round's state once it passes a test, or when ctx ends.
func (s *Server) Await(ctx context.Context, test func(State) bool) (State, error) {
	for {
		_, state, changed := s.snapshot()
		if test(state) {
			return state, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return state, fmt.Errorf("waiting for the page: %w", ctx.Err())
		}
	}
}

func (s *Server) snapshot() (Round, State, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.round, s.state, s.changed
}

func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// sendRounds streams each new round as a server-sent event.
func (s *Server) sendRounds(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for sent := 0; ; {
		if _, err := s.Await(r.Context(), func(state State) bool { return state.Round > sent }); err != nil {
			return
		}
		round, state, _ := s.snapshot()
		sent = state.Round
		event, err := json.Marshal(map[string]any{"number": sent, "round": round})
		if err != nil {
			return
		}
		if _, err := fmt.Fprintf(w, "data: %s\n\n", event); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
	}
}

func (s *Server) receiveState(w http.ResponseWriter, r *http.Request) {
	var state State
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxReport)).Decode(&state); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.update(func() {
		if state.Round == s.state.Round && state.Sequence > s.state.Sequence {
			s.state = state
		}
	})
}
