package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	testscript.Main(m, map[string]func(){"agentsolve": main})
}

// TestScripts runs the program as a user would. A script finds the repository
// at $ROOT, a Queens board at $BOARD, and an lp program a game in $PROGRAMS.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("BOARD", filepath.Join(root, "cmd/agentsolve/testdata/board.txt"))
			env.Setenv("PROGRAMS", filepath.Join(root, "tools/sandbox/testdata/lp"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":      exits,
			"model":      func(ts *testscript.TestScript, _ bool, args []string) { startModel(t, ts, args) },
			"screenshot": screenshot,
		},
	})
}

// exits CODE ARG... runs agentsolve, and requires that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("agentsolve", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// model REPLY... starts a scripted model on loopback, and points OPENAI_BASE_URL
// at it. It writes the Nth request to requestN.txt. A reply is run:FILE for a
// call of run_go, say:FILE for plain text, status:CODE, list:MODEL, or hang.
// Learning's work is handed in by submit:FILE, or by act:FILE in plain text.
func startModel(t *testing.T, ts *testscript.TestScript, args []string) {
	replies := make([]llmtest.Reply, len(args))
	for i, arg := range args {
		switch kind, value, _ := strings.Cut(arg, ":"); kind {
		case "run":
			replies[i] = llmtest.RunGo(ts.ReadFile(value))
		case "say":
			replies[i] = llmtest.Text(ts.ReadFile(value))
		case "submit":
			argument := "code"
			if filepath.Ext(value) == ".yaml" {
				argument = "yaml"
			}
			arguments, err := json.Marshal(map[string]string{argument: ts.ReadFile(value)})
			ts.Check(err)
			replies[i] = llmtest.ToolCall("submit", string(arguments))
		case "act":
			replies[i] = llmtest.Text("Action: submit\nAction Input:\n```\n" + ts.ReadFile(value) + "```")
		case "status":
			code, err := strconv.Atoi(value)
			ts.Check(err)
			replies[i] = llmtest.Status(code, `{"error": {"message": "scripted failure"}}`)
		case "list":
			replies[i] = llmtest.Status(200, `{"data": [{"id": "`+value+`"}]}`)
		case "hang":
			replies[i].Hang = true
		default:
			ts.Fatalf("unknown reply %q", arg)
		}
	}
	folder := ts.MkAbs(".")
	server := llmtest.Handle(t, func(r llmtest.Request) llmtest.Reply {
		record := fmt.Sprintf("%s\nAuthorization: %s%s\n%s\n", r.URI, r.Header.Get("Authorization"), r.Header.Get("Api-Key"), r.Body)
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("request%d.txt", r.Index+1)), []byte(record), 0o600); err != nil {
			t.Error(err)
		}
		if r.Index >= len(replies) {
			t.Errorf("%s: request %d is beyond the script", ts.Name(), r.Index+1)
			return llmtest.Reply{}
		}
		return replies[r.Index]
	})
	ts.Setenv("OPENAI_BASE_URL", server.URL)
}

// screenshot PUZZLE FILE.png draws a board on a page of our own.
func screenshot(ts *testscript.TestScript, _ bool, args []string) {
	record, err := puzzle.NewReader(strings.NewReader(ts.ReadFile(args[0])), "").Next()
	ts.Check(err)
	shot, _ := mock.Screenshot(record.Puzzle.(puzzle.Board), mock.Options{Layout: mock.Desktop})
	var encoded bytes.Buffer
	ts.Check(png.Encode(&encoded, shot))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), encoded.Bytes(), 0o600))
}
