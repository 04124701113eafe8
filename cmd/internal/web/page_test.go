//go:build unix

package web

import (
	"encoding/base64"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
)

// A journey is one thing that a player sets out to do.
type journey func(v visitor, tab *chromiumTab)

func TestThePageInChromium(t *testing.T) {
	t.Parallel()
	browser, plain := startChromium(t), startSite(t, Config{})
	for size, journeys := range map[string]map[string]journey{
		"phone": {
			"a screenshot": fromAScreenshot, "a refused picture": mendARefusal, "typed boards": typedBoards, "practice": practise,
			"the agent": watchTheAgent, "the clue games": clueGames, "signs and walls": mendSignsAndWalls, "the token": withAToken,
			"a game of moves": gameOfMoves,
		},
		"desktop": {
			"a screenshot": fromAScreenshot, "a refused picture": mendARefusal, "practice": practise,
			"paste and drop": pasteAndDrop, "the keyboard": byKeyboard, "practising the clue games": practiseClues,
		},
	} {
		for name, take := range journeys {
			t.Run(size+"/"+name, func(t *testing.T) {
				tab := browser.newTab(t, size == "phone")
				take(visitor{tab, t, plain.url}, tab)
			})
		}
	}
}

// cellsWith lists the cells of a grid that hold a value.
func cellsWith(grid [][]int, value int) (cells []puzzle.Cell) {
	for row := range grid {
		for col := range grid[row] {
			if grid[row][col] == value {
				cells = append(cells, puzzle.Cell{Row: row, Col: col})
			}
		}
	}
	return cells
}

func zipPath(t *testing.T, size int, seed uint64) (path []puzzle.Cell) {
	t.Helper()
	_, answer := generated(t, puzzle.GameZip, size, seed)
	for step := range size * size {
		path = append(path, cellsWith(answer, step+1)...)
	}
	return path
}

func fromAScreenshot(v visitor, _ *chromiumTab) {
	queens, answer := generated(v.t, puzzle.GameQueens, 7, 1)
	wrong := cellsWith(answer, 0)[9]
	entries := make([][]int, len(answer))
	for row := range entries {
		entries[row] = make([]int, len(answer))
	}
	entries[wrong.Row][wrong.Col] = mock.EntryQueen
	v.upload(screenshot(v.t, queens, mock.Options{Entries: entries}))
	v.see("This is what was read")
	v.await("just the player's queen", `document.querySelectorAll("[aria-label$=queen]").length === 1`)

	v.press("Check")
	v.see("1 mistake")
	v.lacks("[data-mark=wrong]")
	v.press("Show me where")
	v.see(fmt.Sprintf("row %d, column %d", wrong.Row+1, wrong.Col+1))
	v.has(`.frame img[alt="The board with its mistakes ringed"]`)
	v.press("Show answer")
	v.has(`.frame img[alt="The board with its answer"]`)
	v.press("As read")
	v.has(cell(cellsWith(answer, 1)[0], "") + "[aria-label$=queen]")
	v.press("Hide answer")

	v.tap(wrong)
	v.has(".toggle[hidden]")
	v.press("Undo")
	v.has(cell(wrong, "") + "[aria-label$=queen]")
	v.lacks(".toggle[hidden]")
	v.tap(wrong)
	v.reload()
	v.press("Check")
	v.see("Fine so far")
	for _, tap := range [][2]string{{"Hint", "Where to look"}, {"Why?", "Why"}, {"The move", "The move"}, {"Next hint", "Where to look"}} {
		v.press(tap[0])
		v.await(tap[1], `document.querySelector(".note strong").innerText.startsWith(%q)`, tap[1])
	}
	v.has("img.cover")
	v.eval("history.back()")
	v.see("Back to your Queens puzzle")
	v.await("asked only its own server", `performance.getEntriesByType("resource").every(({name}) => name.startsWith(location.origin))`)
}

func mendARefusal(v visitor, _ *chromiumTab) {
	v.upload(asPNG(v.t, image.NewGray(image.Rect(0, 0, 300, 300))))
	sudoku, missing, digit := withoutOneGiven(v.t)
	picture := screenshot(v.t, sudoku, mock.Options{})
	v.see("Try another picture")
	v.upload(picture)
	v.see("Mend Sudoku")
	v.press(strconv.Itoa(digit))
	v.tap(missing)
	v.see("This board has one solution")
	v.press("Undo")
	v.see("several solutions")
	v.tap(missing)
	v.reload()
	v.has(cell(missing, fmt.Sprintf("given %d", digit)))
	v.press("Use this board")
	v.press("Show answer")
	v.has(`.frame img[alt="The board with its answer"]`)
}

// typeBoard goes to the screen for typing, and has a text read.
func typeBoard(v visitor, tab *chromiumTab, game, text string) {
	v.t.Helper()
	v.open("/")
	v.has(".hero")
	v.open("/type?game=" + game)
	v.press("Board")
	v.eval(`document.querySelector("textarea").select()`)
	tab.write(text)
	v.press("Read this board")
}

func typedBoards(v visitor, tab *chromiumTab) {
	typeBoard(v, tab, "sudoku", "1 . . .\n. <img/src=x> . .\n. . . .\n. . . .")
	v.see("That can't be read")
	v.see("<img/src=x>")
	v.reload()
	v.await("kept the text", `document.querySelector("textarea").value.includes("<img")`)

	typeBoard(v, tab, "hitori", "3 3 1\n1 2 3\n2 1 1\n")
	v.has(`img[alt="The board as it was read"]`)
	v.press("Show answer")
	v.see("The game file’s checker has passed it")
	v.press("Let the agent solve it")
	v.see("agentsolve serve --provider ollama")
}

func mendSignsAndWalls(v visitor, tab *chromiumTab) {
	corner := puzzle.Cell{}
	for game, tool := range map[puzzle.Game][2]string{puzzle.GameZip: {"Wall", "wall below"}, puzzle.GameTango: {"= sign", "same as the cell below"}} {
		board, _ := generated(v.t, game, 4, 2)
		typeBoard(v, tab, string(game), board.Text())
		v.press("Change the board")
		v.has(".tools")
		v.lacks(fmt.Sprintf("%s[aria-label*=%q]", cell(corner, ""), tool[1]))
		v.press(tool[0])
		side := labelled("Between row 1, column 1 and row 2, column 1")
		v.tapAt(v.placeOf(side))
		v.has(fmt.Sprintf("%s[aria-label*=%q]", side, tool[1]))
	}
	typeBoard(v, tab, "queens", "1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4")
	v.press("Change the board")
	v.press("Region D")
	v.tap(corner)
	v.has(cell(corner, "region D"))
}

// gameOfMoves plays Sumbreak, whose moves change the board and can lose the game.
func gameOfMoves(v visitor, tab *chromiumTab) {
	row := func(col int) puzzle.Cell { return puzzle.Cell{Col: col} }
	typeBoard(v, tab, "sumbreak", "2 2 4")
	v.trace(row(1), row(0))
	v.press("Show answer")
	v.see("Move 1 lost the game")
	v.press("Undo")
	v.press("Hint")
	v.press("Why?")
	v.press("The move")
	v.press("Play it")
	v.has(cell(row(0), "empty"))
	v.press("Show answer")
	v.await("the one move that is left", `document.querySelectorAll(".moves li").length === 1`)

	board, answer := generated(v.t, "sumbreak", 0, 1)
	v.upload(screenshot(v.t, board, mock.Options{}, row(0)))
	v.see("Check the ringed cell")
	v.has(cell(row(0), "not read, doubtful") + "[data-mark=doubtful]")
	v.press("Number to write")
	v.eval(`document.querySelector(".tools input").select()`)
	tab.write(strings.Fields(board.Text())[1])
	v.tap(row(0))
	v.see("If it matches your picture")
	v.press("Use this board")
	v.press("Show answer")
	v.has(`.frame img[alt="The board with its answer"]`)
	v.see(fmt.Sprintf("Row %d, column %d", answer[0][0]+1, answer[0][1]+1))

	v.open("/practice/sumbreak?seed=1")
	v.has(".timer")
	for i, move := range answer {
		if i == 1 {
			v.press("Hint")
			v.see("Where to look")
		}
		v.trace(puzzle.Cell{Row: move[0], Col: move[1]}, puzzle.Cell{Row: move[2], Col: move[3]})
	}
	v.see("With 1 hint")
}

func practise(v visitor, _ *chromiumTab) {
	v.open("/")
	v.press("Zip")
	v.has(".cells")
	v.await("a link to the puzzle", `/seed=\d+/.test(location.hash)`)
	v.eval(`((select) => { select.value = "easy"; select.dispatchEvent(new Event("change")); })(document.querySelectorAll("select")[1])`)
	v.await("an easy puzzle", `location.hash.includes("difficulty=easy") && document.querySelector("option[value=easy]:checked") !== null`)

	v.open("/practice/zip?size=4&seed=1")
	v.has(labelled("The board, 4 by 4"))
	path := zipPath(v.t, 4, 1)
	step := func(n int) string { return fmt.Sprintf(`[aria-label*="step %d of"]`, n) }
	v.trace(path[:4]...)
	v.trace(path[3:7]...)
	v.has(step(7))
	v.await("a running clock", `document.querySelector(".timer").innerText !== "0:00"`)
	v.reload()
	v.has(step(7))
	if clock := string(v.eval(`document.querySelector(".timer").innerText`)); clock == `"0:00"` {
		v.t.Error("the reload lost the time")
	}
	v.press("Undo")
	v.lacks(step(5))
	v.press("Hint")
	v.has("img.cover")
	v.trace(path[3:]...)
	v.see("With 1 hint")
	v.press("Share")
	v.await("the link", `document.querySelector(".note input")?.value.endsWith("/#/practice/zip?size=4&seed=1")`)
}

func byKeyboard(v visitor, tab *chromiumTab) {
	at := puzzle.Cell{}
	walk := func(to puzzle.Cell) {
		for key, steps := range map[string]int{"ArrowDown": to.Row - at.Row, "ArrowUp": at.Row - to.Row, "ArrowRight": to.Col - at.Col, "ArrowLeft": at.Col - to.Col} {
			tab.keys(slices.Repeat([]string{key}, max(steps, 0))...)
		}
		at = to
	}
	start := func(game puzzle.Game) (puzzle.Board, [][]int) {
		v.open(fmt.Sprintf("/practice/%s?size=4&seed=1", game))
		v.await(string(game), `document.title.startsWith(%q) && document.querySelector(".cells") !== null`, game.Title())
		tab.keys("Tab")
		at = puzzle.Cell{}
		return generated(v.t, game, 4, 1)
	}

	_, answer := start(puzzle.GameSudoku)
	for digit := 1; digit <= 4; digit++ {
		for _, c := range cellsWith(answer, digit) {
			walk(c)
			tab.keys(strconv.Itoa(digit))
		}
	}
	v.see("Solved in")

	patches, answer := start(puzzle.GamePatches)
	for i := range patches.(*puzzle.Patches).Clues {
		cells := cellsWith(answer, i+1)
		walk(cells[0])
		tab.keys("Enter")
		walk(cells[len(cells)-1])
		tab.keys("Enter")
	}
	v.see("Solved in")
}

func practiseClues(v visitor, tab *chromiumTab) {
	v.open("/practice/pinpoint?seed=0")
	v.tapAt(v.placeOf(".ask input"))
	tab.write("hair")
	tab.keys("Enter")
	v.see("Gear")
	v.reload()
	v.see("Gear")
	v.press("Hint")
	v.see("has 5 letters")

	v.open("/practice/crossclimb?seed=1")
	v.see("Birthday greeting")
	tab.keys(strings.Split("cardwardcordwarecare", "")...)
	v.reload()
	v.see("Birthday greeting")
	// CARD WARD CORD WARE CARE becomes CORD CARD CARE WARE WARD.
	tab.keys(strings.Fields("ArrowDown PageDown PageDown PageDown ArrowUp PageUp PageUp PageUp ArrowDown ArrowDown PageUp PageUp ArrowDown PageDown")...)
	tab.keys(strings.Split("coldwarm", "")...)
	v.see("Solved in")
}

func pasteAndDrop(v visitor, _ *chromiumTab) {
	for game, event := range map[puzzle.Game]string{
		puzzle.GameTango: `new ClipboardEvent("paste", {clipboardData: data, bubbles: true})`,
		puzzle.GameZip:   `new DragEvent("drop", {dataTransfer: data, bubbles: true})`,
	} {
		board, _ := generated(v.t, game, 0, 1)
		file := base64.StdEncoding.EncodeToString([]byte(screenshot(v.t, board, mock.Options{})))
		v.open("/")
		v.has(".hero")
		v.eval(fmt.Sprintf(`((data) => {
			data.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], "shot.png", {type: "image/png"}));
			document.body.dispatchEvent(%s);
		})(new DataTransfer())`, file, event))
		v.await(string(game), `document.title.startsWith(%q)`, game.Title())
	}
}

func watchTheAgent(v visitor, tab *chromiumTab) {
	queens, answer := generated(v.t, puzzle.GameQueens, 5, 1)
	const markup = "<img src=x onerror=alert(1)>"
	program := llmtest.RunGo(fmt.Sprintf("package main\nimport \"fmt\"\n// %s\nfunc main() { fmt.Println(%q) }", markup, asJSON(v.t, answer)))
	first := llmtest.RunGo("package main\nfunc main() { println(1) }")
	first.Content = "Thinking of " + markup
	model := llmtest.New(v.t, first, llmtest.Reply{Hang: true}, program)
	s := startSite(v.t, withModel(v.t, model))
	v.url = s.url

	typeBoard(v, tab, "queens", queens.Text())
	v.press("Let the agent solve it")
	v.see("Thinking of " + markup)
	v.see("println(1)")
	eventually(v.t, "the model was asked again", func() bool { return len(model.Requests()) == 2 })
	v.press("Stop")
	v.see("Stopped")
	eventually(v.t, "the run ended", func() bool { return isFree(s.gate.agents, maxAgents) })

	v.press("Run it again")
	v.see("Solved in 1 step")
	v.reload() // A new run would go beyond the script, and so fail the test.
	v.see("// " + markup)
	v.has(cell(cellsWith(answer, 1)[0], "") + "[aria-label$=queen]")
	v.lacks(".steps img")
}

func clueGames(v visitor, tab *chromiumTab) {
	typeBoard(v, tab, "crossclimb", crossclimb)
	v.press("Show answer")
	v.see("This needs a language model")
	for i, word := range []string{"cat", "dog", "cot", "dot", "bat"} {
		v.press(fmt.Sprintf("Word %d", i+1))
		tab.write(word)
		if i == 2 {
			v.press("Hint")
			v.see("Hint 1 of 3")
		}
	}
	v.press("Show answer")
	v.await("the ladder, either way up", `/CAT\nCOT\nDOT|DOT\nCOT\nCAT/.test(document.body.innerText)`)

	guess := func(category string) llmtest.Reply {
		return llmtest.Text(fmt.Sprintf(`{"guesses": [{"category": %q, "why": "they fit"}]}`, category))
	}
	model := llmtest.New(v.t, guess("Trees"), guess("Things left by a fire"))
	v.url = startSite(v.t, withModel(v.t, model)).url
	typeBoard(v, tab, "pinpoint", pinpoint)
	v.press("Guess the category")
	v.press("That missed")
	v.press("Clue 3")
	tab.write("Soot")
	v.press("Guess the category")
	v.see("Things left by a fire")
	if asked := model.Requests()[1].Text(); !strings.Contains(asked, "Soot") || !strings.Contains(asked, "Trees") {
		v.t.Errorf("the model was asked:\n%s", asked)
	}
}

func withAToken(v visitor, _ *chromiumTab) {
	s := startSite(v.t, Config{Token: "SECRET"})
	v.url = s.url
	v.open("/")
	v.see("scan its QR code")
	v.visit(s.url + "/?token=SECRET")
	v.press("Tango")
	v.has(".cells")
	v.reload()
	v.await("dropped the token from its address", `!location.href.includes("SECRET")`)
	v.has(".cells")
	if err := s.stop(); err != nil {
		v.t.Fatal(err)
	}
	v.press("Check")
	v.see("No connection")
}
