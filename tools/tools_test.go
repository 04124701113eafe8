package tools

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/parse"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

const right, wrong = "[[1,2],[4,3]]", "[[1,4],[2,3]]"

func board() puzzle.Board { return &puzzle.Zip{Grid: [][]int{{1, 0}, {2, 0}}} }

func call(t *testing.T, tool Tool, input string) Result {
	t.Helper()
	result, err := tool.Call(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestCheckOutput(t *testing.T) {
	answer, err := CheckOutput(board(), "searching\n"+wrong+"\n"+right+"\r\n\n")
	if want := [][]int{{1, 2}, {4, 3}}; err != nil || !reflect.DeepEqual(answer, want) {
		t.Errorf("got %v, %v; want %v", answer, err, want)
	}
	if _, err := CheckOutput(board(), " \n"); !errors.Is(err, ErrProgram) {
		t.Errorf("no output gave %v", err)
	}
	for _, stdout := range []string{right + "\ndone", "[[1 2] [4 3]]", "answer: " + right} {
		if _, err := CheckOutput(board(), stdout); !errors.As(err, new(*parse.Error)) {
			t.Errorf("%q gave %v", stdout, err)
		}
	}
	if answer, err := CheckOutput(board(), wrong); answer == nil || !errors.As(err, new(*puzzle.Violation)) {
		t.Errorf("a wrong answer gave %v, %v", answer, err)
	}
}

func printing(statements string) string {
	return "package main\n\nimport \"fmt\"\n\nfunc main() {\n" + statements + "\n}"
}

func TestRunGo(t *testing.T) {
	tool := RunGo(sandbox.Options{Board: board()})
	winner := printing(`fmt.Println("` + right + `")`)
	if got := call(t, tool, "```go\n"+winner+"\n```"); !got.Solved || got.Code != winner || got.UsedLP {
		t.Errorf("a fenced program gave %+v", got)
	}
	if got := call(t, tool, printing(`fmt.Println("`+right+`"); panic("late")`)); !got.Solved {
		t.Errorf("an answer and then a panic gave %+v", got)
	}
	got := call(t, tool, printing(`for i := 0; i < 2000; i++ { fmt.Println("try", i) }; panic("lost")`))
	if !errors.Is(got.Fault, ErrProgram) || !strings.Contains(got.Observation, "try 1999") ||
		!strings.Contains(got.Observation, "lost") || len(got.Observation) > 3*maxShownOutput {
		t.Errorf("much output and a panic gave %+v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tool.Call(ctx, winner); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}

func TestWordTools(t *testing.T) {
	for _, test := range []struct {
		tool              Tool
		input, has, lacks string
	}{
		{MatchWords(), "c?ld", "COLD", "CORD"},
		{MatchWords(), `["W_RD", "CO.D"]`, "WORD CORD", "WARM"},
		{MatchWords(), "cold, warm", "COLD WARM", "Error:"},
		{MatchWords(), "C _ L D", "COLD", "CORD"},
		{MatchWords(), "^C.LD$", "COLD", "CORD"},
		{MatchWords(), "????", "rarer", "ZZZZ"},
		{MatchWords(), "QQ?Q", "abbreviation", "rarer"},
		{MatchWords(), "C3LD", "only", "COLD"},
		{MatchWords(), strings.Repeat("?", 99), "Error:", "none"},
		{MatchWords(), strings.Repeat("A? ", 9), "Error:", "none"},
		{MatchWords(), "What a kettle does?", "Error: clue.", "KETTLE"},
		{NearWords(), "cold", "BOLD CORD COLT", "COLD CARD"},
		{FindCompounds(), "Fly, ball", "BUTTER WHEEL FOOT ROOM", "ING"},
	} {
		result := call(t, test.tool, test.input)
		listed := strings.FieldsFunc(result.Observation, func(r rune) bool { return strings.ContainsRune(" ;\n", r) })
		isListed := func(word string) bool { return slices.Contains(listed, word) }
		if len(slices.DeleteFunc(strings.Fields(test.has), isListed)) > 0 || slices.ContainsFunc(strings.Fields(test.lacks), isListed) {
			t.Errorf("%s(%s) = %s; want %s but not %s", test.tool.Name, test.input, result.Observation, test.has, test.lacks)
		}
		if result.Solved || result.Fault != nil {
			t.Errorf("%s(%s) counts as an attempt", test.tool.Name, test.input)
		}
	}
}

func TestCommonestWordsComeFirst(t *testing.T) {
	if got := (ranked{"RAJA": 50, "ZOO": 10, "AJAR": 50}).String(); got != "ZOO AJAR RAJA" {
		t.Errorf("got %s", got)
	}
}
