package vision

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A clueLook is a device and a theme to draw the clue games in.
type clueLook struct {
	scale float64 // pixels to a unit of the page
	dark  bool
	phone bool // a narrow page, with the clue at its foot above a keyboard
}

// A cluePage is a drawing in the making. Its game is 400 units wide.
type cluePage struct {
	clueLook
	tb            testing.TB
	shot          *image.RGBA
	left          int
	bold, regular []byte
}

func newCluePage(tb testing.TB, look clueLook) *cluePage {
	p := &cluePage{clueLook: look, tb: tb, left: 310, bold: gobold.TTF, regular: goregular.TTF}
	width := 1000
	if look.phone {
		p.left, width = 0, 400
	}
	p.shot = image.NewRGBA(image.Rect(0, 0, int(float64(width)*look.scale), int(860*look.scale)))
	draw.Draw(p.shot, p.shot.Rect, p.paint(0xf3f2ee, 0x000000), image.Point{}, draw.Src)
	p.fill(p.box(0, 60, 400, 760), 0xf8fafd, 0x1b1f23)
	return p
}

func (p *cluePage) paint(light, dark uint32) image.Image {
	if p.dark {
		light = dark
	}
	return image.NewUniform(color.RGBA{uint8(light >> 16), uint8(light >> 8), uint8(light), 0xff})
}

func (p *cluePage) box(x, y, width, height int) image.Rectangle {
	pixels := func(units int) int { return int(float64(units)*p.scale + 0.5) }
	return image.Rect(pixels(p.left+x), pixels(y), pixels(p.left+x+width), pixels(y+height))
}

func (p *cluePage) fill(r image.Rectangle, light, dark uint32) {
	draw.Draw(p.shot, r, p.paint(light, dark), image.Point{}, draw.Src)
}

// write centres lines of text in r.
func (p *cluePage) write(r image.Rectangle, text string, file []byte, size float64) {
	parsed, err := opentype.Parse(file)
	if err != nil {
		p.tb.Fatal(err)
	}
	size *= p.scale
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		p.tb.Fatal(err)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		pen := font.Drawer{Dst: p.shot, Src: p.paint(0x191919, 0xededed), Face: face}
		baseline := float64(r.Min.Y+r.Max.Y)/2 + size*(0.36+1.3*(float64(i)-float64(len(lines)-1)/2))
		pen.Dot = fixed.Point26_6{X: (fixed.I(r.Min.X+r.Max.X) - pen.MeasureString(line)) / 2, Y: fixed.I(int(baseline + 0.5))}
		pen.DrawString(line)
	}
}

// foot returns the top of the panel that holds the clue or the guess box.
func (p *cluePage) foot(desktop int) int {
	if !p.phone {
		return desktop
	}
	for i, keys := range []string{"Q  W  E  R  T  Y  U  I  O  P", "A  S  D  F  G  H  J  K  L", "Z  X  C  V  B  N  M"} {
		p.write(p.box(0, 690+50*i, 400, 50), keys, p.regular, 22)
	}
	return 610
}

// pinpoint draws the clues, then the hidden bands with the label, and the
// category if there is one. It returns the place of the guess box.
func (p *cluePage) pinpoint(clues []string, label, category string) image.Rectangle {
	light := []uint32{0xa8ccff, 0x88b8f8, 0x68a8f8, 0x4894f4, 0x2c78d8}
	dark := []uint32{0x14305a, 0x1a4076, 0x205092, 0x2660ae, 0x2c70ca}
	for i := range pinpointClues {
		band := p.box(16, 76+54*i, 368, 54)
		p.fill(band, light[i], dark[i])
		if i < len(clues) {
			p.write(band, clues[i], p.bold, 18)
		} else {
			p.write(band, fmt.Sprint(label, " ", i+1), p.bold, 12)
		}
	}
	if category != "" {
		p.fill(p.box(16, 346, 368, 54), 0xd0e4fc, 0x102848)
		p.write(p.box(16, 346, 368, 54), category, p.bold, 16)
		return image.Rectangle{}
	}
	p.write(p.box(24, 370, 120, 40), "a wrong guess", p.regular, 14)
	y := p.foot(440)
	p.fill(p.box(0, y, 400, 52), 0xffffff, 0x293138)
	p.write(p.box(16, y, 140, 52), "Type your guess", p.regular, 16)
	p.write(p.box(330, y, 50, 52), "2 of 5", p.regular, 12)
	return p.box(0, y, 400, 52)
}

// A ladderScene is a state of Crossclimb. A '?' in a word is an empty place.
type ladderScene struct {
	length   int
	words    [ladderRows]string
	active   int
	unlocked bool
	clue     string
}

func (p *cluePage) crossclimb(s ladderScene) {
	for i := range ladderRows {
		p.rung(s, i)
	}
	for i, label := range []string{"Show row", "Help"} {
		button := p.box(54+150*i, 400, 142, 32)
		p.fill(button, 0x404040, 0xc0c0c0)
		p.fill(button.Inset(int(p.scale+0.9)), 0xf8fafd, 0x1b1f23)
		p.write(button, label, p.bold, 15)
	}
	y := p.foot(456)
	p.fill(p.box(0, y, 400, 70), 0xeaedf2, 0x293138)
	p.write(p.box(0, y, 40, 70), "<", p.regular, 16)
	p.write(p.box(360, y, 40, 70), ">", p.regular, 16)
	p.write(p.box(0, y, 400, 70), s.clue, p.regular, 15)
}

func (p *cluePage) rung(s ladderScene, i int) {
	y, isEnd := 80+44*i, i == 0 || i == ladderFoot
	switch row := p.box(54, y, 292, 36); {
	case isEnd:
		p.fill(row, 0xfcd0b8, 0x7a4424)
	case i == s.active:
		p.fill(row, 0x90d0dc, 0x1c5c68)
	default:
		p.fill(row, 0xeeeeee, 0x38434f)
	}
	if isEnd && !s.unlocked {
		p.fill(p.box(192, y+10, 16, 16), 0x403028, 0xe0d8d0)
		return
	}
	if !isEnd {
		p.write(p.box(20, y, 20, 36), "=", p.regular, 18)
	}
	caret, pitch := i == s.active, 260/s.length
	for slot, letter := range (s.words[i] + strings.Repeat("?", s.length))[:s.length] {
		x := 200 + (2*slot+1-s.length)*pitch/2
		if isEnd || i == s.active {
			p.fill(p.box(x-12, y+29, 24, 2), 0x809090, 0x98a0a0)
		}
		if letter != '?' {
			p.write(p.box(x-12, y, 24, 32), string(letter), p.bold, 17)
		} else if caret {
			p.fill(p.box(x, y+6, 1, 21), 0x191919, 0xededed)
			caret = false
		}
	}
}

// The rows of the two games.
const pinpointClues, ladderRows, ladderFoot = 5, 7, 6
