package sandbox_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

func TestHarmlessSlipsAreForgiven(t *testing.T) {
	for name, source := range map[string]string{
		"unused names":      "package main\nimport (\"fmt\"; \"os\"; s \"sort\")\nfunc main() { x := 1\nL: for i := range 1 { switch v := any(0).(type) {}; fmt.Print(1) } }",
		"fence and prose":   "It's this:\n```go\npackage main\nimport \"fmt\"\nfunc main() { fmt.Print(1) }\n```\nThat's all.",
		"closing fence":     "package main\nimport \"fmt\"\nfunc main() { fmt.Print(1) }\n```\n",
		"fence in comment":  "package main\nimport \"fmt\"\n/*\n```\n*/\nfunc main() { fmt.Print(1) }",
		"BOM and CRLF":      "\uFEFFpackage main\r\nimport \"fmt\"\r\nfunc main() { fmt.Print(1) }\r\n",
		"forgotten imports": "func main() { fmt.Print(slices.Max([]int{rand.Intn(1), bits.Len(1)})) }",
		"other package":     "//go:build ignore\npackage solver\nfunc main() { fmt.Print(1) }",
		"exit 0":            "func main() { fmt.Print(1); os.Exit(0); fmt.Print(2) }",
		"no input":          "func main() { if _, err := fmt.Scan(new(int)); err == io.EOF && !bufio.NewScanner(os.Stdin).Scan() { fmt.Print(1) } }",
		"left-over work":    "func main() { go func() { for {} }(); os.Stdout.WriteString(\"1\") }",
		"much garbage":      "func main() { n := 0; for range 24 { n += len(make([]byte, 1<<25)) }; fmt.Print(n / (24 << 25)) }",
		"deep recursion":    "func main() { var f func(int) int; f = func(n int) int { if n == 0 { return 1 }; return f(n - 1) }; fmt.Print(f(20000)) }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := run(t, source, sandbox.Options{}); got != (sandbox.Result{Stdout: "1"}) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestOutputBeforeAFailureIsKept(t *testing.T) {
	got := run(t, `func main() { fmt.Print("out\xff"); fmt.Fprint(os.Stderr, "err\xff"); println(1, "a"); log.SetFlags(0); log.Fatal("end") }`, sandbox.Options{})
	if got.Stdout != "out\xff" || got.Stderr != "err\xff1 a\nend\n" || got.Failure == nil {
		t.Errorf("got %#v", got)
	}
}

func TestAnswerPrintsAJSONLine(t *testing.T) {
	got := run(t, `func main() { puzzle.Answer(nil); puzzle.Answer([][]int{{1, 2}, nil}) }`, sandbox.Options{})
	if want := "[]\n[[1,2],[]]\n"; got.Stdout != want {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestRunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := sandbox.Run(ctx, "func main() { for {} }", sandbox.Options{Timeout: time.Hour})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestProgramsTakeTurnsOnTheCores(t *testing.T) {
	const source = `func main() { fmt.Println(time.Now().UnixNano()); time.Sleep(time.Second / 2); fmt.Println(time.Now().UnixNano()) }`
	programs := runtime.GOMAXPROCS(0) + 1
	starts, ends := make([]int64, programs), make([]int64, programs)
	var running sync.WaitGroup
	for i := range programs {
		running.Go(func() {
			result, err := sandbox.Run(t.Context(), source, sandbox.Options{Timeout: time.Minute})
			if _, unread := fmt.Sscan(result.Stdout, &starts[i], &ends[i]); err != nil || unread != nil {
				t.Errorf("got %+v and %v", result, err)
			}
		})
	}
	running.Wait()
	if slices.Max(starts) < slices.Min(ends) {
		t.Errorf("all %d programs ran at once", programs)
	}
}

func TestLayersListsWhatIsOn(t *testing.T) {
	layers := sandbox.Layers(t.Context())
	var names []string
	for _, layer := range layers {
		names = append(names, layer.Name)
		if kernelMayLack := layer.Name == "landlock" || layer.Name == "seccomp"; layer.Detail == "" || !layer.On && !kernelMayLack {
			t.Errorf("got %+v", layer)
		}
	}
	want := []string{"process", "imports", "limits"}
	if runtime.GOOS == "linux" {
		want = append(want, "landlock", "seccomp")
	}
	if !slices.Equal(names, want) {
		t.Errorf("got layers %v, want %v", names, want)
	}
}

// BenchmarkRoundTrip includes the child's start-up.
func BenchmarkRoundTrip(b *testing.B) {
	queens := sandbox.Options{Board: boards(b)[puzzle.GameQueens]}
	for _, c := range []struct{ name, source string }{
		{"empty", "package main\nfunc main() {}"},
		{"print", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }"},
		{"generics", read(b, "testdata/programs/maps_keys_sorted.go")},
		{"lp", read(b, "testdata/lp/queens.go")},
		{"search", read(b, "testdata/programs/bench_queens.go")},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if result := run(b, c.source, queens); result.Failure != nil {
					b.Fatal(result.Failure)
				}
			}
		})
	}
}
