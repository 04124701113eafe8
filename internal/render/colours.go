package render

import (
	"image/color"
	"slices"

	"agentsolve/internal/palette"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Coloured returns a board that this package draws in the colours of a screenshot,
// which are those of a vision.Reading and may be nil. It is only good for drawing.
func Coloured(b puzzle.Board, seen map[puzzle.Cell]color.RGBA) puzzle.Board {
	if seen == nil || palette.Of(b, seen) == nil {
		return b
	}
	return coloured{b, seen}
}

type coloured struct {
	puzzle.Board
	seen map[puzzle.Cell]color.RGBA
}

// hues are the colours of a board's regions or clues.
type hues []palette.Swatch

// at returns the colour for a number from 1, and grey for one that no region or clue has.
func (h hues) at(number int) canvas.Colour {
	if number < 1 || number > len(h) {
		return canvas.RGB(0x8a919c)
	}
	return canvas.Colour(h[number-1].RGB)
}

// styles returns a terminal's nearest background to each colour, with a text colour
// that can be read on it. No two colours that differ get the same one.
func (h hues) styles() []style {
	styles := make([]style, len(h))
	for i, swatch := range h {
		if first := slices.IndexFunc(h, func(other palette.Swatch) bool { return other.RGB == swatch.RGB }); first < i {
			styles[i] = styles[first]
			continue
		}
		styles[i] = style{fg: xtermBlack, bg: nearestXterm(swatch.RGB, styles[:i])}
		if palette.Luma(swatch.RGB) < 0.5 {
			styles[i].fg = xtermWhite
		}
	}
	return styles
}

// styleAt returns the style for a number from 1, going round the list if need be.
func styleAt(styles []style, number int) style {
	if len(styles) == 0 {
		return style{}
	}
	return art.Cycle(styles, number-1)
}

// nearestXterm returns the colour of the 256-colour palette that is most like c, and that no taken style has.
func nearestXterm(c color.RGBA, taken []style) xterm {
	const cube, greys = 16, 232 // where the palette's two parts start
	levels := [...]int{0, 95, 135, 175, 215, 255}
	best, least := xtermGrey, -1
	for code := cube; code < 256; code++ {
		grey := 8 + 10*(code-greys)
		r, g, b := grey, grey, grey
		if i := code - cube; code < greys {
			r, g, b = levels[i/36], levels[i/6%6], levels[i%6]
		}
		// Errors of hue count for more than those of lightness, so that a colour keeps its name.
		dr, dg, db := r-int(c.R), g-int(c.G), b-int(c.B)
		gap := dr*dr + dg*dg + db*db + (dr-dg)*(dr-dg) + (dg-db)*(dg-db) + (db-dr)*(db-dr)
		if (least < 0 || gap < least) && !slices.ContainsFunc(taken, func(st style) bool { return st.bg == xterm(code) }) {
			best, least = xterm(code), gap
		}
	}
	return best
}
