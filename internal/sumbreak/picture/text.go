package picture

import (
	"image"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"agentsolve/internal/glyph"
)

const (
	// leastHeight is that of the smallest digit that can be read for certain, in pixels.
	leastHeight = 7
	// A misread digit seldom gives a power of two, so any other number must be surer.
	sureOfPower, sureOfOther = 0.9, 0.995
)

var tileText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:([x+]?)([1-9]\d{0,8})|([1-9]\d?)(x))$`) })

// readText returns the text that explains all the ink of a cell, or "". The tile
// is the box of the shape that it is written on.
func readText(ink *image.Gray, tile image.Rectangle, pitch float64) string {
	// Characters that touch at one level of ink may part at a higher one, and a thin
	// stroke may show only at a lower one.
	for _, level := range []uint8{110, 160, 70, 200} {
		line := lineOf(ink, level, tile)
		if !line.isCentred(pitch) {
			continue
		}
		text, sureness := "", 1.0
		for _, box := range line.marks {
			part, p := line.read(box, 0)
			text, sureness = text+part, sureness*p
		}
		parts := tileText().FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		number, _ := strconv.ParseUint(parts[2]+parts[3], 10, 64)
		if sureness >= sureOfOther || sureness >= sureOfPower && bits.OnesCount64(number) == 1 {
			return parts[1] + parts[4] + parts[2] + parts[3]
		}
	}
	return ""
}

// A line is the ink of a cell, taken as characters side by side.
type line struct {
	ink   *image.Gray
	dark  mask
	marks []image.Rectangle // from left to right; each holds one character, or some that touch
	box   image.Rectangle   // round them all
}

func lineOf(ink *image.Gray, level uint8, tile image.Rectangle) line {
	l := line{ink: ink, dark: newMask(ink.Rect.Size(), func(x, y int) bool { return ink.Pix[y*ink.Stride+x] >= level })}
	var boxes []image.Rectangle
	for _, b := range l.dark.blobs() {
		isOutline := !tile.Empty() && min(10*b.box.Dx()/tile.Dx(), 10*b.box.Dy()/tile.Dy()) >= 9
		if !isOutline {
			boxes = append(boxes, b.box)
			continue
		}
		for _, i := range b.pixels {
			l.dark.on[i] = false
		}
	}
	slices.SortFunc(boxes, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	for _, box := range boxes {
		// The pieces of a thin character lie above one another, or meet at their corners.
		if last := len(l.marks) - 1; last >= 0 && box.Min.X < l.marks[last].Max.X+count(box.Dx() < 3 || l.marks[last].Dx() < 3) {
			l.marks[last] = l.marks[last].Union(box)
		} else {
			l.marks = append(l.marks, box)
		}
		l.box = l.box.Union(box)
	}
	return l
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// isCentred fails a line of which a character is hidden, and ink that is no line.
func (l line) isCentred(pitch float64) bool {
	offset := l.box.Min.Add(l.box.Max).Sub(l.ink.Rect.Size())
	height := float64(l.box.Dy())
	return height >= leastHeight && height <= 0.7*pitch && len(l.marks) <= 10 &&
		math.Abs(float64(offset.X))/2 <= 0.17*height+1 && math.Abs(float64(offset.Y))/2 <= 0.12*pitch
}

// read returns the characters in a box of the line, and how likely they are.
func (l line) read(box image.Rectangle, cuts int) (text string, sureness float64) {
	if box = l.tight(box); box.Empty() {
		return "", 0
	}
	height := float64(l.box.Dy())
	if float64(box.Dy()) < 0.85*height {
		if sign := l.sign(box); sign != "" && float64(box.Dy()) >= 0.4*height {
			return sign, 1
		}
		return "", 0
	}
	crop, _ := l.ink.SubImage(image.Rect(box.Min.X, box.Min.Y-1, box.Max.X, box.Max.Y+1)).(*image.Gray)
	if guesses := glyph.Read(padded(crop), glyph.Digits); len(guesses) > 0 {
		text, sureness = guesses[0].Text, guesses[0].P
	}
	// Two digits are wider than one is tall, unless one is a 1.
	if len(text) == 1 && float64(box.Dx()) > 1.05*height || len(text) == 2 && !strings.Contains(text, "1") && float64(box.Dx()) < height {
		text, sureness = "", 0
	}
	const mostCuts = 3
	if sureness >= sureOfOther || cuts == mostCuts || float64(box.Dx()) < height {
		return text, sureness
	}
	for _, x := range l.necks(box) {
		left, right := box, box
		left.Max.X, right.Min.X = x, x
		first, p := l.read(left, mostCuts)
		if p <= sureness {
			continue
		}
		if rest, q := l.read(right, cuts+1); p*q > sureness {
			text, sureness = first+rest, p*q
		}
	}
	return text, sureness
}

// tight shrinks a box to the ink in it.
func (l line) tight(box image.Rectangle) image.Rectangle {
	var inked image.Rectangle
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if l.dark.at(x, y) {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return inked
}

// necks returns the columns with the least ink at which the first character of a box may end.
func (l line) necks(box image.Rectangle) []int {
	height := l.box.Dy()
	weight := map[int]int{}
	var columns []int
	for x := box.Min.X + height*3/10; x <= min(box.Min.X+height, box.Max.X-height*3/10); x++ {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			weight[x] += int(min(l.ink.GrayAt(x-1, y).Y, l.ink.GrayAt(x, y).Y))
		}
		if weight[x] <= 255*height*2/5 {
			columns = append(columns, x)
		}
	}
	slices.SortStableFunc(columns, func(a, b int) int { return weight[a] - weight[b] })
	return columns[:min(len(columns), 3)]
}

// sign returns "x" or "+" if a box holds one, and otherwise "". It divides the box
// in nine: a cross inks the corners, a plus the middles of the sides, and both the centre.
func (l line) sign(box image.Rectangle) string {
	if aspect := float64(box.Dx()) / float64(box.Dy()); aspect < 0.65 || aspect > 1.4 {
		return ""
	}
	level := func(across, down float64) (sum int) {
		for _, dy := range []float64{-0.05, 0.05} {
			for _, dx := range []float64{-0.05, 0.05} {
				x, y := box.Min.X+int((across+dx)*float64(box.Dx())), box.Min.Y+int((down+dy)*float64(box.Dy()))
				sum += int(l.ink.GrayAt(x, y).Y)
			}
		}
		return sum / 4
	}
	const near, far = 0.16, 0.84
	corners := []int{level(near, near), level(far, near), level(near, far), level(far, far)}
	sides := []int{level(0.5, 0.07), level(0.5, 0.93), level(0.07, 0.5), level(0.93, 0.5)}
	const clearly = 25
	switch {
	case level(0.5, 0.5) < 100:
	case slices.Min(corners) > slices.Max(sides)+clearly:
		return "x"
	case slices.Min(sides) > slices.Max(corners)+clearly:
		return "+"
	}
	return ""
}

// padded copies ink onto a black ground with a margin.
func padded(ink *image.Gray) *image.Gray {
	const margin = 2
	out := image.NewGray(image.Rectangle{Max: ink.Rect.Size().Add(image.Pt(2*margin, 2*margin))})
	for y := range ink.Rect.Dy() {
		copy(out.Pix[(y+margin)*out.Stride+margin:], ink.Pix[y*ink.Stride:][:ink.Rect.Dx()])
	}
	return out
}
