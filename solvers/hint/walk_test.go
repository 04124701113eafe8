package hint_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/golden"
	"agentsolve/internal/figure"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
)

var logicGames = []puzzle.Game{puzzle.GameQueens, puzzle.GameTango, puzzle.GameSudoku, puzzle.GameZip, puzzle.GamePatches}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generated(t testing.TB, game puzzle.Game, size int, seed uint64) (puzzle.Board, [][]int) {
	b := must(solvers.Generate(t.Context(), game, size, seed))
	return b, must(solvers.Solve(t.Context(), b, solvers.Native)).Answer
}

func walk(t testing.TB, b puzzle.Board, p puzzle.Position) []hint.Step {
	t.Helper()
	advice, err := hint.Next(t.Context(), b, p, hint.Options{Moves: math.MaxInt})
	if err != nil {
		t.Fatalf("%v\n%s", err, b.Text())
	}
	return advice.At(hint.Move)
}

// checkWalk fails unless the steps say only what the answer bears out, and finish the position.
func checkWalk(t *testing.T, b puzzle.Board, answer [][]int, p puzzle.Position, steps []hint.Step) {
	t.Helper()
	at := func(c puzzle.Cell) int { return answer[c.Row][c.Col] }
	joins := func(link puzzle.Pair) bool { return max(at(link[0])-at(link[1]), at(link[1])-at(link[0])) == 1 }
	for _, step := range steps {
		f := step.Figure
		if slices.ContainsFunc(step.Sets, func(m puzzle.Entry) bool { return at(m.Cell) != m.Value }) ||
			slices.ContainsFunc(f.Conclusion.RuledOut, func(m puzzle.Entry) bool { return at(m.Cell) == m.Value }) ||
			slices.ContainsFunc(step.Links, func(link puzzle.Pair) bool { return !joins(link) }) || slices.ContainsFunc(f.Conclusion.Blocked, joins) {
			t.Fatalf("the answer disagrees with %q\n%s", step.Text, b.Text())
		}
		if step.Technique == "" || step.Where == "" || step.Why == "" || step.Move == "" || len(step.Look) == 0 || strings.Contains(step.Text, "%!") {
			t.Fatalf("a part is missing from %+v", step)
		}
		if len(f.Chain) > 1+4 {
			t.Fatalf("%q has more than four forced moves", step.Text)
		}
		p.Marks, p.Links = append(p.Marks, step.Sets...), append(p.Links, step.Links...)
	}
	if j := must(hint.Judge(t.Context(), b, p)); j.Verdict != hint.Solved {
		t.Fatalf("the walk ends with the verdict %q\n%s", j.Verdict, b.Text())
	}
}

// someOf returns about one part in five of an answer, from anywhere on the board.
func someOf(b puzzle.Board, answer [][]int, random *rand.Rand) (p puzzle.Position) {
	places := map[int]puzzle.Cell{}
	for r, row := range answer {
		for c, value := range row {
			places[value] = puzzle.Cell{Row: r, Col: c}
			if b.Game() != puzzle.GameZip && random.IntN(5) == 0 {
				p.Marks = append(p.Marks, puzzle.Entry{Cell: places[value], Value: value})
			}
		}
	}
	for step := 1; b.Game() == puzzle.GameZip && step < len(places); step++ {
		if random.IntN(5) == 0 {
			p.Links = append(p.Links, puzzle.Pair{places[step], places[step+1]})
		}
	}
	return p
}

func TestEveryDeductionAgreesWithTheSolution(t *testing.T) {
	sizes := map[puzzle.Game][]int{"queens": {6, 9}, "tango": {6, 8}, "sudoku": {6, 9}, "zip": {5, 7}, "patches": {6, 9}}
	met := map[string]bool{}
	for _, game := range logicGames {
		for seed := range uint64(40) {
			b, answer := generated(t, game, sizes[game][min(seed%4/3, 1)], seed)
			for _, p := range []puzzle.Position{{}, someOf(b, answer, rand.New(rand.NewPCG(seed, 0)))} {
				steps := walk(t, b, p)
				checkWalk(t, b, answer, p, steps)
				for _, step := range steps {
					met[string(game)+" "+step.Technique] = true
				}
			}
		}
	}
	for game, techniques := range map[string]string{
		"queens":  "last-cell region-in-line line-in-region regions-in-lines wipe-out",
		"tango":   "sign no-three full-count equal-pair sign-count line-patterns what-if",
		"sudoku":  "last-cell hidden-single naked-single",
		"zip":     "two-ways no-loop number-order no-cut-off dead-end what-if",
		"patches": "only-fit shared-cells only-reach stranded-cell",
	} {
		for technique := range strings.FieldsSeq(techniques) {
			if !met[game+" "+technique] {
				t.Errorf("no %s board needed %s", game, technique)
			}
		}
	}
}

func TestHardSudokusReachTheTopOfTheLadder(t *testing.T) {
	missing := []string{"pointing", "naked-pair", hint.WhatIf}
	for seed := uint64(0); len(missing) > 0; seed++ {
		if seed == 200 {
			t.Fatalf("no board needed %v", missing)
		}
		b, answer := generated(t, puzzle.GameSudoku, 9, seed)
		if grade := must(hint.Grade(t.Context(), b)); grade == hint.Hard || grade == hint.Expert {
			steps := walk(t, b, puzzle.Position{})
			checkWalk(t, b, answer, puzzle.Position{}, steps)
			missing = slices.DeleteFunc(missing, func(name string) bool {
				return slices.ContainsFunc(steps, func(s hint.Step) bool { return s.Technique == name })
			})
		}
	}
}

func TestWalksReadAsWritten(t *testing.T) {
	for _, game := range append(logicGames, puzzle.GameWend) {
		b := must(hint.Generate(t.Context(), game, 0, 2, hint.Hard))
		text := b.Text()
		for _, step := range walk(t, b, puzzle.Position{}) {
			text += fmt.Sprintf("[%s] %s\n", step.Technique, step.Text)
		}
		golden.Check(t, string(game)+".txt", text)
	}
}

func TestNoLevelShowsMoreThanItShould(t *testing.T) {
	for _, game := range append(logicGames, puzzle.GameWend) {
		b := must(hint.Generate(t.Context(), game, 0, 2, hint.Hard))
		advice := must(hint.Next(t.Context(), b, puzzle.Position{}, hint.Options{Moves: math.MaxInt}))
		start := advice.Steps[0].Figure.Known
		for _, where := range advice.At(hint.Where) {
			if where.Text != where.Where || where.Why+where.Move != "" || len(where.Sets)+len(where.Links)+len(where.Moves) > 0 ||
				!reflect.DeepEqual(where.Figure, figure.Figure{Known: start, Look: where.Look}) {
				t.Fatalf("level 1 shows %+v", where)
			}
		}
		for i, why := range advice.At(hint.Why) {
			full := advice.Steps[i]
			settles := len(full.Sets)+len(full.Links)+len(full.Moves) > 0
			if settles && (why.Text != full.Where+" "+full.Why || why.Sets != nil || why.Links != nil || why.Moves != nil || !why.Figure.Conclusion.IsEmpty()) ||
				!reflect.DeepEqual(why.Figure.Known.Position, start.Position) {
				t.Fatalf("level 2 shows %+v", why)
			}
		}
	}
}

// A player who can't write notes, or draw away from the path's end, must still get on.
func TestEachHintEndsInAMarkThatAPlayerCanEnter(t *testing.T) {
	b := must(hint.Generate(t.Context(), puzzle.GameZip, 0, 2, hint.Hard))
	answer := slices.Concat(must(solvers.Solve(t.Context(), b, solvers.Native)).Answer...)
	_, cols := b.Size()
	cellOf := func(step int) puzzle.Cell {
		return puzzle.Cell{Row: slices.Index(answer, step) / cols, Col: slices.Index(answer, step) % cols}
	}
	var p puzzle.Position
	for step := 1; step < len(answer); step++ {
		p.Marks = append(p.Marks, puzzle.Entry{Cell: cellOf(step), Value: step})
		advice := must(hint.Next(t.Context(), b, p, hint.Options{FromStart: true}))
		steps, why := advice.Steps, advice.At(hint.Why)
		if where := advice.At(hint.Where); len(where) != 1 || !slices.Equal(where[0].Look, steps[0].Look) {
			t.Fatalf("after step %d, level 1 shows %+v", step, where)
		}
		for i, shown := range why {
			isMove := i == len(why)-1
			if shown.Links != nil || (shown.Move == "") != isMove || len(shown.Figure.Known.Links) != len(steps[i].Figure.Known.Links) {
				t.Fatalf("after step %d, level 2 shows %+v", step, shown)
			}
		}
		if !slices.Contains(steps[len(steps)-1].Links, puzzle.NewPair(cellOf(step), cellOf(step+1))) {
			t.Fatalf("after step %d, the hint ends with %+v", step, steps[len(steps)-1].Links)
		}
	}

	b = must(hint.Generate(t.Context(), puzzle.GameSudoku, 0, 2, hint.Hard))
	noted := false
	for p = (puzzle.Position{}); must(hint.Judge(t.Context(), b, p)).Verdict != hint.Solved; {
		steps := must(hint.Next(t.Context(), b, p, hint.Options{})).Steps
		last := steps[len(steps)-1]
		if len(last.Sets) != 1 {
			t.Fatalf("the hint ends with %+v", last)
		}
		p.Marks, noted = append(p.Marks, last.Sets...), noted || len(steps) > 1
	}
	if !noted {
		t.Error("a hard Sudoku needed no note")
	}
}

func TestGenerateReachesEachDifficulty(t *testing.T) {
	for _, game := range append(logicGames, puzzle.GameWend) {
		for _, want := range hint.Difficulties() {
			b := must(hint.Generate(t.Context(), game, 0, 1, want))
			if got := must(hint.Grade(t.Context(), b)); got != want {
				t.Errorf("a %s %s is %s", want, game, got)
			}
			if !must(solvers.Solve(t.Context(), b, solvers.Native)).Unique {
				t.Errorf("a %s %s has several solutions", want, game)
			}
		}
		if released, _ := generated(t, game, 0, 3); must(hint.Generate(t.Context(), game, 0, 3, "")).Text() != released.Text() {
			t.Errorf("with no difficulty, a seed gives another %s", game)
		}
	}
	if b := must(hint.Generate(t.Context(), puzzle.GameTango, 10, 1, hint.Easy)); must(hint.Grade(t.Context(), b)) != hint.Easy {
		t.Error("a large Tango was not made easy")
	}
	if _, err := hint.Generate(t.Context(), puzzle.GameSudoku, 4, 1, hint.Expert); !errors.Is(err, hint.ErrOutOfReach) {
		t.Errorf("an expert 4x4 Sudoku gave %v", err)
	}
}

func TestPublishedPuzzlesNeedNoTrial(t *testing.T) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	for _, game := range logicGames {
		file := must(os.Open(filepath.Join(corpus, "puzzles", string(game)+".jsonl")))
		defer file.Close()
		reader := puzzle.NewReader(file, game)
		for record, err := reader.Next(); !errors.Is(err, io.EOF); record, err = reader.Next() {
			b := must(record, err).Puzzle.(puzzle.Board)
			steps := walk(t, b, puzzle.Position{})
			checkWalk(t, b, must(solvers.Solve(t.Context(), b, solvers.Native)).Answer, puzzle.Position{}, steps)
			if slices.ContainsFunc(steps, func(s hint.Step) bool { return s.Technique == hint.Trial }) {
				t.Errorf("%s needs trial", record.ID)
			}
		}
	}
}

// BenchmarkHint times what a hint adds to a solve: the next step, and the grade.
func BenchmarkHint(b *testing.B) {
	for _, game := range logicGames {
		board := must(hint.Generate(b.Context(), game, map[puzzle.Game]int{"queens": 9, "zip": 8, "patches": 8}[game], 1, hint.Expert))
		b.Run(string(game), func(b *testing.B) {
			for b.Loop() {
				must(hint.Next(b.Context(), board, puzzle.Position{}, hint.Options{FromStart: true}))
				must(hint.Grade(b.Context(), board))
			}
		})
	}
}
