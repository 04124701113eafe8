package evals

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent"
	"agentsolve/internal/dev/llmtest"
)

const (
	pinpointCase = `{"id":"p","puzzle":{"game":"pinpoint","clues":["Comb","Zipper","Gear","Saw","Shark"]},` +
		`"answer":{"category":"Things with teeth","accepted":["tooth"]}}` + "\n"
	crossclimbCase = `{"id":"c","puzzle":{"game":"crossclimb","length":4,"clues":["a","b","c","d","e"],"ends_clue":"f"},` +
		`"answer":{"ladder":["BOOK","BOOT","BOAT","COAT","COST","CAST","CASE"]}}` + "\n"
	printingProgram = "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(\"[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]\")\n}\n"
)

func refusedRequest() llmtest.Reply {
	return llmtest.Status(400, `{"error":{"message":"no <b>such</b> thing"}}`)
}

func lpProgram(t testing.TB) string {
	program, err := os.ReadFile("../tools/sandbox/testdata/lp/queens.go")
	check(t, err)
	return string(program)
}

func TestEveryTrialHasOneOutcomeInEveryReport(t *testing.T) {
	f := newFixture(t, "name: \"a <b> & \\e\"\nmodels: [{name: =m4.1, price: {input: 2, output: 10}}]\ncases: [{file: cases.jsonl, limit: 1}]\nrepeat: 8\nmax_steps: 1",
		inTurn(llmtest.RunGo(lpProgram(t)), llmtest.RunGo(printingProgram), llmtest.Text(rightAnswer), llmtest.Text("Final Answer: none"),
			llmtest.Text(wrongAnswer), llmtest.RunGo("func main() { oops }"), llmtest.Reply{Content: "Let me", FinishReason: "length"}, refusedRequest()))
	f.mustRun(Options{}, 8)

	var got []string
	for _, trial := range f.trials() {
		got = append(got, fmt.Sprint(trial.Repeat, " ", trial.Passed, " ", trial.Outcome, " ", trial.Source))
	}
	if want := []string{
		"1 true passed lp", "2 true passed code", "3 true passed reply", "4 false unparsable ", "5 false broke_rule ",
		"6 false program_failed ", "7 false out_of_budget ", "8 false service_error ",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if broken := f.trials()[4]; broken.Rule == "" || len(broken.Cells) == 0 || broken.Answer[0][0] != 1 {
		t.Errorf("the broken rule is not recorded: %+v", broken)
	}
	row := f.summary().Rows[0]
	if cost := float64(2*row.InputTokens+10*row.OutputTokens) / 1e6; row.PassRate != 3.0/8 || row.Errors != 1 || cost == 0 || fmt.Sprintf("%.9f", *row.Cost) != fmt.Sprintf("%.9f", cost) {
		t.Errorf("got the score %+v", row.Score)
	}

	var junit struct {
		Failures int      `xml:"failures,attr"`
		Cases    []string `xml:"testsuite>testcase>failure"`
		Errors   []string `xml:"testsuite>testcase>error"`
	}
	check(t, xml.Unmarshal([]byte(f.output("junit.xml")), &junit))
	if junit.Failures != 4 || len(junit.Cases) != 4 || len(junit.Errors) != 1 ||
		junit.Cases[1] != f.trials()[4].Reason || junit.Errors[0] != f.trials()[7].Reason || !strings.Contains(f.output("junit.xml"), `classname="=m4_1 with`) {
		t.Errorf("junit.xml is\n%s", f.output("junit.xml"))
	}
	table, marked := strings.CutPrefix(f.output("results.csv"), "\uFEFF")
	if rows, err := csv.NewReader(strings.NewReader(table)).ReadAll(); err != nil || !marked || len(rows) != 9 || rows[1][0] != "'=m4.1" {
		t.Errorf("results.csv is %q, %v", rows, err)
	}
}

func TestWendTakesUnknownWordsFromItsAnswer(t *testing.T) {
	const board, answer = `{"puzzle":{"game":"wend","grid":["CAT","ZQX","DOG"],"lengths":[3,3,3]}`, "[[0,1,2],[3,4,5],[6,7,8]]"
	f := newFixture(t, strings.Replace(basicSuite, "[m]", "[m, native]", 1)+"threshold: 1", always("Final Answer: "+answer))
	for _, rest := range []string{"}", `,"answer":[[0,1,2],[3,4,99],[6,7,8]]}`} {
		f.write("cases.jsonl", board+rest)
		if _, err := f.plan(Options{}); !errors.Is(err, ErrBadCase) {
			t.Errorf("%s: got %v", rest, err)
		}
	}
	f.write("cases.jsonl", board+`,"answer":`+answer+"}")
	f.mustRun(Options{}, 2)
	if passed := f.summary().Passed; passed != 4 {
		t.Errorf("%d trials passed", passed)
	}
}

func guess(category string) llmtest.Reply {
	return llmtest.Text(fmt.Sprintf(`Final Answer: {"guesses": [{"category": %q, "why": "-"}, {"category": "teeth", "why": "-"}]}`, category))
}

func TestAPinpointThatEndsEarlyNamesItsTurn(t *testing.T) {
	f := newFixture(t, basicSuite, inTurn(guess("hair"), llmtest.Text("No idea.")))
	f.write("cases.jsonl", pinpointCase)
	f.mustRun(Options{}, 3)
	if got := f.trials()[0]; got.Outcome != agent.Unparsable || !strings.HasPrefix(got.Reason, "at guess 2: no valid answer in 1 step") {
		t.Errorf("got %s (%s)", got.Outcome, got.Reason)
	}
}

func TestPinpointIsPlayedClueByClue(t *testing.T) {
	f := newFixture(t, basicSuite, inTurn(
		guess("hair"), guess("things"), guess("has a tooth"),
		guess("one"), guess("two"), guess("three"), guess("Shark"), guess("cats, dogs, teeth")))
	f.write("cases.jsonl", pinpointCase)
	f.mustRun(Options{}, 8)

	if second := f.server.Requests()[1].Text(); !strings.Contains(second, "Zipper") || !strings.Contains(second, "hair") ||
		strings.Contains(second, "Gear") || strings.Contains(second, "teeth") {
		t.Errorf("the second turn was asked:\n%s", second)
	}
	won, lost := f.trials()[0], f.trials()[1]
	if !won.Passed || won.Steps != 3 || won.OutputTokens != 3*llmtest.DefaultCompletionTokens || f.summary().Rows[0].MeanGuesses != 3 {
		t.Errorf("the first game: %+v", won)
	}
	if lost.Outcome != agent.BrokeRule || len(lost.Guesses) != 5 || lost.Source != "" {
		t.Errorf("the second game: %+v", lost)
	}
	for _, why := range []string{`misses: it does not say \"teeth\" or \"tooth\"`, "misses: it only repeats a clue", "misses: it is a list"} {
		if !strings.Contains(f.output("results.jsonl"), why) {
			t.Errorf("no guess %s", why)
		}
	}
}

func TestCrossclimbMustMatchTheLadder(t *testing.T) {
	propose := func(words, ends string) string {
		return `Final Answer: {"candidates": [["` + strings.ReplaceAll(words, " ", `"],["`) + `"]], "ends": [["` + strings.ReplaceAll(ends, " ", `","`) + `"]]}`
	}
	noEnds := strings.Replace(crossclimbCase, `,"ends_clue":"f"`, "", 1)
	for _, test := range []struct {
		record, reply string
		want          agent.Outcome
	}{
		{crossclimbCase, propose("BOOT BOAT COAT COST CAST", "BOOK CASE"), agent.Passed},
		{crossclimbCase, propose("CAST COST COAT BOAT BOOT", "CASE BOOK"), agent.Passed},
		{crossclimbCase, propose("BOOT BOAT COAT COST CAST", "BOOM CASE"), agent.BrokeRule},
		{noEnds, propose("CAST COST COAT BOAT BOOT", "BOOM CASE"), agent.Passed},
		{noEnds, propose("LOST COST COAT BOAT BOOT", "BOOK CASE"), agent.BrokeRule},
	} {
		f := newFixture(t, basicSuite, always(test.reply))
		f.write("cases.jsonl", test.record)
		f.mustRun(Options{}, 2)
		if got := f.trials()[0]; got.Outcome != test.want {
			t.Errorf("%s: got %s (%s), want %s", test.reply, got.Outcome, got.Reason, test.want)
		}
	}
}
