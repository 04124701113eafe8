package hint

import (
	"context"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A solution is a board's answer, found when it is first needed.
type solution struct {
	board puzzle.Board
	solvers.Solution
}

func (s *solution) find(ctx context.Context) (err error) {
	if s.Answer == nil {
		s.Solution, err = solvers.Solve(ctx, s.board, solvers.Native)
	}
	return err
}

// A play is one thing that a player has put on the board: a mark, a link or a patch.
type play struct {
	puzzle.Position
	// cells are those to point at if it is wrong.
	cells []puzzle.Cell
	// follows says that it stands on the play before, and falls with it.
	follows bool
}

// A splitter checks the form of a position, and parts it into plays.
type splitter func(puzzle.Board, puzzle.Position) ([]play, error)

// agrees reports whether an answer has all the marks and links.
func agrees(p puzzle.Position, answer [][]int) bool {
	at := func(c puzzle.Cell) int { return answer[c.Row][c.Col] }
	return every(p.Marks, func(m puzzle.Entry) bool { return at(m.Cell) == m.Value }) &&
		every(p.Links, func(link puzzle.Pair) bool { return distance(at(link[0]), at(link[1])) == 1 })
}

// joined returns all the plays as one position.
func joined(plays ...play) (p puzzle.Position) {
	for _, one := range plays {
		p.Marks, p.Links, p.Moves = append(p.Marks, one.Marks...), append(p.Links, one.Links...), append(p.Moves, one.Moves...)
	}
	return p
}

// sortOut parts plays into the right and the wrong. Plays that follow a wrong one become part of it.
func sortOut(plays []play, isRight func(play) bool) (right, wrong []play) {
	fallen := false
	for _, p := range plays {
		switch {
		case fallen && p.follows:
			last := &wrong[len(wrong)-1]
			last.Position, last.cells = joined(*last, p), append(last.cells, p.cells...)
		case isRight(p):
			right, fallen = append(right, p), false
		default:
			wrong, fallen = append(wrong, p), true
		}
	}
	return right, wrong
}

// judgementOf gives the verdict on plays that have been sorted out. Complete says
// that the right ones make a whole answer.
func judgementOf(right, wrong []play, complete bool) Judgement {
	j := Judgement{Verdict: Fine, Count: len(wrong)}
	for _, p := range wrong {
		j.Cells = append(j.Cells, p.cells...)
	}
	j.Cells = sortedCells(j.Cells)
	j.Figure = figure.Figure{Known: figure.Layer{Position: joined(slices.Concat(right, wrong)...)}, Wrong: j.Cells}
	switch {
	case wrong != nil:
		j.Verdict = Mistakes
	case complete:
		j.Verdict = Solved
	}
	return j
}

// mistakeStep is the step that takes back a wrong play, with no reason but the search.
func mistakeStep(g grid, wrong play, board figure.Layer) Step {
	first := wrong.cells[0]
	step := Step{
		Technique: Mistake, Look: g.cells(g.lines()[first.Row].cells...),
		Where:  "There is a mistake in " + numbered("row", first.Row) + ".",
		Why:    "No solution has what you put in " + Place(first) + ", though it takes more than a few moves to show why.",
		Move:   "Take it back.",
		Figure: figure.Figure{Known: board, Wrong: wrong.cells},
	}
	if len(wrong.Links) > 0 {
		step.Move = "Take the line back out of " + Place(first) + "."
	}
	return step
}

// tellApart rewords the mistakes that lie in the same row as an earlier one.
func tellApart(steps []Step) {
	said := map[string]bool{}
	for i, step := range steps {
		if step.Technique == Mistake && said[step.Where] {
			steps[i].Where = strings.Replace(step.Where, "a mistake in", "another mistake in", 1)
		}
		said[step.Where] = true
	}
}

// checkMarks refuses marks that are off the board, or twice in one cell, and the
// parts of a position that are not allowed.
func checkMarks(b puzzle.Board, p puzzle.Position, allowed ...string) error {
	for i, name := range [...]string{"links", "moves", "words"} {
		if [...]int{len(p.Links), len(p.Moves), len(p.Words)}[i] > 0 && !slices.Contains(allowed, name) {
			return badPosition("%s has no %s; give marks", b.Game().Title(), name)
		}
	}
	g, values := gridOf(b), map[puzzle.Cell]int{}
	for _, m := range p.Marks {
		if !g.contains(m.Cell) {
			return badPosition("the mark at %v is outside the %dx%d board; cells count from 0", m.Cell, g.rows, g.cols)
		}
		if value, twice := values[m.Cell]; twice && value != m.Value {
			return badPosition("%s has two different marks", Place(m.Cell))
		}
		values[m.Cell] = m.Value
	}
	return nil
}

// sortedMarks returns the distinct marks in reading order.
func sortedMarks(p puzzle.Position) []puzzle.Entry {
	return slices.Compact(slices.SortedFunc(slices.Values(p.Marks), func(a, b puzzle.Entry) int { return a.Cell.Compare(b.Cell) }))
}

// splitMarks is the splitter of a game with one number in each cell.
func splitMarks(b puzzle.Board, p puzzle.Position) ([]play, error) {
	if err := checkMarks(b, p); err != nil {
		return nil, err
	}
	var plays []play
	form := b.Form()
	for _, m := range sortedMarks(p) {
		if m.Value < form.Min || m.Value > form.Max {
			return nil, badPosition("%s has %d; a mark is %d to %d", Place(m.Cell), m.Value, form.Min, form.Max)
		}
		plays = append(plays, play{Position: puzzle.Position{Marks: []puzzle.Entry{m}}, cells: []puzzle.Cell{m.Cell}})
	}
	return plays, nil
}

// groupsOf returns the cells that share each mark, and those marks, in reading order.
func groupsOf(p puzzle.Position) (groups [][]puzzle.Cell, values []int) {
	for _, m := range sortedMarks(p) {
		if !slices.Contains(values, m.Value) {
			groups, values = append(groups, nil), append(values, m.Value)
		}
		i := slices.Index(values, m.Value)
		groups[i] = append(groups[i], m.Cell)
	}
	return groups, values
}

// splitPatches makes a play of each patch. It belongs to the first clue that it
// covers, or if it covers none, to the clue that has its number.
func splitPatches(b puzzle.Board, p puzzle.Position) ([]play, error) {
	if err := checkMarks(b, p); err != nil {
		return nil, err
	}
	var plays []play
	groups, values := groupsOf(p)
	for i, cells := range groups {
		value := values[i]
		if k := slices.IndexFunc(b.(*puzzle.Patches).Clues, func(clue puzzle.Clue) bool { return slices.Contains(cells, clue.Cell) }); k >= 0 {
			value = k + 1
		}
		marks := mapped(cells, func(c puzzle.Cell) puzzle.Entry { return puzzle.Entry{Cell: c, Value: value} })
		plays = append(plays, play{Position: puzzle.Position{Marks: marks}, cells: cells})
	}
	return plays, nil
}

// splitPath makes a play of each link of Zip. Marks are the steps of a path, each of
// which follows from the one before.
func splitPath(b puzzle.Board, p puzzle.Position) ([]play, error) {
	if err := checkMarks(b, p, "links"); err != nil {
		return nil, err
	}
	var plays []play
	path := slices.SortedStableFunc(slices.Values(sortedMarks(p)), func(a, b puzzle.Entry) int { return a.Value - b.Value })
	for i, m := range path {
		switch {
		case m.Value != i+1:
			return nil, badPosition("the path has no step %d, or has it twice; number its cells 1, 2, 3 and so on", min(m.Value, i+1))
		case i == 0 && b.(*puzzle.Zip).Grid[m.Cell.Row][m.Cell.Col] != 1:
			return nil, badPosition("the path starts in %s, not on the 1", Place(m.Cell))
		case i > 0:
			plays = append(plays, play{puzzle.Position{Links: []puzzle.Pair{{path[i-1].Cell, m.Cell}}}, []puzzle.Cell{m.Cell}, i > 1})
		}
	}
	met := mapped(joined(plays...).Links, func(link puzzle.Pair) puzzle.Pair { return puzzle.NewPair(link[0], link[1]) })
	for _, link := range p.Links {
		if link = puzzle.NewPair(link[0], link[1]); !slices.Contains(met, link) {
			met, plays = append(met, link), append(plays, play{Position: puzzle.Position{Links: []puzzle.Pair{link}}, cells: link[:]})
		}
	}
	for _, link := range met {
		g := gridOf(b)
		if !g.contains(link[0]) || !g.contains(link[1]) || distance(link[0].Row, link[1].Row)+distance(link[0].Col, link[1].Col) != 1 {
			return nil, badPosition("the path joins %s to %s, which are not side by side on the board", Place(link[0]), Place(link[1]))
		}
	}
	return plays, nil
}
