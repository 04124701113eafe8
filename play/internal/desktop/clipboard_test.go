//go:build unix

package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestClipboard runs each system's way against a stand-in for its paste command.
// The browser tests in internal/practice use the real xclip.
func TestClipboard(t *testing.T) {
	const wlPaste = `case "$*" in --list-types) printf 'text/plain\nimage/jpeg\nimage/png\n';; *image/png) printf PNG;; esac`
	for _, test := range []struct {
		name, system, session string
		command, script       string
		err                   error
		mention               string
	}{
		{name: "wayland", system: "linux", session: "WAYLAND_DISPLAY", command: "wl-paste", script: wlPaste},
		{name: "another kind", system: "linux", session: "WAYLAND_DISPLAY", command: "wl-paste", script: `case "$*" in --list-types) echo image/bmp;; *image/bmp) printf PNG;; esac`},
		{name: "macOS", system: "darwin", command: "osascript", script: `echo '«data PNGf504E47»'`},
		{name: "windows", system: "windows", command: "powershell", script: `printf 'UE5H\r\n'`},
		{name: "text", system: "linux", session: "DISPLAY", command: "xclip", script: `echo UTF8_STRING`, err: ErrNoPicture},
		{name: "empty", system: "darwin", command: "osascript", script: `exit 1`, err: ErrNoPicture},
		{name: "empty on windows", system: "windows", command: "powershell", script: `:`, err: ErrNoPicture},
		{name: "no program", system: "linux", session: "WAYLAND_DISPLAY", command: "xclip", err: ErrUnavailable, mention: "install wl-clipboard"},
		{name: "no session", system: "linux", command: "xclip", err: ErrUnavailable, mention: "without a desktop"},
		{
			name: "dead display", system: "linux", session: "DISPLAY", command: "xclip",
			script: `echo "Error: Can't open display" >&2; exit 1`, err: ErrUnavailable, mention: "check DISPLAY",
		},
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
			picture, err := clipboardOn(t.Context(), test.system)
			switch {
			case !errors.Is(err, test.err), err != nil && !strings.Contains(err.Error(), test.mention):
				t.Errorf("error %v, want %v with %q", err, test.err, test.mention)
			case err == nil && string(picture) != "PNG":
				t.Errorf("pasted %q", picture)
			}
		})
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
