package evals

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

func TestFaultsComeWithTheirLineBeforeAnyCall(t *testing.T) {
	const start = "models: [m]\ncases: [{file: cases.jsonl}]\n"
	for suite, want := range map[string]string{
		"":                                  "suite.yaml:1: the suite has no cases",
		"just text":                         "suite.yaml:1: the suite: write a mapping",
		start + "treshold: 1":               `suite.yaml:3: unknown key "treshold"; did you mean "threshold"?`,
		start + "threshold: 90":             "suite.yaml:3: threshold: give a number from 0 to 1",
		start + "threshold: .nan":           "suite.yaml:3: threshold: give a number",
		start + "repeat: 0":                 "suite.yaml:3: repeat: give a whole number from 1",
		start + "repeat:":                   "suite.yaml:3: repeat: give one value",
		start + "timeout: 30":               "suite.yaml:3: timeout: give a time",
		start + "models: [n]":               "suite.yaml:3: this is not valid YAML",
		start + "\tname: x":                 "this is not valid YAML",
		start + "---\nname: x":              "suite.yaml:3: a second document",
		start + "new: 1\nformat_version: 2": "suite.yaml:4: the suite has format version 2",
		start + "prompts: []":               "suite.yaml:3: prompts: the list is empty",
		start + "prompts:\n- code\n- drect": `suite.yaml:5: prompts: `,
		start + "prompts: [code, code]":     `suite.yaml:3: prompts: two prompts are named "code"`,
		start + "prompts: [broken.tmpl]":    "broken.tmpl:2:",

		"models:\n- m\n- name: m":                           `suite.yaml:3: models: the model "m" is listed twice`,
		"models:\n- name: m\n  temprature: 0":               `suite.yaml:3: unknown key "temprature"; did you mean "temperature"?`,
		"models:\n- label: m":                               "suite.yaml:2: models: the model has no name",
		"models: [{name: m, price: {input: 1}}]":            "suite.yaml:1: price: give both",
		"models: [{name: m, protocol: json}]":               "suite.yaml:1: protocol: unknown protocol",
		"models:\n- name: m\n  base_url: localhost:80":      "suite.yaml:3: base_url: give a URL",
		"models: [{name: m, api_key: sk-secret}]":           "name that in api_key_env",
		"models: [{name: m, api_key_env: sk-secret}]":       "give the name of an environment variable",
		"models: [&m {name: m, <<: *m}]":                    "suite.yaml:1:",
		"cases:\n- generate:\n    gmae: zip":                `suite.yaml:3: unknown key "gmae"; did you mean "game"?`,
		"cases:\n- generate: {game: pinpoint}":              "suite.yaml:2: generate: Pinpoint needs an author",
		"cases:\n- {file: a, generate: {game: zip}}":        "suite.yaml:2: cases: give either generate or file",
		"cases:\n- generate: {game: tango, size: [6, 7]}":   "suite.yaml:2: can't generate a Tango board of size 7",
		"cases:\n- file: '*.png'":                           "suite.yaml:2: no file matches",
		"cases:\n- generate: {game: zip, difficulty: hrad}": "suite.yaml:2: difficulty: ",
		"cases:\n- file: .":                                 "is a folder",
		"models: [native]\ncases: [{file: pinpoint.jsonl}]": "baselines can't play the clue games",
	} {
		f := newFixture(t, suite, always(""))
		f.write("broken.tmpl", "Solve it.\n{{.Puzle}}\n")
		f.write("pinpoint.jsonl", pinpointCase)
		_, err := f.plan(Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sk-secret") || len(f.server.Requests()) > 0 {
			t.Errorf("%q: got %v, want %q", suite, err, want)
		}
	}
}

func TestAnUnknownKeyNeverSuggestsWritingASecret(t *testing.T) {
	for _, key := range []string{"apikey", "api-key", "api_ky", "key", "colour"} {
		_, err := newFixture(t, "models: [{name: m, "+key+": x}]", always("")).plan(Options{})
		if err == nil || strings.Contains(strings.ReplaceAll(err.Error(), "api_key_env", ""), "api_key") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

func TestModelEntriesReachTheService(t *testing.T) {
	f := newFixture(t, `models:
  - &cold {name: m, label: cold, temperature: 0, max_tokens: 99, protocol: react}
  - {<<: *cold, label: warm, temperature: 0.7, protocol: tools}
cases: {file: cases.jsonl, limit: 1}
`, always(rightAnswer))
	f.mustRun(Options{}, 2)
	cold, warm := f.server.Requests()[0], f.server.Requests()[1]
	if cold.Model != "m" || cold.Field("temperature") != "0" || len(cold.Tools) > 0 ||
		warm.Field("temperature") != "0.7" || len(warm.Tools) == 0 || !strings.Contains(warm.Body, `tokens":99`) {
		t.Errorf("the requests were\n%s\n%s", cold.Body, warm.Body)
	}
	if trials := f.trials(); trials[0].Model != "cold" || trials[1].Model != "warm" {
		t.Errorf("the labels are %q and %q", trials[0].Model, trials[1].Model)
	}
}

func TestCasesThatCannotBeJudged(t *testing.T) {
	for line, want := range map[string]string{
		`{"game":"queens","grid":[[1,1`: "line 2",
		`{"id":7,"puzzle":{"game":"queens","grid":[[1,2,3,3],[3,3,3,3],[4,4,4,4],[4,4,4,4]]}}`: "7: ",
		`{"game":"pinpoint","clues":["Oak"]}`:                                                  `needs "answer"`,
		strings.Replace(crossclimbCase, "COST", "MOST", 1):                                     "no ladder",
	} {
		f := newFixture(t, basicSuite, always(rightAnswer))
		f.write("cases.jsonl", boardA+line+"\n")
		if _, err := f.plan(Options{}); !errors.Is(err, ErrBadCase) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
		f.write("suite.yaml", strings.Replace(basicSuite, "cases.jsonl", "cases.jsonl, skip_bad: true", 1))
		var notices []string
		f.mustRun(Options{Notice: func(line string) { notices = append(notices, line) }}, 2)
		if len(notices) != 1 || !strings.Contains(notices[0], want) {
			t.Errorf("%s: the notices are %q", line, notices)
		}
	}
}

func TestCopiesOfAPuzzleAreSeparateCasesButNoMoreEvidence(t *testing.T) {
	f := newFixture(t, "", always(rightAnswer))
	f.dir = filepath.Join(f.dir, "a [folder]")
	check(t, os.Mkdir(f.dir, 0o700))
	f.write("suite.yaml", "models: [native]\ncases: [{file: '*.jsonl'}]")
	f.write("1.jsonl", boardA+boardA)
	f.write("2.jsonl", boardA)
	f.write(".hidden.jsonl", "junk")
	f.mustRun(Options{}, 0)
	var ids []string
	for _, trial := range f.trials() {
		ids = append(ids, trial.Case)
	}
	if row := f.summary().Rows[0]; !slices.Equal(ids, []string{"a", "a~2", "a~3"}) || row.Puzzles != 1 || row.Interval[0] > 0.21 {
		t.Errorf("got the cases %q and the score %+v", ids, row.Score)
	}
}

const gradedSuite = "models: [native]\ncases: [{generate: {game: queens, size: [6, 7], difficulty: [hard, easy], count: 2}}, {file: cases.jsonl}]"

func TestResultsAreBrokenDownByDifficulty(t *testing.T) {
	f := newFixture(t, gradedSuite, always(""))
	plan, err := f.plan(Options{})
	check(t, err)
	for _, c := range plan.manifest.Cases[:8] {
		p, err := puzzle.Unmarshal(c.Puzzle, c.Game)
		check(t, err)
		if grade, err := hint.Grade(t.Context(), p.(puzzle.Board)); err != nil || string(grade) != c.Difficulty || !strings.Contains(c.ID, c.Size+"-"+c.Difficulty) {
			t.Errorf("%s is %s, %v", c.ID, grade, err)
		}
	}
	scores, err := plan.Run(t.Context(), f.out)
	check(t, err)
	if parts := f.summary().Rows[0].ByDifficulty; len(parts) != 2 || parts[0].Difficulty != "easy" || parts[1].Trials != 4 || f.trials()[0].Difficulty != "hard" {
		t.Errorf("got %+v", parts)
	}
	wantAll(t, tableOf(t, scores), "DIFFICULTY", "hard           4/4")
}

func TestBuiltinSuites(t *testing.T) {
	server := llmtest.New(t)
	options := Options{Service: func(Model) (llm.Config, error) { return llm.Config{BaseURL: server.URL}, nil }}
	for i, name := range Names() {
		suite, err := Load(name)
		check(t, err)
		suite.Models = []Model{{Name: "m"}}
		plan, err := NewPlan(t.Context(), suite, options)
		check(t, err)
		if want := []int{18, 90, 40, 30, 50}[i]; plan.Trials() != want {
			t.Errorf("%s has %d trials, want %d", name, plan.Trials(), want)
		}
	}
	if _, err := Load("smoek"); err == nil || !strings.Contains(err.Error(), `did you mean "smoke"`) {
		t.Errorf("got %v", err)
	}
}

func TestASuiteBrokenAfterLoadIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Suite){
		"from Load": func(s *Suite) { *s = Suite{} },
		"no models": func(s *Suite) { s.Models = nil },
		"prompt":    func(s *Suite) { s.Prompts[0] = nil },
		"repeat":    func(s *Suite) { s.Repeat = 0 },
		"threshold": func(s *Suite) { s.Threshold = 90 },
	} {
		suite, err := Load("smoke")
		check(t, err)
		spoil(suite)
		if _, err := NewPlan(t.Context(), suite, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a mention of %q", err, want)
		}
	}
}
