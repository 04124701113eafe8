package cli

import (
	"cmp"
	"fmt"
	"iter"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// joinScreenshots makes one job of each run of Crossclimb pictures, since the
// game shows one clue at a time. Other jobs pass unchanged.
func (a *App) joinScreenshots(jobs iter.Seq[*job]) iter.Seq[*job] {
	return func(yield func(*job) bool) {
		var joined *job
		flush := func() bool {
			j := joined
			if joined = nil; j == nil {
				return true
			}
			if rows := missingRows(j.puzzle.(*puzzle.Crossclimb)); len(rows) > 0 && j.err == nil {
				a.warn("the clue is missing for %s (%s); take a screenshot with each row active, and give them all at once",
					plain.Count(len(rows), "row"), plain.List(rows, "and"))
			}
			return yield(j)
		}
		for j := range jobs {
			shown, ok := j.puzzle.(*puzzle.Crossclimb)
			switch {
			case !ok || j.shot == nil || j.sighting != nil || j.err != nil:
				if !flush() || !yield(j) {
					return
				}
			case joined == nil:
				joined = j
			case joined.err == nil:
				joined.source, joined.readTime = "", joined.readTime+j.readTime
				if err := addClues(joined.puzzle.(*puzzle.Crossclimb), shown); err != nil {
					joined.err = withKind(kindBadInput, fmt.Errorf("%s%w; give screenshots of one puzzle, taken before any row was moved", j.prefix(), err))
				}
			}
		}
		flush()
	}
}

// addClues adds what another screenshot shows to p.
func addClues(p, shown *puzzle.Crossclimb) error {
	if shown.Length != p.Length {
		return fmt.Errorf("the words have %d letters here, but %d before", shown.Length, p.Length)
	}
	for i, clue := range shown.Clues {
		// Two readings of one clue may differ by a letter.
		if clue == "" || plain.Nearest(clue, p.Clues) != "" {
			continue
		}
		if p.Clues[i] != "" {
			return fmt.Errorf("row %d has another clue than before", i+1)
		}
		p.Clues[i] = clue
	}
	p.EndsClue = cmp.Or(p.EndsClue, shown.EndsClue)
	return nil
}
