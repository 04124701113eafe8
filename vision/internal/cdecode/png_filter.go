package cdecode

import "encoding/binary"

// PNG stores each row as its difference from one of these predictions.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// A pixel has red in its low byte and alpha in its high one, so that one
// operation serves all four channels.
type pixel uint32

const (
	opaque   pixel = 0xff000000
	highBits pixel = 0x80808080
)

func load(b []byte, i int) pixel     { return pixel(binary.LittleEndian.Uint32(b[i : i+4])) }
func store(b []byte, i int, p pixel) { binary.LittleEndian.PutUint32(b[i:i+4], uint32(p)) }

// plus adds channel by channel, modulo 256.
func (p pixel) plus(q pixel) pixel { return (p&^highBits + q&^highBits) ^ (p^q)&highBits }

// mean averages channel by channel, rounding down.
func (p pixel) mean(q pixel) pixel { return p&q + (p^q)>>1&^highBits }

// unfilter writes a row of RGBA pixels, given the row above and the differences,
// which have 3 or 4 channels. It returns the bits that all the pixels share.
func unfilter(filter byte, out, above, differences []byte, channels int) pixel {
	var fill, left, corner pixel
	if channels == 3 {
		fill = opaque
	}
	common := ^pixel(0)
	for i, j := 0, 0; i < len(out); i, j = i+4, j+channels {
		up, prediction := load(above, i), left
		switch filter {
		case filterNone:
			prediction = 0
		case filterUp:
			prediction = up
		case filterAverage:
			prediction = left.mean(up)
		case filterPaeth:
			if up != corner { // on flat colour, most of a screenshot, it predicts left
				prediction = paeth(left, up, corner)
			}
			corner = up
		}
		left = prediction.plus(load(differences, j)) | fill
		store(out, i, left)
		common &= left
	}
	return common
}

// paeth picks, in each channel, the neighbour nearest to left + up - corner.
func paeth(left, up, corner pixel) pixel {
	if left == corner {
		return up
	}
	var prediction pixel
	for shift := 0; shift < 32; shift += 8 {
		a, b, c := int(left>>shift&0xff), int(up>>shift&0xff), int(corner>>shift&0xff)
		nearest, distance := a, abs(b-c)
		if d := abs(a - c); d < distance {
			nearest, distance = b, d
		}
		if abs(a+b-2*c) < distance {
			nearest = c
		}
		prediction |= pixel(nearest) << shift
	}
	return prediction
}

func abs(n int) int { return max(n, -n) }
