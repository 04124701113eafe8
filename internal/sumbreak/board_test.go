package sumbreak

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readInput(input string) (*Board, error) {
	reader := puzzle.NewReader(strings.NewReader(input), Game)
	reader.Games = []puzzle.Definition{Definition()}
	record, err := reader.Next()
	b, _ := record.Puzzle.(*Board)
	return b, err
}

func parse(t testing.TB, input string) *Board {
	t.Helper()
	b, err := readInput(input)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func generate(t testing.TB, size int, seed uint64) *Board {
	return must(new(Board).Generate(t.Context(), size, seed)).(*Board)
}

func TestEachRuleIsChecked(t *testing.T) {
	b := parse(t, "2 2 x2\n. 8 +4\n. 20 .")
	for _, test := range []struct{ moves, rule string }{
		{"[[0,0,0,1],[0,2,0,1],[0,1,1,1],[1,2,1,1],[2,1,1,1]]", ""},
		{"[[0,0,0,1],[0,1,0,2],[0,2,1,2]]", "left"},
		{"[[0,1,1,1]]", "merge"},
		{"[[0,2,1,2]]", "merge"},
		{"[[0,0,1,0]]", "empty"},
		{"[[0,0,0,1],[0,0,0,1]]", "empty"},
		{"[[0,0,0,2]]", "neighbour"},
		{"[[0,1,1,2]]", "neighbour"},
		{"[[0,0,0,0]]", "neighbour"},
		{"[[0,0,-1,0]]", "range"},
		{"[[0,0,0]]", "shape"},
		{"[]", "left"},
	} {
		var moves [][]int
		_ = json.Unmarshal([]byte(test.moves), &moves)
		err := b.Check(moves)
		if broken, _ := errors.AsType[*puzzle.Violation](err); test.rule == "" && err != nil || test.rule != "" && (broken == nil || broken.Rule != test.rule) {
			t.Errorf("%s: got %v, want the rule %q", test.moves, err, test.rule)
		}
	}
	if err := parse(t, "9007199254740992 x9007199254740992").Check([][]int{{0, 0, 0, 1}}); err == nil {
		t.Error("a product that overflows passed")
	}
}

func TestEveryFormReadsTheSame(t *testing.T) {
	const want = `{"game":"sumbreak","grid":[[16,null,"x2"],[16,32,"+3"]]}`
	b := parse(t, want)
	var printed bytes.Buffer
	if err := render.Terminal(&printed, b, [][]int{{0, 0, 1, 0}, {1, 0, 1, 1}}, false); err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{
		want, b.Text(), "Sumbreak 2x3, solved by the native solver in 9µs\n" + printed.String(),
		"16 . ×2\r\n\r\n16 32 +3\r\n", "16,,2x\n16,32,+3", "16\t\tX2\n16\t32\t+3", "| 16 | _ | *2 |\n| 16 | 32 | +3 |",
		`{"grid":[["16",0,"×2"],[16.0,32,"+3"]]}`,
	} {
		if b, err := readInput(input); err != nil || string(must(json.Marshal(b))) != want {
			t.Errorf("%q gave %v, %v", input, b, err)
		}
	}
	for input, cause := range map[string]string{
		"1 1\n2": "line 2 has 1 cell", "1 x1": `"x1" is no Sumbreak tile`, "1 -2": `"-2"`, "1 ?": `"?"`, "1 2.5": `"2.5"`, "x2 x4": "no tile with a plain number",
		`{"grid":[[1,true]]}`: `"true"`, `{"grid":[[1,1],[2]]}`: "row 2 has 1 cell", `{"grid":[]}`: "1 to 10 rows", "│1 1│\n4 4": "outside the board's frame",
	} {
		if _, err := readInput(input); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %s", input, err, cause)
		}
	}
}

func FuzzForms(f *testing.F) {
	f.Add("1 1\nx2 .")
	f.Add(`{"grid":[[1,null,"+3"]]}`)
	f.Add("╭───╮\n│1→1│\n╰───╯")
	f.Fuzz(func(t *testing.T, input string) {
		if b, err := readInput(input); err == nil {
			for _, form := range []string{b.Text(), string(must(json.Marshal(b)))} {
				if again := parse(t, form); again.Text() != b.Text() {
					t.Errorf("%s read back as %s", form, again.Text())
				}
			}
		}
	})
}

// winnable tries every order of moves.
func winnable(b *Board, lost map[string]bool) bool {
	if len(b.tiles()) == 1 {
		return true
	}
	if lost[b.Text()] {
		return false
	}
	lost[b.Text()] = true
	for _, from := range b.tiles() {
		for _, to := range b.neighbours(from) {
			if next := b.clone(); next.play(move{from, to}) == nil && next.cutOff() == nil && winnable(next, lost) {
				return true
			}
		}
	}
	return false
}

func TestTheSearchAgreesWithTryingEveryOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tiles := strings.Fields(". 1 1 2 2 2 3 4 4 6 8 x2 x2 x3 x4 +1 +2")
	wins := 0
	for range 600 {
		text := "2"
		for i, cols := 1, 2+random.IntN(2); i < cols*(5-cols)+cols*(cols-2); i++ {
			text += map[bool]string{true: "\n", false: " "}[i%cols == 0] + tiles[random.IntN(len(tiles))]
		}
		b := parse(t, text)
		moves := must(b.winningMoves(t.Context()))
		if (moves != nil) != winnable(b, map[string]bool{}) || moves != nil && b.Check(moves) != nil {
			t.Fatalf("%sgave %v", b.Text(), moves)
		}
		if moves != nil {
			wins++
		}
	}
	if wins < 50 || wins > 550 {
		t.Errorf("%d boards could be won, so the test sees too little of one kind", wins)
	}
}

func TestASeedKeepsItsBoard(t *testing.T) {
	if got := generate(t, 3, 1).Text(); got != "sumbreak\n 1  4  4\n 1  2  4\nx2  4  8\n" {
		t.Errorf("got\n%s", got)
	}
}

// BenchmarkSolve reports the median and the slowest of 200 boards.
func BenchmarkSolve(b *testing.B) {
	kinds := map[string]func(seed uint64) *Board{
		"8x8, 16 multipliers": func(seed uint64) *Board {
			for random := rand.New(rand.NewPCG(seed, 0)); ; {
				if board := unmerge(random, 8, 16); board != nil && board.scaleDown(50) {
					return board
				}
			}
		},
	}
	for _, size := range []int{3, 5, 8} {
		kinds[fmt.Sprintf("%dx%d", size, size)] = func(seed uint64) *Board { return generate(b, size, seed) }
	}
	for name, board := range kinds {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				for seed := range uint64(200) {
					puzzle, start := board(seed), time.Now()
					must(puzzle.winningMoves(b.Context()))
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(slices.Max(times).Seconds()*1000, "slowest-ms")
		})
	}
}
