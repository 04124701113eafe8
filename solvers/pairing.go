package solvers

import "math/bits"

// A pairing holds, for each member of one set, a mask of its possible partners
// in another set of the same size. No two members may share a partner.
type pairing [maxQueens]uint32

// narrow removes the partners that are in no complete pairing of the given
// members, and reports whether there is one. It is Régin's all-different filter.
func (p *pairing) narrow(members uint32) bool {
	m := matcher{options: p}
	for member := range eachBit(members) {
		if m.seen = 0; !m.seat(member) {
			return false
		}
	}
	// A member can have another's partner only if the swaps that this sets off
	// can come round to the partner that it gave up.
	var reach pairing
	for partner := range eachBit(m.taken) {
		reach[partner] = p[m.holder[partner]]
	}
	for via := range eachBit(m.taken) {
		for from := range eachBit(m.taken) {
			reach[from] |= reach[via] * (reach[from] >> via & 1)
		}
	}
	for own := range eachBit(m.taken) {
		options := &p[m.holder[own]]
		for other := range eachBit(*options) {
			*options &^= (^reach[other] >> own & 1) << other
		}
	}
	return true
}

// A matcher finds one complete pairing by augmenting paths.
type matcher struct {
	options     *pairing
	holder      [maxQueens]int // by partner
	taken, seen uint32
}

// seat finds member a partner, moving others to new ones if it must.
func (m *matcher) seat(member int) bool {
	if free := m.options[member] &^ m.taken; free != 0 {
		m.taken |= free & -free
		m.holder[bits.TrailingZeros32(free)] = member
		return true
	}
	unseen := m.options[member] &^ m.seen
	m.seen |= unseen
	for partner := range eachBit(unseen) {
		if m.seat(m.holder[partner]) {
			m.holder[partner] = member
			return true
		}
	}
	return false
}
