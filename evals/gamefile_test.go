package evals

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent"
	"agentsolve/games"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
)

// hitori returns the bundled game, and its file cut into header, rules, solver, checker and the rest.
func hitori(t *testing.T) (*games.Game, []string) {
	game, ok := games.Bundled("hitori")
	if !ok {
		t.Fatal("hitori is not bundled")
	}
	return game, regexp.MustCompile(`(?m)^-- \w+ --\n`).Split(string(game.Bytes()), -1)
}

func boardText(example games.Example) string {
	return strings.TrimPrefix(example.Board.Text(), "hitori\n")
}

func boardLines(examples ...games.Example) (lines string) {
	for _, example := range examples {
		line, _ := json.Marshal(map[string]any{"board": boardText(example), "answer": example.Answer})
		lines += string(line) + "\n"
	}
	return lines
}

func finalAnswer(answer [][]int) llmtest.Reply {
	text, _ := json.Marshal(answer)
	return llmtest.Text("Final Answer: " + string(text))
}

func TestBundledAndLearnedGamesAreCases(t *testing.T) {
	game, _ := hitori(t)
	first := game.Examples()[0]
	unshaded := slices.Repeat([][]int{make([]int, len(first.Answer[0]))}, len(first.Answer))
	f := newFixture(t, "models: [m, native, ilp]\nprompts: [direct]\nmax_steps: 1\ncases: [{game: hitori, limit: 1}, {game: mine.game, file: boards.jsonl}]",
		inTurn(finalAnswer(first.Answer), finalAnswer(unshaded), finalAnswer(first.Answer)))
	mine := strings.Replace(string(game.Bytes()), "name: hitori", "name: mine", 1)
	f.write("mine.game", mine)
	f.write("boards.jsonl", boardLines(first))
	f.mustRun(Options{}, 2)
	if s, asked := f.summary(), f.server.Requests()[0].Text(); s.Passed != 3 || s.Trials != 4 || s.Rows[0].Rules[0].Game != "mine" ||
		!strings.Contains(asked, game.Rules()) || strings.Contains(asked, "func ") {
		t.Errorf("got %+v, having asked:\n%s", s.Rows[0], asked)
	}

	f.write("mine.game", strings.Replace(mine, "share a side\"", "touch\"", 1)) // another checker
	f.mustRun(Options{}, 1)

	check(t, os.Remove(filepath.Join(f.dir, "mine.game")))
	if _, err := Merge(t.TempDir(), f.out); err != nil || len(exported(t, Filter{}, f.out)) != 2 {
		t.Errorf("the folder can't be read without the game file: %v", err)
	}

	saved, err := games.Parse([]byte(mine))
	check(t, err)
	f.write("suite.yaml", "models: [native]\ncases: [{game: mine, limit: 1}]")
	f.mustRun(Options{Games: []puzzle.Definition{saved.Definition()}}, 0)
}

// learner hands in the parts of a game file.
func learner(parts []string) func(llmtest.Request) llmtest.Reply {
	return func(r llmtest.Request) llmtest.Reply {
		work := map[string]string{"code": parts[3]}
		if task := r.Messages[1].Content; strings.Contains(r.Field("tools"), `"yaml"`) {
			work = map[string]string{"yaml": parts[0]}
		} else if strings.Contains(task, "func solve(") {
			work["code"] = parts[2]
		}
		arguments, _ := json.Marshal(work)
		return llmtest.ToolCall("submit", string(arguments))
	}
}

func TestLearningIsScoredOnBoardsThatWereHeldBack(t *testing.T) {
	game, parts := hitori(t)
	examples := game.Examples()[:3]
	slices.SortStableFunc(examples, func(a, b games.Example) int { return len(a.Answer) - len(b.Answer) })
	f := newFixture(t, `task: learn
models: [m, native]
run_timeout: 2m
cases:
  - {game: hitori, limit: 3, learn_from: 1}
  - {rules: shade.md, file: boards.jsonl, learn_from: 1}
`, learner(parts))
	spoilt := games.Example{Board: examples[2].Board, Answer: slices.Clone(examples[2].Answer)}
	spoilt.Answer[0] = slices.Repeat([]int{1}, len(spoilt.Answer[0]))
	f.write("shade.md", game.Rules())
	f.write("boards.jsonl", boardLines(examples[0], examples[0], examples[1], spoilt)+`{"board": "a b c d e f g h i j\n`+strings.Repeat("k ", 200)+`", "answer": [[0]]}`)
	f.mustRun(Options{}, 6)
	f.mustRun(Options{}, 0)

	var got []string
	for _, trial := range f.trials() {
		got = append(got, fmt.Sprintf("%s %s %s %s %v", trial.Prompt, trial.Case, trial.Outcome, trial.RuleName, *trial.HeldBack))
		if _, err := games.Parse([]byte(trial.LearnedGame)); err != nil {
			t.Error(err)
		}
	}
	if want := []string{"learn hitori passed  {2 2}", "learn shade broke_rule held_back {3 1}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q: %s", got, want, f.trials()[0].Reason)
	}
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, request := range f.server.Requests() {
		for i, example := range examples {
			if shown := strings.Contains(squeezed(request.Text()), squeezed(boardText(example))); shown != (i == 0) {
				t.Errorf("request %d shows board %d: %v", request.Index, i, shown)
			}
		}
	}
	scores, err := Merge("", f.out)
	check(t, err)
	wantAll(t, tableOf(t, scores), "HELD BACK", " 3/5 ")
	conversations := exported(t, Filter{Outcomes: []string{"passed"}}, f.out)
	if len(conversations) != 3 || !strings.Contains(string(conversations[0].Tools[0].Function.Parameters), "yaml") ||
		!strings.Contains(string(conversations[2].Tools[0].Function.Parameters), "code") || len(conversations[2].Messages[2].ToolCalls) != 1 {
		t.Errorf("got %+v", conversations)
	}
}

func TestAGameThatIsNotLearnedSolvesNoBoard(t *testing.T) {
	f := newFixture(t, "task: learn\nmodels: [m]\nmax_steps: 1\ncases: [{game: hitori, limit: 2, learn_from: 1}]", always("No idea."))
	f.mustRun(Options{}, 1)
	if trial := f.trials()[0]; trial.Passed || trial.Outcome == agent.ServiceError || trial.HeldBack.Boards != 1 || trial.HeldBack.Solved != 0 {
		t.Errorf("got %+v", trial)
	}
}

func TestFaultsOfGameEntries(t *testing.T) {
	game, _ := hitori(t)
	const solving, learning = "models: [m]\ncases: ", "task: learn\nmodels: [m]\ncases: "
	for suite, want := range map[string]string{
		solving + "[{game: hitor}]":                                       `suite.yaml:2: unknown game "hitor"; did you mean "hitori"`,
		solving + "[{game: gone.game}]":                                   "can't read the game file",
		solving + "[{game: rules.md}]":                                    "not a game file",
		solving + "[{game: queens}]":                                      "no example boards",
		solving + "[{generate: {game: hitori}}]":                          "has no generator",
		solving + "[{game: hitori, file: cases.jsonl}]":                   "bad case",
		solving + "[{rules: rules.md, file: bare.jsonl}]":                 "need task: learn",
		learning + "[{generate: {game: zip}}]":                            "name the game to learn",
		learning + "[{game: queens, file: cases.jsonl}]":                  "a built-in game can't be learned",
		learning + "[{game: hitori, limit: 1}]":                           "none is held back",
		learning + "[{rules: rules.md, file: bare.jsonl, learn_from: 1}]": `needs an "answer"`,
		learning + "[{game: hitori}]\nprompts: [direct]":                  "prompts of its own",
		learning + "[{game: hitori}]\ninput: picture":                     "learned from text",
	} {
		f := newFixture(t, suite, always(""))
		f.write("rules.md", game.Rules())
		f.write("bare.jsonl", `{"board": "1 1"}`+"\n"+`{"board": "1 2 2"}`)
		if _, err := f.plan(Options{}); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrService) {
			t.Errorf("%q: got %v, want %q", suite, err, want)
		}
	}
}
