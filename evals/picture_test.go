package evals

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAPictureIsSentOnlyOnRequestAndInPlaceOfTheText(t *testing.T) {
	const suite = "prompts: [direct]\ncases: [{file: cases.jsonl, limit: 1}]\n"
	f := newFixture(t, suite+"models: [m]", always(rightAnswer))
	f.mustRun(Options{}, 1)
	f.write("suite.yaml", suite+"input: picture\nmodels: [m, {name: m, label: reader, input: text}, native]")
	f.mustRun(Options{}, 2) // the first result does not stand for the picture's
	f.mustRun(Options{}, 0)

	for i, request := range f.server.Requests() {
		if pictured := i == 1; (len(request.Last().Pictures) == 1) != pictured || strings.Contains(request.Text(), "3,3,4,4") == pictured {
			t.Errorf("request %d is %.1500s", i, request.Body)
		}
	}
	if s := f.summary(); s.Passed != 3 || !s.Rows[0].Settings.Pictured() || s.Rows[1].Settings.Pictured() {
		t.Errorf("got %+v", s.Rows)
	}
	task, err := json.Marshal(exported(t, Filter{Models: []string{"m"}}, f.out)[0].Messages[1])
	check(t, err)
	if sent := f.server.Requests()[1].Last().Pictures[0]; !strings.HasPrefix(sent, "data:image/png;base64,") || !strings.Contains(string(task), sent) {
		t.Errorf("the export lacks the picture that was sent: %.500s", task)
	}

	f.write("cases.jsonl", pinpointCase)
	if _, err := f.plan(Options{}); err == nil || !strings.Contains(err.Error(), "only a grid game") {
		t.Errorf("a clue game got %v", err)
	}
}

func TestWhatAPictureLeavesOutIsGivenAsText(t *testing.T) {
	f := newFixture(t, "models: [m]\nprompts: [direct]\ninput: picture\ncases: [{game: starbattle, file: board.txt}]", always(rightAnswer))
	f.write("board.txt", "1 1 2 2\n3 2 2 2\n3 3 4 4\n3 3 4 4\n\nstars:\n1\n")
	f.mustRun(Options{}, 1)
	wantAll(t, f.server.Requests()[0].Text(), "stars: 1")
}
