package twin

import (
	"image"
	"math"
)

// Resize averages areas to reduce a picture, and enlarges it with a Lanczos filter. Only
// a picture that is stretched one way and reduced the other may differ from OpenCV's.
func Resize(img *image.Gray, size image.Point) *image.Gray {
	from, resized := img.Rect.Size(), image.NewGray(image.Rectangle{Max: size}.Add(img.Rect.Min))
	switch {
	case img.Rect.Empty() || resized.Rect.Empty():
	case size.X >= from.X && size.Y >= from.Y:
		convolve(resized, img, lanczos(from.X, size.X), lanczos(from.Y, size.Y), repeatRim)
	case from == size.Mul(2):
		resized.Pix = Shrink(img, 2, 2).Pix
	case from.X%size.X == 0 && from.Y%size.Y == 0:
		averageBlocks(resized, img)
	default:
		averageAreas(resized, img)
	}
	return resized
}

// pitch returns how many old pixels a new one spans.
func pitch(from, to int) float64 { return 1 / (float64(to) / float64(from)) }

// lanczos has four lobes to each side.
func lanczos(from, to int) kernel {
	const taps, before, bits = 8, 3, 11
	k := kernel{make([]int, to), make([][]int32, to), bits}
	for i := range to {
		centre := float32(float64((float64(i)+0.5)*pitch(from, to)) - 0.5)
		whole := float32(math.Floor(float64(centre)))
		var exact [taps]float32
		var total float32
		for tap := range exact {
			// The factor sin(4*angle) of the usual formula is the same for each tap, but for its sign.
			angle := float64(centre-whole+before-float32(tap)) * math.Pi / 4
			exact[tap] = 1e30 // A tap right on the centre takes all the weight.
			if math.Abs(angle) > 1e-7 {
				exact[tap] = float32(float64(2*(tap%2)-1) * math.Sin(angle) / (angle * angle))
			}
			total += exact[tap]
		}
		k.first[i], k.weights[i] = int(whole)-before, make([]int32, taps)
		for tap, weight := range exact {
			k.weights[i][tap] = int32(round(weight * (1 / total) * (1 << bits)))
		}
	}
	return k
}

func round(v float32) int { return int(math.RoundToEven(float64(v))) }

// averageBlocks reduces by whole factors.
func averageBlocks(dst, src *image.Gray) {
	across, down := src.Rect.Dx()/dst.Rect.Dx(), src.Rect.Dy()/dst.Rect.Dy()
	part := 1 / float32(across*down)
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			sum := 0
			for i := range down {
				for _, v := range row(src, y*down+i)[x*across:][:across] {
					sum += int(v)
				}
			}
			row(dst, y)[x] = uint8(round(float32(sum) * part))
		}
	}
}

// A span is the old pixels that a new one covers, and each one's share of it.
type span struct {
	first  int
	shares []float32
}

func spans(from, to int) []span {
	const sliver = 1e-3 // of a pixel, which counts for nothing
	all, width := make([]span, to), pitch(from, to)
	for i := range all {
		start := float64(float64(i) * width)
		first := int(start)
		if float64(first+1)-start <= sliver {
			first++
		}
		all[i].first = min(first, from-1)
		for old := all[i].first; old < from; old++ {
			if covered := min(start+width, float64(old+1)) - max(start, float64(old)); covered > sliver || old == all[i].first {
				all[i].shares = append(all[i].shares, float32(covered/min(width, float64(from)-start)))
			} else {
				break
			}
		}
	}
	return all
}

func averageAreas(dst, src *image.Gray) {
	columns := spans(src.Rect.Dx(), dst.Rect.Dx())
	narrowed, sums := make([]float32, len(columns)), make([]float32, len(columns))
	narrowedRow := -1 // One old row may end a new one and start the next.
	for y, rows := range spans(src.Rect.Dy(), dst.Rect.Dy()) {
		clear(sums)
		for i, share := range rows.shares {
			if narrowedRow != rows.first+i {
				narrowedRow = rows.first + i
				narrow(narrowed, row(src, narrowedRow), columns)
			}
			for x, v := range narrowed {
				sums[x] += float32(share * v)
			}
		}
		pix := row(dst, y)
		for x, sum := range sums {
			pix[x] = uint8(min(round(sum), 0xff))
		}
	}
}

func narrow(dst []float32, pix []byte, columns []span) {
	for x, column := range columns {
		var sum float32
		for i, v := range pix[column.first:][:len(column.shares)] {
			sum += float32(float32(v) * column.shares[i])
		}
		dst[x] = sum
	}
}
