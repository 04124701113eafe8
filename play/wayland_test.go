//go:build linux

package play_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"

	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// startSession starts a private D-Bus session that can start no service, and makes
// it that of a Wayland desktop.
func startSession(t *testing.T) (address string) {
	t.Helper()
	daemon, err := exec.LookPath("dbus-daemon")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("dbus-daemon is not installed")
	}
	dir, err := os.MkdirTemp("", "bus") // A socket's path must be short.
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	config := filepath.Join(dir, "session.conf")
	must(t, os.WriteFile(config, fmt.Appendf(nil, `<busconfig><type>session</type><listen>unix:path=%s/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`, dir), 0o600))
	cmd := exec.CommandContext(t.Context(), daemon, "--config-file", config, "--print-address")
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	address, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	t.Setenv("XDG_SESSION_TYPE", "wayland")
	t.Setenv("XDG_RUNTIME_DIR", dir)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	return strings.TrimSpace(address)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A portal is a test double of the desktop portal's Screenshot interface.
type portal struct {
	bus *dbus.Conn
	// answer runs for each request. It responds before the call has returned, as a quick portal may.
	answer   func(respond func(outcome uint32, uri string))
	requests atomic.Int32
}

func (p *portal) Screenshot(sender dbus.Sender, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	p.requests.Add(1)
	token, _ := options["handle_token"].Value().(string)
	handle := dbus.ObjectPath("/org/freedesktop/portal/desktop/request/" + strings.NewReplacer(":", "", ".", "_").Replace(string(sender)) + "/" + token)
	const response = "org.freedesktop.portal.Request.Response"
	_ = p.bus.Emit(handle+"_of_another", response, uint32(1), map[string]any{})
	p.answer(func(outcome uint32, uri string) {
		_ = p.bus.Emit(handle, response, outcome, map[string]any{"uri": uri})
	})
	return handle, nil
}

// open puts the portal on a new session's bus, and returns that session's screen.
func (p *portal) open(t *testing.T) play.Screen {
	t.Helper()
	const path, screenshots = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Screenshot"
	var err error
	p.bus, err = dbus.Connect(startSession(t), dbus.WithContext(t.Context()))
	must(t, err)
	must(t, p.bus.Export(p, path, screenshots))
	_, err = prop.Export(p.bus, path, prop.Map{screenshots: {"version": {Value: uint32(2)}}})
	must(t, err)
	_, err = p.bus.RequestName("org.freedesktop.portal.Desktop", 0)
	must(t, err)
	desktop, err := play.Open()
	must(t, err)
	return play.Screen{Desktop: desktop}
}

func fileURI(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

func TestWaylandIsReadThroughThePortal(t *testing.T) {
	shot, err := os.ReadFile("../examples/queens.png")
	must(t, err)
	file := filepath.Join(t.TempDir(), "Capture d’écran 1.png")
	p := &portal{answer: func(respond func(uint32, string)) {
		if err := os.WriteFile(file, shot, 0o600); err != nil {
			t.Error(err)
		}
		respond(0, fileURI(file))
	}}
	screen := p.open(t)
	if p.requests.Load() != 0 {
		t.Error("opening the desktop took a screenshot")
	}
	screen.Options = vision.Options{Game: puzzle.GameQueens}
	seen, err := screen.Find(t.Context(), 0)
	must(t, err)
	size, err := png.DecodeConfig(bytes.NewReader(shot))
	must(t, err)
	if seen.Reading.Puzzle.Game() != puzzle.GameQueens || seen.Picture.Rect.Dx() != size.Width || p.requests.Load() != 1 {
		t.Errorf("saw %v in %v, after %d requests", seen.Reading.Puzzle.Game(), seen.Picture.Rect, p.requests.Load())
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("the portal's screenshot was left among the user's pictures")
	}
	if err := screen.Desktop.CheckControl(); !errors.Is(err, play.ErrUnavailable) || !strings.Contains(err.Error(), "X11") {
		t.Errorf("CheckControl gave %v", err)
	}

	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	if _, err := play.Open(); err != nil {
		t.Errorf("the bus was not found in XDG_RUNTIME_DIR: %v", err)
	}
}

func TestThePortalsFailuresAreExplained(t *testing.T) {
	old := filepath.Join(t.TempDir(), "old.png")
	must(t, os.WriteFile(old, []byte("not a picture"), 0o600))
	must(t, os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour)))
	for _, test := range []struct {
		outcome   uint32
		uri, want string
	}{
		{1, "", "declined"},
		{2, "", "privacy settings"},
		{0, "", "not a file"},
		{0, fileURI(t.TempDir()), "not a file"},
		{0, fileURI(old + ".gone"), "no such file"},
		{0, fileURI(old), "through the desktop portal"},
	} {
		p := &portal{answer: func(respond func(uint32, string)) { respond(test.outcome, test.uri) }}
		_, err := p.open(t).Find(t.Context(), 0)
		if !errors.Is(err, play.ErrUnavailable) || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), "--clipboard") {
			t.Errorf("%+v gave %v", test, err)
		}
	}
	if _, err := os.Stat(old); err != nil {
		t.Errorf("a file from before the request was removed: %v", err)
	}
}

func TestWaitingForThePortalEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	silent := &portal{answer: func(func(uint32, string)) { cancel() }}
	if _, err := silent.open(t).Find(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("Ctrl-C gave %v", err)
	}

	dying := new(portal)
	dying.answer = func(func(uint32, string)) { _, _ = dying.bus.ReleaseName("org.freedesktop.portal.Desktop") }
	if _, err := dying.open(t).Find(t.Context(), 0); !errors.Is(err, play.ErrUnavailable) || !strings.Contains(err.Error(), "stopped") {
		t.Errorf("a portal that stops gave %v", err)
	}
}

func TestWaylandWithoutAPortal(t *testing.T) {
	startSession(t)
	if _, err := play.Open(); !errors.Is(err, play.ErrUnavailable) || !strings.Contains(err.Error(), "install xdg-desktop-portal") {
		t.Errorf("no portal gave %v", err)
	}
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "none"))
	if _, err := play.Open(); !errors.Is(err, play.ErrUnavailable) || !strings.Contains(err.Error(), "DBUS_SESSION_BUS_ADDRESS") {
		t.Errorf("no bus gave %v", err)
	}
}
