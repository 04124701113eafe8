package sandbox_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

// boards returns a small board of each grid game.
func boards(t testing.TB) map[puzzle.Game]puzzle.Board {
	t.Helper()
	all := map[puzzle.Game]puzzle.Board{}
	for _, text := range []string{
		`{"game":"queens","grid":[[1,1,1,2,2,2,3,3],[1,4,1,4,2,3,3,3],[1,4,4,4,2,5,5,5],[1,4,4,4,2,6,6,6],
			[1,1,4,2,2,6,4,6],[1,1,4,4,4,4,4,6],[1,7,4,4,4,4,4,6],[7,7,4,8,8,8,4,6]]}`,
		`{"game":"tango","grid":["SS....","......","..M...","......","....S.","M....."],"equal":[[[1,0],[1,1]]],"opposite":[[[3,3],[4,3]]]}`,
		`{"game":"sudoku","grid":[[1,0,0,0,5,0],[0,5,0,0,0,3],[0,0,1,0,0,0],[0,0,0,2,0,0],[3,0,0,0,4,0],[0,4,0,0,0,2]]}`,
		`{"game":"zip","grid":[[1,0,0,0,0],[0,0,3,0,2],[0,0,0,0,0],[5,0,0,4,0]],"walls":[[[0,1],[1,1]]]}`,
		`{"game":"patches","rows":4,"cols":4,"clues":[{"cell":[0,0],"area":4,"shape":"square"},{"cell":[0,3],"shape":"tall"},
			{"cell":[1,2],"area":2,"shape":"any"},{"cell":[3,1],"area":6,"shape":"wide"}]}`,
		`{"game":"wend","grid":["CAT#","WORD","HSIF"],"lengths":[3,4,4]}`,
	} {
		p, err := puzzle.Unmarshal([]byte(text), "")
		if err != nil {
			t.Fatal(err)
		}
		all[p.Game()] = p.(puzzle.Board)
	}
	return all
}

func TestLPProgramSolvesEachGame(t *testing.T) {
	for _, game := range puzzle.Games() {
		if !game.IsGrid() {
			continue
		}
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			board := boards(t)[game]
			result := run(t, read(t, "testdata/lp/"+string(game)+".go"), sandbox.Options{Board: board})
			var answer [][]int
			if err := json.Unmarshal([]byte(result.Stdout), &answer); err != nil || result.Failure != nil || !result.UsedLP {
				t.Fatalf("got %+v: %v", result, err)
			}
			if err := board.Check(answer); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestBacktrackingProgramsSolveTheirGames(t *testing.T) {
	for _, game := range []puzzle.Game{puzzle.GameQueens, puzzle.GameTango, puzzle.GameSudoku, puzzle.GameZip} {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			board := boards(t)[game]
			result := run(t, read(t, "testdata/search/"+string(game)+".go"), sandbox.Options{Board: board})
			var answer [][]int
			if err := json.Unmarshal([]byte(result.Stdout), &answer); err != nil || result.Failure != nil || result.UsedLP {
				t.Fatalf("got %+v: %v", result, err)
			}
			if err := board.Check(answer); err != nil {
				t.Error(err)
			}
		})
	}
}

// Each declaration that a prompt shows is there, with that type.
func TestReferenceIsTrue(t *testing.T) {
	for game, board := range boards(t) {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			fset := token.NewFileSet()
			file, err := parser.ParseFile(fset, "", "package puzzle\n"+sandbox.Reference(board), 0)
			if err != nil {
				t.Fatal(err)
			}
			pkg, err := (&types.Config{IgnoreFuncBodies: true}).Check("puzzle", fset, []*ast.File{file}, nil)
			if err != nil {
				t.Fatal(err)
			}
			var uses strings.Builder
			for _, name := range pkg.Scope().Names() {
				object := pkg.Scope().Lookup(name)
				if _, isType := object.(*types.TypeName); isType {
					fmt.Fprintf(&uses, "var _ %s = puzzle.%s{}\n", object.Type().Underlying(), name)
				} else {
					fmt.Fprintf(&uses, "var _ %s = puzzle.%s\n", object.Type(), name)
				}
			}
			source := "package main\nimport \"puzzle\"\nfunc main() {}\n" + uses.String()
			if result := run(t, source, sandbox.Options{Board: board}); result.Failure != nil {
				t.Error(result.Failure)
			}
		})
	}
}

func TestWendOffersTheUsersWords(t *testing.T) {
	board := &puzzle.Wend{Grid: []string{"QZ", "JX"}, Lengths: []int{4}, Extra: []string{"QZXJ"}}
	result := run(t, `func main() { fmt.Println(puzzle.Words[0].Text, puzzle.Words[0].Path) }`, sandbox.Options{Board: board})
	if want := "QZXJ [0 1 3 2]\n"; result.Stdout != want {
		t.Errorf("got %+v, want %q", result, want)
	}
}

func TestCluesKeepTheCallersOrder(t *testing.T) {
	board := &puzzle.Patches{Rows: 4, Cols: 4, Clues: []puzzle.Clue{
		{Cell: puzzle.Cell{Row: 3, Col: 1}, Area: 8, Shape: puzzle.ShapeWide},
		{Cell: puzzle.Cell{Row: 0, Col: 2}, Shape: puzzle.ShapeAny},
	}}
	result := run(t, `func main() { fmt.Println(puzzle.Clues) }`, sandbox.Options{Board: board})
	if want := "[{3 1 8 wide} {0 2 0 any}]\n"; result.Stdout != want {
		t.Errorf("got %+v, want %q", result, want)
	}
}

func TestOwnStructsConvertToThePuzzlesAndBack(t *testing.T) {
	const source = `type point struct{ Row, Col int }
func main() {
	wall := puzzle.Walls[0]
	(*point)(&wall.B).Col++
	var bare struct{ Row, Col int } = wall.B
	fmt.Println(point(wall.A), puzzle.Cell(point{2, 3}), bare)
}`
	result := run(t, source, sandbox.Options{Board: boards(t)[puzzle.GameZip]})
	if want := "{0 1} {2 3} {1 2}\n"; result.Stdout != want {
		t.Errorf("got %+v, want %q", result, want)
	}
}

func TestInvalidBoardIsAnError(t *testing.T) {
	if _, err := sandbox.Run(t.Context(), "func main() {}", sandbox.Options{Board: &puzzle.Wend{}}); err == nil {
		t.Error("got no error")
	}
}

func TestUsedLPMeansSolved(t *testing.T) {
	result := run(t, `func main() { m := lp.NewModel(); if len(m.Grid(1, 1)) > 1 { m.Solve() } }`, sandbox.Options{})
	if result.UsedLP || result.Failure != nil {
		t.Errorf("got %+v", result)
	}
}
