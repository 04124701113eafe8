package puzzle_test

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func TestJSONIsCanonical(t *testing.T) {
	for input, want := range map[string]string{
		`{"game":"Queens","grid":[[9,0],[0,9]]}`:                                                               `{"game":"queens","grid":[[1,2],[2,1]]}`,
		`{"game":"tango","grid":["s.",".."],"equal":[[[1,1],[1,0]],[[0,1],[0,0]],[[0,0],[0,1]]]}`:              `{"game":"tango","grid":["S.",".."],"equal":[[[0,0],[0,1]],[[1,0],[1,1]]],"opposite":[]}`,
		`{"id":4,"note":"mine","puzzle":{"game":"zip","grid":[[1,2]]}}`:                                        `{"game":"zip","grid":[[1,2]],"walls":[]}`,
		`{"game":"patches","rows":1,"cols":3,"clues":[{"cell":[0,2]},{"cell":[0,0],"area":2,"shape":"Wide"}]}`: `{"game":"patches","rows":1,"cols":3,"clues":[{"cell":[0,0],"area":2,"shape":"wide"},{"cell":[0,2],"shape":"any"}]}`,
		`{"game":"wend","format_version":1,"grid":["cat"],"lengths":[3]}`:                                      `{"game":"wend","grid":["CAT"],"lengths":[3]}`,
	} {
		p, err := puzzle.Unmarshal([]byte(input), "")
		if got, _ := json.Marshal(p); err != nil || string(got) != want {
			t.Errorf("%s gave %s, %v; want %s", input, got, err, want)
		}
	}
}

func TestBadJSON(t *testing.T) {
	for input, want := range map[string]string{
		`{"grid":[[1]]}`:                                                                "doesn't name its game",
		`{"game":"qeens"}`:                                                              `did you mean "queens"`,
		`{"game":"queens"}`:                                                             `no "grid"`,
		`{"game":"queens","grid":[[1,2],[1]]}`:                                          "row 1 has 1 cells",
		`{"game":"queens","grid":7}`:                                                    `"grid" can't hold a JSON number`,
		`{"game":"queens","format_version":2}`:                                          "upgrade agentsolve",
		`{"game":"queens","grid":[[1]]`:                                                 "malformed",
		`{"game":"sudoku","grid":"1 .|.\n. .|.\n---\n. .|."}`:                           "4x4, 6x6 or 9x9",
		`{"puzzle":null}`:                                                               "not null",
		`{"game":"zip","grid":[[1,2]],"wall":[]}`:                                       `did you mean "walls"`,
		`{"game":"zip","grid":[[1,2]],"walls":[[[0,0]]]}`:                               "not a pair",
		`{"game":"patches","rows":1,"cols":1,"clues":[{"cell":[0]}]}`:                   "not a cell",
		`{"game":"patches","rows":1,"cols":1,"clues":[{"area":1}]}`:                     "has no cell",
		`{"game":"patches","rows":1,"cols":1,"clues":[{"cell":[0,0],"aera":1}]}`:        `did you mean "area"`,
		`{"game":"patches","rows":1,"cols":1,"clues":[{"cell":[0,0],"shape":"sqare"}]}`: `did you mean "square"`,
		`{"game":"tango","grid":["..",".."],"same":[[[0,0],[0,1]]]}`:                    "use equal or opposite",
		`{"puzzle":{"game":"zip","grid":[[1,2]]},"walls":[[[0,0],[0,1]]]}`:              "move it inside",
		`{"game":"patches","rows":1,"cols":1,"clues":[{"cell":[0,0],"size":1}]}`:        `did you mean "area"`,
		`{"game":"queens","grid":[[["a"]]]}`:                                            "a number or a string",
		`{"game":"patches","rows":1000000000,"cols":9}`:                                 "limit",
	} {
		_, err := puzzle.Unmarshal([]byte(input), "")
		wantError(t, err, want)
	}
}

func TestABadLineCostsNoOther(t *testing.T) {
	const good = `"puzzle":{"game":"queens","grid":[[1]]}}`
	input := `{"id":1,` + good + "\n" + `{"id":2,"puzzle":{"game":"queens",` + "\n" + `{"id":3,` + good +
		"\n\nnonsense\n" + `{"id":"four","puzzle":{"game":"chess"}}` + "\n" + `{"id":5,` + good
	got := outcomes(input)
	if want := []string{"1", "line 2", "3", "line 5", `"four"line 6`, "5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestArrayOfPuzzles(t *testing.T) {
	data, _ := json.MarshalIndent(samples(), "", " ")
	reader := puzzle.NewReader(strings.NewReader(string(data)), "")
	for _, want := range samples() {
		if record, err := reader.Next(); err != nil || record.Puzzle.Text() != want.Text() {
			t.Fatalf("got %v, %v; want %v", record, err, want)
		}
	}
	if _, err := reader.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v after the last puzzle", err)
	}
}

func TestAPipeIsAnsweredLineByLine(t *testing.T) {
	r, w := io.Pipe()
	reader := puzzle.NewReader(r, "")
	for range 3 {
		go func() { _, _ = io.WriteString(w, `{"game":"queens","grid":[[1]]}`+"\r\n") }()
		if _, err := reader.Next(); err != nil {
			t.Fatal(err)
		}
	}
}

// outcomes reads all of input, and gives each record's ID or its error's first words.
func outcomes(input string) (got []string) {
	for reader := puzzle.NewReader(strings.NewReader(input), ""); ; {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return got
		}
		if got = append(got, string(record.ID)); err != nil {
			line, _, _ := strings.Cut(err.Error(), ":")
			got[len(got)-1] += line
		}
	}
}

func TestEveryJSONLineGetsAResult(t *testing.T) {
	const board = `{"game":"queens","grid":[[1]]}`
	const good = `{"id":1,"puzzle":` + board + "}\n"
	huge := `{"note":"` + strings.Repeat("a", 3<<20) + "\"}\r\n"
	for input, want := range map[string][]string{
		"nonsense\n" + good + good:                       {"line 1", "1", "1"},
		"\n[1,2]\n" + good + good:                        {"line 2", "1", "1"},
		"{torn\n" + good:                                 {"line 1", "1"},
		good + "{torn\nnonsense\n{\"id\":3}\n" + good:    {"1", "line 2", "line 3", "3line 4", "1"},
		good + huge + good + "nonsense":                  {"1", "line 2", "1", "line 4"},
		huge + good:                                      {"the input is over the limit of 1 MiB for one puzzle", "1"},
		"A title\n" + good:                               {"1"},
		"```json\n" + good + good + "```":                {"1", "1"},
		good + "{\n\"id\":2,\"puzzle\":" + board + "\n}": {"1", "2"},
		"{\"id\":1,\"puzzle\":\n" + board + "\n}":        {"1"},
	} {
		if got := outcomes(input); !slices.Equal(got, want) {
			t.Errorf("%.200q gave %q, want %q", input, got, want)
		}
	}
}
