// Package llmtest is a scripted stand-in for a model's service. It speaks the
// chat completions protocol over real HTTP on loopback, so tests exercise the
// real client. What it says is a script, never a model's work.
package llmtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Server is a running stand-in. It stops when the test ends, and its methods
// are safe for concurrent use.
type Server struct {
	// URL is the base URL to give a client. It ends in /v1.
	URL string

	mu       sync.Mutex
	requests []Request
}

// New starts a server that gives the replies in order, one a request.
// A request beyond the script fails the test.
func New(t testing.TB, replies ...Reply) *Server {
	t.Helper()
	return Handle(t, func(r Request) Reply {
		if r.Index >= len(replies) {
			t.Errorf("llmtest: got request %d, but the script has %d replies", r.Index+1, len(replies))
			return Status(http.StatusBadRequest, `{"error":{"message":"the script has ended"}}`)
		}
		return replies[r.Index]
	})
}

// Handle starts a server that asks answer for each reply. Requests that
// overlap call answer concurrently.
func Handle(t testing.TB, answer func(Request) Reply) *Server {
	t.Helper()
	s := &Server{}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the client has gone
		}
		request, err := parseRequest(r, body)
		if err != nil {
			t.Errorf("llmtest: %v", err)
		}
		request = s.record(request)
		answer(request).write(t.Context(), w, r, request)
	}))
	t.Cleanup(listener.Close)
	s.URL = listener.URL + "/v1"
	return s
}

// Requests returns what the server has been sent so far, oldest first.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) record(r Request) Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.Index = len(s.requests)
	s.requests = append(s.requests, r)
	return r
}
