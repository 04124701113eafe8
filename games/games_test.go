package games_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"agentsolve/games"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

// latin is a small game file. Its solver starts on line 8, and its checker on line 15.
const latin = `format_version: 1
name: latin
grid: {tokens: '\.|\d', square: true}
answer: {meaning: The numbers., min: 1, max: rows}
-- rules --
Each number once in a row and a column.
-- solver --
func solve() *cp.Model {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, puzzle.Rows)
	m.Given(puzzle.Grid)
	m.AllDifferent(m.Rows(), m.Cols())
	return m
}
-- checker --
func check(answer [][]int) {
	if answer[0][0] == answer[1][0] {
		broken("column", "a number is repeated", puzzle.Cell{0, 0}, puzzle.Cell{1, 0})
	}
}
-- example --
1 .
. .
-- answer --
1 2
2 1
`

func edited(old, replacement string) []byte {
	return []byte(strings.Replace(latin, old, replacement, 1))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func bundled(name puzzle.Game) *games.Game {
	game, _ := games.Bundled(name)
	return game
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	windows := strings.ReplaceAll(latin, "\n", "\r\n")
	for _, data := range []string{latin, "\uFEFF" + windows, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows))} {
		game := must(games.Parse([]byte(data)))
		if game.Name() != "latin" || game.Rules() != "Each number once in a row and a column." || !reflect.DeepEqual(game.Examples()[0].Answer, [][]int{{1, 2}, {2, 1}}) {
			t.Errorf("read %q, %q, %v", game.Name(), game.Rules(), game.Examples())
		}
	}
}

func TestABadFileGetsItsLineAndTheCause(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a game file":                         []byte("1 2\n2 1"),
		"version is 2, and this release reads up": edited("format_version: 1", "format_version: 2\nnovelty: true"),
		`line 3: unknown key "sqare"`:             edited("square", "sqare"),
		`line 3: "(" is not a regular expression`: edited(`\.|\d`, "("),
		`line 4: "size" is not a size`:            edited("max: rows", "max: size"),
		`line 4: can't draw "shad"; did you mean`: edited("max: rows", "max: rows, draw: {1: shad}"),
		`"answer" needs "meaning"`:                edited("meaning: The numbers., ", ""),
		`name: "La tin" can't name a game`:        edited("name: latin", "name: La tin"),
		"the file has no checker":                 edited("-- checker --", ""),
		"line 14: the solver part comes a second": edited("-- checker --", "-- solver --"),
		`line 22: "x" can't stand here`:           edited("\n. .", "\n. x"),
		"line 20: an answer must follow":          edited("-- example --", "-- answer --"),
		"line 23: the answer has 3 at [1,1]":      edited("\n2 1", "\n2 3"),
		"at most 1 MiB":                           make([]byte, games.MaxFileSize+1),
	} {
		if _, err := games.Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFilesCodeIsNotTrusted(t *testing.T) {
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"a solver that reads a file":  {edited("return m", `os.ReadFile("go.mod"); return m`), "in its solver: line 12"},
		"a solver that breaks a rule": {edited("m.Rows(), m.Cols())", "m.Rows()); m.Same(m.Cols())"), "breaks a rule: a number is repeated"},
		"a solver of another size":    {edited("return m", "return cp.New(1, 1, 1, 1)"), "the answer has 1 rows"},
		"a checker that panics":       {edited("answer[1][0] {", "answer[9][0] {"), "in its checker: line 16: panic"},
		"a checker that just exits":   {edited("if answer", "os.Exit(0); if answer"), "in its checker: it ended the program"},
		"a checker with escapes":      {edited("if answer", `broken("x", "a\x1b[2J\nb"); if answer`), "a\uFFFD[2J b"},
	} {
		_, err := solvers.Solve(t.Context(), must(games.Parse(test.data)).Examples()[0].Board, solvers.Native)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestASolverThatNeverEndsIsStopped(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	board := must(games.Parse(edited("return m", "for {}"))).Examples()[0].Board
	if _, err := solvers.Solve(ctx, board, solvers.Native); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestSearchFindsEveryAnswer(t *testing.T) {
	board, count := must(must(games.Parse([]byte(latin))).ReadBoard("...\n...\n...")), 0
	if err := board.Search(t.Context(), func([][]int) bool { count++; return true }); err != nil || count != 12 {
		t.Errorf("found %d of the 12 Latin squares, and then %v", count, err)
	}
	if solution := must(solvers.Solve(t.Context(), board, solvers.Native)); solution.Uniqueness != solvers.SeveralSolutions {
		t.Errorf("got %+v", solution)
	}
}

func TestABoardThatCannotBeSolvedSaysWhy(t *testing.T) {
	for _, test := range []struct {
		game        puzzle.Game
		board, want string
		kind        error
	}{
		{"kenken", "3+ .\n\n1 2\nregions:\n1 1\n2 2", "line 3: the board is malformed: the clue 1 needs a sign", games.ErrMalformedBoard},
		{"heyawake", "1 .\n. 1\nregions:\n1 1\n1 1", "line 2: the board is malformed: room 1 has a second number", games.ErrMalformedBoard},
		{"starbattle", "1 1 1\n2 22 2\n3 3 3", "line 2: the board is malformed: a grid of 3 rows", games.ErrMalformedBoard},
		{"starbattle", "1 1\n2 2", `perhaps it needs the section "stars:"`, solvers.ErrNoSolution},
	} {
		_, err := solvers.Solve(t.Context(), must(bundled(test.game).ReadBoard(test.board)), solvers.Native)
		if !errors.Is(err, test.kind) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.game, err, test.want)
		}
	}
}

func TestBoardsReadBackFromTextAndJSON(t *testing.T) {
	for _, name := range games.BundledNames() {
		for _, example := range bundled(name).Examples() {
			for _, data := range []string{example.Board.Text(), string(must(puzzle.Marshal(example.Board)))} {
				reader := puzzle.NewReader(strings.NewReader(data), "")
				reader.Games = games.BundledDefinitions()
				if record, err := reader.Next(); err != nil || record.Puzzle.Text() != example.Board.Text() {
					t.Errorf("read %v, %v from\n%s", record.Puzzle, err, data)
				}
			}
		}
	}
	board := bundled("starbattle").Definition().New()
	if err := json.Unmarshal([]byte(`{"grid": [[1, 1], [2, 2]], "stars": 3}`), board); err != nil || board.Text() != "starbattle\n1 1\n2 2\n\nstars:\n3\n" {
		t.Errorf("read %q, %v", board.Text(), err)
	}
}

func TestAKeyThatCouldBeASectionIsNeverDropped(t *testing.T) {
	const grid = `"game":"starbattle","grid":[[1,1],[2,2]]`
	for data, want := range map[string]string{
		`{` + grid + `,"Stars":3,"source":"a friend","size":2}`: "stars:\n3",
		`{` + grid + `,"stars_per_row":3}`:                      `"stars"`,
		`{` + grid + `,"starCount":3}`:                          `"stars"`,
		`{` + grid + `,"holes":[[0,1]]}`:                        "could be a clue",
		`{"puzzle":{` + grid + `},"stars":3}`:                   "move it inside",
	} {
		reader := puzzle.NewReader(strings.NewReader(data), "")
		reader.Games = games.BundledDefinitions()
		record, err := reader.Next()
		if err == nil && !strings.Contains(record.Puzzle.Text(), want) || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: read %v, %v, want %q", data, record.Puzzle, err, want)
		}
	}
}

func TestEachBundledExampleHasItsAnswerAndNoOther(t *testing.T) {
	for _, name := range games.BundledNames() {
		if examples := bundled(name).Examples(); len(examples) < 5 {
			t.Errorf("%s has %d examples", name, len(examples))
		}
		for i, example := range bundled(name).Examples()[2:] { // package learn examines the first two
			solution, err := solvers.Solve(t.Context(), example.Board, solvers.Native)
			if err != nil || !solution.Unique || !reflect.DeepEqual(solution.Answer, example.Answer) {
				t.Errorf("%s, example %d: got %+v, %v", name, i+3, solution, err)
			}
		}
	}
}

func TestOnlyStarBattleIsAGridOfRegions(t *testing.T) {
	for _, name := range games.BundledNames() {
		if got := bundled(name).Examples()[0].Board.IsRegionGrid(); got != (name == "starbattle") {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestPublishedBoardsAreSolvedAndProvedUnique(t *testing.T) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	for _, name := range games.BundledNames() {
		for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(corpus, "games", string(name), "boards.jsonl"))))) {
			var published struct {
				ID, Board string
				Answer    [][]int
			}
			must(0, json.Unmarshal([]byte(line), &published))
			solution, err := solvers.Solve(t.Context(), must(bundled(name).ReadBoard(published.Board)), solvers.Native)
			if err != nil || !solution.Unique || !reflect.DeepEqual(solution.Answer, published.Answer) {
				t.Errorf("%s: got %+v, %v", published.ID, solution, err)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(latin))
	f.Add(bundled("nonogram").Bytes()[:1500])
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := games.Parse(data)
		if err != nil {
			return
		}
		for _, example := range game.Examples() {
			example.Board.Draw(example.Answer)
			if f := example.Board.Form(); f.Rows < 1 || f.Cols < 1 {
				t.Errorf("an answer has the form %+v", f)
			}
		}
	})
}
