package sandbox_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox"
)

func TestReportsOnTheLastModel(t *testing.T) {
	const program = `type spot struct{ r, c int }
func main() {
	m := cp.New(2, 2, 1, 2)
	m.AllDifferent(m.Rows())
	m.AllDifferent(m.Cols())
	RULE
	m.Solve()
	puzzle.Answer(m.Values())
}`
	first, second := [][]int{{1, 2}, {2, 1}}, [][]int{{2, 1}, {1, 2}}
	ask := func(rule string) sandbox.Result {
		o := sandbox.Options{Questions: cp.Questions{Unique: true, NearMisses: 1}}
		result, err := sandbox.Run(t.Context(), strings.Replace(program, "RULE", rule, 1), o)
		if err != nil || result.Report == nil || !result.UsedCP || result.UsedLP {
			t.Fatalf("with %q, Run() = %+v, %v; want a report from cp", rule, result, err)
		}
		return result
	}
	want := &cp.Report{Answer: first, Unique: true, NearMisses: []cp.NearMiss{
		{Line: 4, Answer: [][]int{{1, 1}, {2, 2}}}, {Line: 5, Answer: [][]int{{1, 2}, {1, 2}}}, {Line: 6, Answer: second},
	}}
	if got := ask("m.Fill(1, []spot{{0, 0}})").Report; !reflect.DeepEqual(got, want) {
		t.Errorf("with one answer, the report is %+v, want %+v", got, want)
	}
	if got := ask("").Report; got.Unique || got.Second == nil || reflect.DeepEqual(got.Answer, got.Second) {
		t.Errorf("with two answers, the report is %+v", got)
	}
	if got := ask("m.Same(m.Col(1))"); !reflect.DeepEqual(got.Report.Conflict, []int{5, 6}) || got.Failure == nil {
		t.Errorf("with no answer, the report is %+v and the failure %v; want lines 5 and 6, and a panic", got.Report, got.Failure)
	}
}

func TestCPTakesSlicesWithOrWithoutDots(t *testing.T) {
	const program = `func main() {
	m := cp.New(2, 2, 1, 2)
	m.AllDifferent(m.Rows(), m.Cols()...)
	m.Require(cp.Sum(m.Row(0)[:1]...).Eq(2))
	m.Given([]string{"a.", ".."}, []any{"a", 2}...)
	puzzle.Answer(m.Values())
}`
	result, err := sandbox.Run(t.Context(), program, sandbox.Options{})
	if err != nil || result.Stdout != "[[2,1],[1,2]]\n" {
		t.Errorf("Run() = %+v, %v, with the failure %v", result, err, result.Failure)
	}
	result, err = sandbox.Run(t.Context(), "func main() { fmt.Println([]int{1}...) }", sandbox.Options{})
	if err != nil || result.Failure == nil || result.Failure.Kind != sandbox.KindCompile {
		t.Errorf("outside cp, Run() = %+v, %v; want a compile error", result, err)
	}
}

func TestInventedImportPathsAndValuesOfVars(t *testing.T) {
	const program = `package main
import (
	"example.com/solvers/cp"
	board "example.com/yourname/puzzle"
)
func main() {
	m := cp.New(1, 2, 1, 2)
	m.Require(m.At(0, 0).Gt(m.At(0, 1)))
	board.Answer([][]int{{m.At(0, 0).Value(), m.At(0, 1).Plus(4).Value(), m.AtOr(1, 1, 7).Value()}})
}`
	result, err := sandbox.Run(t.Context(), program, sandbox.Options{})
	if err != nil || result.Stdout != "[[2,5,7]]\n" {
		t.Errorf("Run() = %+v, %v, with the failure %v", result, err, result.Failure)
	}
}

func TestAWrongNumberOfArgumentsShowsCPsCall(t *testing.T) {
	for call, want := range map[string]string{"m.NoTouch()": "m.NoTouch(value)", "m.Boxes(2)": "m.Boxes(h, w)", "cp.New(2, 2)": "cp.New(rows, cols, low, high)"} {
		result := run(t, "func main() { m := cp.New(2, 2, 0, 1); "+call+" }", sandbox.Options{})
		if result.Failure == nil || !strings.Contains(result.Failure.Error(), "the call is "+want) {
			t.Errorf("%s failed with %v, want it to show %s", call, result.Failure, want)
		}
	}
}

func TestTimeoutNamesTheSearch(t *testing.T) {
	for library, program := range map[string]string{
		"lp": "m := lp.NewModel(); x := m.Grid(31, 30)\n" +
			"for c := range 30 { e := lp.Sum(); for r := range 31 { e = e.Plus(1, x[r][c]); m.Ge(lp.Sum(x[r]...), 1) }; m.Le(e, 1) }\n",
		"cp": "m := cp.New(31, 30, 0, 1)\nm.AtLeast(1, 1, m.Rows()); m.AtMost(1, 1, m.Cols())\n",
	} {
		t.Run(library, func(t *testing.T) {
			t.Parallel()
			result, err := sandbox.Run(t.Context(), "func main() {"+program+"m.Solve() }", sandbox.Options{Timeout: 2 * time.Second})
			want := "the time went in " + library + "'s Solve on line 3"
			if err != nil || result.Failure == nil || result.Failure.Kind != sandbox.KindTimeout || !strings.Contains(result.Failure.Message, want) {
				t.Errorf("Run() = %+v, %v; want a timeout that says %q", result.Failure, err, want)
			}
		})
	}
}
