package twin

import (
	"encoding/binary"
	"image"
	"math"
	"sync"

	"agentsolve/internal/perspective"
)

// A warp finds places in its source to a 32nd of a pixel.
const (
	stepBits = 5
	steps    = 1 << stepBits
)

// locate fills in the source's place, in steps from the middle of its first pixel, for each pixel of a row.
func locate(places []image.Point, toSource perspective.Map, y int) {
	inSteps := func(v float64) int {
		const far = 1 << 20 * steps
		if v > -far && v < far {
			return int(math.RoundToEven(v))
		}
		return int(math.Copysign(far, v)) // beyond the horizon, or not a number
	}
	m, down := toSource, float64(y)+0.5
	x0, y0, w0 := float64(m[1]*down)+m[2], float64(m[4]*down)+m[5], float64(m[7]*down)+m[8]
	for x := range places {
		across := float64(x) + 0.5
		scale := steps / (float64(m[6]*across) + w0)
		places[x] = image.Pt(inSteps((float64(m[0]*across)+x0)*scale)-steps/2, inSteps((float64(m[3]*across)+y0)*scale)-steps/2)
	}
}

// WarpGrey shows at each point the place that a map gives for it, interpolated linearly.
func WarpGrey(img *image.Gray, toSource perspective.Map, size image.Point) *image.Gray {
	warped := image.NewGray(image.Rectangle{Max: size})
	if img.Rect.Empty() {
		return warped
	}
	width, height, places := img.Rect.Dx(), img.Rect.Dy(), make([]image.Point, size.X)
	for y := range size.Y {
		locate(places, toSource, y)
		pix := row(warped, y)
		for x, p := range places {
			left, right := repeatRim(p.X>>stepBits, width), repeatRim(p.X>>stepBits+1, width)
			upper, lower := repeatRim(p.Y>>stepBits, height)*width, repeatRim(p.Y>>stepBits+1, height)*width
			across, down := p.X&(steps-1), p.Y&(steps-1)
			above := int(img.Pix[upper+left])*(steps-across) + int(img.Pix[upper+right])*across
			below := int(img.Pix[lower+left])*(steps-across) + int(img.Pix[lower+right])*across
			pix[x] = uint8((above*(steps-down) + below*down + steps*steps/2) >> (2 * stepBits))
		}
	}
	return warped
}

// A patch holds the weights of four rows of four pixels. They add up to 1<<patchBits.
type patch [4][4]int16

const patchBits = 15

// Warp is WarpGrey for colours, and interpolates bicubically.
func Warp(img *image.RGBA, toSource perspective.Map, size image.Point) *image.RGBA {
	warped := image.NewRGBA(image.Rectangle{Max: size})
	if img.Rect.Empty() {
		return warped
	}
	width, height, places := img.Rect.Dx(), img.Rect.Dy(), make([]image.Point, size.X)
	patches, rim := cubicPatches(), make([]byte, 4*4*4)
	for y := range size.Y {
		locate(places, toSource, y)
		for x, p := range places {
			left, top := p.X>>stepBits-1, p.Y>>stepBits-1
			source, stride := rim, 4*4
			if left >= 0 && top >= 0 && left+4 <= width && top+4 <= height {
				source, stride = img.Pix[top*img.Stride+4*left:], img.Stride
			} else {
				for i := range 4 * 4 {
					copy(rim[4*i:][:4], img.Pix[repeatRim(top+i/4, height)*img.Stride+4*repeatRim(left+i%4, width):])
				}
			}
			binary.LittleEndian.PutUint32(warped.Pix[y*warped.Stride+4*x:], patches[p.Y&(steps-1)][p.X&(steps-1)].mix(source, stride))
		}
	}
	return warped
}

// mix returns the weighted mean of the pixels at the top left of source.
func (p *patch) mix(source []byte, stride int) uint32 {
	// Each lane starts with a half, to round, and with a bias that keeps it from going below 0.
	const bias = 0x100
	const start = (1<<32 | 1) * (bias<<patchBits + 1<<(patchBits-1))
	redBlue, greenAlpha := uint64(start), uint64(start)
	for y := range p {
		pixels := (*[16]byte)(source[y*stride:])
		add := func(x int) {
			v, weight := uint64(binary.LittleEndian.Uint32(pixels[4*x:])), uint64(p[y][x])
			v |= v << 16
			redBlue += v & bytes32 * weight
			greenAlpha += v >> 8 & bytes32 * weight
		}
		add(0)
		add(1)
		add(2)
		add(3)
	}
	channel := func(lane uint64) uint32 { return uint32(clamp(int(uint32(lane)>>patchBits)-bias, 0, 0xff)) }
	return channel(redBlue) | channel(greenAlpha)<<8 | channel(redBlue>>32)<<16 | channel(greenAlpha>>32)<<24
}

// cubicPatches holds the patch of each step down and across.
var cubicPatches = sync.OnceValue(func() *[steps][steps]patch {
	patches := new([steps][steps]patch)
	for down := range steps {
		for across := range steps {
			patches[down][across] = cubicPatch(float32(down)/steps, float32(across)/steps)
		}
	}
	return patches
})

func cubicPatch(down, across float32) (p patch) {
	lacking := 1 << patchBits
	for y := range p {
		for x := range p[y] {
			p[y][x] = int16(min(round(cubic(down+1-float32(y))*cubic(across+1-float32(x))*(1<<patchBits)), math.MaxInt16))
			lacking -= int(p[y][x])
		}
	}
	// What rounding lost goes to the greatest weight of the lower right quarter, and what it gained comes off the least.
	chosen := &p[2][2]
	for _, weight := range []*int16{&p[2][3], &p[3][2], &p[3][3]} {
		if lacking > 0 && *weight > *chosen || lacking < 0 && *weight < *chosen {
			chosen = weight
		}
	}
	*chosen += int16(lacking)
	return p
}

// cubic is Keys' kernel, at a distance of up to 2. It is exact at every step.
func cubic(distance float32) float32 {
	const sharpness = -0.75
	d := max(distance, -distance)
	if d <= 1 {
		return ((sharpness+2)*d-(sharpness+3))*d*d + 1
	}
	return sharpness * (((d-5)*d+8)*d - 4)
}
