package practice_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"agentsolve/internal/practice"
	"agentsolve/puzzle"
)

func send(t *testing.T, method, url, body string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

func post(t *testing.T, url, body string) int {
	t.Helper()
	response := send(t, http.MethodPost, url, body)
	defer response.Body.Close()
	return response.StatusCode
}

func TestEachGameHasABoardAndARound(t *testing.T) {
	for _, game := range puzzle.Games() {
		round, err := practice.NewRound(t.Context(), game, 1)
		if err != nil || round.Puzzle.Game() != game || !practice.HasBoard(game) {
			t.Errorf("%s gave %+v and %v; it has a board: %v", game, round, err, practice.HasBoard(game))
		}
	}
	if practice.HasBoard("chess") {
		t.Error("an unknown game has a board")
	}
}

func TestLateReportsAreIgnored(t *testing.T) {
	page := practice.NewServer()
	server := httptest.NewServer(page)
	defer server.Close()
	page.Show(practice.Round{})
	page.Show(practice.Round{})
	for _, report := range []string{
		`{"round": 2, "sequence": 5, "presses": 2}`,
		`{"round": 2, "sequence": 4, "presses": 1}`,
		`{"round": 1, "sequence": 6, "won": true}`,
	} {
		post(t, server.URL+"/state", report)
	}
	if got, want := page.State(), (practice.State{Round: 2, Sequence: 5, Presses: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
