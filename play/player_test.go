package play

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// at runs act during the nth press, which then counts.
func at(d *fakeDesktop, n int, act func()) {
	d.onPress = func() bool {
		if d.presses == n {
			act()
		}
		return true
	}
}

func TestEnter(t *testing.T) {
	for _, test := range []struct {
		name string
		// meanwhile runs between finding the board and playing it.
		meanwhile func(d *fakeDesktop, cancel func())
		presses   int
		want      Report
		err       error
	}{
		{"plain", func(*fakeDesktop, func()) {}, 8, Report{Confirmed: true, Gestures: 4}, nil},
		{"the user made a move", func(d *fakeDesktop, _ func()) { d.marks[0][1] = 2 }, 6, Report{Confirmed: true, Gestures: 3}, nil},
		{"a press is dropped", func(d *fakeDesktop, _ func()) {
			d.onPress = func() bool { return d.presses != 3 }
		}, 9, Report{Confirmed: true, Gestures: 5, Mended: true}, nil},
		{"every press is dropped", func(d *fakeDesktop, _ func()) {
			d.onPress = func() bool { return false }
		}, 16, Report{Gestures: 8, Mended: true}, ErrNotTaken},
		{"the board moved", func(d *fakeDesktop, _ func()) { d.bounds = d.bounds.Add(image.Pt(0, 12)) }, 0, Report{}, ErrNotInPlace},
		{"the board changed", func(d *fakeDesktop, _ func()) {
			d.board = &puzzle.Queens{Grid: [][]int{{1, 1, 1, 2}, {1, 1, 1, 1}, {3, 3, 4, 2}, {3, 4, 4, 4}}}
		}, 0, Report{}, ErrNotInPlace},
		{"the board is gone", func(d *fakeDesktop, _ func()) { d.hidden = true }, 0, Report{}, ErrNotInPlace},
		{"covered during play", func(d *fakeDesktop, _ func()) { at(d, 4, func() { d.hidden = true }) }, 4, Report{Gestures: 2}, ErrNotInPlace},
		{"scrolled during play", func(d *fakeDesktop, _ func()) {
			at(d, 2, func() { d.bounds = d.bounds.Add(image.Pt(0, 12)) })
		}, 2, Report{Gestures: 1}, ErrNotInPlace},
		{"replaced during play", func(d *fakeDesktop, _ func()) {
			at(d, 2, func() {
				d.board = &puzzle.Queens{Grid: [][]int{{1, 1, 1, 2}, {1, 1, 1, 1}, {3, 3, 4, 2}, {3, 4, 4, 4}}}
				d.bounds = d.bounds.Add(image.Pt(0, 4)) // enough to be noticed, and still in place
			})
		}, 2, Report{Gestures: 1}, ErrNotInPlace},
		{"covered by the win", func(d *fakeDesktop, _ func()) { at(d, 8, func() { d.hidden = true }) }, 8, Report{Gestures: 4}, nil},
		{"a dialog covers the middle", func(d *fakeDesktop, _ func()) {
			at(d, 2, func() { d.dialog = image.Rect(40, 60, 170, 140) })
		}, 2, Report{Gestures: 1}, ErrNotInPlace},
		{"the win moves the board", func(d *fakeDesktop, _ func()) {
			at(d, 8, func() { d.bounds = d.bounds.Add(image.Pt(0, 12)) })
		}, 8, Report{Confirmed: true, Gestures: 4}, nil},
		{"scrolled during the last move, which is lost", func(d *fakeDesktop, _ func()) {
			d.onPress = func() bool {
				if d.presses == 8 {
					d.bounds = d.bounds.Add(image.Pt(0, 12))
				}
				return d.presses != 8
			}
		}, 8, Report{Gestures: 4}, ErrNotInPlace},
		{"the win hides the clues", func(d *fakeDesktop, _ func()) {
			at(d, 8, func() { d.refused = true })
		}, 8, Report{Confirmed: true, Gestures: 4}, nil},
		{"the board is doubtful before play", func(d *fakeDesktop, _ func()) { d.refused, d.marks[0][0] = true, 1 }, 0, Report{}, ErrNotInPlace},
		{"the mouse is moved", func(d *fakeDesktop, _ func()) { at(d, 3, func() { d.pointer.X += 5 }) }, 3, Report{Gestures: 1}, ErrMouseMoved},
		{"interrupted", func(d *fakeDesktop, cancel func()) { at(d, 3, cancel) }, 3, Report{Gestures: 1}, context.Canceled},
		{"the user is slow to let go", func(d *fakeDesktop, _ func()) {
			d.handled = time.Now().Add(time.Second)
		}, 8, Report{Confirmed: true, Gestures: 4}, nil},
		{"the user never lets go", func(d *fakeDesktop, _ func()) { d.handled = time.Now().Add(time.Hour) }, 0, Report{}, ErrMouseMoved},
		{"the pointer stays put", func(d *fakeDesktop, _ func()) { d.stuck = true }, 0, Report{}, ErrUnavailable},
	} {
		for _, pace := range []Pace{Human, Fast} {
			t.Run(test.name+"/"+string(pace), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					ctx, cancel := context.WithCancel(t.Context())
					defer cancel()
					d, answer := newFake(t)
					seen, err := d.screen().Find(ctx, 0)
					if err != nil {
						t.Fatal(err)
					}
					test.meanwhile(d, cancel)
					got, err := Player{Screen: d.screen(), Pace: pace}.Enter(ctx, seen, answer)
					if !errors.Is(err, test.err) {
						t.Errorf("error %v, want %v", err, test.err)
					}
					if got.Confirmed != test.want.Confirmed || got.Gestures != test.want.Gestures || got.Mended != test.want.Mended {
						t.Errorf("report %+v, want %+v", got, test.want)
					}
					if d.presses != test.presses || d.down {
						t.Errorf("%d presses, want %d; button left down: %v", d.presses, test.presses, d.down)
					}
				})
			})
		}
	}
}

func TestEnterTouchesNothingForAWrongAnswer(t *testing.T) {
	d, answer := newFake(t)
	seen, err := d.screen().Find(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	answer[0], answer[1] = answer[1], answer[0]
	_, err = Player{Screen: d.screen()}.Enter(t.Context(), seen, answer)
	if _, broken := errors.AsType[*puzzle.Violation](err); !broken || d.pointer != (image.Point{}) {
		t.Errorf("error %v, with the pointer at %v", err, d.pointer)
	}
}

// beginOnFake starts to play the game of a new fake desktop.
func beginOnFake(t *testing.T) (*fakeDesktop, *session) {
	t.Helper()
	d, _ := newFake(t)
	seen, _ := d.screen().Find(t.Context(), 0)
	s, err := Player{Screen: d.screen()}.begin(seen)
	if err != nil {
		t.Fatal(err)
	}
	return d, s
}

func TestEnterIsNotPressedWhenTypingDoesNotShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, s := beginOnFake(t)
		err := s.run(t.Context(), guessPlan(&vision.ClueLayout{Input: image.Rect(20, 20, 60, 60)}, "Exit\n"))
		if !errors.Is(err, ErrNotTaken) || d.keys != "exit" {
			t.Errorf("error %v after the keys %q", err, d.keys)
		}
		outside := Plan{click(Target{Name: "elsewhere", Box: image.Rect(0, 0, 20, 20)}, 1)}
		if err := s.run(t.Context(), outside); !errors.Is(err, ErrNotInPlace) {
			t.Errorf("a click outside the game gave %v", err)
		}
	})
}

func TestADragEndsWhenTheGameGoes(t *testing.T) {
	for _, goes := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			d, s := beginOnFake(t)
			at(d, 1, func() { d.hidden = goes })
			row := position{reading: s.reading}.dragThrough(puzzle.Cell{}, puzzle.Cell{Col: 1}, puzzle.Cell{Col: 2}, puzzle.Cell{Col: 3})
			err := s.run(t.Context(), Plan{row})
			if finished := d.pixel(d.pointer).In(row.Targets[3].Box); errors.Is(err, ErrNotInPlace) != goes || finished == goes || d.down {
				t.Errorf("the game goes: %v; error %v, finished: %v, button left down: %v", goes, err, finished, d.down)
			}
		})
	}
}

// animated is a desktop that changes with the time.
type animated struct {
	*fakeDesktop
	step func()
}

func (a animated) Displays() ([]image.Rectangle, error) {
	a.step()
	return a.fakeDesktop.Displays()
}

func TestFindWaitsForABoardThatHoldsStill(t *testing.T) {
	for _, test := range []struct {
		wait  time.Duration
		found bool
	}{{0, false}, {time.Second, false}, {3 * time.Second, false}, {30 * time.Second, true}} {
		synctest.Test(t, func(t *testing.T) {
			d, _ := newFake(t)
			start := time.Now()
			screen := d.screen()
			// The board appears after two seconds, and slides until the fifth.
			screen.Desktop = animated{d, func() {
				d.hidden = time.Since(start) < 2*time.Second
				if time.Since(start) < 5*time.Second {
					d.bounds = d.bounds.Add(image.Pt(1, 0))
				}
			}}
			seen, err := screen.Find(t.Context(), test.wait)
			took := time.Since(start)
			switch {
			case test.found && (err != nil || seen.Reading.Bounds != d.bounds || took > 6*time.Second):
				t.Errorf("waiting %v: %v after %v", test.wait, err, took)
			case !test.found && (!errors.Is(err, vision.ErrNoBoard) || took < test.wait || took > test.wait+time.Second):
				t.Errorf("waiting %v: %v after %v, want no board when the time is up", test.wait, err, took)
			}
		})
	}
}

func TestFindOnOneDisplay(t *testing.T) {
	d, _ := newFake(t)
	for display, want := range map[int]error{0: nil, 1: vision.ErrNoBoard, 2: nil, 3: ErrUnavailable} {
		screen := d.screen()
		screen.Display = display
		if _, err := screen.Find(t.Context(), 0); !errors.Is(err, want) {
			t.Errorf("display %d: got %v, want %v", display, err, want)
		} else if display == 3 && !strings.Contains(err.Error(), "has 2 displays") {
			t.Errorf("the error does not count the displays: %v", err)
		}
	}
}
