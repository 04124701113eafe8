package canvas

import (
	"fmt"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// emSize is the size at which outlines are loaded, in 26.6 fixed point: large
	// enough that rounding is invisible, and small enough not to overflow.
	emSize fixed.Int26_6 = 256 << 6
	// curveSteps is the number of lines that stand for one curve of a glyph.
	curveSteps = 6
)

// Font is a typeface. It is safe for concurrent use.
type Font struct {
	face      *sfnt.Font
	capHeight float64 // at emSize
}

var goBold = sync.OnceValue(func() *Font { return MustParseFont(gobold.TTF) })

// MustParseFont parses a TrueType or OpenType font that is compiled into the
// program. It panics if the data is no font with Latin capitals.
func MustParseFont(data []byte) *Font {
	face, err := sfnt.Parse(data)
	if err != nil {
		panic(fmt.Sprintf("canvas: parsing a built-in font: %v", err))
	}
	f := &Font{face: face}
	capital, _ := f.glyph(new(sfnt.Buffer), 'H')
	if f.capHeight = -float64(capital.Bounds().Min.Y); f.capHeight <= 0 {
		panic("canvas: a built-in font has no capital H")
	}
	return f
}

// glyph returns a letter's outline, valid until buffer is used again, and its
// advance. A letter that cannot be loaded has no outline.
func (f *Font) glyph(buffer *sfnt.Buffer, letter rune) (sfnt.Segments, fixed.Int26_6) {
	index, err := f.face.GlyphIndex(buffer, letter)
	if err != nil {
		return nil, 0
	}
	advance, err := f.face.GlyphAdvance(buffer, index, emSize, font.HintingNone)
	if err != nil {
		return nil, 0
	}
	segments, err := f.face.LoadGlyph(buffer, index, emSize, nil)
	if err != nil {
		return nil, advance
	}
	return segments, advance
}

// outline returns the contours and the width of a line of text whose baseline
// starts at the origin and whose capitals are one unit tall.
func (f *Font) outline(text string) (contours [][]Point, width float64) {
	var buffer sfnt.Buffer
	for _, letter := range text {
		segments, advance := f.glyph(&buffer, letter)
		for _, segment := range segments {
			var points [3]Point
			for i, arg := range segment.Args {
				points[i] = Pt(width+float64(arg.X)/f.capHeight, float64(arg.Y)/f.capHeight)
			}
			last := len(contours) - 1
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				contours = append(contours, []Point{points[0]})
			case sfnt.SegmentOpLineTo:
				contours[last] = append(contours[last], points[0])
			case sfnt.SegmentOpQuadTo:
				contours[last] = appendCurve(contours[last], points[:2])
			case sfnt.SegmentOpCubeTo:
				contours[last] = appendCurve(contours[last], points[:])
			}
		}
		width += float64(advance) / f.capHeight
	}
	return contours, width
}

// appendCurve extends contour along a Bézier curve, by de Casteljau's method.
func appendCurve(contour, controls []Point) []Point {
	curve := append([]Point{contour[len(contour)-1]}, controls...)
	for i := 1.0; i <= curveSteps; i++ {
		points := slices.Clone(curve)
		for n := len(points) - 1; n > 0; n-- {
			for j := range n {
				points[j] = points[j].Add(points[j+1].Sub(points[j]).Mul(i / curveSteps))
			}
		}
		contour = append(contour, points[0])
	}
	return contour
}
