package puzzle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func boards() []puzzle.Puzzle {
	return []puzzle.Puzzle{queens(), tango(), sudoku(), zip(), patches(), wend()}
}

// placements returns the texts that have a line above or below some form of a board.
func placements(p puzzle.Puzzle, line string) []string {
	_, untitled, _ := strings.Cut(p.Text(), "\n")
	object, _ := json.Marshal(p)
	texts := []string{line + "\n" + untitled, untitled + line, p.Text() + line, line + "\n" + string(object)}
	var fields struct{ Grid json.RawMessage }
	if _ = json.Unmarshal(object, &fields); p.Game() == puzzle.GameQueens || p.Game() == puzzle.GameSudoku {
		texts = append(texts, string(fields.Grid)+"\n"+line, line+"\n"+string(fields.Grid))
	}
	return texts
}

func TestALineThatCouldMatterIsNeverDropped(t *testing.T) {
	for _, line := range []string{
		"stars: 2", "stars = 2", "2 stars per row", "k=2", "depth: 2", "Wände: 3 rechts", "mirror: true", "variant: killer", "Diagonals count too", "anti-knight",
		"r1c1 = 3", "queen at B2", "given: 1,1", "the top left cell is a sun", "row 2 starts with 1", "no two rows may touch",
		"1,2,x,2,2,=", "2 1 = 2 2 x", "cage 10 1 2 3", "thick 1 2 1 3", "o o o o o o o o", "8 2", "9x9", "blocked: 2 3", "# with diagonals",
	} {
		for _, p := range boards() {
			for _, text := range placements(p, line) {
				if got, err := read(text, p.Game()); err == nil && got.Text() == p.Text() {
					t.Errorf("%q lost its line", text)
				}
			}
		}
	}
}

func TestATitleOrFootnoteIsPassedOver(t *testing.T) {
	for _, line := range []string{
		"Monday's puzzle", "Saved 2025-03-01 12:30", "Date: 01/03/2025", "Difficulty: 3 stars", "Day 12, at last!", "Source: my notes, page 4",
		"# check the wall at r1c2", "// from the paper", "Solved in 0:45 today", "Rules: standard", "P = purple, 2=blue", "Lösung für März",
	} {
		for _, p := range boards() {
			for _, text := range placements(p, line) {
				wantPuzzle(t, text, p.Game(), p)
			}
		}
	}
	for _, line := range []string{"stars: 1", "size: 4", "Queens 4x4", "col1,col2,col3,col4", "C1 C2 C3 C4", "regions:"} {
		wantPuzzle(t, line+"\n1,1,2,2\n1,1,2,2\n3,3,4,4\n3,3,4,4", puzzle.GameQueens, queens())
	}
}

func TestMoreStarsNameTheirGame(t *testing.T) {
	const rows = `[[1,1,2,2],[1,1,2,2],[3,3,4,4],[3,3,4,4]]`
	for _, text := range []string{
		queens().Text() + "stars: 2", "Queens, 2 stars\n1122\n1122\n3344\n3344", "aabb\naabb\nccdd\nccdd\ntwo queens per row",
		`{"game":"queens","stars":2,"grid":` + rows + `}`, `{"regions":` + rows + `,"starsPerRow":2}`,
		`{"stars":2,"puzzle":{"game":"queens","grid":` + rows + `}}`, `{"game":"queens","rules":{"stars":2},"grid":` + rows + `}`,
	} {
		for _, game := range []puzzle.Game{"", puzzle.GameQueens} {
			_, err := read(text, game)
			wantError(t, err, "starbattle")
		}
	}
}

func TestCaseIsKeptWhereThatGivesOneRegionARow(t *testing.T) {
	for _, text := range []string{"ggGG\nggGG\nbbBB\nbbBB", "g,g,G,G\ng,g,G,G\nr,r,b,b\nr,r,b,b", `{"grid":["ggGG","ggGG","rrbb","rrbb"]}`} {
		wantPuzzle(t, text, puzzle.GameQueens, queens())
	}
}

func TestOtherSpellingsOfJSON(t *testing.T) {
	const rows = `[[1,1,2,2],[1,1,2,2],[3.0,3,4,4],[3,3,4,4]]`
	for _, text := range []string{
		`{"size":4,"regions":` + rows + `}`, `{"Board":` + rows + `,"stars":1}`, `{"puzzle":` + rows + `}`,
		`{"colorRegions":` + rows + `,"regionColors":{"1":"red"},"solution":[[0,1]],"date":"2025-03-01","note":"each row is hard","seed":3,"givens":[],"expected":[[0,1]]}`,
	} {
		wantPuzzle(t, text, puzzle.GameQueens, queens())
	}
	wantPuzzle(t, `{"regions":`+rows+`}`, "", queens())
	wantPuzzle(t, `{"board":[[1,0,2],[0,0,0],[3,0,4]],"walls":[[[0.0,1.0],[1.00,1]]]}`, puzzle.GameZip, zip())
	wantPuzzle(t, `{"grid":[[1,0,2],[0,0,0],[3,0,4]],"walls":[[[0,1],[1,1]]],"solution_path":[[0,0],[0,1]],"moves":8}`, puzzle.GameZip, zip())
	wantPuzzle(t, `{"grid":["CAT","##D","SGO"],"lengths":[3.0,4.0]}`, puzzle.GameWend, wend())
}

func TestAKeyThatCouldMatterIsNeverDropped(t *testing.T) {
	for _, field := range []string{
		`"stars":2,"per_row":2`, `"diagonal":true`, `"variant":"killer"`, `"rules":"no 3 beside a 4"`, `"cages":[{"sum":3}]`, `"queens":[[0,1]]`, `"start":["r1c1"]`,
		`"extra":{"fixed":[[0,1]]}`, `"signs":"A1=B1"`, `"more":"r1c1 is 3"`, `"size":7`, `"horizontal":["=..","..x"]`,
	} {
		for _, p := range boards() {
			object, _ := json.Marshal(p)
			if text := "{" + field + "," + string(object[1:]); !isRefused(text) {
				t.Errorf("%s lost its field", text)
			}
		}
	}
	for _, text := range []string{
		`{"game":"zip","grid":[[1,2]],"walls":[[[0,0],[0,1]]],"walls":[]}`,
		`{"game":"zip","grid":[[1,2]],"Walls":[[[0,0],[0,1]]],"walls":[]}`,
		`{"game":"zip","grid":"1 .\n. 2\nwalls: A1-B1","walls":[]}`,
		`{"game":"zip","grid":[[1,0],[2,0]],"no_crossing":[[[0,0],[1,0]]]}`,
		`{"game":"tango","grid":["S.",".."],"equal_marks":[[[0,0],[0,1]]]}`,
		`{"game":"tango","grid":["S.",".."],"marks":[[[0,0],[0,1],"="]]}`,
		`{"game":"sudoku","grid":"1000000000400301","regions":[[1,1],[2,2]]}`,
		`{"game":"patches","rows":1,"cols":2,"clues":[{"cell":[0,0],"orientation":"wide"}]}`,
		`{"puzzle":{"game":"zip","grid":[[1,2]],"walls":[]},"walls":[[[0,0],[0,1]]]}`,
	} {
		if !isRefused(text) {
			t.Errorf("%s lost a field", text)
		}
	}
}

func isRefused(text string) bool {
	_, err := read(text, "")
	return err != nil
}
