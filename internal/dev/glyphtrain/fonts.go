package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A family is some weights of one typeface, as a Debian 12 package installs it.
type family struct {
	debian  string
	pattern string // the path below /usr/share, with %s for the weight
	weights string
}

// trainingFamilies stand in for the system fonts that pages really use, which
// are not free: San Francisco, Segoe UI, Helvetica and Arial. The Go fonts
// (Bigelow & Holmes, BSD 3-clause) are trained on too.
func trainingFamilies() []family {
	return []family{
		// Rasmus Andersson, SIL OFL 1.1.
		{"fonts-inter", "fonts/opentype/inter/Inter-%s.otf", "Regular Medium SemiBold Bold ExtraBold Black"},
		{"fonts-inter", "fonts/opentype/inter/InterDisplay-%s.otf", "Medium SemiBold Bold"},
		// Christian Robertson for Google, Apache 2.0.
		{"fonts-roboto-unhinted", "fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-%s.ttf", "Regular Medium Bold Black"},
		// Steve Matteson, Apache 2.0.
		{"fonts-open-sans", "fonts/truetype/open-sans/OpenSans-%s.ttf", "Regular Semibold Bold ExtraBold"},
		// Łukasz Dziedzic, SIL OFL 1.1.
		{"fonts-lato", "fonts/truetype/lato/Lato-%s.ttf", "Regular Semibold Black"},
		{"fonts-crosextra-carlito", "fonts/truetype/crosextra/Carlito-%s.ttf", "Regular Bold"},
		// Red Hat and Google, SIL OFL 1.1.
		{"fonts-liberation2", "fonts/truetype/liberation2/LiberationSans-%s.ttf", "Regular Bold"},
		// GUST e-foundry, GUST Font License.
		{"fonts-texgyre", "texmf/fonts/opentype/public/tex-gyre/texgyreheros-%s.otf", "regular bold"},
		// Dave Crossland and the GNOME designers, SIL OFL 1.1.
		{"fonts-cantarell", "fonts/opentype/cantarell/Cantarell-%s.otf", "Regular Bold ExtraBold"},
		// Mikhail Sharanda, SIL OFL 1.1.
		{"fonts-manrope", "fonts/truetype/manrope/Manrope-%s.ttf", "Medium ExtraBold"},
		// ParaType, ParaType Free Font License.
		{"fonts-paratype", "fonts/truetype/paratype/PT%sF.ttf", "S55 S75 C75"},
		// Bitstream and the DejaVu team, Bitstream Vera licence. Linux browsers
		// fall back on it, and its J is like few others, so it counts twice.
		{"fonts-dejavu-core", "fonts/truetype/dejavu/DejaVu%s.ttf", "Sans Sans Sans-Bold Sans-Bold"},
	}
}

// calibrationFamilies set the confidence, so that it holds on unseen fonts.
func calibrationFamilies() []family {
	return []family{
		// Impallari Type, SIL OFL 1.1.
		{"fonts-cabin", "fonts/opentype/cabin/Cabin-%s.otf", "Regular SemiBold Bold"},
	}
}

// testFamilies appear only in the test sheets.
func testFamilies() []family {
	return []family{
		// Intel, Apache 2.0.
		{"fonts-clear-sans", "fonts/truetype/clear-sans/ClearSans-%s.ttf", "Regular Medium Bold"},
		// Jonny Pinhorn, SIL OFL 1.1.
		{"fonts-karla", "fonts/truetype/karla/Karla-%s.otf", "Medium Bold"},
	}
}

func goFonts() [][]byte { return [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF} }

// A face holds a font's characters, scaled so that a capital is 1 tall.
type face map[rune]figure

// loadFaces parses the families' files below root, and the extra font files.
func loadFaces(root string, families []family, files ...[]byte) ([]face, error) {
	for _, f := range families {
		for weight := range strings.FieldsSeq(f.weights) {
			data, err := os.ReadFile(filepath.Join(root, fmt.Sprintf(f.pattern, weight)))
			if err != nil {
				return nil, fmt.Errorf("install the Debian package %s: %w", f.debian, err)
			}
			files = append(files, data)
		}
	}
	faces := make([]face, len(files))
	for i, data := range files {
		var err error
		if faces[i], err = parseFace(data); err != nil {
			return nil, fmt.Errorf("parsing a font: %w", err)
		}
	}
	return faces, nil
}

func parseFace(data []byte) (face, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := face{}
	for _, r := range digits + letters + symbols {
		if f[r], err = outline(parsed, r); err != nil {
			return nil, fmt.Errorf("character %q: %w", r, err)
		}
	}
	low, high := f['H'].bounds()
	scale := 1 / (high.y - low.y)
	for r, g := range f {
		f[r] = g.mapped(func(p point) point { return point{p.x * scale, p.y * scale} })
	}
	return f, nil
}

// outline returns a character's contours with the curves made into short lines.
func outline(f *sfnt.Font, r rune) (figure, error) {
	const size, curveSteps = 256, 4
	index, err := f.GlyphIndex(nil, r)
	if err != nil {
		return nil, err
	}
	segments, err := f.LoadGlyph(nil, index, fixed.I(size), nil)
	if err != nil {
		return nil, err
	}
	var contours shape
	for _, s := range segments {
		controls := make([]point, max(int(s.Op), 1)) // a line has 1, a quadratic 2, a cubic 3
		for i := range controls {
			controls[i] = point{float64(s.Args[i].X), float64(s.Args[i].Y)}
		}
		if s.Op == sfnt.SegmentOpMoveTo {
			contours = append(contours, controls)
			continue
		}
		open := &contours[len(contours)-1]
		controls = append([]point{(*open)[len(*open)-1]}, controls...)
		for step := 1.0; step <= curveSteps; step++ {
			*open = append(*open, bezier(controls, step/curveSteps))
		}
	}
	return figure{contours}, nil
}
