package mock

import (
	"math"
	"strconv"
	"strings"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// sumbreak draws tiles as rounded squares or, with Options.Themed, as circles. It is
// made from descriptions of the game, so Options.Palette varies all that they leave open.
type sumbreak struct{ puzzle.Drawer }

func (g sumbreak) draw(s scene) {
	for _, mark := range g.Draw(nil).Marks {
		centre := art.Centre(mark.Cell)
		number, _ := strconv.Atoi(strings.TrimLeft(mark.Text, "x+"))
		rank := math.Log2(float64(number))
		switch {
		case mark.Text == "." && !s.Themed:
			g.square(s, centre, canvas.RGB(art.Cycle([]uint32{0xeee8dc, 0xf0ebe3, 0xe9e2d3}, s.Palette)))
		case mark.Text == ".":
		case mark.Text[0] == 'x' || mark.Text[0] == '+':
			g.signed(s, centre, mark.Text)
		default:
			// Hues a golden angle apart give each number its own.
			hue := rank*137.5 + 47*float64(s.Palette)
			fill, ink := hsl(hue, art.Cycle([]float64{0.8, 0.55, 0.95, 0.65}, s.Palette), art.Cycle([]float64{0.85, 0.78, 0.9}, s.Palette)), hsl(hue, 0.7, 0.24)
			width, height := 0.9, art.Cycle([]float64{0.3, 0.36, 0.24}, s.Palette/2)
			if s.Themed {
				width = min(0.85, 0.4+art.Cycle([]float64{0.075, 0.045, 0.06}, s.Palette)*rank)
				height = 0.42 * width
				s.Draw(canvas.Circle(centre, width/2), canvas.Paint{Fill: fill})
			} else {
				g.square(s, centre, fill)
			}
			s.Text(mark.Text, centre, min(height, width/float64(len(mark.Text))), ink)
		}
	}
}

func (sumbreak) square(s scene, centre canvas.Point, fill canvas.Colour) {
	s.Draw(canvas.Box(canvas.Around(centre, 0.9, 0.9), art.Cycle([]float64{0.1, 0.2, 0.05, 0.28}, s.Palette)), canvas.Paint{Fill: fill})
}

// signed draws a multiplier, or a tile that adds.
func (sumbreak) signed(s scene, centre canvas.Point, text string) {
	const height, lobes = 0.26, 10
	ink := canvas.RGB(art.Cycle([]uint32{0x6b3fc4, 0x7a28a8, 0x53389e}, s.Palette))
	fill := ink.Mix(canvas.RGB(0xffffff), 0.85)
	var outline []canvas.Point
	if s.Themed {
		if s.Palette%2 == 0 {
			ink, fill = canvas.RGB(0xffffff), ink
		}
		for i := range 8 * lobes {
			angle := 2 * math.Pi * float64(i) / (8 * lobes)
			outline = append(outline, centre.Add(canvas.Pt(0.35+0.025*math.Cos(lobes*angle), 0).Turn(angle)))
		}
	} else {
		for i := range 4 {
			outline = append(outline, centre.Add(canvas.Pt(0.44, 0).Turn(float64(i)*math.Pi/2)))
		}
	}
	s.Draw(canvas.Polygon(outline...), canvas.Paint{Fill: fill})
	sign := art.Cross().Placed(centre.Add(canvas.Pt(-0.115, 0)), 0.5*height)
	if text[0] == '+' {
		middle, arm := centre.Add(canvas.Pt(-0.115, 0)), 0.26*height
		sign = append(canvas.Line(middle.Add(canvas.Pt(-arm, 0)), middle.Add(canvas.Pt(arm, 0))), canvas.Line(middle.Add(canvas.Pt(0, -arm)), middle.Add(canvas.Pt(0, arm)))...)
	}
	s.Draw(sign, canvas.Paint{Stroke: ink, Width: 0.035})
	s.Text(text[1:], centre.Add(canvas.Pt(0.1, 0)), height, ink)
}

// hsl returns the colour of a hue in degrees, and a saturation and lightness from 0 to 1.
func hsl(hue, saturation, lightness float64) canvas.Colour {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+hue/30, 12)
		return uint8(255 * (lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))))
	}
	return canvas.Colour{R: channel(0), G: channel(8), B: channel(4), A: 255}
}

// halfPlayed leaves no marks: a half-played Sumbreak is another board.
func (sumbreak) halfPlayed(art.Grid, [][]int, [][]int) {}

func (g sumbreak) example() (puzzle.Board, [][]int) { return g.Drawer.(puzzle.Board), nil }
