package canvas

import (
	"fmt"
	"html"
	"math"
	"strings"
)

const (
	// svgScale is SVG units to one of ours. Whole hundredths are short to write
	// and finer than a pixel at the size of a cell.
	svgScale = 100
	// capShare is the height of capitals over the font size, in the usual sans-serifs.
	capShare = 0.72
)

// SVG is a Canvas that writes one compact <svg> element. The element has no ids,
// style sheet or fixed size, so any number of them can share an HTML page.
type SVG struct {
	view Rect
	body strings.Builder
	// textStyle holds the attributes of the open group, which texts in a row share.
	textStyle string
}

// NewSVG returns an empty canvas that shows view.
func NewSVG(view Rect) *SVG { return &SVG{view: view} }

// Draw implements Canvas.
func (s *SVG) Draw(path Path, paint Paint) {
	if len(path) == 0 {
		return
	}
	s.setTextStyle("")
	fmt.Fprintf(&s.body, `<path d="%s"`, pathData(path))
	if paint.Fill.A > 0 {
		fmt.Fprintf(&s.body, ` fill="%s"`, hexColour(paint.Fill))
	}
	if paint.Stroke.A > 0 {
		fmt.Fprintf(&s.body, ` stroke="%s" stroke-width="%d"`, hexColour(paint.Stroke), scaled(paint.Width))
	}
	if paint.Square {
		s.body.WriteString(` stroke-linecap="square"`)
	}
	if paint.Dash > 0 {
		fmt.Fprintf(&s.body, ` stroke-dasharray="%d %d"`, scaled(paint.Dash*dashShare), scaled(paint.Dash*(1-dashShare)))
	}
	s.body.WriteString("/>")
}

// Text implements Canvas. The text is escaped.
func (s *SVG) Text(text string, centre Point, height float64, colour Colour) {
	s.setTextStyle(fmt.Sprintf(`font-size="%d" fill="%s"`, scaled(height/capShare), hexColour(colour)))
	fmt.Fprintf(&s.body, `<text x="%d" y="%d">%s</text>`, scaled(centre.X), scaled(centre.Y+height/2), html.EscapeString(text))
}

// String returns the element with all that has been drawn so far.
func (s *SVG) String() string {
	s.setTextStyle("")
	size := s.view.Size()
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %d %d %d" fill="none" stroke-linecap="round" `+
		`stroke-linejoin="round" font-family="sans-serif" font-weight="700" text-anchor="middle">%s</svg>`,
		scaled(s.view.Min.X), scaled(s.view.Min.Y), scaled(size.X), scaled(size.Y), s.body.String())
}

func (s *SVG) setTextStyle(style string) {
	if style == s.textStyle {
		return
	}
	if s.textStyle != "" {
		s.body.WriteString("</g>")
	}
	if style != "" {
		s.body.WriteString("<g " + style + ">")
	}
	s.textStyle = style
}

// pathData writes path in relative steps, which are short and compress well.
func pathData(path Path) []byte {
	var data []byte
	var x, y int
	for _, s := range path {
		dx, dy := scaled(s.to.X)-x, scaled(s.to.Y)-y
		x, y = x+dx, y+dy
		switch {
		case s.starts:
			data = fmt.Appendf(data, "M%d %d", x, y)
		case s.sweep != 0:
			// Rounded down, as a radius that is too long would flatten a half circle.
			radius := int(math.Hypot(float64(dx), float64(dy)) / 2 / math.Sin(math.Abs(s.sweep)/2))
			data = fmt.Appendf(data, "a%d %d 0 %c %c %d %d", radius, radius, flag(math.Abs(s.sweep) > math.Pi), flag(s.sweep > 0), dx, dy)
		case dy == 0:
			data = fmt.Appendf(data, "h%d", dx)
		case dx == 0:
			data = fmt.Appendf(data, "v%d", dy)
		default:
			data = fmt.Appendf(data, "l%d %d", dx, dy)
		}
	}
	return data
}

func flag(set bool) rune {
	if set {
		return '1'
	}
	return '0'
}

func scaled(length float64) int { return int(math.Round(length * svgScale)) }

func hexColour(c Colour) string {
	if c.A == math.MaxUint8 {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
