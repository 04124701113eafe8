package clues

import (
	"cmp"
	"image"
	"math"
	"slices"

	"agentsolve/vision/internal/cv"
)

// The grey pictures here keep the screenshot's coordinates, and have no
// padding between their rows.

const (
	// minTextContrast is in levels of 255. Grey hint text has over twice this,
	// and the borders of boxes and the ripples of JPEG have less.
	minTextContrast = 40
	// searchPixels sets the step between the rows searched for coloured bars. It
	// leaves a Crossclimb row seven tall on an unscaled 4K screen.
	searchPixels = 350_000
	// barStretch is how many times longer the step along a row is. Bars are long,
	// and every picture is searched for them, so this has to be nearly free.
	barStretch = 8
)

// A tint reports whether a colour belongs to some part of a game.
type tint func(r, g, b int) bool

// tintedBars returns the solid rectangles of a tint, the largest first.
func tintedBars(shot *image.RGBA, is tint) []image.Rectangle {
	const minColumns, minRows, minFill, maxBars = 4, 4, 0.65, 16
	down := int(math.Ceil(math.Sqrt(float64(shot.Rect.Dx()*shot.Rect.Dy()+1) / searchPixels)))
	step := image.Pt(barStretch*down, down)
	rough := slices.DeleteFunc(blobsOf(tintMask(shot, step, is)), func(b cv.Blob) bool {
		size := b.Box.Size()
		return size.X < minColumns || size.Y < minRows || float64(b.Area) < minFill*float64(size.X*size.Y)
	})
	slices.SortStableFunc(rough, func(a, b cv.Blob) int { return cmp.Compare(b.Area, a.Area) })
	bars := make([]image.Rectangle, min(len(rough), maxBars))
	for i := range bars {
		box := rough[i].Box
		around := image.Rect((box.Min.X-1)*step.X, (box.Min.Y-1)*step.Y, (box.Max.X+1)*step.X, (box.Max.Y+1)*step.Y)
		bars[i] = trimToTint(shot, around.Add(shot.Rect.Min), is)
	}
	return bars
}

// tintMask marks which pixels, a step apart, have the tint. Its origin is (0, 0).
func tintMask(shot *image.RGBA, step image.Point, is tint) *image.Gray {
	mask := image.NewGray(image.Rect(0, 0, shot.Rect.Dx()/step.X, shot.Rect.Dy()/step.Y))
	for y := range mask.Rect.Dy() {
		row := shot.Pix[y*step.Y*shot.Stride:]
		for x := range mask.Rect.Dx() {
			if p := row[4*x*step.X:]; is(int(p[0]), int(p[1]), int(p[2])) {
				mask.Pix[y*mask.Stride+x] = math.MaxUint8
			}
		}
	}
	return mask
}

// trimToTint moves each side of r inwards until it mostly has the tint.
func trimToTint(shot *image.RGBA, r image.Rectangle, is tint) image.Rectangle {
	r = r.Intersect(shot.Rect)
	lacks := func(x0, y0, x1, y1 int) bool { return !is(medianColour(shot, image.Rect(x0, y0, x1, y1))) }
	for r.Dy() > 1 && lacks(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1) {
		r.Min.Y++
	}
	for r.Dy() > 1 && lacks(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y) {
		r.Max.Y--
	}
	for r.Dx() > 1 && lacks(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y) {
		r.Min.X++
	}
	for r.Dx() > 1 && lacks(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y) {
		r.Max.X--
	}
	return r
}

// medianColour returns each channel's median over a sample of an area's pixels.
func medianColour(shot *image.RGBA, area image.Rectangle) (r, g, b int) {
	const samples = 31
	var reds, greens, blues [samples]int
	for i := range samples {
		// Stepping by 12 rows at a time visits all 31, well scattered.
		c := shot.RGBAAt(area.Min.X+i*area.Dx()/samples, area.Min.Y+i*12%samples*area.Dy()/samples)
		reds[i], greens[i], blues[i] = int(c.R), int(c.G), int(c.B)
	}
	middle := func(values []int) int {
		slices.Sort(values)
		return values[len(values)/2]
	}
	return middle(reds[:]), middle(greens[:]), middle(blues[:])
}

// lumaOfColour is JPEG's measure of brightness, which it keeps the sharpest.
func lumaOfColour(r, g, b int) int { return (77*r + 150*g + 29*b) >> 8 }

// lumaOf returns the brightness of as much of an area as is in the picture.
func lumaOf(shot *image.RGBA, area image.Rectangle) *image.Gray {
	luma := image.NewGray(area.Intersect(shot.Rect))
	for y := range luma.Rect.Dy() {
		row := shot.Pix[shot.PixOffset(luma.Rect.Min.X, luma.Rect.Min.Y+y):]
		for x := range luma.Rect.Dx() {
			luma.Pix[y*luma.Stride+x] = uint8(lumaOfColour(int(row[4*x]), int(row[4*x+1]), int(row[4*x+2])))
		}
	}
	return luma
}

// groundOf returns the median brightness, and whether what is written on it is darker.
func groundOf(luma *image.Gray) (ground int, darkInk bool) {
	var counts [256]int
	for _, v := range luma.Pix {
		counts[v]++
	}
	for seen := counts[0]; seen*2 < len(luma.Pix); seen += counts[ground] {
		ground++
	}
	skew := 0
	for level, n := range counts {
		skew += n * (level - ground) * (level - ground) * (level - ground)
	}
	return ground, skew < 0
}

// inkOf turns brightness, in place, into contrast with the ground.
func inkOf(luma *image.Gray) *image.Gray {
	ground, darkInk := groundOf(luma)
	for i, v := range luma.Pix {
		contrast := int(v) - ground
		if darkInk {
			contrast = -contrast
		}
		luma.Pix[i] = uint8(max(contrast, 0))
	}
	return luma
}

func brightest(img *image.Gray) uint8 {
	if len(img.Pix) == 0 {
		return 0
	}
	return slices.Max(img.Pix)
}

func cropOf(img *image.Gray, area image.Rectangle) *image.Gray {
	crop := image.NewGray(area.Intersect(img.Rect))
	for y := range crop.Rect.Dy() {
		copy(crop.Pix[y*crop.Stride:][:crop.Stride], img.Pix[img.PixOffset(crop.Rect.Min.X, crop.Rect.Min.Y+y):])
	}
	return crop
}

// above returns the mask of the pixels brighter than level.
func above(img *image.Gray, level uint8) *image.Gray {
	mask := image.NewGray(img.Rect)
	for i, v := range img.Pix {
		if v > level {
			mask.Pix[i] = math.MaxUint8
		}
	}
	return mask
}

// blobsOf returns the connected parts of a mask, from the top down.
func blobsOf(mask *image.Gray) []cv.Blob {
	blobs := cv.Blobs(mask)
	slices.SortFunc(blobs, func(a, b cv.Blob) int { return cmp.Or(a.Box.Min.Y-b.Box.Min.Y, a.Box.Min.X-b.Box.Min.X) })
	return blobs
}

// strokesOf masks the lines and letters in an area, whatever panels they lie on.
// A stroke is thinner than half of unit, the height of one of the game's rows.
func strokesOf(shot *image.RGBA, area image.Rectangle, unit int) *image.Gray {
	const midGrey = 128
	luma := lumaOf(shot, area)
	hat := cv.BlackHat
	top := luma.Rect
	top.Max.Y = min(top.Max.Y, top.Min.Y+3*unit) // a keyboard or another window may lie further down
	if ground, _ := groundOf(cropOf(luma, top)); ground < midGrey {
		hat = cv.TopHat
	}
	return above(cv.Morph(luma, hat, unit/2, unit/2), minTextContrast)
}

// paragraphsOf joins strokes into blocks of text, from the top down.
func paragraphsOf(strokes *image.Gray, unit int) []image.Rectangle {
	reach := image.Pt(unit*2/7, unit/5) // half the widest space between words, and between lines
	var blocks []image.Rectangle
	for _, b := range blobsOf(cv.Morph(strokes, cv.Dilate, 2*reach.X, 2*reach.Y)) {
		var block image.Rectangle
		for _, stroke := range blobsOf(cropOf(strokes, b.Box)) {
			block = block.Union(stroke.Box)
		}
		if block.Dy() >= unit/5 {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// within reports whether a and b differ by no more than tolerance.
func within(a, b, tolerance int) bool { return a-b <= tolerance && b-a <= tolerance }
