package render_test

import (
	"encoding/json"
	"errors"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

// sample is a board with a right answer.
type sample struct {
	board  puzzle.Board
	answer [][]int
}

// samples returns one small board of each grid game.
func samples(tb testing.TB) map[puzzle.Game]sample {
	tb.Helper()
	file, err := os.Open("testdata/boards.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	all := map[puzzle.Game]sample{}
	for reader := puzzle.NewReader(file, ""); ; {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return all
		}
		board, ok := record.Puzzle.(puzzle.Board)
		if !ok {
			tb.Fatalf("no board: %v", err)
		}
		var answer [][]int
		if err := errors.Join(json.Unmarshal(record.Answer, &answer), board.Check(answer)); err != nil {
			tb.Fatalf("%s: %v", board.Game(), err)
		}
		all[board.Game()] = sample{board, answer}
	}
}

// eachGame runs test on the sample of every grid game.
func eachGame(t *testing.T, test func(t *testing.T, s sample)) {
	t.Helper()
	all := samples(t)
	for _, game := range puzzle.Games() {
		if !game.IsGrid() {
			continue
		}
		t.Run(string(game), func(t *testing.T) {
			s, ok := all[game]
			if !ok {
				t.Fatal("testdata/boards.jsonl has no board of this game")
			}
			test(t, s)
		})
	}
}

// numbers returns a grid filled by a function.
func numbers(rows, cols int, at func(row, col int) int) [][]int {
	grid := make([][]int, rows)
	for row := range grid {
		for col := range cols {
			grid[row] = append(grid[row], at(row, col))
		}
	}
	return grid
}

// junk makes boards and answers that break every assumption.
type junk struct{ *rand.Rand }

func (j junk) number() int {
	if j.IntN(8) == 0 {
		return []int{-1, 100, 12345, math.MaxInt, math.MinInt}[j.IntN(5)]
	}
	return j.IntN(6)
}

func (j junk) cell() puzzle.Cell { return puzzle.Cell{Row: j.number(), Col: j.number()} }
func (j junk) pair() puzzle.Pair { return puzzle.Pair{j.cell(), j.cell()} }
func (j junk) row() []int        { return some(j, j.number) }
func (j junk) grid() [][]int     { return some(j, j.row) }

func (j junk) letters() string {
	const alphabet = "SM.#AZ<&\x1b\n\xff"
	return string(some(j, func() byte { return alphabet[j.IntN(len(alphabet))] }))
}

func (j junk) clue() puzzle.Clue {
	shapes := []puzzle.Shape{puzzle.ShapeAny, puzzle.ShapeWide, "", "<\x1b>"}
	return puzzle.Clue{Cell: j.cell(), Area: j.number(), Shape: shapes[j.IntN(len(shapes))]}
}

func (j junk) boards() []puzzle.Board {
	return []puzzle.Board{
		nil,
		&puzzle.Queens{Grid: j.grid()},
		&puzzle.Tango{Grid: some(j, j.letters), Equal: some(j, j.pair), Opposite: some(j, j.pair)},
		&puzzle.Sudoku{Grid: j.grid()},
		&puzzle.Zip{Grid: j.grid(), Walls: some(j, j.pair)},
		&puzzle.Patches{Rows: j.number(), Cols: j.number(), Clues: some(j, j.clue)},
		&puzzle.Wend{Grid: some(j, j.letters), Lengths: j.row()},
	}
}

func some[T any](j junk, one func() T) []T {
	items := make([]T, j.IntN(7))
	for i := range items {
		items[i] = one()
	}
	return items
}

func TestJunkIsDrawnSafely(t *testing.T) {
	j := junk{rand.New(rand.NewPCG(1, 2))}
	shot := image.NewGray(image.Rect(-5, -5, 90, 70))
	var valid []puzzle.Board
	eachGame(t, func(_ *testing.T, s sample) { valid = append(valid, s.board) })
	for round := range 150 {
		for _, board := range slices.Concat(j.boards(), valid) {
			answer, cells := j.grid(), some(j, j.cell)
			checkTerminalText(t, terminal(t, board, answer, false), false)
			checkTerminalText(t, terminal(t, board, answer, true), true)
			svgTexts(t, render.SVG(board, answer, cells))
			bounds := image.Rect(j.IntN(60)-30, j.IntN(60)-30, j.IntN(120), j.IntN(120))
			for _, img := range []*image.RGBA{render.Overlay(shot, bounds, board, answer), render.Seen(shot, bounds, board, cells)} {
				if img.Rect != shot.Rect {
					t.Fatalf("drew %v on a screenshot of %v", img.Rect, shot.Rect)
				}
			}
			if round%15 == 0 && !render.Picture(board, answer).Opaque() {
				t.Fatalf("the picture of %#v has holes", board)
			}
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for game, s := range samples(b) {
		for name, run := range map[string]func(){
			"terminal": func() { _ = render.Terminal(io.Discard, s.board, s.answer, true) },
			"svg":      func() { render.SVG(s.board, s.answer, nil) },
			"picture":  func() { render.Picture(s.board, s.answer) },
		} {
			b.Run(name+"/"+string(game), func(b *testing.B) {
				for b.Loop() {
					run()
				}
			})
		}
	}
}
