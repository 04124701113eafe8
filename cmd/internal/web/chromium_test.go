//go:build unix

package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"
)

// browserCommand finds a browser, and gives it a home of its own that goes with the
// test. Without one the test is skipped, but in CI it fails.
func browserCommand(t *testing.T, names ...string) (cmd *exec.Cmd, home string) {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil && cmd == nil {
			cmd = exec.CommandContext(t.Context(), path)
		}
	}
	if cmd == nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must run the browser tests", names[0])
	} else if cmd == nil {
		t.Skipf("%s is not installed", names[0])
	}
	// Not t.TempDir: the browser's helpers may still be writing when it is removed.
	home, err := os.MkdirTemp("", "browser")
	if err != nil {
		t.Fatal(err)
	}
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	t.Cleanup(func() {
		_ = cmd.Wait() // It was told to end, so its status says nothing.
		_ = os.RemoveAll(home)
	})
	return cmd, home
}

// A chromium is a headless browser, driven by the DevTools protocol over a pipe.
type chromium struct {
	mu       sync.Mutex
	commands *os.File
	lastID   int
	waiting  map[int]chan message
	// complaints holds each tab's uncaught errors and breaches of the content policy.
	complaints map[string][]string
}

type message struct {
	ID                    int
	Method, SessionID     string
	Params, Result, Error json.RawMessage
}

func startChromium(t *testing.T) *chromium {
	t.Helper()
	cmd, home := browserCommand(t, "chromium", "chromium-browser", "google-chrome")
	cmd.Args = append(cmd.Args, "--headless", "--remote-debugging-pipe", "--user-data-dir="+home, "--disable-gpu", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-extensions", "--password-store=basic",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium does not start as root without it.
	}
	var ends [4]*os.File
	for i := 0; i < len(ends); i += 2 {
		var err error
		if ends[i], ends[i+1], err = os.Pipe(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { ends[i].Close(); ends[i+1].Close() })
	}
	cmd.ExtraFiles = []*os.File{ends[0], ends[3]}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	b := &chromium{commands: ends[1], waiting: map[int]chan message{}, complaints: map[string][]string{}}
	go b.listen(bufio.NewReader(ends[2]))
	return b
}

func (b *chromium) listen(replies *bufio.Reader) {
	for {
		data, err := replies.ReadBytes(0)
		var m message
		if err != nil || json.Unmarshal(data[:len(data)-1], &m) != nil {
			return
		}
		var log struct{ Entry struct{ Source string } }
		_ = json.Unmarshal(m.Params, &log) // Only a log's entry has a source.
		b.mu.Lock()
		if reply, ok := b.waiting[m.ID]; ok {
			reply <- m
			delete(b.waiting, m.ID)
		} else if m.Method == "Runtime.exceptionThrown" || log.Entry.Source == "security" {
			b.complaints[m.SessionID] = append(b.complaints[m.SessionID], string(m.Params))
		}
		b.mu.Unlock()
	}
}

type object = map[string]any

// call sends a command to a tab's session, or with "" to the browser, and decodes its result.
func (b *chromium) call(session, method string, params object, result any) error {
	reply := make(chan message, 1)
	b.mu.Lock()
	b.lastID++
	b.waiting[b.lastID] = reply
	data, err := json.Marshal(object{"id": b.lastID, "sessionId": session, "method": method, "params": params})
	if err == nil {
		_, err = b.commands.Write(append(data, 0))
	}
	b.mu.Unlock()
	if err != nil {
		return err
	}
	select {
	case m := <-reply:
		if m.Error != nil {
			return fmt.Errorf("%s: %s", method, m.Error)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	case <-time.After(longest):
		return fmt.Errorf("%s got no answer", method)
	}
}

// A chromiumTab is a driver. On a phone it is touched, and on a desktop it has a mouse.
type chromiumTab struct {
	*chromium
	t       *testing.T
	session string
	phone   bool
}

// newTab opens a tab with storage of its own. The phone's is dark.
func (b *chromium) newTab(t *testing.T, phone bool) *chromiumTab {
	t.Helper()
	tab := &chromiumTab{chromium: b, t: t, phone: phone}
	var made struct{ BrowserContextID, TargetID, SessionID string }
	tab.must("Target.createBrowserContext", object{}, &made)
	tab.must("Target.createTarget", object{"url": "about:blank", "browserContextId": made.BrowserContextID}, &made)
	tab.must("Target.attachToTarget", object{"targetId": made.TargetID, "flatten": true}, &made)
	tab.session = made.SessionID
	t.Cleanup(func() {
		_ = b.call("", "Target.disposeBrowserContext", object{"browserContextId": made.BrowserContextID}, nil) // The browser's end does as well.
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, complaint := range b.complaints[tab.session] {
			t.Errorf("the browser complains: %s", complaint)
		}
	})
	metrics, scheme := object{"width": 1280, "height": 800, "deviceScaleFactor": 1, "mobile": false}, "light"
	if phone {
		metrics, scheme = object{"width": 360, "height": 700, "deviceScaleFactor": 1.5, "mobile": true}, "dark"
	}
	tab.must("Runtime.enable", object{}, nil)
	tab.must("Log.enable", object{}, nil)
	tab.must("Emulation.setDeviceMetricsOverride", metrics, nil)
	tab.must("Emulation.setTouchEmulationEnabled", object{"enabled": phone}, nil)
	tab.must("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	tab.must("Emulation.setEmulatedMedia", object{"features": []object{
		{"name": "prefers-color-scheme", "value": scheme}, {"name": "prefers-reduced-motion", "value": "reduce"},
	}}, nil)
	return tab
}

func (c *chromiumTab) must(method string, params object, result any) {
	c.t.Helper()
	if err := c.call(c.session, method, params, result); err != nil {
		c.t.Fatal(err)
	}
}

func (c *chromiumTab) visit(url string) { c.must("Page.navigate", object{"url": url}, nil) }

func (c *chromiumTab) eval(script string) json.RawMessage {
	var got struct {
		Result struct{ Value json.RawMessage }
	}
	// It fails while a page is loading, and the caller then tries again.
	_ = c.call(c.session, "Runtime.evaluate", object{"expression": script, "returnByValue": true, "awaitPromise": true}, &got)
	return got.Result.Value
}

func (c *chromiumTab) drag(points ...point) {
	for i, p := range append(points, points[len(points)-1]) {
		phase := min(i, 1) + i/len(points) // press, move or release
		if c.phone {
			if phase == 2 && len(points) > 1 {
				time.Sleep(100 * time.Millisecond) // A finger that lifts in motion flings, and the next tap only ends the fling.
			}
			touches := []object{{"x": p.X, "y": p.Y}}[:1-phase/2]
			c.must("Input.dispatchTouchEvent", object{"type": []string{"touchStart", "touchMove", "touchEnd"}[phase], "touchPoints": touches}, nil)
		} else {
			kind := []string{"mousePressed", "mouseMoved", "mouseReleased"}[phase]
			c.must("Input.dispatchMouseEvent", object{"type": kind, "x": p.X, "y": p.Y, "button": "left", "clickCount": 1}, nil)
		}
	}
}

func (c *chromiumTab) choose(selector, path string) {
	var input struct{ Result struct{ ObjectID string } }
	c.must("Runtime.evaluate", object{"expression": fmt.Sprintf("document.querySelector(%q)", selector)}, &input)
	c.must("DOM.setFileInputFiles", object{"objectId": input.Result.ObjectID, "files": []string{path}}, nil)
}

// keys presses keys, by their names in KeyboardEvent.key.
func (c *chromiumTab) keys(names ...string) {
	for _, name := range names {
		event := object{"type": "keyDown", "key": name, "windowsVirtualKeyCode": map[string]int{"Enter": 13, "Tab": 9}[name]}
		if name == "Enter" {
			event["text"] = "\r"
		} else if len(name) == 1 {
			event["text"] = name
		}
		c.must("Input.dispatchKeyEvent", event, nil)
		c.must("Input.dispatchKeyEvent", object{"type": "keyUp", "key": name}, nil)
	}
}

// write types a text into the field that has the focus.
func (c *chromiumTab) write(text string) { c.must("Input.insertText", object{"text": text}, nil) }
