package form

import (
	"reflect"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

const rooms = `
name: two-rooms
grid: {tokens: '\.|W|\d+', about: a clue}
sections:
  - {label: regions, tokens: '\d+', lines: rows, width: cols, draw: regions}
  - {label: row sums, tokens: '\d+', lines: rows, optional: true, draw: left}
answer: {meaning: Anything., min: 0, max: 'max(rows, cols)'}
`

func mustParse(t testing.TB, header string) *Form {
	t.Helper()
	f, err := Parse(header)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func mustRead(t *testing.T, header, text string) *Board {
	t.Helper()
	b, err := mustParse(t, header).Read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return b
}

func TestTheUsualWaysToTypeABoardChangeNothing(t *testing.T) {
	const want = "1 . W\n. . .\n\nregions:\n1 1 2\n3 3 2\n"
	for _, text := range []string{
		want,
		"\uFEFFTwo Rooms, 3 May\r\n\r\n 1  .  w \r\n\r\n.\u00a0. .\r\nRegions :\r\n\r\n1 1 2\r\n3 3 2",
		"1.W\r...\rregions:\r112\r332",
		"grid:\n1, -, W,\n_, ., .,\n,,,\nregions: 1, 1, 2\n3; 3; 2",
		"1,,W\n,,\n\nregions:,,\n1,1,2\n3,3,2\n,,",
		"1\t\tW\n\t\t\nregions:\n1\t1\t2\n3\t3\t2",
		"1\t.\tW\n\t\n.\t.\t.\nregions:\n1\t1\t2\n3\t3\t2",
		"```\n| 1 | . | W |\n|---|---|---|\n| . | . | . |\n\n**regions:**\n|1|1|2|\n|3|3|2|\n```",
		"[\n[\"1\", \".\", \"W\"],\n['.', '.', '.']\n]\nregions:\n[[1, 1, 2],\n [3, 3, 2]]",
	} {
		if got := mustRead(t, rooms, text).Text(); got != want {
			t.Errorf("%q was read as %q", text, got)
		}
	}
}

func TestPrintedSignsOfArithmeticAreRead(t *testing.T) {
	const header = `{grid: {tokens: '\.|\d+[-+*/]'}, answer: {meaning: a, min: 0, max: 1}}`
	if got := mustRead(t, header, "3− 4× 2÷\n1– — 5+").Text(); got != "3- 4* 2/\n1- . 5+\n" {
		t.Errorf("got %q", got)
	}
}

func TestATokenMayHoldASeparator(t *testing.T) {
	const want = "1,2 . |\na:b 3 .\n"
	if got := mustRead(t, strings.Replace(`grid: {tokens: X}
answer: {meaning: a, min: 0, max: 1}`, "X", `'\.|\||a:b|\d(,\d)*'`, 1), want).Text(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAMalformedBoardGetsItsLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n":                                    "line 1: the board has no grid",
		"1 .\n\n. x":                            `line 3: "x" can't stand here; expected a clue`,
		"1 . .\n. .\n. .":                       "line 1: this row has 3 cells, and the others have 2",
		"1 .\n. .\n":                            `line 2: the board ends without its section "regions:"`,
		"1 .\n. .\nregion:\n1 1":                `line 3: unknown section "region:"; did you mean`,
		"1 .\n. .\nregions:\n1 1":               `line 3: the section "regions:" has 1 line, and needs 2`,
		"1 .\n. .\nregions:\n1 1\n1 2 3":        `line 5: this line has 3 tokens, and each line of "regions:" needs 2`,
		"1 .\nregions:\n1 1\nregions:\n1 1":     `line 4: the section "regions:" comes a second time`,
		"1 \x1b":                                "line 1: \"\uFFFD\" can't stand here",
		strings.Repeat(". .\n", maxSide+1):      "line 65: the grid has more than 64 rows",
		strings.Repeat(". ", maxSide+1) + "\n ": "line 1: the grid has more than 64 columns",
	} {
		if _, err := mustParse(t, rooms).Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestSizes(t *testing.T) {
	for size, want := range map[Size]int{"-1": -1, "rows-2": 3, "(cols+1)/2": 4, "rows*cols": 35, "min(rows, cols)": 5} {
		if got := size.of(5, 7); got != want {
			t.Errorf("%s is %d, want %d", size, got, want)
		}
	}
}

func TestAHeaderReadsBack(t *testing.T) {
	f := mustParse(t, strings.Replace(rooms, "min: 0", "draw: {1: [shade, text], '#|2': '=x'}, min: 0", 1))
	if again := mustParse(t, f.YAML()); !reflect.DeepEqual(again, f) {
		t.Errorf("it came back changed from\n%s", f.YAML())
	}
}

func TestDrawing(t *testing.T) {
	at := func(r, c int) puzzle.Cell { return puzzle.Cell{Row: r, Col: c} }
	for name, test := range map[string]struct {
		sections, answer, board string
		values                  [][]int
		want                    puzzle.Drawing
	}{
		"an answer inside a ring of clues": {"", "rows: rows-2, cols: cols-2", ". 2 .\n. . .\n. . .", [][]int{{7}},
			puzzle.Drawing{Marks: []puzzle.Mark{{Cell: at(1, 1), Text: "7"}, {Cell: at(0, 1), Text: "2", Given: true}}}},
		"a given number stays a clue": {"", "draw: {'.+': region text}", "2 .", [][]int{{2, 2}},
			puzzle.Drawing{Areas: [][]int{{1, 1}}, Marks: []puzzle.Mark{{Cell: at(0, 1), Text: "2"}, {Cell: at(0, 0), Text: "2", Given: true}}}},
		"a path": {"", "draw: {'.+': path}", ". .\n. .", [][]int{{1, 2}, {9, 3}},
			puzzle.Drawing{Lines: []puzzle.Pair{{at(0, 0), at(0, 1)}, {at(0, 1), at(1, 1)}}}},
		"signs, and clues on one line": {"{label: a, tokens: <, draw: between}, {label: b, tokens: '\\d', draw: top}", "rows: rows", ". .\na: <\nb: 1 2", nil,
			puzzle.Drawing{Signs: []puzzle.Sign{{Pair: puzzle.Pair{at(0, 0), at(0, 1)}, Text: "<"}}, Top: [][]string{{"1"}, {"2"}}}},
		"what has no place": {"{label: a, tokens: '\\d', draw: regions}", "cols: cols+1", ". .\na: 1 2 3", [][]int{{1, 2, 3}},
			puzzle.Drawing{Notes: []string{"a: 1 2 3", "[1 2 3]"}}},
	} {
		header := "grid: {tokens: '\\.|\\d'}\nsections: [" + test.sections + "]\nanswer: {meaning: a, min: 0, max: 9, " + test.answer + "}"
		if got := mustRead(t, header, test.board).Draw(test.values); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("1 . W\n. . .\n\nregions:\n1 1 2\n3 3 2\nrow sums:\n1\n2 3")
	f.Add("1,,W\n,,\nregions:,,\n|1|1|2|\n[3,3,2],")
	form := mustParse(f, rooms)
	f.Fuzz(func(t *testing.T, text string) {
		b, err := form.Read(text)
		if err != nil {
			return
		}
		b.Draw([][]int{{1, 2, 3}, {}})
		if again, err := form.Read(b.AlignedText()); err != nil || again.Text() != b.Text() {
			t.Errorf("%q does not read back: %v", b.Text(), err)
		}
	})
}
