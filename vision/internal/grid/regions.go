package grid

import (
	"image/color"
	"maps"
	"math"
	"slices"

	"agentsolve/puzzle"
)

// A division is a board's cells sorted into regions, by their borders and their colours.
type division struct {
	*board
	lightLines bool // as under an extension that darkens pages
	edges      []puzzle.Pair
	paints     []colour
	// steps holds the change of colour across each edge, whatever the light.
	steps []float64
	// hefts says which edges are borders. It is nil if the lines are all alike.
	hefts []heft
	// labels holds each cell's region: the index of one of its cells.
	labels []int
}

// A heft says whether a line is a border between regions.
type heft int

const (
	unclear heft = iota
	thin
	thick
)

const (
	// minRecolouring is a change of colour that neither noise nor light explains.
	minRecolouring = 25

	// minRegionGap is half the distance between the closest two colours that the game
	// uses for regions.
	minRegionGap = 17

	// minClearGap is the least that tells two flat colours apart in a clean picture.
	minClearGap = 6

	// The cell under the pointer keeps about 80% of its brightness.
	minHoverShade, maxHoverShade = 0.7, 0.92
	maxHoverError                = 18
)

// divide sorts the cells into a number of regions. It joins the neighbours of one
// colour that no border parts. While that leaves
// too many pieces, it joins the two most alike, since a region may be in several.
// It returns the cells to check if the picture does not clearly show that many regions.
func divide(b *board, paints []colour, lightLines bool, regions int) (d *division, doubtful []puzzle.Cell, distinct bool) {
	d = &division{board: b, lightLines: lightLines, edges: b.edges(), paints: paints, labels: make([]int, len(b.cells))}
	for i := range d.labels {
		d.labels[i] = i
	}
	d.steps = measure(d.edges, func(edge puzzle.Pair) float64 {
		return min(b.step(edge).distance(colour{}), paints[b.index(edge[0])].distance(paints[b.index(edge[1])]))
	})
	d.hefts = d.weighLines()
	noise := quantile(slices.Clone(d.steps), 0.3)
	for i, edge := range d.edges {
		if d.hefts == nil && d.steps[i] < max(minClearGap/2, 2*noise) || d.heftOf(i) == thin && d.steps[i] < max(minRegionGap*0.7, 3*noise) {
			d.join(b.index(edge[0]), b.index(edge[1]))
		}
	}
	widest := -1.0 // of the differences that were taken for noise
	for len(d.pieces()) > regions {
		i, j, gap := d.closest()
		if math.IsInf(gap, 1) {
			break
		}
		widest = max(widest, gap)
		d.join(i, j)
	}
	doubtful = d.disagreements()
	distinct = len(d.pieces()) == regions && len(doubtful) == 0
	// Where colour decided, it must have left no doubt.
	if _, _, gap := d.closest(); widest >= 0 || d.hefts == nil {
		distinct = distinct && gap > max(minClearGap, 1.5*widest, 4*noise) && widest < 2*minRegionGap && !d.lacksBorder()
	}
	return d, doubtful, distinct
}

// weighLines tells the thick lines from the thin ones. It returns nil unless they fall
// into two clear groups, and the thick ones lie where the colour changes: rescaling
// also makes some hairlines twice as heavy as others.
func (d *division) weighLines() []heft {
	const minRatio, margin, maxUnclear, maxAstray = 1.4, 0.12, 0.1, 0.15
	weights := measure(d.edges, d.borderWeight)
	// The two groups' medians settle in a few rounds, as the two means of k-means do.
	sorted := slices.Sorted(slices.Values(weights))
	light, heavy := sorted[len(sorted)/5], sorted[len(sorted)-d.rows]
	for range 4 {
		split, _ := slices.BinarySearch(sorted, (light+heavy)/2)
		light, heavy = sorted[split/2], sorted[(split+len(sorted)-1)/2]
	}
	if heavy < minRatio*light {
		return nil
	}
	hefts := make([]heft, len(weights))
	var atChanges, elsewhere []heft
	for i, weight := range weights {
		if along := (weight - light) / (heavy - light); along > 0.5+margin {
			hefts[i] = thick
		} else if along < 0.5-margin {
			hefts[i] = thin
		}
		if d.steps[i] > minRecolouring {
			atChanges = append(atChanges, hefts[i])
		} else {
			elsewhere = append(elsewhere, hefts[i])
		}
	}
	is := func(want heft) func(heft) bool { return func(h heft) bool { return h == want } }
	if share(elsewhere, is(unclear)) > maxUnclear || len(atChanges) > d.rows && share(atChanges, is(thin)) > maxAstray {
		return nil
	}
	return hefts
}

// heftOf returns how heavy the line on an edge is, by the edge's index.
func (d *division) heftOf(edge int) heft {
	if d.hefts == nil {
		return unclear
	}
	return d.hefts[edge]
}

// borderWeight returns how wide the line on an edge would be, in cells, if it were of full ink.
func (d *division) borderWeight(edge puzzle.Pair) float64 {
	const reach, least = 0.1, 0.008
	ink := 0.0
	if d.lightLines {
		ink = math.MaxUint8
	}
	return max(least, median(measure([]float64{-0.27, 0, 0.27}, func(along float64) float64 {
		section := d.crossSection(edge, reach, along)
		sides := [2]float64{d.onEdge(edge, -0.15, along).luma(), d.onEdge(edge, 0.15, along).luma()}
		var total float64
		for i, c := range section {
			side := sides[0] + (sides[1]-sides[0])*max(0, min(1, float64(i-len(section)/2)+0.5))
			total += 1 - math.Abs(c.luma()-ink)/max(20, math.Abs(side-ink))
		}
		return 2 * reach * total / float64(len(section)-1)
	})))
}

// join puts the regions of two cells together.
func (d *division) join(i, j int) {
	kept, lost := d.labels[i], d.labels[j]
	for at, label := range d.labels {
		if label == lost {
			d.labels[at] = kept
		}
	}
}

// pieces returns the labels in use.
func (d *division) pieces() []int { return slices.Compact(slices.Sorted(slices.Values(d.labels))) }

// paintsOf returns the colours of the cells that have a label.
func (d *division) paintsOf(label int) []colour {
	var colours []colour
	for i, paint := range d.paints {
		if d.labels[i] == label {
			colours = append(colours, paint)
		}
	}
	return colours
}

// closest returns the two pieces that are most likely one region, and how far their
// colours differ. Neighbours are compared where they meet, and a border parts them for good.
func (d *division) closest() (first, second int, gap float64) {
	meetings, parted := map[[2]int][]float64{}, map[[2]int]bool{}
	for i, edge := range d.edges {
		a, b := d.labels[d.index(edge[0])], d.labels[d.index(edge[1])]
		if pair := [2]int{min(a, b), max(a, b)}; a != b {
			meetings[pair] = append(meetings[pair], d.steps[i])
			parted[pair] = parted[pair] || d.heftOf(i) == thick
		}
	}
	pieces := d.pieces()
	paints, lone := make([]colour, len(pieces)), make([]bool, len(pieces))
	for i, label := range pieces {
		all := d.paintsOf(label)
		paints[i], lone[i] = middleColour(all), len(all) == 1
	}
	gap = math.Inf(1)
	for i, a := range pieces {
		for j, b := range pieces[:i] {
			steps, meet := meetings[[2]int{b, a}]
			if parted[[2]int{b, a}] {
				continue
			}
			apart := paints[i].distance(paints[j])
			if meet {
				apart = median(steps)
			}
			if meet && (lone[i] && d.isHovered(a, paints[j]) || lone[j] && d.isHovered(b, paints[i])) {
				apart = min(apart, minRegionGap/2)
			}
			if apart < gap {
				first, second, gap = a, b, apart
			}
		}
	}
	return first, second, gap
}

// isHovered reports whether a cell has a region's colour under the pointer. That
// shades it right into its corners, as a finger's dot does not.
func (d *division) isHovered(cell int, region colour) bool {
	paint := d.paints[cell]
	if share(d.samples(d.cells[cell], mirrored(offset{0.37, 0.37})), func(c colour) bool { return c.distance(paint) < minRecolouring }) < 0.75 {
		return false
	}
	if d.lightLines {
		paint, region = paint.lightnessInverted(), region.lightnessInverted()
	}
	kept := paint.dot(region) / region.dot(region)
	return kept > minHoverShade && kept < maxHoverShade && paint.distance(region.times(kept)) < maxHoverError
}

// disagreements returns the cells beside each border or change of colour that lies within a region.
func (d *division) disagreements() []puzzle.Cell {
	var cells []puzzle.Cell
	for i, edge := range d.edges {
		a, b := d.index(edge[0]), d.index(edge[1])
		recoloured := d.steps[i] > minRecolouring && !d.isHovered(a, d.paints[b]) && !d.isHovered(b, d.paints[a])
		if d.labels[a] == d.labels[b] && (recoloured || d.heftOf(i) == thick) {
			cells = append(cells, edge[:]...)
		}
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// lacksBorder reports whether two regions meet along thin lines only, though others have borders.
func (d *division) lacksBorder() bool {
	bordered := map[[2]int]bool{}
	for i, edge := range d.edges {
		a, b := d.labels[d.index(edge[0])], d.labels[d.index(edge[1])]
		if pair := [2]int{min(a, b), max(a, b)}; a != b {
			bordered[pair] = bordered[pair] || d.heftOf(i) != thin
		}
	}
	return slices.Contains(slices.Collect(maps.Values(bordered)), false)
}

// hasWholeBorders reports whether every border runs from side to side, as those of a
// Sudoku's boxes and of a table do.
func (d *division) hasWholeBorders() bool {
	hefts := map[puzzle.Cell][]heft{}
	for i, edge := range d.edges {
		hefts[lineOf(edge)] = append(hefts[lineOf(edge)], d.heftOf(i))
	}
	for _, line := range hefts {
		if slices.Contains(line, thick) && slices.Contains(line, thin) {
			return false
		}
	}
	return true
}

// colours returns the colour of each cell's region, or nil if two regions look alike.
func (d *division) colours() map[puzzle.Cell]color.RGBA {
	paints := map[int]colour{}
	for _, label := range d.pieces() {
		paint := middleColour(d.paintsOf(label))
		for _, other := range paints {
			if other.distance(paint) < minRegionGap {
				return nil
			}
		}
		paints[label] = paint
	}
	colours := map[puzzle.Cell]color.RGBA{}
	for i, cell := range d.cells {
		colours[cell] = paints[d.labels[i]].opaque()
	}
	return colours
}
