package grid

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// minOdds is the least likelihood, relative to the best, at which another way
// to read something is plausible. Anything with no such rival is sure, and is
// never changed to make a board solvable.
const minOdds = 0.01

// An observation is what a reader saw on a board, doubts included.
type observation struct {
	account
	// features are the things read, such as a cell's digit or an edge's sign.
	features []feature
	// build makes the puzzle from one value for each feature.
	build func(values []int) puzzle.Board
	// entries are the player's marks, in reading order.
	entries []int
	// colours are those by which a player would name a cell's region or clue.
	colours map[puzzle.Cell]color.RGBA
	// distinct says that no two features share a positive value.
	distinct bool
	// manyAnswers says that the game's puzzles need not have just one answer.
	manyAnswers bool
	// provesWhole says that a shaved board is all there if it passes for a puzzle:
	// no part of one of the game's boards would, or its frame's corners show.
	provesWhole bool
	// edgeless says that neither that nor the picture shows the board to be whole.
	edgeless bool
	// hasPaths says that the player draws coloured bands through the cells.
	hasPaths bool
	// flaw, if set, is why the board must be refused whatever it reads as.
	flaw string
	// flawed are the cells in which the flaw shows.
	flawed []puzzle.Cell
	// cure is the setting, if any, that would remove the flaw.
	cure setting.Name
	// advice, if set, is added to a refusal.
	advice string
}

// showsPath reports whether the player has drawn a path.
func (s *observation) showsPath() bool { return s.hasPaths && slices.Max(s.entries) > 0 }

// A feature is one thing on a board, with the values that it may have.
type feature struct {
	cells   []puzzle.Cell
	options []option // likeliest first, and never empty
	// objections are values among those that may contest a reading, but never make one.
	objections []int
}

// An option is a value and the belief in it.
type option struct {
	value int
	p     float64
}

func likelierFirst(a, b option) int { return cmp.Compare(b.p, a.p) }

func sure(value int) []option { return []option{{value, 1}} }

// probably returns the options of something that is partly hidden. Its two rivals
// are plausible, but too unlikely to contest a reading that has the same answer.
func probably(value, rival, other int) []option {
	return []option{{value, 0.8}, {rival, 0.1}, {other, 0.1}}
}

// either returns the options of a measurement that means low when under a
// threshold and high when over it. It is in doubt within a margin of it.
func either(low, high int, measured, threshold, margin float64) []option {
	odds := math.Pow(minOdds, max(-2, min(2, (measured-threshold)/margin)))
	return []option{{low, odds / (1 + odds)}, {high, 1 / (1 + odds)}}
}

// weighted returns the options with their beliefs multiplied.
func weighted(options []option, by float64) []option {
	scaled := slices.Clone(options)
	for i := range scaled {
		scaled[i].p *= by
	}
	return scaled
}

// add records a feature of some cells, keeping its plausible options.
func (s *observation) add(options []option, cells ...puzzle.Cell) {
	options = slices.SortedStableFunc(slices.Values(options), likelierFirst)
	best := options[0].p
	options = slices.DeleteFunc(options, func(o option) bool { return o.p < minOdds*best })
	s.features = append(s.features, feature{cells: cells, options: options})
}

// lastResort gives the latest feature one more value, which is tried only when
// no plausible reading makes a proper puzzle.
func (s *observation) lastResort(value int) {
	f := &s.features[len(s.features)-1]
	f.options = append(f.options, option{value, f.options[0].p * minOdds * minOdds})
}

// objection gives the latest feature one more value. It is never accepted, but the
// board is refused if it makes a proper puzzle with another answer.
func (s *observation) objection(value int) {
	const odds = 0.1
	f := &s.features[len(s.features)-1]
	f.options, f.objections = append(f.options, option{value, f.options[0].p * odds}), append(f.objections, value)
	slices.SortStableFunc(f.options, likelierFirst)
}

// isObjection reports whether a variant has a value that [observation.objection] added.
func (s *observation) isObjection(v variant) bool {
	for i, f := range s.features {
		if slices.Contains(f.objections, v.values[i]) {
			return true
		}
	}
	return false
}

// A variant is one way to settle every doubt of an observation.
type variant struct {
	values []int
	odds   float64 // relative to taking each feature's likeliest option
}

// likeliest returns each feature's best value.
func (s *observation) likeliest() []int {
	values := make([]int, len(s.features))
	for i, f := range s.features {
		values[i] = f.options[0].value
	}
	return values
}

// variants returns up to limit ways to settle the doubts, likeliest first.
func (s *observation) variants(limit int) []variant {
	settled := make([]int, len(s.features))
	var open []int
	for i, f := range s.features {
		if len(f.options) == 1 {
			settled[i] = f.options[0].value
		} else {
			open = append(open, i)
		}
	}
	beam := []variant{{settled, 1}}
	for _, i := range open {
		beam = s.branch(beam, i)
		beam = beam[:min(len(beam), limit)]
	}
	return beam
}

// branch gives each variant every option of one feature.
func (s *observation) branch(beam []variant, index int) []variant {
	options := s.features[index].options
	var next []variant
	for _, v := range beam {
		for _, o := range options {
			if s.distinct && o.value > 0 && slices.Contains(v.values, o.value) {
				continue
			}
			values := slices.Clone(v.values)
			values[index] = o.value
			next = append(next, variant{values, v.odds * o.p / options[0].p})
		}
	}
	slices.SortStableFunc(next, func(a, b variant) int { return cmp.Compare(b.odds, a.odds) })
	return next
}

// cellsWhere returns, in reading order, the cells of the features that pass a
// test of their index.
func (s *observation) cellsWhere(passes func(index int) bool) []puzzle.Cell {
	var cells []puzzle.Cell
	for i, f := range s.features {
		if passes(i) {
			cells = append(cells, f.cells...)
		}
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// doubtful returns the cells of the features that are not sure.
func (s *observation) doubtful() []puzzle.Cell {
	return s.cellsWhere(func(i int) bool { return len(s.features[i].options) > 1 })
}
