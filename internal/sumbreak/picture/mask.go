package picture

import "image"

// A mask chooses some pixels of a rectangle whose origin is (0, 0).
type mask struct {
	width, height int
	on            []bool
}

func newMask(size image.Point, chosen func(x, y int) bool) mask {
	m := mask{size.X, size.Y, make([]bool, size.X*size.Y)}
	for y := range size.Y {
		for x := range size.X {
			m.on[y*size.X+x] = chosen(x, y)
		}
	}
	return m
}

func (m mask) at(x, y int) bool {
	return x >= 0 && x < m.width && y >= 0 && y < m.height && m.on[y*m.width+x]
}

// A blob is a group of chosen pixels that touch by their sides.
type blob struct {
	box    image.Rectangle
	pixels []int32 // indices into the mask
}

// blobs returns the groups of chosen pixels.
func (m mask) blobs() []blob {
	var all []blob
	left := append([]bool(nil), m.on...)
	var pixels []int32
	for start, on := range left {
		if !on {
			continue
		}
		first := len(pixels)
		box := image.Rect(start%m.width, start/m.width, start%m.width, start/m.width)
		take := func(i int, inside bool) {
			if inside && left[i] {
				left[i], pixels = false, append(pixels, int32(i))
			}
		}
		take(start, true)
		for next := first; next < len(pixels); next++ {
			i := int(pixels[next])
			x, y := i%m.width, i/m.width
			box.Min.X, box.Max.X, box.Max.Y = min(box.Min.X, x), max(box.Max.X, x+1), max(box.Max.Y, y+1)
			take(i-1, x > 0)
			take(i+1, x < m.width-1)
			take(i-m.width, y > 0)
			take(i+m.width, y < m.height-1)
		}
		all = append(all, blob{box, pixels[first:]})
	}
	return all
}

// filled returns the mask with its holes chosen too.
func (m mask) filled() mask {
	size := image.Pt(m.width, m.height)
	solid := newMask(size, func(int, int) bool { return true })
	for _, gap := range newMask(size, func(x, y int) bool { return !m.at(x, y) }).blobs() {
		if !gap.box.In(image.Rectangle{Max: size}.Inset(1)) {
			for _, i := range gap.pixels {
				solid.on[i] = false
			}
		}
	}
	return solid
}
