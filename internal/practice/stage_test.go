//go:build cgo && linux

package practice_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"

	"agentsolve/internal/practice"
)

// longest bounds each wait. Only a failing test comes near it.
const longest = 3 * time.Minute

// A stage is the practice page in Chromium, alone on a virtual display.
type stage struct {
	*practice.Server
	display string
	x       *xgb.Conn
	root    xproto.Window
}

// need finds a program. Without it a test is skipped, but in CI it fails.
func need(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must run the browser tests", names[0])
	}
	t.Skipf("%s is not installed, so the browser tests are skipped", names[0])
	return ""
}

// launch starts a process in a group of its own, which ends with the test.
func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // It was told to end, so its status says nothing.
}

// startDisplay starts Xvfb, which picks a free display and names it when ready.
func startDisplay(t *testing.T, args ...string) string {
	t.Helper()
	args = append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset"}, args...)
	cmd := exec.CommandContext(t.Context(), need(t, "Xvfb"), args...)
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	launch(t, cmd)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

// environment is the least that a program needs to run on a display, so that the
// developer's own desktop, keys and model can't be reached.
func environment(display, home string) []string {
	env := []string{"DISPLAY=" + display, "HOME=" + home}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "TESSDATA_PREFIX", "TMPDIR"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// profile makes a browser profile whose pages are zoomed, as by its settings.
func profile(t *testing.T, zoom float64) string {
	t.Helper()
	// Not t.TempDir: the browser's helpers may still be writing when it is removed.
	dir, err := os.MkdirTemp("", "practice")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	level := math.Log(zoom) / math.Log(1.2) // Chromium counts zoom in steps of 20%.
	preferences := fmt.Sprintf(`{"partition": {"default_zoom_level": {"x": %v}}}`, level)
	if err := os.Mkdir(filepath.Join(dir, "Default"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "Default", "Preferences"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func newStage(t *testing.T, zoom float64) *stage {
	t.Helper()
	browser := need(t, "chromium", "chromium-browser", "google-chrome")
	width, height := int(1000*zoom), int(740*zoom)
	s := &stage{Server: practice.NewServer(), display: startDisplay(t, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))}
	server := httptest.NewServer(s)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})

	home := profile(t, zoom)
	args := []string{
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--disable-extensions", "--password-store=basic",
		"--test-type", "--user-data-dir=" + home, "--ozone-platform=x11", "--kiosk", "--force-color-profile=srgb",
		"--window-position=0,0", fmt.Sprintf("--window-size=%d,%d", width, height), server.URL,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it.
	}
	cmd := exec.CommandContext(t.Context(), browser, args...)
	cmd.Env = environment(s.display, home)
	launch(t, cmd)
	s.connect(t)
	return s
}

func (s *stage) connect(t *testing.T) {
	t.Helper()
	xgb.Logger.SetOutput(io.Discard)
	var err error
	if s.x, err = xgb.NewConnDisplay(s.display); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.x.Close)
	s.root = xproto.Setup(s.x).DefaultScreen(s.x).Root
}

// await returns the page's state once it passes a test.
func (s *stage) await(t *testing.T, what string, test func(practice.State) bool) practice.State {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), longest)
	defer cancel()
	state, err := s.Await(ctx, test)
	if err != nil {
		t.Fatalf("the page never %s: %v; its state is %+v", what, err, state)
	}
	return state
}

// show puts a round on the page, and waits until it has reached the screen.
func (s *stage) show(t *testing.T, round practice.Round) {
	t.Helper()
	s.Show(round)
	number := s.State().Round
	for deadline := time.Now().Add(longest); !bytes.HasPrefix(s.pixels(t, 1, 1), []byte{byte(number), 0xff, 0xff}); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("round %d never reached the screen, which is saved as %s", number, s.photograph(t))
		}
	}
}

// pixels returns the display's top left corner, as blue, green, red and a spare byte.
func (s *stage) pixels(t *testing.T, width, height uint16) []byte {
	t.Helper()
	reply, err := xproto.GetImage(s.x, xproto.ImageFormatZPixmap, xproto.Drawable(s.root), 0, 0, width, height, math.MaxUint32).Reply()
	if err != nil {
		t.Fatal(err)
	}
	return reply.Data
}

// addMonitor declares a part of the display to be a monitor, as xrandr --setmonitor does.
func (s *stage) addMonitor(t *testing.T, name string, area image.Rectangle) {
	t.Helper()
	atom, err := xproto.InternAtom(s.x, false, uint16(len(name)), name).Reply()
	if err == nil {
		err = randr.Init(s.x)
	}
	if err == nil {
		err = randr.SetMonitorChecked(s.x, s.root, randr.MonitorInfo{
			Name: atom.Atom, X: int16(area.Min.X), Y: int16(area.Min.Y), Width: uint16(area.Dx()), Height: uint16(area.Dy()),
		}).Check()
	}
	if err != nil {
		t.Fatal(err)
	}
}

// moveMouse does what a user's hand would.
func (s *stage) moveMouse(t *testing.T, x, y int16) {
	t.Helper()
	if err := xproto.WarpPointerChecked(s.x, 0, s.root, 0, 0, 0, 0, x, y).Check(); err != nil {
		t.Fatal(err)
	}
}

// held asks the X server whether any button or key is down.
func (s *stage) held(t *testing.T) bool {
	t.Helper()
	pointer, err := xproto.QueryPointer(s.x, s.root).Reply()
	if err != nil {
		t.Fatal(err)
	}
	keys, err := xproto.QueryKeymap(s.x).Reply()
	if err != nil {
		t.Fatal(err)
	}
	return pointer.Mask != 0 || strings.Trim(string(keys.Keys), "\x00") != ""
}

// screenshot returns the display's picture as a PNG.
func (s *stage) screenshot(t *testing.T) []byte {
	t.Helper()
	screen := xproto.Setup(s.x).DefaultScreen(s.x)
	width, height := screen.WidthInPixels, screen.HeightInPixels
	data := s.pixels(t, width, height)
	picture := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{data[i+2], data[i+1], data[i], 0xff})
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

// photograph saves the display's picture, which go test -artifacts keeps.
func (s *stage) photograph(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.ArtifactDir(), "screen.png")
	if err := os.WriteFile(path, s.screenshot(t), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
