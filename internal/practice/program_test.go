//go:build cgo && linux

package practice_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"agentsolve/internal/practice"
)

// buildDir holds the program while the tests run.
var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "practice"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// program builds agentsolve, with the link that these tests were built with.
var program = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "agentsolve")
	out, err := exec.CommandContext(context.Background(), "go", "build", "-o", path, "agentsolve/cmd/agentsolve").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, out)
	}
	return path, nil
})

// A run is the program, started with --json.
type run struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	done           chan struct{}
}

// An outcome is how a run ended.
type outcome struct {
	Game string
	Play struct {
		Outcome string
		Mended  bool
		Plan    []string
	}
	Error struct{ Kind, Message string }

	exit   int
	stderr string
}

func start(t *testing.T, env []string, args ...string) *run {
	t.Helper()
	path, err := program()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), longest)
	r := &run{Cmd: exec.CommandContext(ctx, path, append(args, "--json")...), done: make(chan struct{})}
	r.Env, r.Dir, r.Stdout, r.Stderr = env, buildDir, &r.stdout, &r.stderr
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(r.done)
		defer cancel()
		_ = r.Wait() // finish reads the exit code.
	}()
	t.Cleanup(func() { <-r.done })
	return r
}

func (r *run) finish(t *testing.T) outcome {
	t.Helper()
	<-r.done
	got := outcome{exit: r.ProcessState.ExitCode(), stderr: r.stderr.String()}
	if err := json.Unmarshal(r.stdout.Bytes(), &got); err != nil {
		t.Fatalf("%v: exit %d, and no JSON line: %v\n%s%s", r.Args[1:], got.exit, err, &r.stdout, &r.stderr)
	}
	return got
}

// start runs the program on the stage's display.
func (s *stage) start(t *testing.T, args ...string) *run {
	t.Helper()
	return start(t, environment(s.display, buildDir), args...)
}

// win shows a round and plays it. Both the program and the page must say that it is won.
func (s *stage) win(t *testing.T, round practice.Round, args ...string) (outcome, practice.State) {
	t.Helper()
	s.show(t, round)
	got := s.start(t, append(args, "--play")...).finish(t)
	if got.exit != 0 || got.Play.Outcome != "confirmed" || got.Game != string(round.Puzzle.Game()) {
		t.Fatalf("got %+v, on\n%s\nThe screen is saved as %s", got, round.Puzzle.Text(), s.photograph(t))
	}
	state := s.await(t, "was won", func(state practice.State) bool { return state.Won })
	if state.Strays > 0 || s.held(t) {
		t.Errorf("%d presses were outside the game; something is still held: %v", state.Strays, s.held(t))
	}
	return got, state
}
