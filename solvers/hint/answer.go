package hint

import (
	"context"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"agentsolve/internal/figure"
	"agentsolve/internal/palette"
	"agentsolve/puzzle"
)

// JudgeAnswer describes a whole answer that the board's rules have checked. The violation
// is theirs, or nil if they passed it. The wrong cells are those that differ from the
// solution, if the game has a ladder and the board one solution; otherwise, the violation's.
func JudgeAnswer(ctx context.Context, b puzzle.Board, answer [][]int, v *puzzle.Violation, colours map[puzzle.Cell]color.RGBA) Judgement {
	j := Judgement{Verdict: Solved, Figure: figure.Figure{Answer: answer}}
	if v == nil {
		return j
	}
	j.Verdict, j.Count, j.Cells, j.Reason = Mistakes, 1, sortedCells(v.Cells), sentence(Reword(v.Message, b, colours))
	guide, _ := guideOf(b, Options{})
	if g, ok := guide.(*logicGuide); ok && v.Rule != "shape" && g.find(ctx) == nil && g.Unique {
		size := gridOf(b)
		got, want := slices.Concat(answer...), slices.Concat(g.Answer...)
		if len(got) == len(want) {
			j.Cells = size.cells(filtered(upTo(len(want)), func(i int) bool { return got[i] != want[i] })...)
			j.Count = len(j.Cells)
		}
	}
	j.Figure.Wrong = j.Cells
	return j
}

// counting finds what a message counts from 0: cells, lines, Sudoku's boxes, Wend's paths and Queens' regions.
var counting = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[(\d+),(\d+)\]|\b(row|column|box|path|region) (\d+)\b`)
})

// Reword turns a message that counts from 0, as a puzzle.Violation's does, into a
// player's words: "[0,2]" becomes "(row 1, column 3)". The board may be nil. If it is
// given, its regions are named as in a hint.
func Reword(message string, b puzzle.Board, colours map[puzzle.Cell]color.RGBA) string {
	queens, _ := b.(*puzzle.Queens)
	return counting().ReplaceAllStringFunc(message, func(found string) string {
		parts := counting().FindStringSubmatch(found)
		number := func(i int) int { n, _ := strconv.Atoi(parts[i]); return n }
		switch {
		case strings.HasPrefix(found, "["):
			return "(" + Place(puzzle.Cell{Row: number(1), Col: number(2)}) + ")"
		case parts[3] != "region":
			return fmt.Sprintf("%s %d", parts[3], number(4)+1)
		case queens != nil:
			labels := slices.Concat(queens.Grid...)
			if first := slices.Index(labels, number(4)); first >= 0 {
				earlier := len(slices.Compact(slices.Sorted(slices.Values(labels[:first]))))
				return named("region", tag{palette.Of(b, colours)[earlier].Name, gridOf(b).cell(first)})
			}
		}
		return found
	})
}
