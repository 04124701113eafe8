package desktop

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// ErrNoPicture means that the clipboard is empty, or holds something else.
var ErrNoPicture = errors.New("the clipboard holds no picture; copy a screenshot first")

// pasteTimeout bounds the wait for a clipboard's owner, which may be frozen. It
// allows for PowerShell's slow start.
const pasteTimeout = 15 * time.Second

// Clipboard returns the encoded picture on the clipboard, by way of the system's
// own paste command.
func Clipboard(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, pasteTimeout)
	defer cancel()
	return clipboardOn(ctx, runtime.GOOS)
}

func clipboardOn(ctx context.Context, system string) ([]byte, error) {
	switch {
	case system == "darwin":
		return pasteMacOS(ctx)
	case system == "windows":
		return pasteWindows(ctx)
	case onWayland(os.Getenv):
		return pasteByType(ctx, "wl-clipboard", []string{"wl-paste", "--no-newline", "--type"}, []string{"wl-paste", "--list-types"})
	case os.Getenv("DISPLAY") != "":
		fetch := []string{"xclip", "-selection", "clipboard", "-out", "-target"}
		return pasteByType(ctx, "xclip", fetch, slices.Concat(fetch, []string{"TARGETS"}))
	}
	return nil, unavailable("there is no clipboard without a desktop (neither DISPLAY nor WAYLAND_DISPLAY is set); " +
		"pass the screenshot's file")
}

// pasteByType lists the types on offer and fetches the best that can be decoded.
func pasteByType(ctx context.Context, pkg string, fetch, list []string) ([]byte, error) {
	offered, err := paste(ctx, pkg, list...)
	if err != nil {
		return nil, err
	}
	// Any other kind of picture comes last, so that the decoder can name it and the cure.
	kinds := strings.Fields(string(offered))
	for _, wanted := range []string{"image/png", "image/webp", "image/jpeg", "image/gif", "image/"} {
		if i := slices.IndexFunc(kinds, func(kind string) bool { return strings.HasPrefix(kind, wanted) }); i >= 0 {
			return paste(ctx, pkg, slices.Concat(fetch, kinds[i:i+1])...)
		}
	}
	return nil, ErrNoPicture
}

// pasteMacOS reads AppleScript's form of binary data, «data PNGf89504E47...».
func pasteMacOS(ctx context.Context) ([]byte, error) {
	out, err := paste(ctx, "osascript", "osascript", "-e", "the clipboard as «class PNGf»")
	if err != nil {
		return nil, err
	}
	_, digits, _ := strings.Cut(string(out), "PNGf")
	return decoded(hex.DecodeString(strings.TrimRight(digits, "»\r\n")))
}

// pasteWindows has the picture sent as base64, since PowerShell's output is text.
func pasteWindows(ctx context.Context) ([]byte, error) {
	const script = `Add-Type -AssemblyName System.Windows.Forms, System.Drawing
$picture = [Windows.Forms.Clipboard]::GetImage()
if ($picture) {
	$png = New-Object IO.MemoryStream
	$picture.Save($png, [Drawing.Imaging.ImageFormat]::Png)
	[Console]::Out.Write([Convert]::ToBase64String($png.ToArray()))
}`
	out, err := paste(ctx, "PowerShell", "powershell", "-NoProfile", "-NonInteractive", "-STA", "-Command", script)
	if err != nil {
		return nil, err
	}
	return decoded(base64.StdEncoding.DecodeString(strings.TrimSpace(string(out))))
}

func decoded(picture []byte, err error) ([]byte, error) {
	if err != nil || len(picture) == 0 {
		return nil, ErrNoPicture
	}
	return picture, nil
}

// paste runs a command from the package pkg. These commands fail when the
// clipboard lacks what was asked for, and also when they can't reach the display.
func paste(ctx context.Context, pkg string, command ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	complaint := strings.ToLower(stderr.String())
	switch {
	case err == nil:
		return out, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, unavailable("reading the clipboard needs %s; install %s, or pass the screenshot's file", command[0], pkg)
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, unavailable("the program that holds the clipboard does not answer; copy the screenshot again")
	case ctx.Err() != nil:
		return nil, fmt.Errorf("reading the clipboard: %w", ctx.Err())
	case strings.Contains(complaint, "open display"), strings.Contains(complaint, "failed to connect"):
		return nil, unavailable("%s can't reach the display; check DISPLAY or WAYLAND_DISPLAY, or pass the screenshot's file", command[0])
	}
	return nil, ErrNoPicture
}
