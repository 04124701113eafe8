// Package palette gives each Queens region and Patches clue its colour, and the name
// by which a player knows it. Words and pictures agree because both come from here.
package palette

import (
	"fmt"
	"image/color"
	"slices"

	"agentsolve/puzzle"
)

// A Swatch is a colour and its name.
type Swatch struct {
	Name string
	RGB  color.RGBA
}

// Of returns a swatch for each of a board's Queens regions, in the order in which they
// first appear, or for each of its Patches clues. It returns nil for any other game.
// No two share a name.
//
// Seen holds the colours of a screenshot, as a vision.Reading does. Unless it has
// them all, the program's own are used. Those have no names, since the player's
// board may have the same colours in other places.
func Of(b puzzle.Board, seen map[puzzle.Cell]color.RGBA) []Swatch {
	cells, own := coloured(b)
	isSeen := !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return seen[c] == color.RGBA{} })
	var swatches []Swatch
	for i, cell := range cells {
		swatch := Swatch{RGB: own(i)}
		if isSeen {
			swatch = Swatch{Name(seen[cell]), seen[cell]}
		}
		swatches = append(swatches, swatch)
	}
	tellApart(swatches)
	return swatches
}

// coloured returns a cell for each thing that has a colour, and the program's own colours for them.
func coloured(b puzzle.Board) (cells []puzzle.Cell, own func(int) color.RGBA) {
	switch b := b.(type) {
	case *puzzle.Queens:
		met := map[int]bool{}
		for r, row := range b.Grid {
			for c, label := range row {
				if !met[label] {
					met[label], cells = true, append(cells, puzzle.Cell{Row: r, Col: c})
				}
			}
		}
		return cells, Pastel
	case *puzzle.Patches:
		for _, clue := range b.Clues {
			cells = append(cells, clue.Cell)
		}
	}
	return cells, Vivid
}

// tellApart renames the swatches that share a name: by shade if two plainly differ
// in it, and otherwise by their order.
func tellApart(swatches []Swatch) {
	const plainlyLighter = 0.08
	alike := map[string][]*Swatch{}
	for i, swatch := range swatches {
		alike[swatch.Name] = append(alike[swatch.Name], &swatches[i])
	}
	for name, group := range alike {
		if len(group) == 1 || name == "" {
			continue
		}
		gap := Luma(group[0].RGB) - Luma(group[1].RGB)
		for i, swatch := range group {
			switch {
			case len(group) > 2 || max(gap, -gap) < plainlyLighter:
				swatch.Name = ordinal(i) + " " + name
			case (i == 0) == (gap > 0):
				swatch.Name = "light " + name
			default:
				swatch.Name = "dark " + name
			}
		}
	}
}

func ordinal(i int) string {
	if names := [...]string{"first", "second", "third", "fourth", "fifth", "sixth"}; i < len(names) {
		return names[i]
	}
	return fmt.Sprintf("no. %d", i+1)
}

// Luma returns how light a colour looks, from 0 to 1, by the weights of Rec. 601.
func Luma(c color.RGBA) float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

// Name returns the everyday word for a colour.
func Name(c color.RGBA) string {
	hue, saturation, value := hsv(c)
	dull := value < 0.72
	switch {
	case value < 0.18:
		return "black"
	case saturation < 0.07 && value > 0.96:
		return "white"
	case saturation < 0.07, saturation < 0.33 && dull && hue > 170 && hue < 260:
		return "grey"
	case hue >= 16 && hue < 65 && saturation < 0.25:
		return "beige"
	case hue >= 10 && hue < 42 && dull, hue >= 16 && hue < 42 && saturation < 0.4 && value < 0.82:
		return "brown"
	case hue >= 42 && hue < 55 && dull:
		return "gold"
	case hue >= 55 && hue < 80 && dull:
		return "olive"
	case (hue < 16 || hue >= 345) && saturation < 0.3:
		return "pink"
	}
	for _, band := range [...]struct {
		below float64
		name  string
	}{{16, "red"}, {42, "orange"}, {72, "yellow"}, {160, "green"}, {195, "teal"}, {250, "blue"}, {295, "purple"}, {345, "pink"}} {
		if hue < band.below {
			return band.name
		}
	}
	return "red"
}

// hsv returns the hue in degrees, and the saturation and value from 0 to 1.
func hsv(c color.RGBA) (hue, saturation, value float64) {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	high := max(r, g, b)
	spread := high - min(r, g, b)
	switch {
	case spread == 0:
		return 0, 0, high / 255
	case high == r && g < b:
		hue = 6 + (g-b)/spread
	case high == r:
		hue = (g - b) / spread
	case high == g:
		hue = 2 + (b-r)/spread
	default:
		hue = 4 + (r-g)/spread
	}
	return 60 * hue, spread / high, high / 255
}

func pick(list []uint32, index int) color.RGBA {
	c := list[(index%len(list)+len(list))%len(list)]
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

// Pastel returns a pale colour that black can be read on, for any index. There is one for
// each region of the largest Queens board, and the earlier ones are the easiest to tell apart.
func Pastel(index int) color.RGBA {
	return pick([]uint32{
		0x9cc8f7, 0xffc488, 0xa9e0a0, 0xcdb0f0, 0xf7ec8a,
		0xf78f85, 0x8ce6dc, 0xf9b8d8, 0xdfe2e6, 0xc4ab88,
		0x8f9cf0, 0xbcc95e, 0x5fbfa5, 0xe283d6, 0xf0ac3c,
		0x9aa5b1, 0x55b7e3, 0xdcf7cd, 0xffe4dc, 0x78d665,
	}, index)
}

// Vivid returns a strong colour that white can be read on, for any index.
func Vivid(index int) color.RGBA {
	return pick([]uint32{
		0x2470d8, 0xdb6612, 0x24934a, 0x8450d6, 0xb08400, 0xd63a3a,
		0x0c8f94, 0xd03c8c, 0x5d6f85, 0x8f6240, 0x4b4fc4, 0x728f14,
	}, index)
}
