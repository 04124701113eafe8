package twin

import (
	"image"
	"math"
)

// A kernel makes each pixel of a new row or column from a few of the old one.
type kernel struct {
	// first is where each new pixel's sources start, which may be outside the picture.
	first []int
	// weights holds each new pixel's weights, all of one length. They add up to about 1<<bits.
	weights [][]int32
	bits    uint
}

// convolve applies a kernel along the rows and another down the columns, and rounds once.
// inside gives the place in a row or column, of some length, that stands for any place.
func convolve(dst, src *image.Gray, across, down kernel, inside func(i, length int) int) {
	width, margin := dst.Rect.Dx(), len(across.weights[0])
	padded := make([]int32, src.Rect.Dx()+2*margin)
	rows := make([]int32, width*src.Rect.Dy())
	for y := range src.Rect.Dy() {
		pix := row(src, y)
		for x, v := range pix {
			padded[margin+x] = int32(v)
		}
		for x := range margin {
			padded[x], padded[margin+len(pix)+x] = int32(pix[inside(x-margin, len(pix))]), int32(pix[inside(len(pix)+x, len(pix))])
		}
		for x, weights := range across.weights {
			var sum int32
			for i, v := range padded[margin+across.first[x]:][:len(weights)] {
				sum += weights[i] * v
			}
			rows[y*width+x] = sum
		}
	}
	sums, bits := make([]int32, width), across.bits+down.bits
	for y, weights := range down.weights {
		clear(sums)
		for i, weight := range weights {
			for x, v := range rows[inside(down.first[y]+i, src.Rect.Dy())*width:][:len(sums)] {
				sums[x] += weight * v
			}
		}
		pix := row(dst, y)
		for x, sum := range sums {
			pix[x] = uint8(clamp((int(sum)+1<<(bits-1))>>bits, 0, 0xff))
		}
	}
}

func repeatRim(i, length int) int { return clamp(i, 0, length-1) }

// mirror reflects a place in the first and last pixels.
func mirror(i, length int) int {
	period := max(1, 2*(length-1))
	i = max(i, -i) % period
	return min(i, period-i)
}

// Blur applies a Gaussian blur.
func Blur(img *image.Gray, sigma float64) *image.Gray {
	blurred := image.NewGray(img.Rect)
	if !img.Rect.Empty() {
		convolve(blurred, img, gaussian(sigma, img.Rect.Dx()), gaussian(sigma, img.Rect.Dy()), mirror)
	}
	return blurred
}

// gaussian reaches three sigmas to each side.
func gaussian(sigma float64, length int) kernel {
	const bits = 8
	reach := int(math.RoundToEven(float64(6*sigma)+1)) / 2
	bell := func(x int) float64 { return math.Exp(-float64(x*x) / (2 * sigma * sigma)) }
	total := 1.0
	for x := 1; x <= reach; x++ {
		total += 2 * bell(x)
	}
	// Each weight's rounding error passes inwards, and the middle takes what is left.
	weights, carried := make([]int32, 2*reach+1), 0.0
	weights[reach] = 1 << bits
	for x := reach; x > 0; x-- {
		exact := bell(x)/total*(1<<bits) + carried
		weight := int32(math.RoundToEven(exact))
		weights[reach-x], weights[reach+x], carried = weight, weight, exact-float64(weight)
		weights[reach] -= 2 * weight
	}
	k := kernel{make([]int, length), make([][]int32, length), bits}
	for i := range length {
		k.first[i], k.weights[i] = i-reach, weights
	}
	return k
}
