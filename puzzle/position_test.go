package puzzle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

const (
	playedText = "queens\n1 1\n2 2\n"
	playedJSON = `{"puzzle": {"game": "queens", "grid": [[1, 1], [2, 2]]}, `
)

func TestPositionsAreRead(t *testing.T) {
	const marks = `{"marks":[{"cell":[0,0],"value":1},{"cell":[1,1],"value":0}]}`
	for input, want := range map[string]string{
		playedText + "marks:\nQ .\n. x\n":                                marks,
		playedText + "\nMarks:\n1.\n.0\n":                                marks,
		playedJSON + `"marks": ["Q.", ".x"]}`:                            marks,
		playedJSON + `"marks": [[1, null], [null, 0]]}`:                  marks,
		playedJSON + marks[1:]:                                           marks,
		playedJSON + `"position": ` + marks + `}`:                        marks,
		"sudoku\n1...\n....\n....\n....\nmarks:\n0200\n0000\n0000\n0000": `{"marks":[{"cell":[0,1],"value":2}]}`,
		`{"game": "zip", "grid": [[1, 2]], "links": [[[0, 0], [0, 1]]]}`: `{"links":[[[0,0],[0,1]]]}`,
		"wend\nCAT\nlengths: 3\nfound: cat, ca\nmoves:\n0 1\n":           `{"moves":[[0,1]],"found":["cat","ca"]}`,
		"wend\nCAT#\nlengths: 3\nmarks:\n1 . . #":                        `{"marks":[{"cell":[0,0],"value":1}]}`,
		"pinpoint\nLost and\nFound: treasure\n":                          `{}`,
	} {
		record, err := puzzle.NewReader(strings.NewReader(input), "").Next()
		if got, _ := json.Marshal(record.Position); err != nil || record.PositionErr != nil || string(got) != want {
			t.Errorf("%s: got %s, %v, %v", input, got, err, record.PositionErr)
		}
	}
}

func TestBadMarksLeaveThePuzzleWhole(t *testing.T) {
	for input, want := range map[string]string{
		playedText + "marks:\nQ .\n":              "1 row of marks, but the board has 2",
		playedText + "marks:\nQ . .\n. .\n":       "row 1 has 3 cells",
		playedText + "marks:\nQ .\n. k\n":         `row 2, column 2 has "k"; write Q for a queen`,
		playedText + "marks:\n* .\n. .\n":         `has "*"; write Q for a queen`,
		playedText + "marks:\n# .\n. .\n":         `has "#"; write Q for a queen`,
		"wend\nCAT#\nlengths: 3\nmarks:\n# . . #": `column 1 has "#"; give the cells of each word`,
		playedJSON + `"marks": 7}`:                "must be the board's rows",
		playedJSON + `"marks": [{"value": 1}]}`:   "is not a mark",
		playedJSON + `"position": ["Q.", ".."]}`:  "must be an object",
	} {
		record, err := puzzle.NewReader(strings.NewReader(input), "").Next()
		if err != nil || record.Puzzle == nil || record.PositionErr == nil || !strings.Contains(record.PositionErr.Error(), want) {
			t.Errorf("%s: got %v, %v", input, err, record.PositionErr)
		}
	}
}

func TestAPositionsTextReadsBack(t *testing.T) {
	for _, want := range []string{
		playedText + "marks:\nQ .\n. x\n",
		"wend\nC A T\nlengths: 3\nmarks:\na a b\nfound: ca\nmoves:\n0 1\n",
	} {
		record, _ := puzzle.NewReader(strings.NewReader(want), "").Next()
		if got, err := record.Position.Text(record.Puzzle); err != nil || got != want[strings.Index(want, "marks:"):] {
			t.Errorf("%s: got %q, %v", want, got, err)
		}
		for _, p := range []puzzle.Position{{Links: []puzzle.Pair{{}}}, {Marks: []puzzle.Entry{{Cell: puzzle.Cell{Row: 9}, Value: 1}}}} {
			if got, err := p.Text(record.Puzzle); err == nil {
				t.Errorf("%+v was written as %q", p, got)
			}
		}
	}
}
