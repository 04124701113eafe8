package games

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agentsolve/games/internal/form"
	"agentsolve/games/internal/gamefile"
	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// Extension ends the name of a game file.
const Extension = ".game"

// MaxFileSize is the most bytes that a game file may have.
const MaxFileSize = 1 << 20

// A Game is a game file that has been read.
type Game struct {
	text                   string
	form                   *form.Form
	rules, solver, checker gamefile.Part
	examples               []Example
}

// An Example is a board in a game file.
type Example struct {
	Board *Board
	// Answer is what the file says, or nil. It has the board's form, and has not been checked further.
	Answer [][]int
}

// Parse reads a game file, in UTF-8 or UTF-16. It runs none of the file's code.
// An error names the line and the cause.
func Parse(data []byte) (*Game, error) {
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("a game file may have at most %d MiB", MaxFileSize>>20)
	}
	g := &Game{text: textfile.Decode(data)}
	header, parts := gamefile.Split(g.text)
	if !strings.Contains(header, "format_version") {
		return nil, errors.New(`this is not a game file, which starts with "format_version: 1"`)
	}
	var err error
	if g.form, err = form.Parse(header); err != nil {
		return nil, err
	}
	if g.form.FormatVersion < 1 {
		return nil, fmt.Errorf("format_version must be %d", form.Version)
	}
	if err := form.ValidateName(g.form.Name); err != nil {
		return nil, fmt.Errorf("name: %w", err)
	}
	single := map[string]*gamefile.Part{gamefile.Rules: &g.rules, gamefile.Solver: &g.solver, gamefile.Checker: &g.checker}
	for _, part := range parts {
		if err := g.add(part, single[part.Name]); err != nil {
			return nil, err
		}
	}
	for _, name := range []string{gamefile.Rules, gamefile.Solver, gamefile.Checker} {
		if strings.TrimSpace(single[name].Text) == "" {
			return nil, fmt.Errorf(`the file has no %s; put that part under a line "-- %s --"`, name, name)
		}
	}
	return g, nil
}

// add takes in one part. Place is where it goes if a file has only one of its kind.
func (g *Game) add(part gamefile.Part, place *gamefile.Part) error {
	switch {
	case place != nil && place.Name != "":
		return fmt.Errorf("line %d: the %s part comes a second time", part.Line, part.Name)
	case place != nil:
		*place = part
	case part.Name == gamefile.Example:
		b, err := g.ReadBoard(part.InPlace())
		g.examples = append(g.examples, Example{Board: b})
		return err
	case len(g.examples) == 0 || g.examples[len(g.examples)-1].Answer != nil:
		return fmt.Errorf("line %d: an answer must follow its example", part.Line)
	default:
		example := &g.examples[len(g.examples)-1]
		example.Answer = readAnswer(part.Text)
		if err := example.Board.Form().Check(example.Answer); err != nil {
			return fmt.Errorf("line %d: %w", part.Line, err)
		}
	}
	return nil
}

// readAnswer reads rows of integers. It leaves out anything else, which spoils the row's length.
func readAnswer(text string) (answer [][]int) {
	for line := range strings.Lines(text) {
		var row []int
		for word := range strings.FieldsSeq(line) {
			if n, err := strconv.Atoi(word); err == nil {
				row = append(row, n)
			}
		}
		if row != nil {
			answer = append(answer, row)
		}
	}
	return answer
}

// Name returns the game's name in commands and JSON.
func (g *Game) Name() puzzle.Game { return puzzle.Game(g.form.Name) }

// Summary says in a few words what the game asks for. It may be "".
func (g *Game) Summary() string { return g.form.Summary }

// Rules returns the rules in prose, which is usually Markdown.
func (g *Game) Rules() string { return strings.TrimSpace(plain.Text(g.rules.Text)) }

// AnswerMeaning says what an answer's integers stand for.
func (g *Game) AnswerMeaning() string { return plain.Line(g.form.Answer.Meaning) }

// Examples returns the file's boards. Their answers must not be changed.
func (g *Game) Examples() []Example { return slices.Clone(g.examples) }

// Bytes returns the game file, in UTF-8.
func (g *Game) Bytes() []byte { return []byte(g.text) }

// Definition returns the game as a value for puzzle.Reader, or for the options of
// package agentsolve. Its JSON form is {"board": TEXT}.
func (g *Game) Definition() puzzle.Definition {
	return puzzle.Definition{Game: g.Name(), Summary: g.Summary(), New: func() puzzle.Puzzle { return &Board{game: g} }}
}

// ReadBoard reads a board's text. An error names the line and the cause.
func (g *Game) ReadBoard(text string) (*Board, error) {
	tokens, err := g.form.Read(text)
	if err != nil {
		return nil, err
	}
	return &Board{game: g, tokens: tokens}, nil
}
