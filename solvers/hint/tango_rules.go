package hint

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// The most ways to fill a line that are easy to compare, and that are worth listing.
const (
	fewPatterns  = 4
	manyPatterns = 12
)

// fill returns the deduction that some cells of a line have one value.
func (t *tango) fill(u int, cells []int, value int8, explain func() (reason []int, why, cause string)) *deduction {
	return &deduction{factsFor(cells, value == 1), len(cells), func() telling {
		reason, why, cause := explain()
		told := telling{
			where: "Look at " + t.units[u].name + ".", why: why, move: t.put(value, cells...),
			clause: cause + " forces " + t.symbolsIn(value, cells), at: t.cell(cells[0]),
		}
		told.Look, told.Reason = t.cells(t.units[u].cells...), t.cells(reason...)
		return told
	}}
}

// acrossSign fills the empty side of a sign.
func (t *tango) acrossSign(i int) *deduction {
	s := t.signs[i]
	from, to := s.a, s.b
	if t.isOpen(from) {
		from, to = to, from
	}
	if t.isOpen(from) || !t.isOpen(to) {
		return nil
	}
	line := from / t.cols
	if s.b-s.a != 1 {
		line = t.rows + from%t.cols
	}
	return t.fill(line, []int{to}, t.value[from]^int8(count(!s.equal)), func() ([]int, string, string) {
		meaning := [...]string{"opposite", "same"}[count(s.equal)]
		return []int{from}, fmt.Sprintf("The %v sign joins the %s in %s to an empty cell, which must hold the %s symbol.",
			s, symbol(t.value[from]), t.place(from), meaning), fmt.Sprintf("the %v sign", s)
	})
}

// noThree fills the last of three cells in a run whose other two are alike.
func (t *tango) noThree(site int) *deduction {
	u, start := site/(t.cols-2), site%(t.cols-2)
	run := t.units[u].cells[start : start+3]
	for i, cell := range run {
		a, b := run[(i+1)%3], run[(i+2)%3]
		if value := t.value[a]; t.isOpen(cell) && value != unknown && value == t.value[b] {
			return t.fill(u, []int{cell}, 1-value, func() ([]int, string, string) {
				how := [...]string{"side by side", "with one cell between them"}[count(i == 1)]
				return []int{a, b}, fmt.Sprintf("It has two %ss %s, and three alike may never be side by side.", symbol(value), how),
					fmt.Sprintf("avoiding three %ss side by side in %s", symbol(value), t.units[u].name)
			})
		}
	}
	return nil
}

// fullCount fills a line that has all its suns or all its moons.
func (t *tango) fullCount(u int) *deduction {
	counts, half := t.tally(u), t.cols/2
	full := int8(slices.Index(counts[:], half))
	if full < 0 || counts[1-full] >= half {
		return nil
	}
	return t.fill(u, t.holding(u, unknown), 1-full, func() ([]int, string, string) {
		all := counted(half, symbol(full))
		return t.holding(u, full), fmt.Sprintf("It already has its %s, and a line is half suns and half moons.", all),
			fmt.Sprintf("%s has its %s, which", t.units[u].name, all)
	})
}

// equalPair fills two empty cells that = joins, from a symbol in line with them.
func (t *tango) equalPair(u int) *deduction {
	line := t.units[u].cells
	for _, s := range t.signsIn[u] {
		if !s.equal || !t.isOpen(s.a) || !t.isOpen(s.b) {
			continue
		}
		first := slices.Index(line, s.a)
		for _, i := range [...]int{first - 1, first + 2} {
			if i < 0 || i >= len(line) || t.isOpen(line[i]) {
				continue
			}
			value := t.value[line[i]]
			return t.fill(u, []int{s.a, s.b}, 1-value, func() ([]int, string, string) {
				return []int{line[i], s.a, s.b}, fmt.Sprintf(
					"Two empty cells joined by = are next to a %s. They are alike, so if they matched it there would be three side by side.",
					symbol(value)), ""
			})
		}
	}
	return nil
}

// signCount fills a line by counting one sun and one moon for each empty pair that × joins.
func (t *tango) signCount(u int) *deduction {
	var paired []int
	for _, s := range t.signsIn[u] {
		if !s.equal && t.isOpen(s.a) && t.isOpen(s.b) && !slices.Contains(paired, s.a) && !slices.Contains(paired, s.b) {
			paired = append(paired, s.a, s.b)
		}
	}
	counts, pairs := t.tally(u), len(paired)/2
	full, rest := int8(slices.Index(counts[:], t.cols/2-pairs)), without(t.holding(u, unknown), paired)
	if pairs == 0 || full < 0 || rest == nil {
		return nil
	}
	return t.fill(u, rest, 1-full, func() ([]int, string, string) {
		return append(t.holding(u, full), paired...), fmt.Sprintf(
			"An empty pair joined by × holds one sun and one moon. With %s and %s already there, all %s of the line are accounted for.",
			counted(pairs, "such pair"), counted(counts[full], symbol(full)), counted(t.cols/2, symbol(full))), ""
	})
}

// sharedByPatterns fills the cells on which all ways to finish a line agree, if
// there are no more ways than most.
func (t *tango) sharedByPatterns(u, most int) *deduction {
	line, patterns := t.units[u].cells, t.patterns(u, most+1, false)
	if len(patterns) == 0 || len(patterns) > most {
		return nil
	}
	var facts []fact
	var cells [2][]int
	for i, cell := range line {
		if value := patterns[0][i]; t.isOpen(cell) && every(patterns, func(p []int8) bool { return p[i] == value }) {
			facts, cells[value] = append(facts, fact{cell, value == 1}), append(cells[value], cell)
		}
	}
	if facts == nil {
		return nil
	}
	return &deduction{facts, len(patterns), func() telling {
		var moves []string
		for value, cells := range cells {
			if cells != nil {
				moves = append(moves, t.put(int8(value), cells...))
			}
		}
		told := telling{where: "Look at " + t.units[u].name + ".", why: t.whyOnly(u, patterns)}
		if len(patterns) > 1 {
			told.why += fmt.Sprintf(" They agree on %s.", counted(len(facts), "empty cell"))
		}
		told.move = fmt.Sprintf("In suns (S) and moons (M), it reads %s. %s", plain.List(mapped(patterns, letters), "or"), strings.Join(moves, " "))
		reason := without(line, t.holding(u, unknown))
		for _, s := range t.signsIn[u] {
			reason = append(reason, s.a, s.b)
		}
		told.Look, told.Reason = t.cells(line...), t.cells(reason...)
		return told
	}}
}

// letters spells a way to fill a line, with S for a sun and M for a moon.
func letters(pattern []int8) string {
	return string(mapped(pattern, func(value int8) byte { return "MS"[value] }))
}

// whyOnly says why a line has no other patterns. It lists those that only a run of three spoils, if they are few.
func (t *tango) whyOnly(u int, patterns [][]int8) string {
	rules, left := spelled(t.cols/2)+" of each symbol", counted(len(patterns), "way")
	if t.signsIn[u] != nil {
		rules += " and its " + oneOrMany(len(t.signsIn[u]), "sign", "signs") + " obeyed"
	}
	all := t.patterns(u, len(patterns)+fewPatterns+1, true)
	spoilt := without(mapped(all, letters), mapped(patterns, letters))
	switch {
	case len(spoilt) == 0:
		return fmt.Sprintf("With %s, it can be finished in only %s.", rules, left)
	case len(spoilt) > fewPatterns:
		return fmt.Sprintf("With %s, it can be finished in only %s without three alike side by side.", rules, left)
	}
	return fmt.Sprintf("With %s, it can be finished in %s. But %s (S is a sun, M a moon) %s three alike side by side, which leaves %s.",
		rules, counted(len(all), "way"), plain.List(spoilt, "and"), oneOrMany(len(spoilt), "has", "have"), left)
}

// patterns returns up to limit ways to finish a line that keep the rules within it.
// With runs, they may have three alike side by side.
func (t *tango) patterns(u, limit int, runs bool) (found [][]int8) {
	line, trial := t.units[u].cells, &tango{t.tangoBoard, slices.Clone(t.value), 0}
	obeyed := func(s sign) bool {
		return trial.isOpen(s.a) || trial.isOpen(s.b) || (trial.value[s.a] == trial.value[s.b]) == s.equal
	}
	breaks := func() bool {
		if runs {
			counts := trial.tally(u)
			return max(counts[0], counts[1]) > t.cols/2
		}
		return trial.breachIn(u) != nil
	}
	var extend func(open []int)
	extend = func(open []int) {
		switch {
		case len(found) == limit || breaks() || !every(t.signsIn[u], obeyed):
		case len(open) == 0:
			found = append(found, mapped(line, func(cell int) int8 { return trial.value[cell] }))
		default:
			for value := range int8(2) {
				trial.value[open[0]] = value
				extend(open[1:])
			}
			trial.value[open[0]] = unknown
		}
	}
	extend(t.holding(u, unknown))
	return found
}
