package play

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestFrame(t *testing.T) {
	for _, test := range []struct {
		name         string
		frame        frame
		pixel, point image.Point
	}{
		{"one to one", frame{image.Rect(0, 0, 1920, 1080), image.Rect(0, 0, 1920, 1080)}, image.Pt(300, 200), image.Pt(300, 200)},
		{"double density", frame{image.Rect(0, 0, 2880, 1800), image.Rect(0, 0, 1440, 900)}, image.Pt(601, 400), image.Pt(300, 200)},
		{"150%", frame{image.Rect(0, 0, 1920, 1080), image.Rect(0, 0, 1280, 720)}, image.Pt(960, 540), image.Pt(640, 360)},
		{"on the right", frame{image.Rect(0, 0, 800, 600), image.Rect(1920, 100, 2720, 700)}, image.Pt(10, 20), image.Pt(1930, 120)},
		{"dense, above left", frame{image.Rect(0, 0, 1600, 1200), image.Rect(-800, -600, 0, 0)}, image.Pt(1599, 0), image.Pt(-1, -600)},
		{"picture off the origin", frame{image.Rect(50, 50, 150, 150), image.Rect(0, 0, 200, 200)}, image.Pt(50, 149), image.Pt(1, 199)},
	} {
		if got := test.frame.point(test.pixel); got != test.point {
			t.Errorf("%s: pixel %v is at %v, want %v", test.name, test.pixel, got, test.point)
		}
		if got := test.frame.area(test.frame.picture.Inset(-9)); !got.In(test.frame.desktop) || !test.frame.desktop.Inset(1).In(got) {
			t.Errorf("%s: the whole picture covers %v, want %v", test.name, got, test.frame.desktop)
		}
	}
}

func TestHumanCurves(t *testing.T) {
	tempo := Human.tempo(rand.New(rand.NewPCG(1, 2)))
	from, to := image.Pt(100, 300), image.Pt(700, 300)
	lengths, bowed := map[int]bool{}, 0
	for range 100 {
		curve := tempo.curve(from, to, false)
		lengths[len(curve)] = true
		if curve[len(curve)-1] != to || !near(curve[0], from, 2) || !near(curve[len(curve)-2], to, 2) {
			t.Fatalf("does not start gently and end gently on its target: %v", curve)
		}
		for i, point := range curve[1:] {
			if point.X < curve[i].X || !near(point, curve[i], 30) {
				t.Fatalf("jumps or turns back at %v: %v", point, curve)
			}
		}
		if curve[len(curve)/2].Y != from.Y {
			bowed++
		}
	}
	if len(lengths) < 5 || bowed < 90 {
		t.Errorf("of 100 moves %d were curved, and they took %d different times", bowed, len(lengths))
	}
}

func TestAimStaysWellInsideItsTarget(t *testing.T) {
	box := image.Rect(100, 100, 133, 133)
	for _, pace := range []Pace{Human, Fast} {
		tempo := pace.tempo(rand.New(rand.NewPCG(3, 4)))
		for range 1000 {
			if point := tempo.aim(box); !point.In(box.Inset(11)) {
				t.Fatalf("%s aimed at %v in %v", pace, point, box)
			}
		}
	}
}
