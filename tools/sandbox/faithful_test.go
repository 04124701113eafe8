package sandbox_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"agentsolve/tools/sandbox"
)

var update = flag.Bool("update", false, "rewrite the .out files with what go run prints")

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

// run runs a program, with time to spare on a loaded machine unless o has a limit.
func run(t testing.TB, source string, o sandbox.Options) sandbox.Result {
	t.Helper()
	if o.Timeout == 0 {
		o.Timeout = 30 * time.Second
	}
	result, err := sandbox.Run(t.Context(), source, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Each program in testdata prints what real Go printed into its .out file.
func TestPrintsWhatGoPrints(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.go")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, path := range paths {
		folder, name := filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), ".go")
		if folder == "cp" || folder == "lp" || folder == "search" { // Real Go has no packages cp, lp and puzzle.
			continue
		}
		t.Run(folder+"/"+name, func(t *testing.T) {
			t.Parallel()
			golden := strings.TrimSuffix(path, ".go") + ".out"
			if *update {
				recordRealGo(t, path, golden)
			}
			result := run(t, read(t, path), sandbox.Options{})
			if result.Failure != nil {
				t.Errorf("failed: %v", result.Failure)
			}
			compareLines(t, result.Stdout, read(t, golden))
		})
	}
}

func recordRealGo(t *testing.T, program, golden string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", "run", program)
	command.Stderr = t.Output()
	printed, err := command.Output()
	if err == nil {
		err = os.WriteFile(golden, printed, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("printed %d lines, want %d", len(gotLines), len(wantLines))
	}
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
		}
	}
}
