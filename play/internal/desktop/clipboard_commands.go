//go:build !windows

package desktop

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// paste reads the clipboard by way of the system's own paste command.
func paste(ctx context.Context) (Copied, error) { return pasteOn(ctx, runtime.GOOS) }

func pasteOn(ctx context.Context, system string) (Copied, error) {
	switch {
	case system == "darwin":
		return pasteMacOS(ctx)
	case onWayland(os.Getenv):
		return pasteByType(ctx, "wl-clipboard", []string{"wl-paste", "--no-newline", "--type"}, []string{"wl-paste", "--list-types"})
	case os.Getenv("DISPLAY") != "":
		fetch := []string{"xclip", "-selection", "clipboard", "-out", "-target"}
		return pasteByType(ctx, "xclip", fetch, slices.Concat(fetch, []string{"TARGETS"}))
	}
	return Copied{}, unavailable("there is no clipboard without a desktop (neither DISPLAY nor WAYLAND_DISPLAY is set); " +
		"pass the screenshot's file")
}

// pasteByType lists the types on offer, and fetches the best one of each form.
func pasteByType(ctx context.Context, pkg string, fetch, list []string) (Copied, error) {
	offered, err := output(ctx, pkg, list...)
	types := strings.Fields(string(offered))
	first := func(prefixes ...string) (data []byte) {
		for _, prefix := range prefixes {
			if i := slices.IndexFunc(types, func(t string) bool { return strings.HasPrefix(t, prefix) }); i >= 0 && err == nil {
				data, err = output(ctx, pkg, slices.Concat(fetch, types[i:i+1])...)
				return data
			}
		}
		return nil
	}
	// Any other kind of picture comes last, so that the decoder can name it and the cure.
	copied := Copied{Picture: first("image/png", "image/webp", "image/jpeg", "image/gif", "image/")}
	for line := range strings.Lines(string(first("text/uri-list", "x-special/gnome-copied-files"))) {
		if path, ok := localPath(strings.TrimSpace(line)); ok {
			copied.Files = append(copied.Files, path)
		}
	}
	if !slices.Contains(types, "x-kde-passwordManagerHint") {
		copied.Text = string(first("text/plain;charset=utf-8", "UTF8_STRING", "text/plain", "STRING"))
	}
	return copied, err
}

// pasteMacOS asks AppleScript, which would turn any text into a path if it were not
// asked first what is on offer.
func pasteMacOS(ctx context.Context) (copied Copied, err error) {
	ask := func(script string) string {
		var out []byte
		if err == nil {
			out, err = output(ctx, "osascript", "osascript", "-e", script)
		}
		return strings.TrimSuffix(string(out), "\n")
	}
	offered := ask("clipboard info")
	if strings.Contains(offered, "furl") { // The picture beside a copied file is only its icon.
		if path := ask("POSIX path of (the clipboard as «class furl»)"); path != "" {
			copied.Files = []string{path}
		}
		return copied, err
	}
	if strings.Contains(offered, "PNGf") { // Binary data is printed as «data PNGf89504E47...».
		_, digits, _ := strings.Cut(ask("the clipboard as «class PNGf»"), "PNGf")
		copied.Picture, _ = hex.DecodeString(strings.TrimSuffix(digits, "»")) // The decoder tells of a broken picture.
	}
	if strings.Contains(offered, "utf8") { // AppleScript may end lines with a return alone.
		copied.Text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(ask("the clipboard as «class utf8»"))
	}
	return copied, err
}

// output runs a paste command from the package pkg. It returns nothing when the
// clipboard lacks what was asked for, although these commands then fail.
func output(ctx context.Context, pkg string, command ...string) ([]byte, error) {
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
	case ctx.Err() != nil:
		return nil, pasteInterrupted(ctx)
	case strings.Contains(complaint, "open display"), strings.Contains(complaint, "failed to connect"):
		return nil, unavailable("%s can't reach the display; check DISPLAY or WAYLAND_DISPLAY, or pass the screenshot's file", command[0])
	}
	return nil, nil
}
