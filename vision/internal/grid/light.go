package grid

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

// Light changes smoothly across a board, while what is painted on it changes in
// steps at the lines. So the steps are measured and added up, and what they leave
// unexplained of each cell's colour is the light.

const (
	// cornerReach is how far from a cell's middle, each way, its corners are sampled.
	// Discs, badges, icons, walls and paths all leave that place free.
	cornerReach = 0.315

	// lightSteps is how many values of the light are kept along one cell.
	lightSteps = 12

	// darkPaper and darkInk are the levels of a dark theme's page and of its boldest ink.
	darkPaper, darkInk = 30, 240
)

// cornerWays lead from a cell's middle to its corners, in reading order.
var cornerWays = [4]offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// sampleCorners returns the colour near each corner of a cell.
func (b *board) sampleCorners(cell puzzle.Cell) (corners [4]colour) {
	for i, way := range cornerWays {
		var samples [5]colour
		for j, o := range [...]offset{{0, 0}, {-0.015, -0.015}, {-0.03, 0.03}, {0.03, -0.03}, {0.02, 0.02}} {
			samples[j] = b.at(cell, offset{way.x * (cornerReach + o.x), way.y * (cornerReach + o.y)})
		}
		corners[i] = middleColour(samples[:])
	}
	return corners
}

// slope returns how a cell's background changes over one cell's length, along an edge's direction.
func (b *board) slope(cell puzzle.Cell, edge puzzle.Pair) colour {
	c := b.corners[b.index(cell)]
	if edge[0].Row != edge[1].Row {
		c[1], c[2] = c[2], c[1]
	}
	return c[1].minus(c[0]).plus(c[3]).minus(c[2]).times(1 / (4 * cornerReach))
}

// step returns how the background changes from one cell to the next, apart from the light.
func (b *board) step(edge puzzle.Pair) colour {
	change := meanColour(b.corners[b.index(edge[1])][:]).minus(meanColour(b.corners[b.index(edge[0])][:]))
	return change.minus(b.slope(edge[0], edge).plus(b.slope(edge[1], edge)).times(0.5))
}

// unevenness returns the share of the cells within which the light changes.
func (b *board) unevenness() float64 {
	const level, painted = 2, 12 // a path or an outline changes the colour, and more sharply
	return share(b.corners, func(c [4]colour) bool {
		falling, rising := c[3].minus(c[0]), c[2].minus(c[1])
		twist := c[0].plus(c[3]).distance(c[1].plus(c[2]))
		return max(math.Abs(falling.luma()), math.Abs(rising.luma())) > level && max(falling.chroma(), rising.chroma(), twist) < painted
	})
}

// A lighting turns the colours of a board's picture into those of a screenshot.
type lighting struct {
	// corrections cover the board, lightSteps to a cell.
	corrections   []correction
	width, height int
}

// A correction multiplies each channel and then adds to it.
type correction struct{ gain, lift colour }

// correct returns the true colour of a pixel, whose place is in cells from the board's top left.
func (l *lighting) correct(c colour, place offset) colour {
	col, row := max(0, min(l.width-1, int(place.x*lightSteps))), max(0, min(l.height-1, int(place.y*lightSteps)))
	fix := &l.corrections[row*l.width+col]
	return colour{c.r*fix.gain.r + fix.lift.r, c.g*fix.gain.g + fix.lift.g, c.b*fix.gain.b + fix.lift.b}
}

// balanced returns the board as a screen at full brightness and with no night light
// would show it, which is what the readers' levels of ink and colour are meant for.
func (b *board) balanced() *board {
	const nearWhite, darkest = 225, 60
	const darkTheme = 2 // Its ink is at least this many times as bright as its paper.
	white, haze := b.palestPaper(), 0.0
	if white.b < nearWhite && b.hasLightLines() { // A dark theme may have its white in the page's text alone.
		if ink, paper := b.brightestInPicture(), quantile(measure(b.fills, colour.luma), 0.1); ink.luma() > darkTheme*paper {
			white = ink
			if paper > darkPaper { // The picture is faded and not dim, so its paper must get no lighter.
				haze = paper
			}
		}
	}
	// A night light takes most from blue and least from red, so any other cast is that of paint.
	white = colour{white.highest(), max(white.g, white.b), white.b}
	if white.b >= nearWhite {
		return b
	}
	gain := func(level float64) float64 { return math.MaxUint8 / max(darkest, level) }
	fix := correction{gain: colour{gain(white.r), gain(white.g), gain(white.b)}}
	fix.lift = colour{haze, haze, haze}.times(1 - fix.gain.r)
	return newBoard(b.img, b.lattice, &lighting{corrections: []correction{fix}, width: 1, height: 1})
}

// palestPaper returns the highest level of each channel in the cells' backgrounds and
// in the page beside the board. Single pixels overshoot it in a JPEG.
func (b *board) palestPaper() colour {
	const beyond = 0.75 // from the middle of an outer cell
	var page []colour
	for _, cell := range b.cells {
		switch cell.Col {
		case 0:
			page = append(page, b.at(cell, offset{-beyond, 0}))
		case b.cols - 1:
			page = append(page, b.at(cell, offset{beyond, 0}))
		}
	}
	return quantileColour(b.fills, 1).lighter(middleColour(page))
}

// brightestInPicture returns the highest level of each channel, but for a few specks.
func (b *board) brightestInPicture() colour {
	const samples, specks = 10_000, 20
	size := b.img.Rect.Size()
	var counts [3][math.MaxUint8 + 1]int
	for i := range samples {
		// Steps of the golden ratio never keep in time with the board's lines.
		_, across := math.Modf(float64(i) * math.Phi)
		pixel := b.img.Pix[b.img.PixOffset(int(across*float64(size.X)), i*size.Y/samples):]
		for channel := range counts {
			counts[channel][pixel[channel]]++
		}
	}
	top := func(channel int) float64 {
		level := math.MaxUint8
		for seen := counts[channel][level]; seen < specks; seen += counts[channel][level] {
			level--
		}
		return float64(level)
	}
	return colour{top(0), top(1), top(2)}
}

// evenlyLit returns the board with its paper white all over, or in a dark theme
// nearly black. That undoes shadows, glare, low brightness and a tint.
func (b *board) evenlyLit() *board {
	dark := b.hasLightLines()
	paper := b.paperAtCrossings(dark)
	var white colour
	if dark {
		white = b.brightestInk()
	}
	l := &lighting{width: b.cols * lightSteps, height: b.rows * lightSteps}
	l.corrections = make([]correction, 0, l.width*l.height)
	column := make([]colour, b.cols+1)
	for y := range l.height {
		for col := range column {
			column[col] = spline(b.rows+1, (float64(y)+0.5)/lightSteps, func(row int) colour { return paper[row][col] })
		}
		for x := range l.width {
			here := spline(len(column), (float64(x)+0.5)/lightSteps, func(col int) colour { return column[col] })
			l.corrections = append(l.corrections, correctionOf(here, white, dark))
		}
	}
	return newBoard(b.img, b.lattice, l)
}

// correctionOf takes a light theme's paper to white. In a dark theme, where glare
// adds more than it multiplies, it takes the paper and the white ink to their usual levels.
func correctionOf(paper, white colour, dark bool) correction {
	const least = 40 // holds down the noise of a channel that is nearly lost
	ratio := func(to float64, from colour) colour {
		return colour{to / max(least, from.r), to / max(least, from.g), to / max(least, from.b)}
	}
	if !dark {
		return correction{gain: ratio(math.MaxUint8, paper)}
	}
	gain := ratio(darkInk-darkPaper, white.minus(paper))
	return correction{gain, colour{darkPaper - gain.r*paper.r, darkPaper - gain.g*paper.g, darkPaper - gain.b*paper.b}}
}

// spline interpolates smoothly between count evenly spaced colours.
func spline(count int, at float64, value func(int) colour) colour {
	i := min(count-2, int(at))
	t, from, to := at-float64(i), value(i), value(i+1)
	before, after := from.times(2).minus(to), to.times(2).minus(from)
	if i > 0 {
		before = value(i - 1)
	}
	if i+2 < count {
		after = value(i + 2)
	}
	// Catmull and Rom's curve, as a straight line and a bend.
	bend := from.times(2).minus(before).minus(to).times(1 - t).plus(to.times(2).minus(from).minus(after).times(t))
	return from.times(1 - t).plus(to.times(t)).plus(bend.times(t * (1 - t) / 2))
}

// hasLightLines reports whether a board's lines and marks are lighter than its
// cells. That tells a dark theme from a light one in poor light.
func (b *board) hasLightLines() bool {
	var balance float64
	for i, cell := range b.cells {
		for _, o := range []offset{{0, 0}, {0.08, 0.1}, {-0.1, -0.08}, {0.5, 0.3}, {0.3, 0.5}, {-0.5, -0.3}, {-0.3, -0.5}} {
			balance += max(-20, min(20, b.at(cell, o).luma()-b.fills[i].luma()))
		}
	}
	return balance > 0
}

// brightestInk returns the highest level of each channel, but for a few specks.
func (b *board) brightestInk() colour {
	var samples []colour
	for _, cell := range b.cells {
		samples = append(samples, b.samples(cell, mesh(0.2, 7))...)
	}
	return quantileColour(samples, 0.997)
}

// paperAtCrossings returns the colour that bare paper would have where each two lines cross.
func (b *board) paperAtCrossings(dark bool) [][]colour {
	paints := b.paintsUnderEvenLight()
	// Shading, tints and paths all move a cell from the paper towards the ink.
	order := slices.SortedFunc(slices.Values(paints), func(c, d colour) int { return int(math.Copysign(1, d.luma()-c.luma())) })
	if dark {
		slices.Reverse(order)
	}
	bare := middleColour(order[:len(order)/3+1])
	around := make([][]colour, (b.rows+1)*(b.cols+1))
	for i, cell := range b.cells {
		for j, corner := range b.corners[i] {
			at := (cell.Row+j/2)*(b.cols+1) + cell.Col + j%2
			around[at] = append(around[at], corner.minus(paints[i]).plus(bare))
		}
	}
	paper := make([][]colour, b.rows+1)
	for at, colours := range around {
		// The two medians of an even count, since the light slopes between them.
		lower := middleColour(measureColours(colours, func(c colour) colour { return c.times(-1) })).times(-1)
		paper[at/(b.cols+1)] = append(paper[at/(b.cols+1)], lower.plus(middleColour(colours)).times(0.5))
	}
	return paper
}

func measureColours(colours []colour, change func(colour) colour) []colour {
	changed := make([]colour, len(colours))
	for i, c := range colours {
		changed[i] = change(c)
	}
	return changed
}

// paintsUnderEvenLight returns the colours of the cells that best fit the steps
// between them. A step that disagrees with the rest, as one by a pointer does, counts little.
func (b *board) paintsUnderEvenLight() []colour {
	const rounds, trusting, noise, overshoot = 80, 30, 3.5, 1.5
	type link struct {
		from int
		step colour
	}
	links := make([][]link, len(b.cells))
	for _, edge := range b.edges() {
		i, j, step := b.index(edge[0]), b.index(edge[1]), b.step(edge)
		if math.Abs(step.luma()) < noise && step.chroma() < 3*noise {
			step = colour{}
		}
		links[j], links[i] = append(links[j], link{i, step}), append(links[i], link{j, step.times(-1)})
	}
	paints := slices.Clone(b.fills)
	for round := range rounds {
		for i := range paints {
			var pull colour
			var total float64
			for _, l := range links[i] {
				miss, weight := paints[l.from].plus(l.step).minus(paints[i]), 1.0
				if round >= trusting {
					weight = 1 / (1 + miss.dot(miss)/(3*noise*noise))
				}
				pull, total = pull.plus(miss.times(weight)), total+weight
			}
			paints[i] = paints[i].plus(pull.times(overshoot / total))
		}
	}
	return paints
}
