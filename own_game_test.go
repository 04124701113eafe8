package agentsolve_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/evals"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/render"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// latin is a game that only this file knows: each digit once in a row and a column.
// It has no solver, generator, drawing or picture reader.
type latin struct {
	Grid [][]int `json:"grid"`
}

var latinGame = puzzle.Definition{Game: "latin", Summary: "Latin squares", New: func() puzzle.Puzzle { return new(latin) }}

func (*latin) Game() puzzle.Game        { return "latin" }
func (l *latin) Size() (rows, cols int) { return len(l.Grid), len(l.Grid) }
func (*latin) Contradiction() error     { return nil }

func (l *latin) Form() puzzle.Form {
	return puzzle.Form{Rows: len(l.Grid), Cols: len(l.Grid), Min: 1, Max: len(l.Grid)}
}

func (l *latin) Validate() error {
	for _, row := range l.Grid {
		if len(row) != len(l.Grid) {
			return errors.New("the grid is not square")
		}
	}
	return nil
}

func (l *latin) Text() string {
	text := "latin\n"
	for _, row := range l.Grid {
		text += strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", "") + "\n"
	}
	return text
}

func (*latin) ParseText(text string) (puzzle.Puzzle, error) {
	l := new(latin)
	for line := range strings.FieldsSeq(text) {
		var row []int
		for _, digit := range line {
			row = append(row, int(digit-'0'))
		}
		l.Grid = append(l.Grid, row)
	}
	return l, nil
}

func (*latin) Describe() puzzle.Description {
	return puzzle.Description{Rules: "Replace each 0 so that no digit repeats in a row or a column."}
}

func (l *latin) Check(answer [][]int) error {
	if err := l.Form().Check(answer); err != nil {
		return err
	}
	for r, row := range answer {
		for c, digit := range row {
			broken := l.Grid[r][c] != 0 && l.Grid[r][c] != digit
			for i := range row {
				broken = broken || i != c && row[i] == digit || i != r && answer[i][c] == digit
			}
			if broken {
				return &puzzle.Violation{Rule: "repeat", Cells: []puzzle.Cell{{Row: r, Col: c}}, Message: "a digit repeats or a given was changed"}
			}
		}
	}
	return nil
}

const latinBoard = "latin\n120\n000\n000\n"

// latinProgram shifts the first row. It needs the board as data.
const latinProgram = `package main

import "puzzle"

func main() {
	var answer [][]int
	for r := 0; r < puzzle.Rows; r++ {
		var row []int
		for c := 0; c < puzzle.Cols; c++ {
			row = append(row, (puzzle.Grid[0][0]-1+r+c)%puzzle.Cols+1)
		}
		answer = append(answer, row)
	}
	puzzle.Answer(answer)
}`

func TestACallersOwnGameIsSolvedCheckedAndDrawn(t *testing.T) {
	o := scripted(t, llmtest.Text("Final Answer: [[1,2,3],[1,2,3],[1,2,3]]"), llmtest.RunGo(latinProgram))
	o.Games, o.Agent.MaxSteps = []puzzle.Definition{latinGame}, 2
	var transcript strings.Builder
	o.Agent.OnEvent = func(e agent.Event) { transcript.WriteString(e.Text + "\n") }
	result, err := agentsolve.Solve(t.Context(), []byte(latinBoard), o)
	if err != nil {
		t.Fatal(err, transcript.String())
	}
	const want = `{"game":"latin","puzzle":{"game":"latin","grid":[[1,2,0],[0,0,0],[0,0,0]]},"answer":[[1,2,3],[2,3,1],[3,1,2]],` +
		`"solved_by":"agent","unique":false,"solutions":"unknown","agent":{"model":"scripted","steps":2`
	if !strings.HasPrefix(jsonOf(result), want) {
		t.Errorf("got %s", jsonOf(result))
	}
	for _, said := range []string{"no digit repeats in a row", "a digit repeats or a given was changed"} {
		if !strings.Contains(transcript.String(), said) {
			t.Errorf("the model was not told %q", said)
		}
	}

	board := result.Input.Puzzle.(puzzle.Board)
	var printed bytes.Buffer
	if err := render.Terminal(&printed, board, result.Answer, false); err != nil || strings.Count(printed.String(), "3") < 3 {
		t.Errorf("the terminal shows %q, %v", printed.String(), err)
	}
	if bytes.Equal(result.Draw().(*image.RGBA).Pix, result.Input.Draw().(*image.RGBA).Pix) {
		t.Error("the picture doesn't show the answer")
	}
	if _, err := play.NewPlan(&vision.Reading{Puzzle: board}, result.Answer); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("playing gave %v", err)
	}

	_, err = result.Input.Solve(t.Context(), agentsolve.Options{})
	if failure := agentsolve.AsError(err); failure == nil || failure.Kind != agentsolve.KindUsage || failure.Setting != "model" {
		t.Errorf("with no model and no solver, got %s", jsonOf(failure))
	}
}

var registerLatin = sync.OnceValue(func() error { return puzzle.Register(latinGame) })

func TestACallersOwnGameIsEvaluated(t *testing.T) {
	if err := registerLatin(); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	suite := fmt.Sprintf("name: latin\nmodels: [{name: scripted, base_url: %q}]\nprompts: [code]\ncases: [{file: board.txt}]\nthreshold: 1\n",
		llmtest.New(t, llmtest.RunGo(latinProgram)).URL)
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "suite.yaml"), []byte(suite), 0o600),
		os.WriteFile(filepath.Join(dir, "board.txt"), []byte(latinBoard), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	plan := must(evals.NewPlan(t.Context(), must(evals.Load(filepath.Join(dir, "suite.yaml"))), evals.Options{}))
	report, err := plan.Run(t.Context(), filepath.Join(dir, "results"))
	if err != nil || plan.Trials() != 1 || !strings.Contains(jsonOf(report), `"latin"`) {
		t.Errorf("got %s, %v", jsonOf(report), err)
	}
}
