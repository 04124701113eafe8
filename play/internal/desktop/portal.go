package desktop

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"agentsolve/vision"
)

// The desktop portal's names on the session bus.
const (
	portalName          = "org.freedesktop.portal.Desktop"
	portalPath          = "/org/freedesktop/portal/desktop"
	screenshotInterface = "org.freedesktop.portal.Screenshot"
	requestInterface    = "org.freedesktop.portal.Request"
)

// The outcomes of a request to the portal. Any other is a failure.
const (
	responseDone      = 0
	responseCancelled = 1
)

const (
	// portalStartTimeout allows for the bus starting the portal on first use.
	portalStartTimeout = 10 * time.Second
	// consentTimeout allows for a user who is asked whether to share the screen.
	consentTimeout = 2 * time.Minute
	// shotInterval spaces the screenshots, since some desktops flash at each one.
	shotInterval = time.Second
)

// A Portal is a Wayland desktop, seen through the screenshots of its desktop portal.
// All monitors are one display, and it takes no input. Package play's Desktop gives
// its methods' contracts.
type Portal struct {
	address string
	// held is a screenshot that Capture has not yet handed out.
	held     image.Image
	lastShot time.Time
}

// OpenPortal checks that the session has a portal that takes screenshots, and takes
// none. Its error is an [ErrUnavailable].
func OpenPortal() (*Portal, error) {
	ctx, cancel := context.WithTimeout(context.Background(), portalStartTimeout)
	defer cancel()
	p := &Portal{address: os.Getenv("DBUS_SESSION_BUS_ADDRESS")}
	if dir := os.Getenv("XDG_RUNTIME_DIR"); p.address == "" && dir != "" {
		p.address = "unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(dir, "bus"))
	}
	bus, err := p.connect(ctx)
	if err != nil {
		return nil, err
	}
	defer bus.Close()
	portal := bus.Object(portalName, portalPath)
	if portal.CallWithContext(ctx, "org.freedesktop.DBus.Properties.Get", 0, screenshotInterface, "version").Err != nil {
		return nil, unavailable("on Wayland the screen is captured through the desktop portal, and this session has none that takes screenshots; "+
			"install xdg-desktop-portal with the back end for your desktop, or %s", useAPicture)
	}
	return p, nil
}

// connect returns a connection to the session bus that closes when ctx ends.
func (p *Portal) connect(ctx context.Context) (*dbus.Conn, error) {
	if p.address != "" {
		if bus, err := dbus.Connect(p.address, dbus.WithContext(ctx)); err == nil {
			return bus, nil
		}
	}
	return nil, unavailable("on Wayland the screen is captured through the session's D-Bus, which can't be reached; "+
		"check DBUS_SESSION_BUS_ADDRESS, or %s", useAPicture)
}

// String says how the screen is captured.
func (*Portal) String() string {
	return "the Wayland desktop portal takes screenshots of all monitors as one; it may ask for your consent"
}

// Prepare takes the screenshot that the next Capture returns. It may wait for the
// user's consent, and unlike Capture it can be cancelled.
func (p *Portal) Prepare(ctx context.Context) error {
	select {
	case <-time.After(time.Until(p.lastShot.Add(shotInterval))):
	case <-ctx.Done():
		return ctx.Err()
	}
	limited, cancel := context.WithTimeout(ctx, consentTimeout)
	defer cancel()
	var err error
	p.held, err = p.screenshot(limited)
	p.lastShot = time.Now()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return fmt.Errorf("capturing the screen: %w", ctx.Err())
	case limited.Err() != nil:
		return unavailable("the desktop portal gave no screenshot in %v; answer its question if it shows one, or %s", consentTimeout, useAPicture)
	case errors.Is(err, ErrUnavailable):
		return err
	}
	return unavailable("capturing the screen through the desktop portal: %v; %s", err, useAPicture)
}

func (p *Portal) screenshot(ctx context.Context) (image.Image, error) {
	asked := time.Now()
	uri, err := p.request(ctx)
	if err != nil {
		return nil, err
	}
	path, ok := localPath(uri)
	if !ok {
		return nil, fmt.Errorf("its screenshot %q is not a file", uri)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("its screenshot %s is not a file", path)
	}
	// The portal saves among the user's own pictures, where each look would leave a file.
	// One from before the request is not ours. Some file systems round times by two seconds.
	if info.ModTime().After(asked.Add(-2 * time.Second)) {
		defer os.Remove(path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return vision.DecodeContext(ctx, data)
}

// request asks for a screenshot, and returns the address of its file. Closing the
// connection withdraws a question that is still on screen.
func (p *Portal) request(ctx context.Context) (uri string, err error) {
	bus, err := p.connect(ctx)
	if err != nil {
		return "", err
	}
	defer bus.Close()
	// The response may come before the call returns, so listen first.
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	err = errors.Join(
		bus.AddMatchSignalContext(ctx, dbus.WithMatchSender(portalName), dbus.WithMatchInterface(requestInterface)),
		bus.AddMatchSignalContext(ctx, dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)),
	)
	if err != nil {
		return "", err
	}
	const noParentWindow = ""
	options := map[string]any{"handle_token": "agentsolve" + rand.Text(), "interactive": false}
	var handle dbus.ObjectPath
	err = bus.Object(portalName, portalPath).CallWithContext(ctx, screenshotInterface+".Screenshot", 0, noParentWindow, options).Store(&handle)
	if err != nil {
		return "", err
	}
	for signal := range signals { // It closes with the connection.
		switch {
		case signal.Path == handle && signal.Name == requestInterface+".Response":
			return screenshotURI(signal)
		case strings.HasSuffix(signal.Name, ".NameOwnerChanged") && len(signal.Body) == 3 && signal.Body[2] == "":
			return "", errors.New("the portal stopped")
		}
	}
	return "", errors.New("the session's D-Bus closed")
}

func screenshotURI(response *dbus.Signal) (string, error) {
	var outcome uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &outcome, &results); err != nil {
		return "", err
	}
	switch outcome {
	case responseDone:
		uri, _ := results["uri"].Value().(string)
		return uri, nil
	case responseCancelled:
		return "", unavailable("the screenshot was declined; allow it when the desktop asks, or %s", useAPicture)
	}
	return "", unavailable("the desktop portal refused to take a screenshot; allow screenshots in your desktop's privacy settings, or %s", useAPicture)
}

// hold makes sure that there is a screenshot.
func (p *Portal) hold() error {
	if p.held != nil {
		return nil
	}
	return p.Prepare(context.Background())
}

// Displays returns one area, in the pixels of a screenshot.
func (p *Portal) Displays() ([]image.Rectangle, error) {
	if err := p.hold(); err != nil {
		return nil, err
	}
	return []image.Rectangle{p.held.Bounds()}, nil
}

// Capture returns an opaque picture of an area.
func (p *Portal) Capture(area image.Rectangle) (*image.RGBA, error) {
	if err := p.hold(); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src) // Between monitors there is nothing.
	draw.Draw(picture, picture.Rect, p.held, area.Min, draw.Over)
	p.held = nil
	return picture, nil
}

// CheckControl always fails. The portal could send clicks, but play also has to watch
// the pointer, to stop when the user takes it.
func (*Portal) CheckControl() error {
	return unavailable("moves can't be entered on Wayland, which hides the pointer's place from programs, " +
		"so moving the mouse could not stop them; use --dry-run, or log in to an X11 session")
}

// Pointer returns the origin, since the pointer can't be seen.
func (*Portal) Pointer() image.Point { return image.Point{} }

// Move does nothing.
func (*Portal) Move(image.Point, bool) {}

// Button fails as CheckControl does.
func (p *Portal) Button(bool) error { return p.CheckControl() }

// Tap fails as CheckControl does.
func (p *Portal) Tap(rune) error { return p.CheckControl() }
