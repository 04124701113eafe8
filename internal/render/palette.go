package render

import (
	"agentsolve/internal/palette"
	"agentsolve/internal/render/canvas"
)

// theme holds the colours of a picture that depend on its background.
type theme struct {
	paper  canvas.Colour
	ink    canvas.Colour // clues and borders
	line   canvas.Colour // the lattice
	shade  canvas.Colour // cells with a given
	accent canvas.Colour // what the program adds
}

func lightTheme() theme {
	return theme{
		paper: canvas.RGB(0xffffff), ink: canvas.RGB(0x1f2430), line: canvas.RGB(0xd3d7de),
		shade: canvas.RGB(0xe9ecf1), accent: canvas.RGB(0x1d5fe0),
	}
}

func darkTheme() theme {
	return theme{
		paper: canvas.RGB(0x1b1f24), ink: canvas.RGB(0xf0f2f5), line: canvas.RGB(0x4a515b),
		shade: canvas.RGB(0x363c44), accent: canvas.RGB(0x5fb0ff),
	}
}

// vivid returns a strong colour that white can be read on, for an index.
func vivid(index int) canvas.Colour { return canvas.Colour(palette.Vivid(index)) }

// xterm is a colour of the 256-colour palette, or 0 for the terminal's own.
// Numbers below 16 are avoided, as each terminal gives them its own meaning.
type xterm uint8

// These mid tones can be read on both white and black.
const (
	xtermBlue xterm = 33
	xtermGrey xterm = 244
)

// These are only used together with a background of ours.
const (
	xtermBlack xterm = 16
	xtermNavy  xterm = 26
	xtermSky   xterm = 153
	xtermRust  xterm = 166
	xtermGold  xterm = 220
	xtermSand  xterm = 223
	xtermWhite xterm = 231
)
