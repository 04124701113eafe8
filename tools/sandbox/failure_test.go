package sandbox_test

import (
	"strings"
	"testing"
	"time"

	"agentsolve/tools/sandbox"
)

// A fault is a program, how it fails, and parts of the message.
type fault struct {
	source   string
	kind     sandbox.Kind
	mentions []string
}

func testFaults(t *testing.T, o sandbox.Options, faults map[string]fault) {
	t.Helper()
	for name, want := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := run(t, want.source, o).Failure
			if got == nil || got.Kind != want.kind || len(got.Message) > 2100 {
				t.Fatalf("got %#v, want a short failure of kind %s", got, want.kind)
			}
			for _, part := range want.mentions {
				if !strings.Contains(got.Message, part) {
					t.Errorf("%q does not mention %q", got.Message, part)
				}
			}
		})
	}
}

func fails(kind sandbox.Kind, source string, mentions ...string) fault {
	return fault{source, kind, mentions}
}

func TestCompileErrorsHaveGosWordingAndTheLine(t *testing.T) {
	const kind = sandbox.KindCompile
	testFaults(t, sandbox.Options{}, map[string]fault{
		"undefined":      fails(kind, "package main\nfunc main() {\n\tprintln(x)\n}", "line 3: undefined: x\n    println(x)"),
		"in a fence":     fails(kind, "Here:\n```go\npackage main\nfunc main() { y++ }\n```", "line 4: undefined: y"),
		"syntax":         fails(kind, "package main\nfunc main() {\n\tif {\n}}", "line 3: syntax error: missing condition"),
		"statements":     fails(kind, "x := 1", "inside func main()"),
		"empty":          fails(kind, "", "function main is undeclared"),
		"missing return": fails(kind, "func f() int {\n}\nfunc main() {}", "line 2: missing return"),
		"missing body":   fails(kind, "func f()\nfunc main() { f() }", "missing function body"),
		"library types":  fails(kind, `func main() { strings.Repeat(1, 2) }`, "cannot use 1 (untyped int constant) as string value"),
		"many":           fails(kind, "func main() { a(); b(); c(); d(); e(); f(); g() }", "and 2 more errors"),
		"lp method":      fails(kind, "func main() { lp.NewModel().AddConstraint() }", "*lp.Model has Bool, Eq, Ge, Grid, Le, Minimize, Solve, Value and Values"),
		"lp function":    fails(kind, "func main() { lp.Bool() }", "lp has Expr, Model, NewModel, Sum and Var"),
		"dropped Plus":   fails(kind, "func main() { var e lp.Expr; e.Plus(1, lp.NewModel().Bool()) }", "e = e.Plus"),
		"lp slice":       fails(kind, "func f(row []lp.Var) { lp.Sum(row) }", "lp.Sum(vars...)"),
		"lp variable":    fails(kind, "func f(m *lp.Model) { m.Eq(m.Bool(), 1) }", "lp.Sum(v)"),
		"lp right side":  fails(kind, "func f(m *lp.Model, e lp.Expr) { m.Eq(e, e) }", "Plus(-1, v)"),
		"lp operator":    fails(kind, "func f(a, b lp.Var) { _ = a + b }", "lp has no operators"),
		"near miss":      fails(kind, `func main() { strings.Contain("", "") }`, "did you mean Contains?"),
		"cp method":      fails(kind, `func f(m *cp.Model) { m.NotEqual(1, 2) }`, "such as m.Exactly(n, value, groups...), m.AllDifferent(groups...)"),
		"import path":    fails(kind, "import \"github.com/x/lp\"\nfunc main() {}", `import "lp"`),
		"no board":       fails(kind, "func main() { println(puzzle.Rows) }", "no board was given"),
		"too long":       fails(kind, strings.Repeat(" ", 128<<10+1), "longer than 128 KB"),
		"not UTF-8":      fails(kind, "func main() { println(\"\xff\") }", "illegal UTF-8"),
	})
}

func TestLPCanBeWithheld(t *testing.T) {
	testFaults(t, sandbox.Options{NoLP: true}, map[string]fault{
		"imported":     fails(sandbox.KindCompile, "import \"lp\"\nfunc main() {}", "write the search yourself"),
		"not imported": fails(sandbox.KindCompile, "func main() { lp.NewModel() }", "write the search yourself"),
	})
}

func TestWhatCannotRunFaithfullyIsRefusedWithTheCure(t *testing.T) {
	const kind = sandbox.KindUnsupported
	testFaults(t, sandbox.Options{}, map[string]fault{
		"recursive map":    fails(kind, "\ntype T map[rune]T\nfunc main() { println(len(T{})) }", "line 2", "write type T struct{ inner map[rune]T }"),
		"library global":   fails(kind, "func main() { os.Stdout = os.Stderr }", "os.Stdout can't be assigned"),
		"JSON method":      fails(kind, "type T int\nfunc (T) MarshalJSON() ([]byte, error) { return nil, nil }\nfunc main() { json.Marshal([]T{1}) }", "line 3", "plain data"),
		"JSON embedding":   fails(kind, "func main() { json.Marshal(struct{ list.Element }{}) }", "give the field a name"),
		"JSON IsZero":      fails(kind, "type T int\nfunc (T) IsZero() bool { return true }\nfunc main() { json.Marshal(struct{ X T `json:\",omitzero\"` }{1}) }", "IsZero"),
		"JSON key twice":   fails(kind, "func main() { json.Marshal(struct{ A int `json:\"B\"`; B int }{}) }", `the JSON key "B"`),
		"JSON struct key":  fails(kind, "type P struct{ X int }\nfunc main() { json.Marshal(map[P]int{}) }", "map[main.P]int", "string or integer keys"),
		"JSON through any": fails(kind, "type P struct{ X int }\nfunc main() { v := struct{ Data []any }{[]any{&P{}}}; json.Unmarshal([]byte(`{}`), &v) }", "*main.P inside an interface"),
		"own context":      fails(kind, "type C struct{ context.Context }\nfunc main() {\n\tdefer func() { recover() }()\n\tcontext.WithCancel(C{})\n}", "line 4: a main.C can't be passed to a library as a context.Context"),
		"Scan method":      fails(kind, "type T int\nfunc (*T) Scan() {}\nfunc main() { fmt.Sscan(`1`, new(T)) }", "scan into a string"),
		"JSON mismatch":    fails(kind, "func main() { var v struct{ X int }; json.Unmarshal([]byte(`{\"X\":\"\"}`), &v) }", `string at "X"`),
	})
}

func TestPanicsHaveGosWordingAndTheLine(t *testing.T) {
	const kind = sandbox.KindPanic
	testFaults(t, sandbox.Options{}, map[string]fault{
		"index":          fails(kind, "func at(s []int) int {\n\tn := 5\n\treturn s[n]\n}\nfunc main() { at([]int{1, 2}) }", "line 3: panic: runtime error: index out of range [5] with length 2"),
		"nil map":        fails(kind, "func main() {\n\tvar m map[int]int\n\tm[0]++\n}", "line 3: panic: assignment to entry in nil map"),
		"nil pointer":    fails(kind, "var p *struct{ x int }\nfunc main() {\n\tprintln()\n\tp.x = 1\n}", "line 4: panic: runtime error: invalid memory address"),
		"past a defer":   fails(kind, "func main() {\n\tdefer fmt.Println()\n\tpanic(errors.New(\"no\"))\n}", "line 3: panic: no"),
		"in a library":   fails(kind, "func main() {\n\tfmt.Println()\n\tstrings.Repeat(\"\", -1)\n}", "line 3: panic: strings: negative Repeat count"),
		"in slices":      fails(kind, "func main() {\n\tfmt.Println()\n\tslices.Max([]int{})\n}", "line 3: panic: slices.Max: empty list"),
		"in lp":          fails(kind, "func main() {\n\tm := lp.NewModel()\n\tm.Value(m.Bool())\n}", "line 3: panic: lp: "),
		"in a goroutine": fails(kind, "func main() {\n\tgo func() { panic(7) }()\n\tselect {}\n}", "line 2: panic: 7"),
		"in a WaitGroup": fails(kind, "func main() {\n\tvar wg sync.WaitGroup\n\tdefer wg.Wait()\n\twg.Go(func() { panic(7) })\n}", "line 4: panic: 7"),
		"deep":           fails(kind, "func f(n int) int { return f(n-1) + 1/n }\nfunc g(n int) { if n == 0 { panic(0) }; g(n - 1) }\nfunc main() { defer println(); g(5000) }", "line 2: panic: 0"),
		"long value":     fails(kind, `func main() { panic(strings.Repeat("x", 1<<20)) }`, "xxx"),
	})
}

func TestRunawayProgramsBecomeShortFailures(t *testing.T) {
	testFaults(t, sandbox.Options{}, map[string]fault{
		"recursion":         fails(sandbox.KindStack, "func f() { f() }\nfunc main() { f() }", "base case"),
		"heavy recursion":   fails(sandbox.KindMemory, "func f(g [9999]int) int { return f(g) + 1 }\nfunc main() { f([9999]int{}) }", "recursion"),
		"huge allocation":   fails(sandbox.KindMemory, "func main() { n := 1 << 30; println(len(make([]byte, n))) }", "512 MB"),
		"huge array":        fails(sandbox.KindMemory, "func main() { s := make([]int, 1<<40); s[1]++ }", "512 MB"),
		"growing":           fails(sandbox.KindMemory, "func main() { var all [][]byte; for { all = append(all, make([]byte, 1<<24)) } }", "512 MB"),
		"channel deadlock":  fails(sandbox.KindDeadlock, "func main() { c := make(chan int); go func() { select {} }(); c <- 1 }", "all goroutines are asleep"),
		"lock deadlock":     fails(sandbox.KindDeadlock, "func main() { var wg sync.WaitGroup; wg.Add(1); wg.Wait() }", "deadlock"),
		"flood":             fails(sandbox.KindOutput, `func main() { for { fmt.Print(strings.Repeat("x", 999)) } }`, "1 MB"),
		"flood of errors":   fails(sandbox.KindOutput, `func main() { for { println(strings.Repeat("x", 1<<21)) } }`, "1 MB"),
		"fatal error":       fails(sandbox.KindCrash, "func main() { var mu sync.Mutex; mu.Unlock() }", "fatal error: sync: unlock of unlocked mutex"),
		"exit":              fails(sandbox.KindExit, "func main() { os.Exit(3) }", "status 3"),
		"pretends to crash": fails(sandbox.KindExit, `func main() { log.Fatal("fatal error: stack overflow\n{\"Ended\":true}") }`, "status 1"),
	})
}

func TestEndlessLoopRunsOutOfTime(t *testing.T) {
	testFaults(t, sandbox.Options{Timeout: 300 * time.Millisecond}, map[string]fault{
		"busy":   fails(sandbox.KindTimeout, "func main() { for {} }", "after 300ms"),
		"asleep": fails(sandbox.KindTimeout, "func main() { <-time.After(time.Hour) }", "after 300ms"),
	})
}

func TestNothingOutsideCanBeNamed(t *testing.T) {
	faults := map[string]fault{}
	for _, path := range []string{"net", "net/http", "os/exec", "syscall", "unsafe", "C", "plugin", "io/ioutil", "./testdata", "agentsolve/solvers", "rt", "errorsgeneric"} {
		faults["import "+path] = fails(sandbox.KindCompile, "import _ \""+path+"\"\nfunc main() {}", "is not available in the sandbox")
	}
	for _, name := range []string{"os.Open", "os.ReadFile", "os.Getenv", "os.StartProcess", "os.NewFile", "os.Stdout.Fd", "reflect.ValueOf", "time.LoadLocation", "rt.Load"} {
		faults[name] = fails(sandbox.KindCompile, "func main() { _ = "+name+" }", "undefined")
	}
	testFaults(t, sandbox.Options{}, faults)
}
