package clues

import (
	"context"
	"image"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/cv"
	"agentsolve/vision/internal/ocr"
)

const (
	ladderRows = 7
	ladderFoot = ladderRows - 1
	// minLegibleLadder is in pixels. Under a shorter one the clue's thin type is
	// less than six pixels tall, and Tesseract is sure of words that are not there.
	minLegibleLadder = 160
)

// crossclimbBoard is a ladder of seven rows, of which the ends are orange.
type crossclimbBoard struct {
	shot  *image.RGBA
	rows  []image.Rectangle
	slots []int // the x of each letter's place
}

func isEndOrange(r, g, b int) bool  { return r-b > 28 && r > g && g >= b }
func isActiveTeal(r, g, b int) bool { return g-r > 16 && b-r > 16 }

func findCrossclimb(shot *image.RGBA) (Board, bool) {
	bars := tintedBars(shot, isEndOrange)
	for _, top := range bars {
		for _, bottom := range bars {
			rows := ladderBetween(top, bottom)
			if rows == nil || !areEvenlyColoured(shot, rows) {
				continue
			}
			if slots := ladderSlots(shot, rows); slots != nil && isInPlay(shot, rows, slots) {
				return crossclimbBoard{shot, rows, slots}, true
			}
		}
	}
	return nil, false
}

// isInPlay tells a ladder from a table with an orange head and foot: its ends
// are locked until the words between them are alike.
func isInPlay(shot *image.RGBA, rows []image.Rectangle, slots []int) bool {
	if hasPadlock(shot, rows[0]) || hasPadlock(shot, rows[ladderFoot]) {
		return true
	}
	kept, above := 0, ladderWord(shot, rows[1], slots)
	for _, row := range rows[2:ladderFoot] {
		word := ladderWord(shot, row, slots)
		for i := range min(len(word), len(above)) {
			if word[i] == above[i] && word[i] != unknownLetter[0] {
				kept++
			}
		}
		above = word
	}
	// Each of the four steps changes one letter. Allow for half being illegible.
	const steps = ladderRows - 3
	return 2*kept >= steps*(len(slots)-1)
}

// ladderBetween returns the seven rows, if two bars are shaped and placed as a
// ladder's ends are: alike, long, and with room for five more and small gaps.
func ladderBetween(top, bottom image.Rectangle) []image.Rectangle {
	height, slack := (top.Dy()+bottom.Dy())/2, 2+top.Dx()/40
	drop := (bottom.Min.Y + bottom.Max.Y - top.Min.Y - top.Max.Y) / 2
	pitch := float64(drop) / ladderFoot / float64(height)
	alike := within(top.Min.X, bottom.Min.X, slack) && within(top.Max.X, bottom.Max.X, slack) &&
		within(top.Dy(), bottom.Dy(), 2+height/5)
	if !alike || top.Dx() < 3*height || top.Dx() > 16*height || pitch < 1.02 || pitch > 1.7 {
		return nil
	}
	rows := make([]image.Rectangle, ladderRows)
	for i := range rows {
		y := (top.Min.Y+top.Max.Y-height)/2 + (i*drop+ladderFoot/2)/ladderFoot
		rows[i] = image.Rect(top.Min.X, y, top.Max.X, y+height)
	}
	return rows
}

// areEvenlyColoured reports whether each row is one colour from end to end.
func areEvenlyColoured(shot *image.RGBA, rows []image.Rectangle) bool {
	const parts, sameLevel = 3, 10
	for _, row := range rows {
		level := lumaOfColour(medianColour(shot, row))
		for i := range parts {
			part := image.Rect(row.Min.X+i*row.Dx()/parts, row.Min.Y, row.Min.X+(i+1)*row.Dx()/parts, row.Max.Y)
			if !within(lumaOfColour(medianColour(shot, part)), level, sameLevel) {
				return false
			}
		}
	}
	return true
}

func (crossclimbBoard) Game() puzzle.Game { return puzzle.GameCrossclimb }

func (b crossclimbBoard) Read(ctx context.Context, lexicon ocr.Lexicon) (*Reading, error) {
	game := &puzzle.Crossclimb{Length: len(b.slots), Clues: make([]string, ladderRows-2)}
	layout := b.layout(game)
	reading := &Reading{Puzzle: game, Bounds: b.rows[0].Union(b.rows[ladderFoot]), Layout: layout}
	if layout.Active < 0 {
		return reading, nil
	}
	area, covered := b.clueArea()
	if covered {
		reading.Flaw = "the clue " + illegible
	}
	if area.Empty() {
		return reading, nil
	}
	texts, err := readPassages(ctx, lexicon, cutPassage(b.shot, area))
	if err != nil {
		return nil, err
	}
	if layout.Active == 0 || layout.Active == ladderFoot {
		game.EndsClue = texts[0].Words
	} else {
		game.Clues[layout.Active-1] = texts[0].Words
	}
	if !texts[0].Sure || reading.Bounds.Dy() < minLegibleLadder {
		reading.Flaw = "the clue " + illegible
	}
	return reading, nil
}

func (b crossclimbBoard) layout(game *puzzle.Crossclimb) *Layout {
	layout := &Layout{Rows: b.rows, Words: make([]string, ladderRows), Handles: make([]image.Rectangle, ladderRows)}
	layout.Unlocked = !hasPadlock(b.shot, b.rows[0]) && !hasPadlock(b.shot, b.rows[ladderFoot])
	for i, row := range b.rows {
		isEnd := i == 0 || i == ladderFoot
		if !isEnd {
			layout.Handles[i] = b.handle(row)
		}
		if !isEnd || layout.Unlocked {
			layout.Words[i] = ladderWord(b.shot, row, b.slots)
		}
	}
	layout.Solved = game.Check(puzzle.Climb{Words: layout.Words[1:ladderFoot], Ladder: layout.Words}) == nil
	layout.Active = b.activeRow(layout)
	return layout
}

// activeRow returns the one teal row. The ends keep their colour and share a
// clue, so once they are unlocked it is the first of them that is unfinished.
func (b crossclimbBoard) activeRow(layout *Layout) int {
	var teal []int
	for i, row := range b.rows {
		if isActiveTeal(medianColour(b.shot, row)) {
			teal = append(teal, i)
		}
	}
	switch top := layout.Words[0]; {
	case len(teal) == 1:
		return teal[0]
	case !layout.Unlocked:
		return -1
	case top == "" || strings.Contains(top, unknownLetter):
		return 0
	default:
		return ladderFoot
	}
}

// handle returns the mark level with the middle of a row, on its left or else its right.
func (b crossclimbBoard) handle(row image.Rectangle) image.Rectangle {
	const faintHandle = 20
	unit := row.Dy()
	left := image.Rect(row.Min.X-unit*5/4, row.Min.Y+unit/4, row.Min.X-unit/6, row.Max.Y-unit/4)
	right := image.Rect(row.Max.X+unit/6, left.Min.Y, row.Max.X+unit*5/4, left.Max.Y)
	for _, side := range []image.Rectangle{left, right} {
		ink := inkOf(lumaOf(b.shot, side))
		var grip image.Rectangle
		for _, mark := range blobsOf(above(ink, max(faintHandle, brightest(ink)/2))) {
			grip = grip.Union(mark.Box)
		}
		if !grip.Empty() {
			return grip
		}
	}
	return image.Rectangle{}
}

// clueArea finds the first paragraph that is centred under the ladder and is not the
// row of buttons. It is empty if there is none. It also reports whether ink that is
// neither text nor a button lies in the clue, or where a missing clue may be.
func (b crossclimbBoard) clueArea() (clue image.Rectangle, covered bool) {
	// A tall phone keeps the clue at the foot of its screen.
	const reachInRows = 14
	foot := b.rows[ladderFoot]
	unit, middle := foot.Dy(), (foot.Min.X+foot.Max.X)/2
	area := image.Rect(foot.Min.X-unit, foot.Max.Y+unit/4, foot.Max.X+unit, foot.Max.Y+reachInRows*unit)
	strokes := strokesOf(b.shot, area, unit)
	outlines := blobsOf(cv.Morph(strokes, cv.Open, foot.Dx()/4, 1))
	for _, block := range paragraphsOf(strokes, unit) {
		topLine := image.Rect(block.Min.X, block.Min.Y, block.Max.X, block.Min.Y+unit/8+1)
		outlined := slices.ContainsFunc(outlines, func(line cv.Blob) bool { return line.Box.Overlaps(topLine) })
		if outlined && block.Dy() < unit*3/2 {
			continue // buttons
		}
		if !outlined && within(block.Min.X+block.Max.X, 2*middle, unit) {
			tallest := slices.Max(heightsOf(blobsOf(cropOf(strokes, block))))
			return block.Inset(-1 - unit/6), tallest > unit*3/4
		}
		covered = covered || block.Min.X < middle && block.Max.X > middle
	}
	return image.Rectangle{}, covered
}
