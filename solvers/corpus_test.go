package solvers_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

var engines = []solvers.Engine{solvers.Native, solvers.ILP}

// corpusSets names the corpus's files of grid puzzles.
var corpusSets = []string{"queens", "tango", "sudoku", "zip", "patches", "wend", "queens-large", "tango-other", "sudoku-hard"}

type published struct {
	ID     string
	Puzzle json.RawMessage
	Answer [][]int
	Words  []string
	board  puzzle.Board
}

func readCorpus(t testing.TB, set string) []published {
	t.Helper()
	root := os.Getenv("AGENTSOLVE_CORPUS")
	if root == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(root, "puzzles", set+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var records []published
	for line := range bytes.Lines(data) {
		var record published
		if err := json.Unmarshal(line, &record); err != nil {
			t.Fatal(err)
		}
		p, err := puzzle.Unmarshal(record.Puzzle, "")
		if err != nil {
			t.Fatal(err)
		}
		record.board = p.(puzzle.Board)
		records = append(records, record)
	}
	return records
}

func TestCorpus(t *testing.T) {
	for _, set := range corpusSets {
		for _, engine := range engines {
			t.Run(set+"/"+string(engine), func(t *testing.T) {
				for _, record := range readCorpus(t, set) {
					checkPublished(t, record, engine)
				}
			})
		}
	}
}

func checkPublished(t *testing.T, record published, engine solvers.Engine) {
	t.Helper()
	got, err := solvers.Solve(t.Context(), record.board, engine)
	wend, isWend := record.board.(*puzzle.Wend)
	switch {
	case slices.ContainsFunc(record.Words, unlisted):
		if !errors.Is(err, solvers.ErrNoSolution) {
			t.Errorf("%s has an unlisted word, but got %v, %v", record.ID, wend.Words(got.Answer), err)
		}
	case err != nil:
		t.Errorf("%s: %v", record.ID, err)
	case isWend:
		if spelt := wend.Words(got.Answer); !sameWords(spelt, record.Words) {
			t.Errorf("%s: got %v, want %v", record.ID, spelt, record.Words)
		}
	case !got.Unique || !reflect.DeepEqual(got.Answer, record.Answer):
		t.Errorf("%s: got %+v, want only %v", record.ID, got, record.Answer)
	}
}

func unlisted(word string) bool {
	_, ok := words.Rank(word)
	return !ok
}

func sameWords(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
