package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

// The limits are far more than any text form needs, even with one cell a line or
// NumPy's 25 bytes a cell. They keep the trying of every cut quick.
const (
	maxTextLines = 2000
	maxTextBytes = 64 << 10
)

// A textLine is a line of the input that isn't blank.
type textLine struct {
	number int // from 1
	text   string
}

func (r *Reader) parseText(text []byte) (Puzzle, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	if second := secondPuzzle(lines); second != 0 {
		return nil, fmt.Errorf("line %d starts a second puzzle; give a file for each, or JSON Lines as read --json prints", second)
	}
	game := r.game
	if named := gameInTitle(lines[0].text); game == "" {
		game = named
	} else if named != game && named.IsGrid() && game.IsGrid() {
		return nil, otherGameError(named, game)
	}
	if game == "" {
		return r.guessGame(lines)
	}
	return r.parseAs(game, lines)
}

func splitLines(text []byte) ([]textLine, error) {
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("the input is not text, JSON, or a PNG, JPEG or WebP picture")
	}
	if len(text) > maxTextBytes {
		return nil, fmt.Errorf("the text is over the limit of %d KiB; put several puzzles in JSON Lines", maxTextBytes>>10)
	}
	var lines []textLine
	number := 0
	for line := range bytes.Lines(text) {
		if number++; isFiller(line) && !bytes.Contains(line, []byte("\t")) {
			continue
		}
		if len(lines) == maxTextLines {
			return nil, fmt.Errorf("the text is over the limit of %d lines; put several puzzles in JSON Lines", maxTextLines)
		}
		lines = append(lines, textLine{number, strings.Trim(string(line), " \n")})
	}
	if len(lines) == 0 {
		return nil, errors.New("the input is empty; give a screenshot, a text grid or JSON")
	}
	return lines, nil
}

// secondPuzzle returns the number of a line that repeats the first one's title,
// as in several text forms end to end, or 0.
func secondPuzzle(lines []textLine) int {
	if _, titled := Game(lines[0].text).entry(); titled {
		for _, line := range lines[1:] {
			if line.text == lines[0].text {
				return line.number
			}
		}
	}
	return 0
}

// gameInTitle returns the game that a line names, or "".
func gameInTitle(line string) Game {
	// Letters beside a blocked cell are a row of Wend, whatever they spell.
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) && r != wendBlocked })
	for _, word := range words {
		if _, ok := Game(word).entry(); ok {
			return Game(word)
		}
	}
	return ""
}

func (r *Reader) parseAs(game Game, lines []textLine) (Puzzle, error) {
	entry, ok := game.entry()
	if !ok {
		_, err := ParseGame(string(game))
		return nil, err
	}
	if form, ok := entry.blank().(gridForm); ok {
		return parseGrid(form, lines, r.finish)
	}
	p, err := entry.blank().(clueForm).fromLines(lines)
	if err != nil {
		return nil, err
	}
	return r.finish(p)
}

// guessGame returns the one grid game that the text makes sense as.
func (r *Reader) guessGame(lines []textLine) (Puzzle, error) {
	var found Puzzle
	var titles, faults []string
	for _, game := range Games() {
		if !game.IsGrid() {
			continue
		}
		p, err := r.parseAs(game, lines)
		if err != nil {
			continue
		}
		if fault := p.(Board).Contradiction(); fault != nil {
			faults = append(faults, fmt.Sprintf(" (as %s: %v)", game.Title(), fault))
		} else {
			found, titles = p, append(titles, game.Title())
		}
	}
	const cure = `name it in the command, or in a first line such as "queens"`
	switch len(titles) {
	case 0:
		return nil, fmt.Errorf("can't tell which game this text is%s; %s", strings.Join(faults, ""), cure)
	case 1:
		return found, nil
	}
	return nil, fmt.Errorf("this text could be %s; %s", plain.List(titles, "or"), cure)
}
