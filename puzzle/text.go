package puzzle

import (
	"fmt"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

func (r *Reader) parseText(data []byte) (Puzzle, error) {
	lines, err := text.Lines(data)
	if err != nil {
		return nil, err
	}
	if second := r.secondPuzzle(lines); second != 0 {
		return nil, fmt.Errorf("line %d starts a second puzzle; give a file for each, or JSON Lines", second)
	}
	game, known := namedIn(lines[0].Text, r.Games)
	if r.game != "" {
		wanted, err := Lookup(string(r.game), r.Games...)
		if err != nil {
			return nil, err
		}
		if known && game.Game != wanted.Game && game.isGrid() && wanted.isGrid() {
			return nil, otherGameError(game.Game, wanted.Game)
		}
		game, known = wanted, true
	}
	if !known {
		return r.guessGame(lines)
	}
	return r.parseAs(game, data, lines)
}

// secondPuzzle returns the number of a line that repeats the first one's title,
// as in several text forms end to end, or 0.
func (r *Reader) secondPuzzle(lines []text.Line) int {
	if _, titled := lookup(Game(lines[0].Text), r.Games); titled {
		for _, line := range lines[1:] {
			if line.Text == lines[0].Text {
				return line.Number
			}
		}
	}
	return 0
}

// gameInTitle returns the catalogue's game that a line names, or "".
func gameInTitle(line string) Game {
	d, _ := namedIn(line, nil)
	return d.Game
}

// namedIn returns the game, of more or of the catalogue, that a line names.
func namedIn(line string, more []Definition) (Definition, bool) {
	line = strings.ToLower(strings.TrimSpace(line))
	// Letters beside a blocked cell are a row of Wend, whatever they spell.
	words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && r != wendBlocked })
	for _, name := range append([]string{line}, words...) {
		if d, ok := lookup(Game(name), more); ok {
			return d, true
		}
	}
	return Definition{}, false
}

// parseAs reads data, whose lines that aren't blank are given too, as a puzzle of the game.
func (r *Reader) parseAs(game Definition, data []byte, lines []text.Line) (p Puzzle, err error) {
	switch form := game.New().(type) {
	case TextParser:
		whole := string(data)
		if title := strings.TrimSpace(lines[0].Text); strings.EqualFold(title, string(game.Game)) {
			whole = strings.Replace(whole, title, "", 1)
		}
		p, err = form.ParseText(whole)
	case gridForm:
		return parseGrid(form, lines, r.finish)
	case clueForm:
		p, err = form.fromLines(lines)
	default:
		err = plain.Unsupported("%s has no text form; give the puzzle as JSON", game.Game.Title())
	}
	if err != nil {
		return nil, err
	}
	return r.finish(p)
}

// guessGame returns the one built-in grid game that the text makes sense as. Other
// games must be named, so that adding one never changes how a text is read.
func (r *Reader) guessGame(lines []text.Line) (Puzzle, error) {
	var found Puzzle
	var titles, faults []string
	for _, d := range builtIn {
		form, ok := d.New().(gridForm)
		if !ok {
			continue
		}
		p, err := parseGrid(form, lines, r.finish)
		if err != nil {
			continue
		}
		if fault := p.(Board).Contradiction(); fault != nil {
			faults = append(faults, fmt.Sprintf(" (as %s: %v)", d.Game.Title(), fault))
		} else {
			found, titles = p, append(titles, d.Game.Title())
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
