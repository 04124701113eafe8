package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/games"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// longest bounds each wait. Only a failing test comes near it.
const longest = 90 * time.Second

// fakeKey is what the scripted model's client is given. No reply may hold it.
const fakeKey = "sk-test-never-to-be-shown"

// A site is a server on loopback that stops with the test.
type site struct {
	*Server
	url  string
	stop func() error
}

func startSite(t testing.TB, config Config) *site {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range games.BundledNames() {
		game, _ := games.Bundled(name)
		config.Options.Games = append(config.Options.Games, game.Definition())
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &site{Server: New(config), url: Address("127.0.0.1", listener, "")}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		err = s.Serve(ctx, listener)
	}()
	s.stop = func() error {
		cancel()
		<-stopped
		return err
	}
	t.Cleanup(func() {
		if err := s.stop(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// withModel configures a model that is a test double on loopback.
func withModel(t testing.TB, model *llmtest.Server) Config {
	t.Helper()
	client, err := llm.New(llm.Config{Model: "scripted", BaseURL: model.URL, APIKey: fakeKey})
	if err != nil {
		t.Fatal(err)
	}
	return Config{Options: agentsolve.Options{Agent: agent.Options{Model: client}, ModelName: "scripted"}}
}

// A reply is a response that has been read.
type reply struct {
	status int
	header http.Header
	body   string
}

func (r reply) kind() agentsolve.Kind {
	var failure struct {
		Error struct{ Kind agentsolve.Kind }
	}
	_ = json.Unmarshal([]byte(r.body), &failure) // Any other reply has no kind.
	return failure.Error.Kind
}

// begin sends a request such as "POST /api/v1/solve", with headers such as "Host: x".
func (s *site) begin(ctx context.Context, route string, body io.Reader, headers ...string) (*http.Response, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, body)
	if err != nil {
		return nil, err
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return http.DefaultClient.Do(request)
}

func (s *site) try(ctx context.Context, route string, body io.Reader, headers ...string) (reply, error) {
	response, err := s.begin(ctx, route, body, headers...)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(data)}, err
}

func (s *site) send(t testing.TB, route, body string, headers ...string) reply {
	t.Helper()
	got, err := s.try(t.Context(), route, strings.NewReader(body), headers...)
	if err != nil {
		t.Fatalf("%s: %v", route, err)
	}
	if strings.Contains(got.body, fakeKey) {
		t.Errorf("%s shows the key: %s", route, got.body)
	}
	return got
}

// eventually waits until a condition holds.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longest); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

// generated returns a board and its answer.
func generated(t testing.TB, game puzzle.Game, size int, seed uint64) (puzzle.Board, [][]int) {
	t.Helper()
	board, err := solvers.Generate(t.Context(), game, size, seed)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := solvers.Solve(t.Context(), board, solvers.Native)
	if err != nil {
		t.Fatal(err)
	}
	return board, solution.Answer
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	var line bytes.Buffer
	if err := json.NewEncoder(&line).Encode(value); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(line.String())
}
