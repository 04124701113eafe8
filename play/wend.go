package play

import (
	"slices"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// wendMoves drags through each word that is not traced yet. A wrong trace gives way
// to the word that crosses it.
func wendMoves(p position) Plan {
	words := make([][]puzzle.Cell, len(p.answer))
	for i, path := range p.answer {
		for _, index := range path {
			words[i] = append(words[i], p.cell(index))
		}
	}
	// Two words in like colours may share a mark, so a mark is wrong only if it
	// covers part of a word.
	wrong := map[int]bool{0: true}
	for _, word := range words {
		if slices.ContainsFunc(word, func(c puzzle.Cell) bool { return p.entry(c) != p.entry(word[0]) }) {
			for _, c := range word {
				wrong[p.entry(c)] = true
			}
		}
	}
	var plan Plan
	for _, word := range words {
		if wrong[p.entry(word[0])] {
			plan = append(plan, p.dragThrough(word...))
		}
	}
	return plan
}

// recallWend keeps the lengths, whose pale tiles fill with letters during play.
func recallWend(known puzzle.Puzzle, options *vision.Options) {
	options.Lengths = known.(*puzzle.Wend).Lengths
}
