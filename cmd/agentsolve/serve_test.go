//go:build linux

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// isolated returns a command of the program that sees none of this user's settings.
func isolated(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "agentsolve", args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir}
	return cmd
}

// addressOf returns the address in a server's first line. The test's end interrupts
// the server, which must then exit with 0.
func addressOf(t *testing.T, server *exec.Cmd) string {
	t.Helper()
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	if err := server.Start(); err != nil && server.SysProcAttr != nil {
		t.Skipf("no network namespace: %v", err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := server.Wait(); !server.ProcessState.Success() {
			t.Errorf("Ctrl-C ended the server with %v", err)
		}
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+\S*`).FindString(line)
	if address == "" {
		t.Fatalf("the first line is %q (%v)", line, err)
	}
	return address
}

func TestServeAnswersAsTheCommandsDo(t *testing.T) {
	t.Parallel()
	address := addressOf(t, isolated(t, "serve", "--port", "0"))
	const board, hopeless = "queens\n1 1 2 2\n1 3 2 2\n3 3 4 2\n3 4 4 4\n", "queens\n1 2\n1 2\n"
	varying := regexp.MustCompile(`,?"timing_us":\{.*?\}|"source":".*?",`)
	for _, test := range []struct{ command, route, input string }{
		{"read", "read", board},
		{"solve --engine ilp", "solve?engine=ilp", board},
		{"solve", "solve", hopeless},
		{"solve --game hitori", "solve?game=hitori", "3 3 1\n1 2 3\n2 1 1\n"},
		{"check", "check", board},
		{"hint --level 3", "hint?level=3", board},
	} {
		cmd := isolated(t, strings.Fields(test.command+" --json -")...)
		cmd.Stdin = strings.NewReader(test.input)
		want, _ := cmd.Output() // A failure prints its JSON too.
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address+"/api/v1/"+test.route, strings.NewReader(test.input))
		if err != nil {
			t.Fatal(err)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil || varying.ReplaceAllString(string(got), "") != varying.ReplaceAllString(string(want), "") {
			t.Errorf("%s gave %s (%v)\nand the command %s", test.route, got, err, want)
		}
	}

	port := address[strings.LastIndex(address, ":")+1:]
	if said, err := isolated(t, "serve", "--port", port).CombinedOutput(); err == nil || !strings.Contains(string(said), "choose another with --port") {
		t.Errorf("a second server on the port said %s (%v)", said, err)
	}
}

// Each server gets a network namespace of its own, so that nothing can reach it.
func TestServeOnALANHasANewTokenEachTime(t *testing.T) {
	t.Parallel()
	var tokens [2]string
	for i := range tokens {
		server := isolated(t, "serve", "--lan")
		server.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET}
		_, tokens[i], _ = strings.Cut(addressOf(t, server), "/?token=")
	}
	if len(tokens[0]) < 26 || tokens[0] == tokens[1] {
		t.Errorf("the tokens are %q", tokens)
	}
}
