package play

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"agentsolve/internal/plain"
)

// Pace is the manner in which gestures are made. The zero value is [Human].
type Pace string

// The paces.
const (
	// Human moves on smooth curves with varied timing, and can be followed by eye.
	Human Pace = "human"
	// Fast jumps to each target, and waits only for the page.
	Fast Pace = "fast"
)

// ParsePace returns the pace with this name.
func ParsePace(name string) (Pace, error) {
	if pace := Pace(name); pace == Human || pace == Fast {
		return pace, nil
	}
	return "", fmt.Errorf("unknown pace %q; %s", name, plain.Suggest(name, []string{string(Human), string(Fast)}))
}

// tick is the time between two steps of a moving pointer, as from a 125 Hz mouse.
const tick = 8 * time.Millisecond

// A tempo holds the timing of a pace. Times are averages.
type tempo struct {
	// reach and stroke are the times of a move, with the button up and down, for
	// each doubling of its distance: Fitts's law.
	reach, stroke time.Duration
	// hold is how long a click lasts, and the gap within a double click.
	hold time.Duration
	// key follows each key, and rest each gesture.
	key, rest time.Duration
	// variety is the share by which times, aim and the bow of a curve may vary.
	variety float64
	random  *rand.Rand
}

func (p Pace) tempo(random *rand.Rand) tempo {
	const ms = time.Millisecond
	if p == Fast {
		// Even a fast drag takes a few steps, since pages tell it from a click by its moves.
		return tempo{stroke: 3 * tick, hold: tick, key: tick, rest: 2 * tick, random: random}
	}
	return tempo{reach: 130 * ms, stroke: 110 * ms, hold: 55 * ms, key: 75 * ms, rest: 90 * ms, variety: 0.3, random: random}
}

// spread returns a random number within the tempo's variety of 0.
func (t tempo) spread() float64 { return t.variety * (2*t.random.Float64() - 1) }

func (t tempo) vary(d time.Duration) time.Duration {
	return time.Duration(float64(d) * (1 + t.spread()))
}

// aim picks a point in the middle third of a box.
func (t tempo) aim(box image.Rectangle) image.Point {
	side := float64(min(box.Dx(), box.Dy()))
	return centre(box).Add(image.Pt(int(side*t.spread()/2), int(side*t.spread()/2)))
}

// curve returns the pointer's place at each tick of a move, the last being to. It
// bows to one side, and starts and ends gently.
func (t tempo) curve(from, to image.Point, dragging bool) []image.Point {
	const targetWidth = 50 // a usual cell, in pointer units
	perDoubling := t.reach
	if dragging {
		perDoubling = t.stroke
	}
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	doublings := math.Log2(1 + math.Hypot(dx, dy)/targetWidth)
	steps := max(1, int(doublings*float64(t.vary(perDoubling)/tick)))
	bow := t.spread()

	points := make([]image.Point, steps)
	for i := range points {
		along := smoothStep(float64(i+1) / float64(steps))
		aside := bow * along * (1 - along)
		points[i] = from.Add(image.Pt(int(math.Round(dx*along-dy*aside)), int(math.Round(dy*along+dx*aside))))
	}
	return points
}

// smoothStep maps 0..1 to 0..1 with no speed at either end.
func smoothStep(x float64) float64 { return x * x * (3 - 2*x) }
