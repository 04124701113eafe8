//go:build unix

package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
)

// A firefox is a headless browser, driven by the Marionette protocol. It is a driver.
type firefox struct {
	t          *testing.T
	connection net.Conn
	replies    *bufio.Reader
}

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	cmd, home := browserCommand(t, "firefox-esr", "firefox")
	// It picks a free port, and can look up no name.
	const settings = `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true); user_pref("ui.prefersReducedMotion", 1);`
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd.Args = append(cmd.Args, "--headless", "--marionette", "--no-remote", "--profile", home)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	eventually(t, "Firefox listened", func() bool {
		port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		if err == nil && len(port) > 0 {
			f.connection, _ = new(net.Dialer).DialContext(t.Context(), "tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.connection != nil
	})
	t.Cleanup(func() { f.connection.Close() })
	f.replies = bufio.NewReader(f.connection)
	f.receive() // its greeting
	f.must("NewSession", object{})
	return f
}

// receive reads one message, which follows its length and a colon.
func (f *firefox) receive() []byte {
	f.t.Helper()
	_ = f.connection.SetDeadline(time.Now().Add(longest)) // A failure shows in the read.
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		f.t.Fatal(err)
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(f.replies, data); err != nil {
		f.t.Fatal(err)
	}
	return data
}

func (f *firefox) call(command string, params object) (json.RawMessage, error) {
	f.t.Helper()
	request := asJSON(f.t, []any{0, 1, "WebDriver:" + command, params})
	fmt.Fprintf(f.connection, "%d:%s", len(request), request)
	var failure any
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(f.receive(), &[]any{new(int), new(int), &failure, &result}); err != nil || failure != nil {
		return nil, fmt.Errorf("%s: %v %v", command, failure, fmt.Sprint(err))
	}
	return result.Value, nil
}

func (f *firefox) must(command string, params object) json.RawMessage {
	f.t.Helper()
	value, err := f.call(command, params)
	if err != nil {
		f.t.Fatal(err)
	}
	return value
}

func (f *firefox) visit(url string) { f.must("Navigate", object{"url": url}) }

func (f *firefox) eval(script string) json.RawMessage {
	if !strings.Contains(script, "; ") || strings.HasPrefix(script, "(") {
		script = "return " + script // It is an expression, not statements.
	}
	value, _ := f.call("ExecuteScript", object{"script": script, "args": []any{}}) // The caller tries again.
	return value
}

func (f *firefox) drag(points ...point) {
	var actions []object
	for i, p := range points {
		actions = append(actions, object{"type": "pointerMove", "x": int(p.X), "y": int(p.Y), "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	actions = append(actions, object{"type": "pointerUp", "button": 0})
	f.must("PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

func (f *firefox) choose(selector, path string) {
	var element map[string]string
	if err := json.Unmarshal(f.must("FindElement", object{"using": "css selector", "value": selector}), &element); err != nil {
		f.t.Fatal(err)
	}
	for _, id := range element {
		f.must("ElementSendKeys", object{"id": id, "text": path})
	}
}

func TestFirefox(t *testing.T) {
	t.Parallel()
	queens, _ := generated(t, puzzle.GameQueens, 6, 1)
	picture := screenshot(t, queens, mock.Options{})
	v := visitor{startFirefox(t), t, startSite(t, Config{}).url}
	v.upload(picture)
	v.see("This is what was read")
	v.press("Hint")
	v.see("Where to look")
	v.press("Show answer")
	v.has(`img[alt="The board with its answer"]`)

	v.open("/practice/zip?size=4&seed=1")
	v.press("Hint")
	v.has("img.cover")
	v.trace(zipPath(t, 4, 1)...)
	v.see("Solved in")
}
