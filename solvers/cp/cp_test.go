package cp_test

import (
	"context"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"agentsolve/solvers/cp"
)

func Example() {
	m := cp.New(3, 3, 1, 3)
	m.Given([][]int{{1, 0, 0}, {0, 3, 0}, {0, 0, 0}})
	m.AllDifferent(m.Rows(), m.Cols())
	if m.Solve() {
		fmt.Println(m.Values(), m.Unique())
	}
	// Output: [[1 2 3] [2 3 1] [3 1 2]] true
}

// places writes groups of a grid three cells wide as their cells' indexes.
func places(groups ...[]cp.Var) string {
	var words []string
	for _, group := range groups {
		word := ""
		for _, cell := range group {
			word += fmt.Sprint(cell.Row*3 + cell.Col)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestGroups(t *testing.T) {
	m, board := cp.New(3, 3, 0, 1), []string{"7 7 #", "2 10 2", "# 7 ."}
	walls := m.Where(board, '#')
	var rectangles [][]cp.Var
	for _, r := range m.Rectangles(0, 0, walls, m.At(0, 0)) {
		rectangles = append(rectangles, r.Cells)
	}
	for want, got := range map[string]string{
		"012 345 678 036 147 258":  places(append(m.Rows(), m.Cols()...)...),
		"0134 1245 3467 4578":      places(m.Windows(2, 2)...),
		"26 8 35 017 4":            places(m.Regions(board)...),
		"017 35017 4":              places(m.Region(board, 2, 1), m.Numbered(board)[:5], m.Numbered(board)[5:]),
		"1573 13 01258763":         places(m.Neighbors(1, 1), m.Neighbors(0, 0), m.Around(1, 1)),
		"048 01 13 0134578":        places(m.Ray(-1, -1, 1, 1), m.Ray(0, -1, 0, 1, walls), m.Sight(0, 0, walls), m.Except(walls)),
		"01 345 78 03 147 58":      places(m.Segments(walls)...),
		"0 01 03 0134":             places(rectangles...),
		"036 147 258 012 345 678":  places(m.Shapes("###")...),
		"12 pairs, 16 L-tetromino": fmt.Sprintf("%d pairs, %d L-tetromino", len(m.Pairs()), len(m.Shapes("#.", "#.", "##"))),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func line() int {
	_, _, n, _ := runtime.Caller(1)
	return n
}

func TestConflictNamesOnlyTheLinesAtFault(t *testing.T) {
	m, first := cp.New(4, 4, 0, 1), line()+1
	m.Connected(1)
	m.AtMost(3, 1, m.Cols())
	m.Fill(1, m.At(0, 0), m.At(3, 3))
	m.NoTouch(1)
	m.Solve()
	if got, want := m.Examine(t.Context(), cp.Questions{}).Conflict, []int{first, first + 2, first + 3}; !slices.Equal(got, want) {
		t.Errorf("the conflict is on lines %v, want %v", got, want)
	}
}

func TestNearMissesAreWrongEvenAmongSeveralAnswers(t *testing.T) {
	m, first := cp.New(1, 3, 0, 1), line()+1
	m.AtLeast(1, 1, m.Cells())
	m.AtMost(2, 1, m.Cells())
	m.AtMost(3, 1, m.Cells())
	m.Solve()
	report := m.Examine(t.Context(), cp.Questions{Unique: true, NearMisses: 8})
	want := []cp.NearMiss{{Line: first, Answer: [][]int{{0, 0, 0}}}, {Line: first + 1, Answer: [][]int{{1, 1, 1}}}}
	if !reflect.DeepEqual(report.NearMisses, want) || report.Unique || report.Second == nil {
		t.Errorf("the report is %+v, want a second answer and the near misses %v", report, want)
	}
}

func TestUniquenessIsOfTheAnswerAlone(t *testing.T) {
	m := cp.New(1, 1, 0, 5)
	m.Require(m.At(0, 0).Gt(m.Int(4, 9)), cp.Or(m.Bool(), m.Grid(2, 2, 0, 1)))
	if !m.Unique() || m.Another() != nil || m.Values()[0][0] != 5 {
		t.Errorf("the answers are %v and %v, want only 5", m.Values(), m.Another())
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if report := m.Examine(ended, cp.Questions{Unique: true}); report.Unique || report.Second != nil {
		t.Errorf("with no time, the report is %+v; want nothing known", report)
	}
	m.Fill(0, m.Cells())
	if report := m.Examine(t.Context(), cp.Questions{}); report != nil || m.Unique() {
		t.Errorf("after a further rule, the report is %+v and Unique is %t", report, m.Unique())
	}
}

func TestMisuseShowsTheRightCall(t *testing.T) {
	for want, misuse := range map[string]func(m *cp.Model){
		"cp.New(rows, cols, lowest value": func(*cp.Model) { cp.New(2, 2, 5, 1) },
		"m.AtOr(r, c, 0)":                 func(m *cp.Model) { m.At(2, 0) },
		"m.Exactly(n, value, groups...)":  func(m *cp.Model) { m.Exactly(1, m.Rows(), m.Cols()) },
		"needs the groups of cells":       func(m *cp.Model) { m.AllDifferent() },
		"m.Regions(board) for its":        func(m *cp.Model) { m.AllDifferent([][]int{{1, 2}, {1, 2}}) },
		`m.Given(board, "X", 1`:           func(m *cp.Model) { m.Given([]string{"S.", ".M"}) },
		"the board is 1 by 2":             func(m *cp.Model) { m.Regions([][]int{{1, 2}}) },
		"is not a condition":              func(m *cp.Model) { m.Require(m.At(0, 0)) },
		"values from 0 to 2":              func(m *cp.Model) { m.NoTouch(7) },
		"was never set":                   func(*cp.Model) { cp.Var{}.Plus(1) },
		"m.Grid(rows, cols, low, high)":   func(m *cp.Model) { m.Require(cp.New(1, 1, 0, 1).Bool()) },
		"call m.Cover()":                  func(m *cp.Model) { m.Place(1, m.Row(0)); m.Solve() },
		"Place came after Cover":          func(m *cp.Model) { m.Cover(); m.Place(1, m.Row(0)) },
		"only a path has steps":           func(m *cp.Model) { m.Loop().WriteSteps() },
		"share no side":                   func(m *cp.Model) { m.Links().Walls(m.At(0, 0), m.At(1, 1)) },
		"have no solution":                func(m *cp.Model) { m.Require(false); m.Values() },
		"use smaller ranges or weights":   func(m *cp.Model) { m.At(0, 0).Times(1 << 29) },
		`m.Pattern("0*1+0*"`:              func(m *cp.Model) { m.Pattern("(", m.Rows()) },
	} {
		func() {
			defer func() {
				if got, _ := recover().(string); !strings.HasPrefix(got, "cp: ") || !strings.Contains(got, want) {
					t.Errorf("the panic is %q, want one with %q", got, want)
				}
			}()
			misuse(cp.New(2, 2, 0, 2))
		}()
	}
}

func TestReferenceNamesEveryMethod(t *testing.T) {
	for _, owner := range []reflect.Type{reflect.TypeFor[*cp.Model](), reflect.TypeFor[*cp.Links](), reflect.TypeFor[cp.Var]()} {
		for method := range owner.Methods() {
			forHosts := slices.Contains([]string{"Examine", "SolveContext", "String"}, method.Name)
			if !forHosts && !strings.Contains(cp.Reference, "."+method.Name) {
				t.Errorf("the reference leaves out %v's %s", owner, method.Name)
			}
		}
	}
}
