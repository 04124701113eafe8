package puzzle

import (
	"slices"

	"agentsolve/puzzle/internal/text"
)

// The signs that people type for a dark cell, for a figure in a cell, and for a cell that is ruled out.
var (
	darkSigns   = []string{"#", "■", "⬛"}
	figureSigns = []string{"*", "★", "☆", "⭐"}
	crossSigns  = []string{"x", "×", "✕", "❌"}
)

// markSigns says what signs mean among one board's marks. It goes by how the board is drawn.
type markSigns struct {
	// blocked holds the cells that are dark from the start.
	blocked map[Cell]bool
	// one is the look of a 1, in an answer of 0s and 1s whose 0 is blank.
	one Mark
}

func signsOf(b Board) markSigns {
	signs := markSigns{blocked: map[Cell]bool{}}
	if wend, ok := b.(*Wend); ok {
		for r, row := range wend.Grid {
			for c, letter := range row {
				signs.blocked[Cell{r, c}] = letter == '#'
			}
		}
	}
	drawer, ok := b.(Drawer)
	if !ok {
		return signs
	}
	for _, mark := range drawer.Draw(nil).Marks {
		signs.blocked[mark.Cell] = signs.blocked[mark.Cell] || mark.Given && mark.Shaded
	}
	if form := b.Form(); form.Min == 0 && form.Max == 1 {
		lookOf := func(value int) Mark {
			marks := drawer.Draw(slices.Repeat([][]int{slices.Repeat([]int{value}, form.Cols)}, form.Rows)).Marks
			if i := slices.IndexFunc(marks, func(mark Mark) bool { return !mark.Given }); i >= 0 {
				return marks[i]
			}
			return Mark{}
		}
		if lookOf(0) == (Mark{}) {
			signs.one = lookOf(1)
		}
	}
	return signs
}

// isNoMark reports a cell that is left empty, or that repeats the board's own blocked cell.
// Some signs for an empty cell of a board could be marks here, so they don't count.
func (s markSigns) isNoMark(at Cell, cell string) bool {
	if slices.Contains(darkSigns, cell) {
		return s.blocked[at] && !s.one.Shaded
	}
	return text.IsEmptyCell(cell) && cell != "*" && cell != "•"
}

func (s markSigns) readMark(cell string) (int, bool, string) {
	switch {
	case s.one.Shaded:
		return 1, slices.Contains(darkSigns, cell), "write # or 1 for a shaded cell, 0 for one that stays clear and . for neither"
	case s.one.Symbol == SymbolStar, s.one.Symbol == SymbolDisc:
		if slices.Contains(crossSigns, cell) {
			return 0, true, ""
		}
		return 1, slices.Contains(figureSigns, cell), "write * or 1 for a cell that you fill, x or 0 for one that stays empty and . for neither"
	}
	return 0, false, "write the answer's number, or . for a cell with no mark"
}
