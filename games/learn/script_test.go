package learn

import (
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

// The game of these tests, and what a scripted model hands in for it.
const (
	rules = "Fill the square so that each row and each column has 1 to N once. Keep the given numbers."

	goodForm = `name: latin
grid: {tokens: '\.|\d+', square: true}
answer: {meaning: Each cell's number., min: 1, max: rows}`

	columnRule = "m.AllDifferent(m.Cols())"
	goodSolver = `package main
func solve() *cp.Model {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, puzzle.Rows)
	m.Given(puzzle.Grid)
	m.AllDifferent(m.Rows())
	` + columnRule + `
	return m
}`

	columnCheck = `if i != r && answer[i][c] == answer[r][c] { broken("column", "a column repeats a number", cell) }`
	givenCheck  = `if n := puzzle.Numbers[r][c]; n > 0 && answer[r][c] != n { broken("given", "a given number is changed", cell) }`
	goodChecker = `package main
func check(answer [][]int) {
	for _, cell := range puzzle.Cells {
		r, c := cell.Row, cell.Col
		for i := range puzzle.Rows {
			if i != c && answer[r][i] == answer[r][c] { broken("row", "a row repeats a number", cell) }
			` + columnCheck + `
		}
		` + givenCheck + `
	}
}`

	hardCodedSolver = `package main
func solve() *cp.Model {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, puzzle.Rows)
	for _, cell := range m.Cells() { m.Fill((cell.Row+cell.Col)%puzzle.Rows+1, cell) }
	return m
}`
)

var (
	small = Board{Name: "small", Text: "1 . .\n. 3 .\n. . .\n"}
	large = Board{Name: "large", Text: "2 1 . .\n. . 2 .\n. 2 . 4\n3 . . .\n"}
	// easy needs no rule about columns, since each row lacks one number.
	easy = Board{Name: "easy", Text: "1 2 .\n. 3 1\n3 . 2\n"}

	largeAnswer = [][]int{{2, 1, 4, 3}, {4, 3, 2, 1}, {1, 2, 3, 4}, {3, 4, 1, 2}}
)

func without(source, part string) string { return strings.Replace(source, part, "", 1) }

// dispute, in a script, calls that tool.
const dispute = "DISPUTE"

// A script lists what each author hands in, in turn. Its last entry is repeated,
// and an author with none hands in good work.
type script map[role][]string

// A class is a scripted model, and what each author was told.
type class struct {
	options agent.Options
	mu      sync.Mutex
	told    map[role][]llmtest.Request
}

func (s script) start(t *testing.T) *class {
	t.Helper()
	c := &class{told: map[role][]llmtest.Request{}}
	server := llmtest.Handle(t, func(request llmtest.Request) llmtest.Reply {
		c.mu.Lock()
		defer c.mu.Unlock()
		r, work, argument := formRole, goodForm, "yaml"
		if prompt := request.Messages[1].Content; strings.Contains(prompt, "Write a checker") {
			r, work, argument = checkerRole, goodChecker, "code"
		} else if strings.Contains(prompt, "Write a solver") {
			r, work, argument = solverRole, goodSolver, "code"
		}
		if len(s[r]) > 0 {
			work = s[r][min(len(c.told[r]), len(s[r])-1)]
		}
		c.told[r] = append(c.told[r], request)
		tool := submitTool
		if work == dispute {
			tool, argument, work = disputeTool, "reason", "mine is right"
		}
		if len(request.Tools) == 0 {
			return llmtest.Text("Action: " + tool + "\nAction Input:\n```\n" + work + "\n```")
		}
		arguments, _ := json.Marshal(map[string]string{argument: work})
		return llmtest.ToolCall(tool, string(arguments))
	})
	model, err := llm.New(llm.Config{Model: "scripted", BaseURL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	c.options = agent.Options{Model: model, MaxSteps: 2}
	return c
}

// mustHaveTold fails unless an author's latest observation has all the parts.
func (c *class) mustHaveTold(t *testing.T, r role, parts ...string) {
	t.Helper()
	observation := c.told[r][len(c.told[r])-1].Last().Content
	for _, part := range parts {
		if len(c.told[r]) < 2 || !strings.Contains(observation, part) {
			t.Errorf("the %s's author was not told %q, but:\n%s", r, part, observation)
		}
	}
}

// mustNeverHaveTold fails if any of the texts reached an author.
func (c *class) mustNeverHaveTold(t *testing.T, r role, texts ...string) {
	t.Helper()
	for _, request := range c.told[r] {
		for _, text := range texts {
			if strings.Contains(request.Text(), strings.TrimSpace(text)) {
				t.Errorf("the %s's author was shown %q", r, text)
			}
		}
	}
}
