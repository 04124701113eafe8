package render

import (
	"agentsolve/internal/render/art"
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

// swatch is a pale colour that black can be read on, and its like on a terminal.
type swatch struct {
	rgb   uint32
	xterm xterm
}

// pastel returns the swatch for an index. There is one for each region of the
// largest Queens board, and the earlier ones are the easiest to tell apart.
func pastel(index int) swatch {
	return art.Cycle([]swatch{
		{0x9cc8f7, 117}, {0xffc488, 216}, {0xa9e0a0, 114}, {0xcdb0f0, 183}, {0xf7ec8a, 228},
		{0xf78f85, 203}, {0x8ce6dc, 122}, {0xf9b8d8, 211}, {0xdfe2e6, 253}, {0xc4ab88, 137},
		{0x8f9cf0, 105}, {0xbcc95e, 142}, {0x5fbfa5, 36}, {0xe283d6, 170}, {0xf0ac3c, 214},
		{0x9aa5b1, 246}, {0x55b7e3, 32}, {0xdcf7cd, 194}, {0xffe4dc, 224}, {0x78d665, 112},
	}, index)
}

// vivid returns a strong colour that white can be read on, for an index.
func vivid(index int) canvas.Colour {
	return canvas.RGB(art.Cycle([]uint32{
		0x2470d8, 0xdb6612, 0x24934a, 0x8450d6, 0xb08400, 0xd63a3a,
		0x0c8f94, 0xd03c8c, 0x5d6f85, 0x8f6240, 0x4b4fc4, 0x728f14,
	}, index))
}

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
