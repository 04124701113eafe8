package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"agentsolve/internal/perspective"
	"agentsolve/vision/internal/cv"
)

const (
	// houghSide is the longest side of the copy in which lines are looked for. It
	// is a power of two.
	houghSide = 512

	// maxFan is the most that the slopes of a pencil differ from one side of the
	// picture to the other.
	maxFan = 0.7

	// seedLines is how many of the clearest lines are paired to suggest pencils.
	seedLines = 16

	// minFocus is how much more a pencil of real lines holds than the average one.
	// Foliage and other textures stay under 2.
	minFocus = 2.5
)

// A pencil is the roughly vertical lines that meet in one vanishing point, as a
// board's columns do in a photograph. The line that passes x to the right of the
// picture's middle moves slope+fan*x to the right for each step down.
type pencil struct{ slope, fan float64 }

// upright returns the map from a plane on which a picture's two main families of
// lines are vertical and horizontal, to the picture. The plane's origin goes to the
// picture's middle, and keeps its scale. It reports false for a picture without them.
func upright(grey *image.Gray) (perspective.Map, bool) {
	size := grey.Rect.Size()
	scale := min(1, houghSide/float64(max(size.X, size.Y)))
	small := cv.Resize(grey, image.Pt(max(1, int(scale*float64(size.X))), max(1, int(scale*float64(size.Y)))))
	columns, ok := newHough(small).bestPencil()
	if !ok {
		return perspective.Map{}, false
	}
	rows, ok := newHough(cv.Transpose(small)).bestPencil()
	across, down := math.Hypot(1, rows.slope), math.Hypot(1, columns.slope)
	// The first two columns of the matrix are the vanishing points.
	m := perspective.Map{
		1 / across, columns.slope / down, 0,
		rows.slope / across, 1 / down, 0,
		-rows.fan * scale / across, -columns.fan * scale / down, 1,
	}
	const minSpread = 0.7 // the sine of the angle between the families
	middle := perspective.Point{X: float64(grey.Rect.Min.X+grey.Rect.Max.X) / 2, Y: float64(grey.Rect.Min.Y+grey.Rect.Max.Y) / 2}
	return m.Then(perspective.Scaling(1, middle)), ok && m[0]*m[4]-m[1]*m[3] > minSpread
}

// A hough holds the sum of the steps in brightness along every line within 45
// degrees of the vertical. The steps keep their signs, so noise cancels and a faint
// line stands out.
type hough struct {
	// sums has a table for the lines that lean right, and one for those that lean
	// left. Row s holds those that move s pixels over houghSide rows, by where they start.
	sums [2][]int16
	// width is the picture's, and stride the tables', which wrap round.
	width, stride int
}

func newHough(grey *image.Gray) hough {
	size := grey.Rect.Size()
	h := hough{width: size.X, stride: size.X + houghSide/2}
	// Levelling off lets many faint lines outweigh a few bold ones.
	var weights [2*math.MaxUint8 + 1]int16
	for i := range weights {
		step := i - math.MaxUint8
		weights[i] = int16(48 * step / (8 + max(step, -step)))
	}
	spare := make([]int16, houghSide*h.stride)
	for side := range h.sums {
		table := make([]int16, len(spare))
		for y := range size.Y {
			from, to := grey.Pix[y*grey.Stride:], table[(y+(houghSide-size.Y)/2)*h.stride:]
			for x := 1; x < size.X-1; x++ {
				to[mirroredIf(side, x, size.X)] = weights[math.MaxUint8+int(from[x+1])-int(from[x-1])]
			}
		}
		for height := 1; height < houghSide; height *= 2 {
			h.joinStrips(spare, table, height)
			table, spare = spare, table
		}
		h.sums[side] = table
	}
	return h
}

// mirroredIf returns a column as table 0 or 1 has it. The second table is made from the mirrored picture.
func mirroredIf(side, x, width int) int { return x + side*(width-1-2*x) }

// joinStrips is one round of the fast Hough transform: the sums over strips of
// some height make those over strips of twice that.
func (h hough) joinStrips(joined, strips []int16, height int) {
	row := func(table []int16, i int) []int16 { return table[i*h.stride:][:h.stride] }
	add := func(sums, a, b []int16) {
		a, b = a[:len(sums)], b[:len(sums)]
		for x := range sums {
			sums[x] = a[x] + b[x]
		}
	}
	for top := 0; top < houghSide; top += 2 * height {
		for lean := range 2 * height {
			sums, upper, lower := row(joined, top+lean), row(strips, top+lean/2), row(strips, top+height+lean/2)
			shift := (lean + 1) / 2
			add(sums[:h.stride-shift], upper, lower[shift:])
			add(sums[h.stride-shift:], upper[h.stride-shift:], lower)
		}
	}
}

// energy returns the squared sum of the line that passes a column at the picture's
// middle height, and moves lean pixels to the right over houghSide rows.
func (h hough) energy(x, lean int) float64 {
	side := 0
	if lean < 0 {
		side, lean = 1, -lean
	}
	if lean >= houghSide {
		return 0
	}
	start := mirroredIf(side, x, h.width) - lean/2
	if start < 0 {
		start += h.stride
	}
	sum := float64(h.sums[side][lean*h.stride+start])
	return sum * sum
}

func (h hough) fromMiddle(x int) float64 { return float64(x) - float64(h.width-1)/2 }

// score returns the energy of a pencil's lines. A single line fits any fan, so a
// small fan is favoured a little.
func (h hough) score(p pencil) float64 {
	spread := math.Abs(p.fan) * houghSide
	if !(spread < maxFan) {
		return 0
	}
	var total float64
	for x := range h.width {
		lean := (p.slope + p.fan*h.fromMiddle(x)) * (houghSide - 1)
		below := math.Floor(lean)
		total += (1-lean+below)*h.energy(x, int(below)) + (lean-below)*h.energy(x, int(below)+1)
	}
	return total * (1 - spread/10)
}

// A line is where it passes the picture's middle height, and its slope.
type line struct{ x, slope, energy float64 }

// clearestLines returns the best line of each band of columns, the clearest first,
// and the energy of an average pencil.
func (h hough) clearestLines() (lines []line, average float64) {
	const band, leanStep = 8, 2
	lines = make([]line, h.width/band+1)
	for lean := 2 - houghSide; lean < houghSide; lean += leanStep {
		for x := range h.width {
			energy := h.energy(x, lean)
			average += energy * leanStep / (2 * houghSide)
			if energy > lines[x/band].energy {
				lines[x/band] = line{h.fromMiddle(x), float64(lean) / (houghSide - 1), energy}
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.energy, a.energy) })
	return lines[:min(len(lines), seedLines)], average
}

// bestPencil returns the pencil that holds the most energy, and whether it stands out.
func (h hough) bestPencil() (pencil, bool) {
	lines, average := h.clearestLines()
	var best pencil
	most := h.score(best)
	try := func(p pencil) bool {
		score := h.score(p)
		if score <= most {
			return false
		}
		best, most = p, score
		return true
	}
	for i, a := range lines {
		try(pencil{slope: a.slope})
		for _, b := range lines[:i] {
			fan := (a.slope - b.slope) / (a.x - b.x)
			try(pencil{a.slope - fan*a.x, fan})
		}
	}
	for step := 4.0 / houghSide; step > 0.2/houghSide; {
		improved := false
		for _, way := range []pencil{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			improved = try(pencil{best.slope + way.slope*step, best.fan + way.fan*step*4/float64(h.width)}) || improved
		}
		if !improved {
			step /= 2
		}
	}
	return best, most > minFocus*average
}
