package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
)

// clueGames holds a puzzle of each game that has no generator, its answer, and a
// model's winning reply.
var clueGames = map[puzzle.Game]struct{ puzzle, answer, reply string }{
	puzzle.GamePinpoint: {
		`{"game":"pinpoint","clues":["Comb","Zipper","Gear","Saw","Shark"]}`, `{"category":"Things with teeth"}`,
		`{"guesses": [{"category": "things with teeth", "why": "Each has teeth."}]}`,
	},
	puzzle.GameCrossclimb: {
		`{"game":"crossclimb","length":3,"clues":["It purrs","It barks","Small bed","Tiny spot","Cave flyer"],"ends_clue":"Two pests"}`,
		`{"words":["CAT","DOG","COT","DOT","BAT"],"ladder":["RAT","BAT","CAT","COT","DOT","DOG","HOG"]}`,
		`{"candidates": [["CAT"], ["DOG"], ["COT"], ["DOT"], ["BAT"]], "ends": [["RAT", "HOG"]]}`,
	},
}

// A folder is where a test runs the program.
type folder struct {
	*testing.T
	dir string
}

func (f folder) run(args ...string) string {
	f.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(f.Context(), "agentsolve", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = f.dir, &stderr, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + f.dir}
	stdout, err := cmd.Output()
	if err != nil {
		f.Fatalf("agentsolve %s: %v\n%s%s", strings.Join(args, " "), err, stdout, &stderr)
	}
	return string(stdout)
}

func (f folder) write(name, content string) {
	f.Helper()
	if err := os.WriteFile(filepath.Join(f.dir, name), []byte(content), 0o600); err != nil {
		f.Fatal(err)
	}
}

func (f folder) want(output, part string) {
	f.Helper()
	if !strings.Contains(output, part) {
		f.Errorf("%q is missing from:\n%s", part, output)
	}
}

// Package conformance runs each game through the layers below the commands.
func TestEveryGameThroughTheCommands(t *testing.T) {
	for _, game := range puzzle.Games() {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			f, name := folder{t, t.TempDir()}, string(game)
			sample := clueGames[game]
			if game.IsGrid() {
				sample.puzzle = strings.TrimSpace(f.run("generate", name, "--seed", "7"))
			}
			f.write("puzzle.json", sample.puzzle)
			f.write("puzzle.txt", f.run("read", "puzzle.json"))
			f.want(f.run("read", "puzzle.txt", "--json"), `"puzzle":`+sample.puzzle)
			if game.IsGrid() {
				var solved struct{ Answer json.RawMessage }
				line := f.run("solve", "puzzle.txt", "--json", "--out", "answer.png")
				if err := json.Unmarshal([]byte(line), &solved); err != nil {
					t.Fatal(err)
				}
				sample.answer, sample.reply = string(solved.Answer), string(solved.Answer)
				f.want(f.run(name, "puzzle.json"), "solved by the native solver")
				f.write("solved.json", line)
				f.want(f.run("check", "solved.json", "--json"), `"verdict":"solved"`)
				f.want(f.run("hint", "puzzle.txt", "--json"), `"steps":[{"technique"`)
			}

			model := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply { return llmtest.Text("Final Answer: " + sample.reply) })
			f.want(f.run(name, "puzzle.txt", "--json", "--model", "scripted", "--base-url", model.URL), `"solved_by":"agent"`)

			f.write("cases.jsonl", fmt.Sprintf(`{"puzzle":%s,"answer":%s}`, sample.puzzle, sample.answer))
			f.write("suite.yaml", fmt.Sprintf("models: [{name: scripted, base_url: %q}]\nprompts: [direct]\ncases: [{file: cases.jsonl}]\nthreshold: 1\n", model.URL))
			f.want(f.run("eval", "suite.yaml", "--out", "results", "--json"), `"`+name+`"`)
		})
	}
}
