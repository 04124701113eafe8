package clues

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/ocr"
)

const (
	pinpointClues = 5
	// bandStep is the least difference of brightness between two bands. The
	// real ones differ by about 20.
	bandStep = 5
	// maxBandRatio is the height of a band with three lines beside one with one.
	maxBandRatio = 3
	// A hidden band's label is at most this tall beside the first clue's text.
	hiddenLabelScale = 0.85
	// legibleType is the least height, in pixels, at which a label is read as one.
	legibleType = 6
)

// pinpointBoard is a stack of five blue bands that shade one way, and a sixth
// with the category once the game is over.
type pinpointBoard struct {
	shot     *image.RGBA
	bands    []image.Rectangle
	passages []passage // each band's text
}

func isBandBlue(r, g, b int) bool { return b-r > 22 && b > g && g > r }

func findPinpoint(shot *image.RGBA) (Board, bool) {
	for _, stack := range tintedBars(shot, isBandBlue) {
		board := pinpointBoard{shot: shot, bands: splitBands(shot, stack)}
		for _, band := range board.bands {
			// The inset keeps clear of the band's edges and round corners.
			board.passages = append(board.passages, cutPassage(shot, band.Inset(1+band.Dx()/100)))
		}
		if board.bands != nil && board.isCaptioned() {
			return board, true
		}
	}
	return nil, false
}

// isCaptioned reports whether the bands have writing in their middles, as a
// banner's or a menu's do not. The pointer may spoil one.
func (b pinpointBoard) isCaptioned() bool {
	centred := 0
	for i, band := range b.bands[:pinpointClues] {
		if b.passages[i].isCentredIn(band) {
			centred++
		}
	}
	return centred >= pinpointClues-1 && b.passages[0].ink != nil
}

// A shadeRun is a run of rows of one brightness.
type shadeRun struct {
	box   image.Rectangle
	level int
}

// splitBands divides a blue rectangle into bands, or returns nil if it is not
// shaded as Pinpoint's is.
func splitBands(shot *image.RGBA, stack image.Rectangle) []image.Rectangle {
	runs := shadeRuns(shot, stack)
	if len(runs) != pinpointClues && len(runs) != pinpointClues+1 {
		return nil
	}
	bands, covered := make([]image.Rectangle, len(runs)), 0
	for i, run := range runs {
		bands[i], covered = run.box, covered+run.box.Dy()
		if i < 1 || i >= pinpointClues {
			continue
		}
		reverses := (run.level > runs[i-1].level) != (runs[1].level > runs[0].level)
		if reverses || run.box.Dy() > stack.Dx()/2 {
			return nil
		}
	}
	var heights []int
	for _, band := range bands[:pinpointClues] {
		heights = append(heights, band.Dy())
	}
	if covered*4 < stack.Dy()*3 || slices.Max(heights) > maxBandRatio*slices.Min(heights) {
		return nil
	}
	return bands
}

// shadeRuns follows the brightness down the stack's left margin, where no text
// is. It skips the short runs that blur and compression leave between bands.
func shadeRuns(shot *image.RGBA, stack image.Rectangle) []shadeRun {
	margin := stack.Dx() / 50
	levels := make([]int, stack.Dy())
	for i := range levels {
		y := stack.Min.Y + i
		levels[i] = lumaOfColour(medianColour(shot, image.Rect(stack.Min.X+margin, y, stack.Min.X+4*margin, y+1)))
	}
	var runs []shadeRun
	for start, end := 0, 0; start < len(levels); start = end {
		sum := 0
		for ; end < len(levels) && (end == start || within(levels[end], sum/(end-start), bandStep-1)); end++ {
			sum += levels[end]
		}
		run := shadeRun{image.Rect(stack.Min.X, stack.Min.Y+start, stack.Max.X, stack.Min.Y+end), sum / (end - start)}
		switch last := len(runs) - 1; {
		case last >= 0 && within(run.level, runs[last].level, bandStep):
			runs[last].box = runs[last].box.Union(run.box)
		case end-start > stack.Dx()/30+1:
			runs = append(runs, run)
		}
	}
	return runs
}

func (pinpointBoard) Game() puzzle.Game { return puzzle.GamePinpoint }

func (b pinpointBoard) Read(ctx context.Context, lexicon ocr.Lexicon) (*Reading, error) {
	texts, err := readPassages(ctx, lexicon, b.passages...)
	if err != nil {
		return nil, err
	}
	layout := &Layout{Rows: b.bands[:pinpointClues], Solved: len(b.bands) > pinpointClues}
	if layout.Solved {
		layout.Category = texts[pinpointClues].Words
	} else {
		layout.Input = b.guessBox()
	}
	shown := shownClues(texts, b.passages)
	layout.Active = shown - 1

	game := &puzzle.Pinpoint{}
	for _, text := range texts[:shown] {
		game.Clues = append(game.Clues, text.Words)
	}
	reading := &Reading{Puzzle: game, Bounds: b.bands[0].Union(b.bands[pinpointClues-1]), Layout: layout}
	if shown == 0 {
		reading.Flaw = "no clue is shown yet: take another screenshot when the game has loaded"
	}
	for i, text := range texts[:shown] {
		// A clue is off centre when something else has been read with it.
		if !text.Sure || !b.passages[i].isCentredIn(b.bands[i]) {
			reading.Flaw = fmt.Sprintf("clue %d %s", i+1, illegible)
			break
		}
	}
	return reading, nil
}

// shownClues counts the bands above the hidden ones. Clues show in order, so one
// label that is plainly read hides every band below it.
func shownClues(texts []ocr.Text, bands []passage) int {
	shown := pinpointClues
	for i := pinpointClues - 1; i > 0; i-- {
		if isLabel(i+1, texts[i]) || shown == i+1 && isHiddenBand(i+1, texts[i], bands[i], bands[0]) {
			shown = i
		}
	}
	// While the game loads, the first band has a label too, which is like the others in any language.
	word, numbered := strings.CutSuffix(texts[0].Words, "1")
	if isLabel(1, texts[0]) || numbered && word != "" && texts[1].Words == word+"2" && texts[2].Words == word+"3" {
		return 0
	}
	return shown
}

// isLabel reports whether a text is the English label of a band. Small type makes
// an S of the last one's 5.
func isLabel(number int, text ocr.Text) bool {
	label := strings.ReplaceAll(text.Words, " ", "")
	return strings.HasPrefix(strings.ToUpper(label), "CLUE"+strconv.Itoa(number)) || number == pinpointClues && label == "CLUES"
}

// isHiddenBand reports whether a band seems to show only a label, such as
// "PISTA 4". The label is in small type, which may be past reading.
func isHiddenBand(number int, text ocr.Text, band, first passage) bool {
	label := strings.ReplaceAll(text.Words, " ", "")
	digit := strconv.Itoa(number)
	switch {
	case band.ink == nil:
		return true
	case float64(band.tallest) > hiddenLabelScale*float64(first.capHeight):
		return false
	case band.tallest == first.capHeight-1:
		return false // In small type, one pixel is only rounding.
	default:
		return strings.HasSuffix(label, digit) || label == strings.ToUpper(label) || !text.Sure || band.tallest < legibleType
	}
}

// guessBox finds the line below the bands that ends, at their right edge, in the
// count of guesses or the button that sends one.
func (b pinpointBoard) guessBox() image.Rectangle {
	last := b.bands[len(b.bands)-1]
	width := last.Dx()
	unit := width / 10
	area := image.Rect(last.Min.X, last.Max.Y+unit/4, last.Max.X+unit/4, last.Max.Y+2*width)
	for _, block := range paragraphsOf(strokesOf(b.shot, area, unit), unit) {
		if block.Dy() < unit && block.Dx() > unit/2 && block.Dx() < width/3 && block.Max.X > last.Max.X-unit*3/4 {
			y := (block.Min.Y + block.Max.Y) / 2
			return image.Rect(last.Min.X, y-unit/3, block.Min.X-unit/2, y+unit/3)
		}
	}
	return image.Rectangle{}
}
