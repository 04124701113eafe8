package agent

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
)

func somePicture(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAPictureTakesThePlaceOfTheBoard(t *testing.T) {
	peek := "package main\n\nimport \"puzzle\"\n\nfunc main() { puzzle.Answer(puzzle.Grid) }"
	o, server := scripted(t, llmtest.RunGo(peek), final(touching), llmtest.RunGo(printing(right)))
	o.Picture = somePicture(t)
	result, err := Solve(t.Context(), smallQueens(), o)
	if err != nil {
		t.Fatal(err)
	}
	var outcomes []Outcome
	for _, e := range eventsOf(result.Run, EventObservation) {
		outcomes = append(outcomes, e.Outcome)
	}
	if !slices.Equal(outcomes, []Outcome{ProgramFailed, BrokeRule, Passed}) {
		t.Errorf("got the outcomes %v", outcomes)
	}
	task := server.Requests()[2].Messages[1]
	if !slices.Equal(task.Pictures, []string{"data:image/png;base64," + base64.StdEncoding.EncodeToString(o.Picture)}) {
		t.Errorf("got the pictures %q", task.Pictures)
	}
	if !strings.Contains(task.Content, "in the picture") || strings.Contains(task.Content, "[1,3,2,2]") || strings.Contains(task.Content, "var Grid") {
		t.Errorf("got the task:\n%s", task.Content)
	}
}

func TestUnfitPicturesCostNoCall(t *testing.T) {
	o, _ := scripted(t)
	o.Picture = []byte("text")
	if _, err := Solve(t.Context(), smallQueens(), o); err == nil || !strings.Contains(err.Error(), "must be a PNG") {
		t.Errorf("got %v", err)
	}
	o.Picture = somePicture(t)
	if _, err := Pinpoint(t.Context(), &puzzle.Pinpoint{Clues: []string{"Oak"}}, nil, o); err == nil || !strings.Contains(err.Error(), "only a grid game") {
		t.Errorf("got %v", err)
	}
}

func TestSystemTextOutlastsAChangeOfProtocol(t *testing.T) {
	o, server := scripted(t, toolsRefused, final(right))
	o.System = "/no_think\n"
	if _, err := Solve(t.Context(), smallQueens(), o); err != nil {
		t.Fatal(err)
	}
	for _, request := range server.Requests() {
		if got := request.Messages[0].Content; !strings.HasSuffix(got, howToAnswer+"\n\n/no_think") {
			t.Errorf("got the system message %q", got)
		}
	}
}
