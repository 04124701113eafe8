package agentsolve_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"agentsolve"
)

// The program is the first example of docs/go.md, so that page can't go stale.
func TestAProgramInAnotherModuleSolvesAScreenshot(t *testing.T) {
	want := must(agentsolve.Solve(t.Context(), example(t, "queens"), agentsolve.Options{}))
	root, dir := must(filepath.Abs(".")), t.TempDir()
	program := regexp.MustCompile("(?s)```go\n(package main.*?)```").FindSubmatch(must(os.ReadFile("docs/go.md")))[1]
	// Our own requirements stand in for "go mod tidy", which would need the network.
	requirements := strings.Replace(string(must(os.ReadFile("go.mod"))), "module agentsolve", "module stranger", 1)
	for name, content := range map[string][]byte{
		"main.go": program,
		"go.mod":  fmt.Appendf(nil, "%s\nrequire agentsolve v0.0.0\nreplace agentsolve => %q\n", requirements, root),
		"go.sum":  must(os.ReadFile("go.sum")),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".", filepath.Join(root, "examples/queens.png"))
	run.Dir = dir
	if output, err := run.CombinedOutput(); err != nil || !strings.Contains(string(output), fmt.Sprintln("queens", want.Answer)) {
		t.Errorf("got %s, %v", output, err)
	}
}
