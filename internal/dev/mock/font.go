package mock

import (
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
)

// Font is the face of a board's digits and letters. Any number is one: they
// count round the list, so a test can use its seed.
type Font int

// The fonts.
const (
	SansBold Font = iota // Liberation Sans, which has the proportions of Arial
	SansRegular
	GoBold
	GoMedium
)

func (f Font) face() *canvas.Font {
	files := [][]byte{liberationsansbold.TTF, liberationsansregular.TTF, gobold.TTF, gomedium.TTF}
	return canvas.MustParseFont(art.Cycle(files, int(f)))
}
