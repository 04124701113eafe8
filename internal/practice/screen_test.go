//go:build cgo && linux

package practice_test

import (
	"bytes"
	"image"
	"os/exec"
	"strings"
	"testing"
	"time"

	"agentsolve/puzzle"
)

func TestReadingTheScreen(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	round := fresh(t, puzzle.GameQueens, 8)
	size, _ := round.Puzzle.(puzzle.Board).Size()

	t.Run("waits for a board", func(t *testing.T) {
		if got := s.start(t, "queens").finish(t); got.exit != 3 || !strings.Contains(got.stderr, "--wait") {
			t.Errorf("an empty screen gave %+v", got)
		}
		r := s.start(t, "solve", "--wait", longest.String())
		s.show(t, round)
		if got := r.finish(t); got.exit != 0 || got.Game != "queens" {
			t.Errorf("got %+v", got)
		}
	})

	t.Run("a dry run touches nothing", func(t *testing.T) {
		s.show(t, round)
		for _, input := range []string{"--screen", s.photograph(t)} {
			got := s.start(t, "queens", input, "--play", "--dry-run").finish(t)
			if got.Play.Outcome != "planned" || len(got.Play.Plan) != size || s.State().Presses > 0 {
				t.Errorf("%s gave %+v, and the page has %+v", input, got, s.State())
			}
		}
	})

	t.Run("a file's answer is played on the same board only", func(t *testing.T) {
		s.show(t, round)
		file := s.photograph(t)
		s.show(t, fresh(t, puzzle.GameQueens, 9))
		if got := s.start(t, "queens", file, "--play").finish(t); got.exit != 1 || s.State().Presses > 0 {
			t.Errorf("got %+v, and the page has %+v", got, s.State())
		}
		s.win(t, round, "queens", file, "--pace", "fast")
	})

	t.Run("on a second monitor", func(t *testing.T) {
		s.addMonitor(t, "left", image.Rect(0, 0, 200, 740))
		s.addMonitor(t, "right", image.Rect(200, 40, 1000, 740))
		s.show(t, round)
		if got := s.start(t, "queens", "--display", "1").finish(t); got.exit != 3 {
			t.Errorf("the monitor with no game gave %+v", got)
		}
		s.win(t, round, "queens", "--pace", "fast")
	})

	t.Run("clipboard", func(t *testing.T) {
		xclip := exec.CommandContext(t.Context(), need(t, "xclip"), "-quiet", "-selection", "clipboard", "-target", "image/png")
		s.show(t, fresh(t, puzzle.GameTango, 8))
		xclip.Env, xclip.Stdin = environment(s.display, buildDir), bytes.NewReader(s.screenshot(t))
		s.show(t, round)
		got := s.start(t, "solve", "--clipboard").finish(t)
		if got.exit != 3 || !strings.Contains(got.stderr, "holds no picture") {
			t.Errorf("an empty clipboard gave %+v", got)
		}
		launch(t, xclip)
		for deadline := time.Now().Add(longest); got.exit == 3 && time.Now().Before(deadline); {
			got = s.start(t, "solve", "--clipboard").finish(t)
		}
		if got.exit != 0 || got.Game != "tango" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAnUnusableScreenIsExplained(t *testing.T) {
	t.Parallel()
	display := startDisplay(t, "-screen", "0", "320x240x24")
	for _, test := range []struct {
		display, variable string
		args              []string
		want              string
	}{
		{"", "", []string{"queens"}, "DISPLAY is not set"},
		{"", "", []string{"read", "--screen"}, "DISPLAY is not set"},
		{"", "", []string{"queens", "--clipboard"}, "no clipboard without a desktop"},
		{display + ".7", "", []string{"queens", "--play"}, "can't be opened"},
		{display, "WAYLAND_DISPLAY=" + t.TempDir(), []string{"queens"}, "use --clipboard"},
		{display, "", []string{"queens", "--display", "2"}, "there is no display 2"},
		{startDisplay(t, "-screen", "0", "320x240x16"), "", []string{"queens"}, "16-bit colour"},
		{startDisplay(t, "-screen", "0", "320x240x24", "-extension", "XTEST"), "", []string{"queens", "--play"}, "XTEST"},
	} {
		env := append(environment(test.display, buildDir), strings.Fields(test.variable)...)
		if got := start(t, env, test.args...).finish(t); got.exit != 2 || !strings.Contains(got.stderr, test.want) {
			t.Errorf("%v on %q gave %+v, want exit 2 and %q", test.args, test.display, got, test.want)
		}
	}
}
