package hint

import (
	"fmt"
	"math/bits"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// mostZipCells is the area of the largest Zip board.
const mostZipCells = 12 * 12

// A roomSet holds rooms as bits. A room is a largest group of pieces that have no
// number and that open ways join. From one number to the next, the path stays in one room.
type roomSet [3]uint64

func (r *roomSet) add(room uint8)     { r[room/64] |= 1 << (room % 64) }
func (r roomSet) has(room uint8) bool { return r[room/64]>>(room%64)&1 != 0 }

// breachOfRoutes finds two numbers in a row that can no longer be joined, or a room
// that the path can't visit between any two. Open holds each cell's open ways.
func (z *zip) breachOfRoutes(open *[mostZipCells]uint8) *deduction {
	room, rooms := z.rooms(open)
	// By number: the rooms that its loose ends open into, and whether it is joined
	// to the next number or can be by a single link.
	var opens [mostZipCells + 1]roomSet
	var loose, beside [mostZipCells + 1]bool
	for cell, at := range z.at {
		if at.wanted == 0 || at.nearest == 0 {
			continue
		}
		if far := z.at[at.far].nearest; at.nearest >= far {
			loose[at.nearest] = true
		}
		for way := range eachBit(uint32(open[cell])) {
			next := cell + z.stride[way]
			if other := z.at[next].nearest; other == 0 {
				opens[at.nearest].add(room[next])
			} else {
				beside[min(at.nearest, other)] = true
			}
		}
	}
	var visited roomSet
	for number := 1; number < z.last(); number++ {
		if !loose[number] {
			continue
		}
		var shared roomSet
		for i := range shared {
			shared[i] = opens[number][i] & opens[number+1][i]
			visited[i] |= shared[i]
		}
		if shared == (roomSet{}) && !beside[number] {
			return broken("number-order", func() ([]puzzle.Cell, string) {
				return z.cells(z.stops[number], z.stops[number+1]), fmt.Sprintf(
					"every route from %d to %d is blocked by the line or by other numbers", number, number+1)
			})
		}
	}
	for r := uint8(1); r <= rooms; r++ {
		if !visited.has(r) {
			return broken("no-cut-off", func() ([]puzzle.Cell, string) {
				cells := filtered(upTo(z.area()), func(cell int) bool { return room[cell] == r })
				return z.tellCutOff(cells, filtered(upTo(z.last()+1), func(number int) bool { return opens[number].has(r) }))
			})
		}
	}
	return nil
}

// tellCutOff says why the path can't visit a room, given the ends of its pieces and the numbers that lead into it.
func (z *zip) tellCutOff(ends, numbers []int) ([]puzzle.Cell, string) {
	cells := z.cells(slices.Concat(mapped(ends, z.piece)...)...)
	what := "the area round " + Place(cells[0])
	if len(cells) == 1 {
		what = Place(cells[0])
	}
	switch len(numbers) {
	case 0:
		return cells, what + " is cut off from every number"
	case 1:
		return cells, fmt.Sprintf("%s is cut off from every number but %d, so a line that went in would have no way on", what, numbers[0])
	}
	return cells, fmt.Sprintf("%s leads only to %s, so a line through it would close a loop or join numbers out of order",
		what, plain.List(numbers, "and"))
}

// rooms numbers the rooms from 1, and gives each end of a piece with no number its room.
func (z *zip) rooms(open *[mostZipCells]uint8) (room [mostZipCells]uint8, rooms uint8) {
	var stack [mostZipCells]uint8
	for first, at := range z.at {
		if at.wanted == 0 || at.nearest != 0 || room[first] != 0 {
			continue
		}
		rooms++
		room[first], stack[0] = rooms, uint8(first)
		for depth := 1; depth > 0; {
			depth--
			cell := int(stack[depth])
			if far := z.at[cell].far; room[far] == 0 {
				room[far], stack[depth] = rooms, far
				depth++
			}
			for rest := open[cell]; rest != 0; rest &= rest - 1 {
				if next := cell + z.stride[bits.TrailingZeros8(rest)]; room[next] == 0 && z.at[next].nearest == 0 {
					room[next], stack[depth] = rooms, uint8(next)
					depth++
				}
			}
		}
	}
	return room, rooms
}
