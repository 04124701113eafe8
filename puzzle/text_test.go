package puzzle_test

import (
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"agentsolve/puzzle"
)

func wantPuzzle(t *testing.T, text string, game puzzle.Game, want puzzle.Puzzle) {
	t.Helper()
	if got, err := read(text, game); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q read as %+v, %v; want %+v", text, got, err, want)
	}
}

func encodeUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEveryFormReadsBackHoweverItIsSaved(t *testing.T) {
	for _, p := range samples() {
		compact, _ := json.Marshal(p)
		indented, _ := json.MarshalIndent(p, "", "  ")
		for _, text := range []string{p.Text(), string(compact), string(indented)} {
			for _, saved := range []string{
				text, "\uFEFF" + text, "\n\n" + text, "```\n" + text + "\n```\n",
				strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", " \n\n"),
				encodeUTF16("\uFEFF"+text, binary.LittleEndian), encodeUTF16("\uFEFF"+text, binary.BigEndian),
				encodeUTF16(text, binary.LittleEndian),
			} {
				wantPuzzle(t, saved, "", p)
				wantPuzzle(t, saved, p.Game(), p)
			}
		}
		if p.Game().IsGrid() {
			_, untitled, _ := strings.Cut(p.Text(), "\n")
			for _, text := range []string{untitled, strings.ToUpper(untitled), strings.ToLower(untitled), "Day 12, at last!\n" + untitled} {
				wantPuzzle(t, text, p.Game(), p)
			}
		}
	}
}

func TestTypedFiles(t *testing.T) {
	want := &puzzle.Queens{Grid: digits("11122233 14142333 14442555 14442666 11422646 11444446 17444446 77488846")}
	files, _ := filepath.Glob("testdata/typed/*")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		wantPuzzle(t, string(data), puzzle.GameQueens, want)
		wantPuzzle(t, string(data), "", want)
	}
}

func TestQueensAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{
		"aabb\nAAbB\nccdd\nCCDD",
		"red red blue blue\nRed RED blue blue\ngrey grey tan tan\ngrey grey tan tan",
		"sky blue,sky blue,red,red\nsky blue,Sky Blue,red,red\nx,x,y,y\nx,x,y,y",
		"❤️❤️👍🏽👍🏽\n❤❤👍🏽👍🏽\n🇫🇷🇫🇷👍👍\n🇫🇷🇫🇷👍👍",
		"1\t1\t2\t2\t\n1\t1\t2\t2\t\n3\t3\t4\t4\t\n3\t3\t4\t4\t",
		"| A | B | C | D |\n|---|---|---|---|\n| 1 | 1 | 2 | 2 |\n| 1 | 1 | 2 | 2 |\n| 3 | 3 | 4 | 4 |\n| 3 | 3 | 4 | 4 |",
		"Monday,,,\n,,,\n1,1,2,2\n1,1,2,2\n,,,\n3,3,4,4\n3,3,4,4\nSaved at noon,,,",
		"0,1,2,3\n0,0,1,1\n0,0,1,1\n2,2,3,3\n2,2,3,3",
		"Queens (easy) (No. 5) (Monday)\n1122\n1122\n3344\n3344",
		"Week\n1122\n1122\n3344\n3344",
		"sep=;\n\"1\";\"1\";\"2\";\"2\"\n1,0;01;2;2\n3;3;4;4\n3;3;4;4",
		"array([[1., 1., 2., 2.],\n [1., 1., 2., 2.],\n [3., 3., 4., 4.],\n [3., 3., 4., 4.]], dtype=float32)",
		"1.00e+00 1 2.00e+00 2\n1 1 2 2\n3 3 4 4\n3 3 4 4",
		"[[1 1 2 2]\n [1 1 2 2]\n [3 3 4 4]\n [3 3 4 4]]",
		"grid = ((1,1,2,2),(1,1,2,2),(3,3,4,4),(3,3,4,4))",
		"[][]int{\n{1,1,2,2},\n{1,1,2,2},\n{3,3,4,4},\n{3,3,4,4},\n}",
		`["aabb", "aabb", "ccdd", "ccdd"]`,
		",0,1,2,3\n0,1,1,2,2\n1,1,1,2,2\n2,3,3,4,4\n3,3,3,4,4",
		"  A B C D\n1 p p q q\n2 p p q q\n3 r r s s\n4 r r s s",
		",1,1,2,2,,\n,1,1,2,2,,\n,3,3,4,4,,\n,3,3,4,4,,",
		"\t1 1 2 2\n\t\t1 1 2 2\n\t3 3 4 4\n\t3 3 4 4",
		"1122/1122/3344/3344", "1122112233443344", `"aabb\naabb\nccdd\nccdd\n"`,
		`{"grid": "aabb\naabb\nccdd\nccdd"}`,
		`{"grid": ["aabb", "aabb", "ccdd", "ccdd"]}`,
		`{"grid": [["p","p","q","q"],["p","P","q","q"],[7,7,0,0],[7,7,0,0]]}`,
	} {
		wantPuzzle(t, text, puzzle.GameQueens, queens())
	}
	for _, text := range []string{"1111\n2233\n2233\n4444", "1111\n2233\n2233\n4444\nFrom my notes"} {
		wantPuzzle(t, text, puzzle.GameQueens, &puzzle.Queens{Grid: digits("1111 2233 2233 4444")})
	}
	wantPuzzle(t, "|1|1|2|2|\n|-|-|-|-|\n|1|1|2|2|\n|3|3|2|2|\n|4|4|4|2|", puzzle.GameQueens, &puzzle.Queens{Grid: digits("1122 1122 3322 4442")})
	wantPuzzle(t, "1112\n3344\n3344\n3344\nFrom my notes", puzzle.GameQueens, &puzzle.Queens{Grid: digits("1112 3344 3344 3344")})
}

func TestSudokuAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{
		"1000000000400301", "1.........4..3.1\n", "[1,0,0,0,0,0,0,0,0,0,4,0,0,3,0,1]",
		"1,,,\n,,,\n,,4,\n,3,,1", "1\t\t\t\n\t\t\t\n\t\t4\t\n\t3\t\t1",
		",0,1,2,3\n0,1,,,\n1,,,,\n2,,,4,\n3,,3,,1",
		"Report,,,\n,,,\n1,,,\n,,,\n,,4,\n,3,,1",
		"No. 4\n1...\n....\n..4.\n.3.1", "1000\n0000\n0040\n0301\n#412",
		"1---\n----\n--4-\n-3-1", "1…\n….\n..4.\n.3.1",
		"1 . | . .\n. . | . .\n----+----\n. . | 4 .\n. 3 | . 1",
		"┌──┬──┐\n│1.│..│\n│..│..│\n├──┼──┤\n│..│4.│\n│.3│.1│\n└──┴──┘",
		"A...\n....\n..D.\n.c.a", "one - - -\n- - - -\n- - four -\n- three - One",
		"1️⃣⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜4️⃣⬜\n⬜3️⃣⬜1️⃣",
		"[[1,None,None,None],[None,None,None,None],[None,None,4,None],[None,3,None,1]]",
		`{"grid": [[1,null,null,null],"....","..4.",["",3,"",1]]}`,
	} {
		wantPuzzle(t, text, puzzle.GameSudoku, sudoku())
	}
	wantPuzzle(t, "🟥...\n....\n..🟦.\n.🟩.🟥", puzzle.GameSudoku, &puzzle.Sudoku{Grid: digits("1000 0000 0020 0301")})
	wantPuzzle(t, "Report,,,\n,,,\n,,1,\n1,,,\n,2,,\n,,4,", puzzle.GameSudoku, &puzzle.Sudoku{Grid: digits("0010 1000 0200 0040")})
	wantPuzzle(t, "w...\n....\n..x.\n.y.w", puzzle.GameSudoku, &puzzle.Sudoku{Grid: digits("1000 0000 0020 0301")})
}

func TestLabelsAreNoCells(t *testing.T) {
	boards := []puzzle.Puzzle{
		queens(), sudoku(),
		&puzzle.Tango{Grid: tango().Grid, Equal: []puzzle.Pair{}, Opposite: []puzzle.Pair{}},
		&puzzle.Zip{Grid: digits("1000 0030 0000 2004"), Walls: []puzzle.Pair{}},
		&puzzle.Patches{Rows: 4, Cols: 4, Clues: []puzzle.Clue{{Cell: cell{Row: 1}, Area: 16, Shape: puzzle.ShapeAny}}},
		&puzzle.Wend{Grid: []string{"CATS", "###D", "SGOO", "####"}, Lengths: []int{4, 5}},
	}
	for _, form := range []struct{ above, labels, between, below string }{
		{"", "1 /2 /3 /4 ", " ", ""},
		{"", "0,/1,/2,/3,", ",", ""},
		{"", "1. /2. /3. /4. ", " ", ""},
		{"", "1) /2) /3) /4) ", ", ", ""},
		{"", "1 | /2 | /3 | /4 | ", " ", ""},
		{"Monday\n", "Row 1: /Row 2: /Row 3: /Row 4: ", " ", ""},
		{"", "R1: /R2: /R3: /R4: ", ", ", ""},
		{"", "A: /B: /C: /D: ", " ", ""},
		{"grid:\n", "- /- /- /- ", " ", ""},
		{"", "grid: ///", " ", ""},
		{"", "4 /3 /2 /1 ", " ", "  a b c d\n"},
		{"1 2 3 4\n", "///", " ", ""},
		{"A B C D\n", "///", " ", ""},
		{"4\n", "///", " ", ""},
		{"Monday\n  1 2 3 4\n", "1 /2 /3 /4 ", " ", ""},
		{"row,1,2,3,4\n", "1,/2,/3,/4,", ",", ""},
		{"", "///", "-", ""},
		{"", "///", ":", ""},
	} {
		for _, p := range boards {
			lines := strings.SplitN(p.Text(), "\n", 6)
			text := form.above
			for r, label := range strings.Split(form.labels, "/") {
				text += label + strings.Join(strings.Fields(lines[1+r]), form.between) + "\n"
			}
			wantPuzzle(t, text+form.below+lines[5], p.Game(), p)
		}
	}
}

func TestCellsThatCountUpAreNoLabels(t *testing.T) {
	wantPuzzle(t, "1 . . .\n2 . . .\n3 . . .\n4 . . .", puzzle.GameSudoku, &puzzle.Sudoku{Grid: digits("1000 2000 3000 4000")})
	for _, text := range []string{"r1 r1 r1 r1\nr2 r2 r2 r2\nr3 r3 r3 r3\nr4 r4 r4 r4", "1:1:1:1\n2:2:2:2\n3:3:3:3\n4:4:4:4"} {
		wantPuzzle(t, text, puzzle.GameQueens, &puzzle.Queens{Grid: digits("1111 2222 3333 4444")})
	}
	wantPuzzle(t, "- 1 - - -\n- - - - -\n- - - - -\n- - 2 - -", puzzle.GameZip,
		&puzzle.Zip{Grid: digits("01000 00000 00000 00200"), Walls: []puzzle.Pair{}})
	for _, grid := range []string{"10000 20000 30000 40005", "1234 0000 0000 0000 0005"} {
		p := &puzzle.Zip{Grid: digits(grid), Walls: []puzzle.Pair{}}
		wantPuzzle(t, p.Text(), puzzle.GameZip, p)
	}
}

func TestARowOfDashesIsARowOfZip(t *testing.T) {
	wantPuzzle(t, "1 - 2\n- - -\n3 - 4\nwall: (1,1) (0,1)", puzzle.GameZip, zip())
}

func TestWallsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1 . 2\n. . .\n3 . 4\nwalls [0,1]-[1,1]",
		"1 . 2\n. . .\n3 . 4\nwalls = [((0, 1), (1, 1))]",
		"1 . 2\n. . .\n3 . 4\nWalls:\n- (0,1)-(1,1)\n[1,1]-[0,1]",
		"Zip 12, with walls\nwalls: 0,1-1,1\n1,-,2\n-,-,-\n3,-,4",
		"+-+-+-+\n|1| |2|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n|3| |4|\n+-+-+-+\nwalls: 0,1-1,1",
		"|1|.|2|\n|-|-|-|\n|.|.|.|\n|3|.|4|\nwalls: 0,1-1,1",
	} {
		wantPuzzle(t, text, puzzle.GameZip, zip())
	}
}

func TestSignsMayStandBetweenTheirCells(t *testing.T) {
	for _, signs := range []string{"equal: (0,1)=(0,2)\nopposite: (1,0)x(1,1)", "equal = 0,1 = 0,2\nopposite = [1,0] != [1,1]"} {
		wantPuzzle(t, "S...\n....\n....\n...M\n"+signs, puzzle.GameTango, tango())
	}
}

func TestAZipBoardKeepsItsEmptyCells(t *testing.T) {
	for text, grid := range map[string]string{
		"1,,,2\n,3,4,\n5,,,6":                        "1002 0340 5006",
		"1;;\n;5;\n;2;\n;4;\n;;3":                    "100 050 020 040 003",
		"|1| | |2|\n| |3|4| |":                       "1002 0340",
		"01 .. ..\n-- -- --\n__ __ 02":               "100 000 002",
		"1,,,2\n,,,\n3,,,4":                          "1002 0000 3004",
		"| 1 | 2 |\n|   |   |\n|   |   |\n| 4 | 3 |": "0120 0000 0000 0430",
		"Export 2025-03-01\n1..\n...\n..2":           "100 000 002",
		"[[1,0,0,0,0],[0,0,0,0,2]]":                  "10000 00002",
		"1\t\t.\t\t2\n3\t\t.\t\t4":                   "102 304",
	} {
		wantPuzzle(t, text, puzzle.GameZip, &puzzle.Zip{Grid: digits(grid), Walls: []puzzle.Pair{}})
	}
}

func TestATitleIsNoRowOfWend(t *testing.T) {
	want := &puzzle.Wend{Grid: []string{"CAT", "##D", "SGO"}, Lengths: []int{3, 4}}
	for _, title := range []string{"", "Puzzle of the day\n", "Mon\n"} {
		wantPuzzle(t, title+"CAT\n##D\nSGO\nWord lengths: 3 4", puzzle.GameWend, want)
	}
	wantPuzzle(t, "cat\n##D\nSGO\nlengths 3, 4", puzzle.GameWend, want)
}

func TestClueLists(t *testing.T) {
	want := &puzzle.Pinpoint{Clues: []string{"Café", "8 Ball"}}
	for _, text := range []string{
		"Café\n8 Ball", "Pinpoint #3\n- Café\n- 8 Ball", "1) Café\n2) 8 Ball", `["Café", "8 Ball"]`, "Caf\xe9\n8 Ball",
		"Clues:\nCafé\n8 Ball", "Monday\nClue 1: Café\nClue 2: 8 Ball",
	} {
		wantPuzzle(t, text, puzzle.GamePinpoint, want)
	}
	wantPuzzle(t, "Length: 4\n2. Second\nends_clue: Both", puzzle.GameCrossclimb,
		&puzzle.Crossclimb{Length: 4, Clues: []string{"", "Second", "", "", ""}, EndsClue: "Both"})
}

func TestBadTextNamesTheLineAndTheCause(t *testing.T) {
	for _, test := range []struct {
		game       puzzle.Game
		text, want string
	}{
		{"queens", "", "empty"},
		{"queens", "\x01\x02\x00\x00", "not text"},
		{"queens", "1122\n\n112\n3344\n3344", "line 3 has 3 cells, but most rows have 4"},
		{"queens", "112\n1122\n3344\n3344", "line 1 has 3 cells"},
		{"queens", "1122\n1122\n3344", "3 rows of 4 cells"},
		{"queens", "1122\n1122\n1122\n3344\n3344", "5 rows of 4 cells"},
		{"queens", "1,1,2,2\n1,,2,2\n3,3,4,4\n3,3,4,4", "line 2"},
		{"queens", strings.Repeat(strings.Repeat("a", 21)+"\n", 21), "limit for Queens is 20x20"},
		{"queens", strings.Repeat("a\n", 3000), "limit of 2000 lines"},
		{"queens", strings.Repeat("a", 2<<20), "limit of 1 MiB"},
		{"queens", tango().Text(), "this is a Tango puzzle"},
		{"sudoku", "1...\n..q.\n....\n....", `line 2: can't read "q" at [1,2]`},
		{"sudoku", "1...\n..7.\n....\n....", "7 at [1,2]"},
		{"sudoku", strings.Repeat("1....\n", 5), "4x4, 6x6 or 9x9"},
		{"tango", "...\n.S.\n...", "even size"},
		{"tango", "10\n01", "write S for a sun"},
		{"tango", "..\n..\nequal: [0,0]-[1,1]", "not side by side"},
		{"tango", "..\n..\nequal: [0,0]", "line 3: write each pair"},
		{"tango", "..\n..\nopposiet: [0,0]-[0,1]", `did you mean "opposite"`},
		{"zip", "1 . o\n. . .\n. . 2", `line 1: can't read "o"`},
		{"zip", "1.\n2.\nwalls: [1,1]-[1,2]", "outside the 2x2 board"},
		{"zip", "1 . .\n. . .\n. . 2\nbarriers: 0,1-1,1", "line 4: can't tell what these cells are"},
		{"zip", "1 . .\n. . .\n. . 2\na wall right of 1", "line 4: can't tell what these cells are"},
		{"zip", "1,,\n,,\n,2,\n,,\n,3,\n,,\n,,4\n5,,", "line 2 could be a row of empty cells or a blank line"},
		{"sudoku", "1\t\t\t\n\t\t\t\n\t\t4\t\n\t3\t\t1\n\t\t\t", "line 2 could be a row of empty cells"},
		{"tango", "..\n..\n[0,0]=[0,1]", "line 3: can't tell what these cells are"},
		{"tango", "S...\n....\n....\n...M\nsame: row 1, cells 2 and 3", "line 5: can't tell what these cells are"},
		{"zip", "1 . .\n. . .\n. . 2\nr1c2-r2c2", "line 4: can't tell what these cells are"},
		{"zip", `{"grid": [[1,2]], "barriers": [{"from": [0,0], "to": [0,1]}]}`, `"barriers" holds pairs`},
		{"queens", "1122\n1122\n1122\n3322\n4442", "5 rows of 4 cells"},
		{"sudoku", "1,2,3,4\n,,1,\n,1,,\n4,,,\n,,,", "line 1 could name the columns or be a row"},
		{"zip", "[1 . .; . . . . .; . . . .; . . . 2]", "3 cells, but most rows have 4"},
		{"sudoku", "1000000000400301\n1000000000400302", "each line is a whole Sudoku"},
		{"zip", "1 . . .\n. . . 2\nwalls:\n0 1 1 1", `line 4 could be a row or belong to "walls"`},
		{"tango", "..\n..\nopposite: (0,0)-(0,1)\n(1,0)=(1,1)", `line 4: a sign disagrees with "opposite"`},
		{"tango", "..\n..\nequal: (0,0) != (0,1)", `line 3: a sign disagrees with "equal"`},
		{"queens", "11223344112", "1 row of 11 cells"},
		{"queens", "1111\n2233\n2233\n2244\n5555", "5 rows of 4 cells"},
		{"queens", strings.Repeat("a", 100<<10), "limit of 64 KiB"},
		{"patches", ". * .\n. . .\n. 3 .", `can't read "*"`},
		{"patches", "4q . .\n. . .\n. . 5", "line 1"},
		{"wend", "CAT\nDOG", "lengths: 3 4 5"},
		{"pinpoint", "a\nb\nc\nd\ne\nf", "6 clues"},
		{"crossclimb", "a\nb\nc\nd\ne", "length: 4"},
		{"", "ppqq\nppqq\nrrrr\nrrrr", "(as Queens: 3 regions on a 4x4 board"},
		{"", "hello there", "can't tell which game"},
		{"", "1000\n0020\n0300\n0000", "could be Queens, Sudoku or Zip"},
	} {
		_, err := read(test.text, test.game)
		wantError(t, err, test.want)
	}
}

func FuzzReader(f *testing.F) {
	for i, p := range samples() {
		data, _ := json.Marshal(p)
		f.Add(p.Text(), uint8(i))
		f.Add(string(data), uint8(8))
	}
	f.Add("S .=. .\n  x\n.x. . .\n. . . .\n. . . M\nA1=A2", uint8(1))
	f.Add("╭───┬───╮\n│ 1 │ · │\n│   ╰───┤\n│[2]= ♛ │\n╰───────╯\n# note", uint8(0))
	f.Add("+-+-+\n|1 .|\n+-+ +\n|2 .|\n+-+-+", uint8(3))
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		games := append(puzzle.Games(), "")
		p, err := read(text, games[int(choice)%len(games)])
		if err != nil {
			return
		}
		if b, ok := p.(puzzle.Board); ok && b.Contradiction() != nil && b.Check(digits("1")) == nil {
			t.Errorf("%q has both an answer and a contradiction", text)
		}
		data, err := json.Marshal(p)
		if err != nil {
			t.Fatal(err)
		}
		wantPuzzle(t, string(data), "", p)
		wantPuzzle(t, p.Text(), "", p)
	})
}
