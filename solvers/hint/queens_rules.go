package hint

import (
	"fmt"
	"slices"
)

// lastCell puts a queen in a unit's one free cell.
func (q *queens) lastCell(u int) *deduction {
	if q.free[u] != 1 || q.crowned[u] {
		return nil
	}
	cell, name := q.freeIn(u)[0], q.units[u].name
	return &deduction{[]fact{{cell, true}}, len(q.units[u].cells), func() telling {
		told := telling{
			where:  "Look at " + name + ".",
			why:    "It needs a queen, and has only one cell left that is not ruled out.",
			move:   "Put a queen in " + q.place(cell) + ".",
			clause: name + " has one cell left, so its queen is in " + q.place(cell), at: q.cell(cell),
		}
		if len(q.units[u].cells) == 1 {
			told.why = "It needs a queen, and has only one cell."
		}
		if after(q, fact{cell, true}).progress() > q.known+1 {
			told.move += " That rules out the rest of its row, column and region, and the cells that it touches."
		}
		told.Look = q.cells(q.units[u].cells...)
		told.Reason = told.Look
		return told
	}}
}

// confined finds a region whose free cells lie in one line, or the reverse.
func (q *queens) confined(u int) *deduction {
	if q.free[u] < 2 {
		return nil
	}
	for kind := range kinds {
		if within := q.spread(u, kind); kind != u/q.rows && within&(within-1) == 0 {
			if d := q.useUp(pairing{u / q.rows, kind}, 1<<(u%q.rows), within); d != nil {
				return d
			}
		}
	}
	return nil
}

// A pairing is a kind of unit whose free cells lie within units of another kind.
type pairing struct{ inner, outer int }

var queensPairings = []pairing{{areaKind, rowKind}, {areaKind, columnKind}, {rowKind, areaKind}, {columnKind, areaKind}}

// confinedTogether finds so many regions whose free cells lie in as many lines, or the reverse.
func (q *queens) confinedTogether(p pairing, size int) (found *deduction) {
	spreads := mapped(upTo(q.rows), func(i int) uint32 { return q.spread(p.inner*q.rows+i, p.outer) })
	confinedSet(spreads, size, func(inner, outer uint32) bool {
		found = q.useUp(p, inner, outer)
		return found != nil
	})
	return found
}

// spread returns, as bits, the units of a kind in which u has free cells.
func (q *queens) spread(u, kind int) (units uint32) {
	for _, cell := range q.units[u].cells {
		if q.isOpen(cell) {
			units |= 1 << (q.unitsOf[cell][kind] - kind*q.rows)
		}
	}
	return units
}

// useUp crosses out the cells of the outer units that are in none of the inner
// ones, whose queens use the outer ones up.
func (q *queens) useUp(p pairing, inner, outer uint32) *deduction {
	var crossed, reason []int
	for i := range eachBit(outer) {
		for _, cell := range q.units[p.outer*q.rows+i].cells {
			switch {
			case !q.isOpen(cell):
			case inner>>(q.unitsOf[cell][p.inner]-p.inner*q.rows)&1 == 0:
				crossed = append(crossed, cell)
			default:
				reason = append(reason, cell)
			}
		}
	}
	if crossed == nil {
		return nil
	}
	effort := len(reason) + q.rows*count(p.inner != areaKind)
	return &deduction{factsFor(crossed, false), effort, func() telling {
		told := q.tellUsedUp(p, bitsOf(inner), bitsOf(outer), len(crossed))
		told.Reason, told.at = q.cells(reason...), q.cell(crossed[0])
		return told
	}}
}

func (q *queens) tellUsedUp(p pairing, inner, outer []int, crossed int) telling {
	inside, around, size := q.nameAll(p.inner, inner), q.nameAll(p.outer, outer), len(inner)
	noun := [kinds]string{"row", "column", "region"}[p.outer]
	told := telling{
		technique: oneOrMany(size, "line-in-region", "lines-in-regions"),
		where:     "Look at " + inside + ".",
		why:       fmt.Sprintf("Its free cells all lie in %s, so its queen will be there, and no other queen can be in that %s.", around, noun),
		move:      fmt.Sprintf("Cross out the %s of %s outside %s.", counted(crossed, "free cell"), around, inside),
		clause:    fmt.Sprintf("the free cells of %s all lie in %s, which rules out the rest of that %s", inside, around, noun),
	}
	if size > 1 {
		told.why = fmt.Sprintf("Their free cells all lie in %s. Their %s will fill those %s, so no other queen can be there.",
			around, counted(size, "queen"), counted(size, noun))
	}
	if p.inner == areaKind {
		told.technique = oneOrMany(size, "region-in-line", "regions-in-lines")
	}
	for _, i := range inner {
		told.Look = append(told.Look, q.cells(q.units[p.inner*q.rows+i].cells...)...)
	}
	return told
}

// nameAll names units of one kind: "rows 2 and 3", "the green and blue regions".
func (q *queens) nameAll(kind int, indexes []int) string {
	if kind != areaKind {
		return numbered([...]string{"row", "column"}[kind], indexes...)
	}
	return named("region", mapped(indexes, func(i int) tag { return q.regions[i] })...)
}

// wipeOut crosses out the cells from which a queen would attack all of a unit's free cells.
func (q *queens) wipeOut(u int) *deduction {
	if q.crowned[u] {
		return nil
	}
	free, name := q.freeIn(u), q.units[u].name
	var crossed []int
	for cell := range q.value {
		if q.isOpen(cell) && !slices.Contains(q.unitsOf[cell][:], u) && every(free, func(other int) bool { return q.attacks(cell, other) }) {
			crossed = append(crossed, cell)
		}
	}
	if crossed == nil {
		return nil
	}
	return &deduction{factsFor(crossed, false), 2*len(free) + count(u/q.rows != areaKind), func() telling {
		told := telling{
			where: "Look at " + name + ", and the cells near it.",
			why: fmt.Sprintf("Its queen must be in one of its %s. So no other queen can stand where it would rule out %s, by touching or by sharing a row, column or region.",
				counted(len(free), "free cell"), oneOrMany(len(free)-1, "both", "all of them")),
			move: "Cross out " + q.places(crossed) + ".",
		}
		told.Look, told.Reason = q.cells(q.units[u].cells...), q.cells(free...)
		return told
	}}
}
