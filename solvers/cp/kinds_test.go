package cp_test

import (
	"bufio"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"agentsolve/solvers/cp"
)

// A board is rows of tokens, and perhaps more of them under labels.
type board struct {
	grid       [][]string
	rows, cols int
	sections   map[string][][]string
}

func parseBoard(text string) board {
	sections, label := map[string][][]string{}, ""
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasSuffix(line, ":") {
			label = line
		} else if line != "" {
			sections[label] = append(sections[label], strings.Fields(line))
		}
	}
	return board{sections[""], len(sections[""]), len(sections[""][0]), sections}
}

func number(token string) int {
	n, _ := strconv.Atoi(token)
	return n
}

func numbers(tokens []string) (all []int) {
	for _, token := range tokens {
		all = append(all, number(token))
	}
	return all
}

func (b board) clues(m *cp.Model, each func(r, c int, token string)) {
	for _, cell := range m.Except(m.Where(b.grid, ".", "#")) {
		each(cell.Row, cell.Col, b.grid[cell.Row][cell.Col])
	}
}

// kinds state ten well-known puzzles.
var kinds = map[string]func(b board) *cp.Model{
	"akari": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		walls := m.Except(m.Where(b.grid, "."))
		m.Fill(0, walls)
		m.AtMost(1, 1, m.Segments(walls))
		for _, cell := range m.Except(walls) {
			m.Require(cp.Or(cell, m.Sight(cell.Row, cell.Col, walls)))
		}
		b.clues(m, func(r, c int, token string) { m.Exactly(number(token), 1, m.Neighbors(r, c)) })
		return m
	},
	"heyawake": func(b board) *cp.Model {
		m, rooms := cp.New(b.rows, b.cols, 0, 1), b.sections["regions:"]
		m.NoSharedSide(1)
		m.Connected(0)
		b.clues(m, func(r, c int, token string) { m.Exactly(number(token), 1, m.Region(rooms, r, c)) })
		for _, line := range append(m.Rows(), m.Cols()...) {
			last := -1
			for i := 1; i < len(line); i++ {
				if rooms[line[i].Row][line[i].Col] != rooms[line[i-1].Row][line[i-1].Col] {
					if last >= 0 {
						m.AtLeast(1, 1, line[last:i+1])
					}
					last = i - 1
				}
			}
		}
		return m
	},
	"hitori": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		m.NoSharedSide(1)
		m.Connected(0)
		for _, line := range append(m.Rows(), m.Cols()...) {
			alike := map[string][]cp.Var{}
			for _, cell := range line {
				token := b.grid[cell.Row][cell.Col]
				alike[token] = append(alike[token], cell)
				m.AtMost(1, 0, alike[token])
			}
		}
		return m
	},
	"kakuro": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 9)
		closed := m.Except(m.Where(b.grid, "."))
		m.Fill(0, closed)
		m.Exactly(0, 0, m.Except(closed))
		m.AllDifferent(m.Segments(closed))
		b.clues(m, func(r, c int, token string) {
			down, across, _ := strings.Cut(token, "/")
			m.SumIs(number(down), m.Ray(r, c, 1, 0, closed))
			m.SumIs(number(across), m.Ray(r, c, 0, 1, closed))
		})
		return m
	},
	"kenken": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 1, b.rows)
		m.AllDifferent(m.Rows(), m.Cols())
		b.clues(m, func(r, c int, token string) {
			cage, n := m.Region(b.sections["regions:"], r, c), number(strings.TrimRight(token, "+-*/"))
			switch token[len(token)-1] {
			case '*':
				m.Require(cp.Product(cage).Eq(n))
			case '-':
				m.Require(cage[0].Minus(cage[1]).Abs().Eq(n))
			case '/':
				m.Require(cp.Max(cage).Eq(cp.Min(cage).Times(n)))
			default:
				m.SumIs(n, cage)
			}
		})
		return m
	},
	"masyu": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 15)
		l := m.Loop()
		l.WriteDirections()
		for _, pearl := range m.Except(m.Where(b.grid, ".")) {
			var turns []cp.Var
			for _, next := range m.Neighbors(pearl.Row, pearl.Col) {
				turns = append(turns, cp.And(l.Between(pearl, next), l.Turns(next.Row, next.Col)))
			}
			if b.grid[pearl.Row][pearl.Col] == "W" {
				m.Require(l.Straight(pearl.Row, pearl.Col), cp.Or(turns))
			} else {
				m.Require(l.Turns(pearl.Row, pearl.Col), cp.Not(cp.Or(turns)))
			}
		}
		return m
	},
	"nonogram": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		for r, runs := range b.sections["rows:"] {
			m.Runs(numbers(runs), 1, m.Row(r))
		}
		for c, runs := range b.sections["columns:"] {
			m.Runs(numbers(runs), 1, m.Col(c))
		}
		return m
	},
	"nurikabe": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		var seeds []cp.Var
		var sizes []int
		b.clues(m, func(r, c int, token string) { seeds, sizes = append(seeds, m.At(r, c)), append(sizes, number(token)) })
		m.Areas(0, seeds, sizes)
		m.Connected(1)
		m.AtMost(3, 1, m.Windows(2, 2))
		return m
	},
	"slitherlink": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		l := m.Grid(b.rows+1, b.cols+1, 0, 0).Loop()
		for r := range b.rows + 1 {
			for c := range b.cols + 1 {
				m.Require(l.Right(r, c).Eq(m.AtOr(r, c, 0).Ne(m.AtOr(r-1, c, 0))), l.Down(r, c).Eq(m.AtOr(r, c, 0).Ne(m.AtOr(r, c-1, 0))))
			}
		}
		b.clues(m, func(r, c int, token string) {
			m.SumIs(number(token), l.Right(r, c), l.Right(r+1, c), l.Down(r, c), l.Down(r, c+1))
		})
		return m
	},
	"starbattle": func(b board) *cp.Model {
		m := cp.New(b.rows, b.cols, 0, 1)
		m.Exactly(2, 1, m.Rows(), m.Cols(), m.Regions(b.grid))
		m.NoTouch(1)
		return m
	},
}

type published struct {
	ID, Board string
	Answer    [][]int
}

func publishedBoards(tb testing.TB, kind string) (boards []published) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		tb.Skip("AGENTSOLVE_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(corpus, "games", kind, "boards.jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var p published
		if err := json.Unmarshal(lines.Bytes(), &p); err != nil {
			tb.Fatal(err)
		}
		boards = append(boards, p)
	}
	return boards
}

func TestPublishedBoardsAreSolvedAndProvedUnique(t *testing.T) {
	for kind, state := range kinds {
		t.Run(kind, func(t *testing.T) {
			var slowest time.Duration
			for _, p := range publishedBoards(t, kind) {
				start := time.Now()
				if m := state(parseBoard(p.Board)); !m.Unique() || !reflect.DeepEqual(m.Values(), p.Answer) {
					t.Errorf("%s: the answer is not the published one, or not the only one", p.ID)
				}
				slowest = max(slowest, time.Since(start))
			}
			t.Logf("the slowest board took %v", slowest)
		})
	}
}
