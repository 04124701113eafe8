package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// An outcome is what Next will return for one puzzle.
type outcome struct {
	record Record
	err    error
}

// parseTexts reads a text form, or several end to end as the program prints them.
func (r *Reader) parseTexts(data []byte) []outcome {
	lines, err := text.Lines(data)
	if err != nil {
		return []outcome{{err: err}}
	}
	starts := r.puzzleStarts(lines)
	var outcomes []outcome
	for i, start := range starts {
		part, whole := lines[start:], bytes.SplitAfter(data, []byte("\n"))
		if i+1 < len(starts) {
			part, whole = lines[start:starts[i+1]], whole[:lines[starts[i+1]].Number-1]
		}
		before := part[0].Number - 1 // as blank lines, to keep the numbers
		record, err := r.parseRecord(append(bytes.Repeat([]byte("\n"), before), bytes.Join(whole[before:], nil)...), part)
		outcomes = append(outcomes, outcome{record, err})
	}
	failed := slices.ContainsFunc(outcomes, func(o outcome) bool { return o.err != nil })
	if len(starts) == 1 || !failed {
		return outcomes
	}
	// A clue or a row may happen to spell the name of another game.
	if p, err := r.parseText(data, lines); err == nil && lines[starts[1]].Text != lines[0].Text {
		return []outcome{{record: Record{Puzzle: p}}}
	}
	return outcomes
}

// headline matches the line above a solved board, after any name of its input. Its
// group is the game and the size.
var headline = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\S+ \d+x\d+), solved by `) })

// puzzleStarts returns the index of each puzzle's first line. A text holds several
// only if each starts with its game's name or a headline, which is cut to the name and size.
func (r *Reader) puzzleStarts(lines []text.Line) []int {
	var starts []int
	for i, line := range lines {
		_, isStart := lookup(Game(line.Text), r.Games)
		if strings.Contains(line.Text, ", solved by ") {
			if match := headline().FindStringSubmatch(line.Text); match != nil {
				lines[i].Text, isStart = match[1], true
			}
		}
		if isStart {
			starts = append(starts, i)
		}
	}
	if len(starts) == 0 || starts[0] != 0 {
		return []int{0}
	}
	return starts
}

// parseText reads one puzzle from data, whose lines that aren't blank are given too.
func (r *Reader) parseText(data []byte, lines []text.Line) (Puzzle, error) {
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
		if _, isNote := errors.AsType[*text.NoteError](err); isNote {
			faults = append(faults, fmt.Sprintf(" (as %s: %v)", d.Game.Title(), err))
		}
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
