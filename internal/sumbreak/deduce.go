package sumbreak

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// The deductions never ask the search. They rest on one fact: a cell's number only
// ever grows, so a tile can't wait for a larger neighbour to come down to it.

// The techniques, besides hint.WhatIf and hint.Trial.
const (
	lastPair    = "last-pair"
	deadEnd     = "dead-end"
	onlyPartner = "only-partner"
	onlyMove    = "only-move"
)

// mostForced is the longest chain of forced moves that counts as a reason.
const mostForced = 4

// name says which tile a cell holds, as a player would.
func (b *Board) name(c puzzle.Cell) string {
	return fmt.Sprintf("the %v in %s", b.at(c), hint.Place(c))
}

// after returns the board after a move, or nil if that is not legal.
func (b *Board) after(m move) *Board {
	if next := b.clone(); next.play(m) == nil {
		return next
	}
	return nil
}

// partners returns the neighbours that a tile could ever merge with first.
func (b *Board) partners(c puzzle.Cell) []puzzle.Cell {
	return slices.DeleteFunc(b.neighbours(c), func(n puzzle.Cell) bool {
		return b.at(c).isNumber() && b.at(n).isNumber() && b.at(n).Number > b.at(c).Number
	})
}

// plainlyLost says why no move can save the game, if that shows at a glance.
func (b *Board) plainlyLost() (why string, cells []puzzle.Cell) {
	if apart := b.cutOff(); len(apart) == 1 {
		return b.name(apart[0]) + " is cut off", apart
	} else if apart != nil {
		return "the tiles round " + b.name(apart[0]) + " are cut off from the rest", apart
	}
	tiles := b.tiles()
	for _, c := range tiles {
		if len(tiles) > 1 && len(b.partners(c)) == 0 {
			return b.name(c) + " has only larger numbers beside it", []puzzle.Cell{c}
		}
	}
	return "", nil
}

// lostAfter says how a legal move loses the game within so many forced moves, or returns "".
func (b *Board) lostAfter(m move, forced int) string {
	now, chain := b.after(m), ""
	for ; ; forced-- {
		if why, _ := now.plainlyLost(); why != "" {
			return chain + why
		}
		if forced == 0 {
			return ""
		}
		_, next, found := now.forcedMerge(0)
		if !found {
			return ""
		}
		chain += fmt.Sprintf("%s must go %s, then ", now.name(next.from), next.direction())
		now = now.after(next)
	}
}

// deduce returns the easiest move that is sure to keep a winnable game so, with its reason.
func (b *Board) deduce() (step hint.Step, m move, found bool) {
	if tiles := b.tiles(); len(tiles) == 2 {
		m = move{tiles[0], tiles[1]}
		return hint.Step{Technique: lastPair, Look: tiles, Why: "Only two tiles are left, and they merge either way."}, m, b.after(m) != nil
	}
	if step, m, found = b.forcedMerge(0); found {
		return step, m, true
	}
	if step, m, found = b.onlyMove(); found {
		return step, m, true
	}
	for forced := 1; forced <= mostForced && !found; forced++ {
		step, m, found = b.forcedMerge(forced)
		step.Technique = hint.WhatIf
	}
	return step, m, found
}

// forcedMerge finds a number whose only partner equals it now. The two must merge
// before either does anything else, and one of the two ways may lose the game.
func (b *Board) forcedMerge(forced int) (step hint.Step, m move, found bool) {
	tiles := b.tiles()
	slices.SortStableFunc(tiles, func(x, y puzzle.Cell) int { return len(b.neighbours(x)) - len(b.neighbours(y)) })
	for _, c := range tiles {
		partners := b.partners(c)
		if len(partners) != 1 || !b.at(c).isNumber() || b.at(partners[0]) != b.at(c) || b.after(move{c, partners[0]}) == nil {
			continue
		}
		step.Look = []puzzle.Cell{c, partners[0]}
		if len(b.neighbours(c)) == 1 {
			step.Technique = deadEnd
			step.Why = fmt.Sprintf("Its only neighbour is %s too. They must merge before that one grows, and not in the dead end.", plain.A(b.at(c)))
			return step, move{c, partners[0]}, true
		}
		for _, wrong := range []move{{partners[0], c}, {c, partners[0]}} {
			if why := b.lostAfter(wrong, forced); why != "" {
				step.Technique = onlyPartner
				step.Why = fmt.Sprintf("Its other neighbours are larger, so it must merge with the %v beside it. If they merge in %s, then %s.",
					b.at(c), hint.Place(wrong.to), why)
				return step, move{wrong.to, wrong.from}, true
			}
		}
	}
	return hint.Step{}, move{}, false
}

// onlyMove finds the one move that does not plainly lose, if there are few to try.
func (b *Board) onlyMove() (step hint.Step, m move, found bool) {
	const mostToTry = 4
	var legal []move
	for _, from := range b.tiles() {
		for _, to := range b.neighbours(from) {
			if combined(b.at(from), b.at(to)) > 0 && len(legal) <= mostToTry && b.after(move{from, to}) != nil {
				legal = append(legal, move{from, to})
			}
		}
	}
	if len(legal) > mostToTry {
		return step, m, false
	}
	reasons := []string{fmt.Sprintf("Only %d moves can be made.", len(legal))}
	for _, tried := range legal {
		if why := b.lostAfter(tried, 0); why != "" {
			reasons = append(reasons, fmt.Sprintf("If %s goes %s, then %s.", b.name(tried.from), tried.direction(), why))
		} else {
			m = tried
		}
	}
	look := []puzzle.Cell{m.from, m.to}
	slices.SortFunc(look, func(x, y puzzle.Cell) int { return x.Row + x.Col - y.Row - y.Col }) // The order must not give the move away.
	return hint.Step{Technique: onlyMove, Look: look, Why: strings.Join(reasons, " ")}, m, len(reasons) == len(legal) && len(legal) > 0
}
