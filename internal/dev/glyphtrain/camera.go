package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
)

// A studio makes random examples. Its ranges are wider than screenshots show,
// so that real glyphs fall well inside them.
type studio struct {
	*rand.Rand
	faces     []face
	minHeight float64 // of a capital, in pixels
}

// maxHeight is in pixels. Larger glyphs look the same once they are resampled.
const maxHeight = 26

func (s studio) between(low, high float64) float64 { return low + (high-low)*s.Float64() }
func (s studio) chance(p float64) bool             { return s.Float64() < p }
func (s studio) face() face                        { return s.faces[s.IntN(len(s.faces))] }
func (s studio) pick(from string) rune             { return rune(from[s.IntN(len(from))]) }

// shoot shows a figure as it might come out of a screenshot.
func (s studio) shoot(f figure) *image.Gray {
	height := s.minHeight * math.Pow(maxHeight/s.minHeight, s.Float64())
	f = s.distort(f, height)
	low, high := f.bounds()
	pad := point{s.between(1.5, 3.5), s.between(1.5, 3.5)}
	size := image.Pt(int(high.x-low.x+2*pad.x+1), int(high.y-low.y+2*pad.y+1))
	img := f.shifted(pad.x-low.x, pad.y-low.y).fill(size)
	if s.chance(0.7) {
		blur(img, s.between(0.25, 0.3+height*0.055))
	}
	if s.chance(0.6) {
		s.compress(img)
	}
	s.expose(img)
	return img
}

// distort scales a figure to pixels, and bends it into a font that nobody drew.
func (s studio) distort(f figure, height float64) figure {
	width, slant, tilt := s.between(0.84, 1.16), s.between(-0.05, 0.05), s.between(-0.03, 0.03)
	wave := func() func(float64) float64 {
		depth, rate, phase := s.between(0, 0.04), s.between(3, 7), s.between(0, 2*math.Pi)
		return func(v float64) float64 { return v + depth*math.Sin(rate*v+phase) }
	}
	across, down := wave(), wave()
	return f.mapped(func(p point) point {
		return point{height * (width*across(p.x) + slant*p.y), height * (down(p.y) + tilt*p.x)}
	})
}

// blur applies a Gaussian filter in place.
func blur(img *image.Gray, sigma float64) {
	radius := int(2*sigma + 1)
	weights, total := make([]float64, 2*radius+1), 0.0
	for i := range weights {
		weights[i] = math.Exp(-math.Pow(float64(i-radius)/sigma, 2) / 2)
		total += weights[i]
	}
	size := img.Rect.Size()
	pass := func(lines, lineStep, length, step int) {
		padded := make([]float64, length+2*radius)
		for line := range lines {
			for i := range length {
				padded[radius+i] = float64(img.Pix[line*lineStep+i*step])
			}
			for i := range length {
				sum := 0.0
				for k, w := range weights {
					sum += w * padded[i+k]
				}
				img.Pix[line*lineStep+i*step] = clampByte(sum / total)
			}
		}
	}
	pass(size.Y, img.Stride, size.X, 1)
	pass(size.X, 1, size.Y, img.Stride)
}

// compress adds, in place, the noise that JPEG gives to ink of some contrast.
func (s studio) compress(img *image.Gray) {
	contrast := s.between(0.4, 1)
	ground := s.between(0, 255*(1-contrast))
	for i, v := range img.Pix {
		img.Pix[i] = clampByte(ground + contrast*float64(v))
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: int(s.between(40, 95))}); err != nil {
		panic(err) // a buffer takes any write
	}
	decoded, err := jpeg.Decode(&file)
	noisy, ok := decoded.(*image.Gray)
	if !ok {
		panic(err) // the file is the grey one just written
	}
	for i := range img.Pix {
		img.Pix[i] = clampByte((float64(noisy.GrayAt(i%img.Stride, i/img.Stride).Y) - ground) / contrast)
	}
}

// expose varies, in place, where a caller puts black and white, and the gamma.
// That also thickens and thins the strokes.
func (s studio) expose(img *image.Gray) {
	black, white, gamma := s.between(-0.08, 0.15), s.between(0.65, 1.1), math.Exp(s.between(-0.35, 0.35))
	var curve [256]uint8
	for v := 0; v < len(curve); v += 2 {
		level := clampByte(255 * math.Pow(max(float64(v)/255-black, 0)/(white-black), gamma))
		curve[v], curve[v+1] = level, level
	}
	for i, v := range img.Pix {
		img.Pix[i] = curve[v]
	}
}

func clampByte(v float64) uint8 { return uint8(min(max(v+0.5, 0), 255)) }
