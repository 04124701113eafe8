package solvers_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/golden"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

func generate(t testing.TB, game puzzle.Game, size int, seed uint64) puzzle.Board {
	t.Helper()
	b, err := solvers.Generate(t.Context(), game, size, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// The golden file pins what each seed gives, since saved suites name boards by
// seed. A change to a search's order can change it too.
func TestGeneratedBoardsAreUniqueAndPinned(t *testing.T) {
	var pinned strings.Builder
	for _, kind := range randomBoards {
		fmt.Fprintln(&pinned, generate(t, kind.game, 0, 1).Text())
		for _, size := range solvers.Sizes(kind.game) {
			digest := sha256.New()
			for seed := range uint64(3) {
				b := generate(t, kind.game, size, seed)
				digest.Write([]byte(b.Text()))
				if rows, cols := b.Size(); rows != size || cols != size {
					t.Errorf("%s of size %d is %dx%d", kind.game, size, rows, cols)
				}
				// The generators lean on the native search, so the other engine judges them.
				if got, _ := countAnswers(t, b, solvers.ILP); got != 1 {
					t.Errorf("seed %d has %d answers\n%s", seed, got, b.Text())
				}
			}
			fmt.Fprintf(&pinned, "size %d, seeds 0 to 2: %.8x\n", size, digest.Sum(nil))
		}
		fmt.Fprintln(&pinned)
	}
	golden.Check(t, "generated", pinned.String())
}

func TestSeedsGiveDifferentBoards(t *testing.T) {
	for _, kind := range randomBoards {
		seen := map[string]bool{}
		for seed := range uint64(200) {
			seen[generate(t, kind.game, 0, seed).Text()] = true
		}
		if len(seen) != 200 {
			t.Errorf("200 seeds gave %d %s boards", len(seen), kind.game)
		}
	}
}

func TestGenerateRefusesWhatItCannotMake(t *testing.T) {
	for _, test := range []struct {
		game puzzle.Game
		size int
		want string
	}{
		{puzzle.GameQueens, 3, "use 4 to 18"},
		{puzzle.GameZip, -1, "use 4 to 12"},
		{puzzle.GameSudoku, 8, "use 4, 6 or 9"},
		{puzzle.GamePinpoint, 0, "not a grid game"},
	} {
		if _, err := solvers.Generate(t.Context(), test.game, test.size, 1); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s, %d: got %v; want %q", test.game, test.size, err, test.want)
		}
	}
}

func TestEverydayWordsAreListed(t *testing.T) {
	for word := range strings.FieldsSeq(solvers.EverydayWords) {
		if rank, ok := words.Rank(word); !ok || rank > 40 {
			t.Errorf("%s has rank %d, listed %t", word, rank, ok)
		}
	}
}

// traits measures what gives a board its look.
func traits(board puzzle.Board) map[string]int {
	switch b := board.(type) {
	case *puzzle.Queens:
		sizes := make([]int, len(b.Grid))
		for _, region := range slices.Concat(b.Grid...) {
			sizes[region-1]++
		}
		slices.Sort(sizes)
		return map[string]int{"largest region": sizes[len(sizes)-1], "median region": sizes[len(sizes)/2]}
	case *puzzle.Tango:
		cells := strings.Join(b.Grid, "")
		return map[string]int{"givens": len(cells) - strings.Count(cells, "."), "signs": len(b.Equal) + len(b.Opposite)}
	case *puzzle.Sudoku:
		return map[string]int{"givens": len(slices.DeleteFunc(slices.Concat(b.Grid...), func(d int) bool { return d == 0 }))}
	case *puzzle.Zip:
		return map[string]int{"numbers": slices.Max(slices.Concat(b.Grid...)), "walls": len(b.Walls)}
	case *puzzle.Patches:
		bare := slices.DeleteFunc(slices.Clone(b.Clues), func(c puzzle.Clue) bool { return c.Area != 0 })
		return map[string]int{"clues": len(b.Clues), "clues with no area": len(bare)}
	case *puzzle.Wend:
		return map[string]int{"words": len(b.Lengths), "blocked cells": strings.Count(strings.Join(b.Grid, ""), "#")}
	}
	return nil
}

func TestGeneratedBoardsLookPublished(t *testing.T) {
	const boardsEach = 4
	for _, kind := range randomBoards {
		records := readCorpus(t, string(kind.game))
		theirs, ours := map[string]float64{}, map[string]float64{}
		for i, record := range records {
			for trait, value := range traits(record.board) {
				theirs[trait] += float64(value) / float64(len(records))
			}
			size, _ := record.board.Size()
			for j := range boardsEach {
				for trait, value := range traits(generate(t, kind.game, size, uint64(i*boardsEach+j))) {
					ours[trait] += float64(value) / float64(boardsEach*len(records))
				}
			}
		}
		for trait, want := range theirs {
			t.Logf("%s, %s: published %.1f, generated %.1f", kind.game, trait, want, ours[trait])
			if ratio := ours[trait] / want; ratio < 0.75 || ratio > 1.25 {
				t.Errorf("%s, %s: the means differ by more than a quarter", kind.game, trait)
			}
		}
	}
}
