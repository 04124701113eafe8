//go:build unix

package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// offering is a stand-in for wl-paste that lists some types, and prints the one asked for.
func offering(cases string, types ...string) string {
	return `case "$*" in --list-types) echo '` + strings.Join(types, "\n") + `';; ` + cases + ` esac`
}

// TestPaste runs each system's way against a stand-in for its paste command.
// The browser tests in internal/practice use the real xclip.
func TestPaste(t *testing.T) {
	const png, text = `*image/*) printf PNG;;`, `*text/plain) printf 'A B';;`
	const macOS = `case "$2" in 'clipboard info') echo "$OFFER";; *furl*) echo '/a/é b.png';; *PNGf*) echo '«data PNGf504E47»';; *utf8*) printf 'A\rB\n';; esac`
	picture := Copied{Picture: []byte("PNG")}
	for _, test := range []struct {
		name, system, session string
		command, script       string
		want                  Copied
		mention               string // in the error
	}{
		{name: "the best picture", session: "WAYLAND_DISPLAY", command: "wl-paste", script: offering(`*image/png) printf PNG;;`, "image/jpeg", "image/png"), want: picture},
		{name: "another picture", session: "WAYLAND_DISPLAY", command: "wl-paste", script: offering(png, "image/bmp"), want: picture},
		{
			name: "a picture and text", session: "WAYLAND_DISPLAY", command: "wl-paste", script: offering(png+text, "text/plain", "image/png"),
			want: Copied{Picture: []byte("PNG"), Text: "A B"},
		},
		{
			name: "files", session: "WAYLAND_DISPLAY", command: "wl-paste",
			script: offering(`*) printf '# note\r\nfile:///a/%%C3%%A9%%20b.png\r\nhttps://a.invalid/c.png\r\nfile://b.invalid/d\r\nfile://localhost/e';;`, "text/uri-list"),
			want:   Copied{Files: []string{"/a/é b.png", "/e"}},
		},
		{name: "a password", session: "WAYLAND_DISPLAY", command: "wl-paste", script: offering(text, "text/plain", "x-kde-passwordManagerHint")},
		{name: "empty", session: "DISPLAY", command: "xclip", script: `exit 1`},
		{name: "a picture on macOS", system: "darwin", command: "osascript", script: "OFFER='«class PNGf», 3'\n" + macOS, want: picture},
		{name: "text on macOS", system: "darwin", command: "osascript", script: "OFFER='«class utf8», 3, string, 3'\n" + macOS, want: Copied{Text: "A\nB"}},
		{
			name: "a file and its icon on macOS", system: "darwin", command: "osascript",
			script: "OFFER='«class furl», 9, «class utf8», 7, «class PNGf», 3'\n" + macOS, want: Copied{Files: []string{"/a/é b.png"}},
		},
		{name: "no program", session: "WAYLAND_DISPLAY", command: "xclip", mention: "install wl-clipboard"},
		{name: "no session", command: "xclip", mention: "without a desktop"},
		{name: "dead display", session: "DISPLAY", command: "xclip", script: `echo "Error: Can't open display" >&2; exit 1`, mention: "check DISPLAY"},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, test.command), []byte("#!/bin/sh\n"+test.script), 0o700); err != nil {
				t.Fatal(err)
			}
			t.Setenv("PATH", dir)
			for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"} {
				t.Setenv(name, "")
			}
			if test.session != "" {
				t.Setenv(test.session, filepath.Join(dir, "none"))
			}
			got, err := pasteOn(t.Context(), test.system)
			switch {
			case errors.Is(err, ErrUnavailable) != (test.mention != ""), err != nil && !strings.Contains(err.Error(), test.mention):
				t.Errorf("error %v, want %q", err, test.mention)
			case !reflect.DeepEqual(got, test.want):
				t.Errorf("pasted %q, want %q", got, test.want)
			}
		})
	}
}

func TestTextThatNamesFiles(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "é b.png")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{
		`"` + file + `"` + "\r\n": 1, file + "\nfile://" + file: 2,
		"": 0, dir: 0, file + "\nand a remark": 0, file + ".gone": 0, "clipboard.go": 0,
	} {
		if got := filesNamed(text); len(got) != want || want > 0 && got[want-1] != file {
			t.Errorf("filesNamed(%q) = %q, want %d", text, got, want)
		}
	}
}

func TestOnWayland(t *testing.T) {
	for _, test := range []struct {
		session, socket string
		want            bool
	}{{"", "", false}, {"wayland", "", true}, {"tty", "wayland-0", true}, {"x11", "wayland-0", false}} {
		env := map[string]string{"XDG_SESSION_TYPE": test.session, "WAYLAND_DISPLAY": test.socket}
		if got := onWayland(func(name string) string { return env[name] }); got != test.want {
			t.Errorf("onWayland(%v) = %v", env, got)
		}
	}
}
