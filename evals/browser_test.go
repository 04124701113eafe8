//go:build unix

package evals

import (
	"bufio"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "save pictures of the report in this folder")

// browserPatience allows for a cold start on a loaded machine.
const browserPatience = 3 * time.Minute

type object = map[string]any

// A browser is a tab of headless Chromium, driven over its DevTools pipe.
type browser struct {
	t        testing.TB
	commands *os.File
	replies  *bufio.Reader
	calls    int
	session  string
}

func findChromium(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("Chromium is not installed")
	}
	t.Skip("Chromium is not installed")
	return ""
}

func startBrowser(t testing.TB) *browser {
	cmd := exec.Command(findChromium(t), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir())
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium does not start as root without it.
	}
	theirCommands, commands, err := os.Pipe()
	check(t, err)
	replies, theirReplies, err := os.Pipe()
	check(t, err)
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{theirCommands, theirReplies}, &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	theirCommands.Close()
	theirReplies.Close()
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // with its children, which write to the profile
		_ = cmd.Wait()                                      // reports the kill
		commands.Close()
		replies.Close()
	})
	check(t, replies.SetReadDeadline(time.Now().Add(browserPatience)))

	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	var tab struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &tab)
	b.call("Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		b.call(domain+".enable", object{}, nil)
	}
	b.resize(1280)
	return b
}

func (b *browser) resize(width int) {
	b.call("Emulation.setDeviceMetricsOverride", object{"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false}, nil)
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

// await reads up to a wanted message. An exception or a blocked request on the
// way fails the test.
func (b *browser) await(wanted func(message) bool) message {
	for {
		data, err := b.replies.ReadBytes(0)
		check(b.t, err)
		var m message
		check(b.t, json.Unmarshal(data[:len(data)-1], &m))
		if m.Error != nil || m.Method == "Runtime.exceptionThrown" || m.Method == "Log.entryAdded" {
			b.t.Fatalf("the browser says: %s", data)
		}
		if wanted(m) {
			return m
		}
	}
}

func (b *browser) send(method string, params object) {
	b.calls++
	command := object{"id": b.calls, "method": method, "params": params}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	data, err := json.Marshal(command)
	check(b.t, err)
	_, err = b.commands.Write(append(data, 0))
	check(b.t, err)
}

func (b *browser) call(method string, params object, result any) {
	b.send(method, params)
	if reply := b.await(func(m message) bool { return m.ID == b.calls }); result != nil {
		check(b.t, json.Unmarshal(reply.Result, result))
	}
}

func (b *browser) open(path string) {
	b.send("Page.navigate", object{"url": "file://" + path})
	b.await(func(m message) bool { return m.Method == "Page.loadEventFired" })
}

func (b *browser) reload() {
	b.send("Page.reload", object{})
	b.await(func(m message) bool { return m.Method == "Page.loadEventFired" })
}

// press presses a key of the keyboard.
func (b *browser) press(key string) {
	code := map[string]int{"Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowRight": 39}[key]
	text := map[string]string{"Enter": "\r"}[key]
	b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": text}, nil)
	b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code}, nil)
}

// eval returns an expression's value as text, once any promise is settled. The
// expression may use $ and $$ as in a browser's console.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	var reply struct {
		Result           struct{ Value any }
		ExceptionDetails json.RawMessage
	}
	b.call("Runtime.evaluate", object{
		"expression": "Promise.resolve(" + expression + ").then(String)", "awaitPromise": true, "includeCommandLineAPI": true, "userGesture": true,
	}, &reply)
	if reply.ExceptionDetails != nil {
		b.t.Fatalf("%s: %s", expression, reply.ExceptionDetails)
	}
	return reply.Result.Value.(string)
}

// until waits for an expression to be true.
func (b *browser) until(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(browserPatience / 6); b.eval(expression) != "true"; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s never came true, at %s", expression, b.eval("location.hash"))
		}
	}
}

// want requires a text in an expression's value.
func (b *browser) want(expression, text string) {
	b.t.Helper()
	if got := b.eval(expression); !strings.Contains(got, text) {
		b.t.Errorf("%s is %q, want %q in it", expression, got, text)
	}
}

// filter sets one of the list's filters.
func (b *browser) filter(name, value string) {
	b.eval(`[$('[name=` + name + `]').value = ` + strconv.Quote(value) + `, $('#filters').dispatchEvent(new Event('input'))]`)
}

func (b *browser) closeTrial() {
	b.eval(`$('#close').click()`)
	b.until(`!location.hash.includes('trial=') && !$('#detail').open`)
}

// openFirst opens the first trial of the list.
func (b *browser) openFirst() {
	b.closeTrial()
	b.eval(`$('#trials tbody tr').click()`)
	b.until(`$('#detail').open`)
}

// photograph saves the page in light and dark, if -screenshots asks for it.
func (b *browser) photograph(name string, wholePage bool) {
	if *screenshots == "" {
		return
	}
	for _, scheme := range []string{"light", "dark"} {
		b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}}, nil)
		var picture struct{ Data []byte }
		b.call("Page.captureScreenshot", object{"captureBeyondViewport": wholePage}, &picture)
		check(b.t, os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), picture.Data, 0o600))
	}
}
