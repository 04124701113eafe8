package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// A markReader is a board whose marks have names besides their numbers.
type markReader interface {
	// readMark takes a cell's text in lower case. Cure says what it takes.
	readMark(cell string) (value int, ok bool, cure string)
}

func (*Queens) readMark(cell string) (int, bool, string) {
	queen := slices.Contains([]string{"q", "queen", "♛", "♕", "👑"}, cell)
	if queen {
		return 1, true, ""
	}
	return 0, slices.Contains(crossSigns, cell), "write Q for a queen, x for a cross and . for neither"
}

func (*Tango) readMark(cell string) (int, bool, string) {
	symbol, ok := readTangoCell(cell)
	if symbol == tangoSun {
		return 1, true, ""
	}
	return 0, ok && symbol == tangoMoon, tangoCure
}

func (*Patches) readMark(cell string) (int, bool, string) { return readLabel(cell, "patch") }
func (*Wend) readMark(cell string) (int, bool, string)    { return readLabel(cell, "word") }

// readLabel gives a letter a number that no clue has.
func readLabel(cell, group string) (int, bool, string) {
	return -int(cell[0]), len(cell) == 1 && unicode.IsLetter(rune(cell[0])), "give the cells of each " + group + " one letter or number, and write . for the rest"
}

var errBadMarks = errors.New(`"marks"`)

// ParsePosition reads a position on p from a JSON object with the fields of [Position],
// or with those under "position". Other fields are ignored. "marks" may also be a grid:
// rows of numbers and nulls, or of text such as "Qx..".
func ParsePosition(p Puzzle, data []byte) (Position, error) {
	var fields struct {
		Position
		Marks  json.RawMessage `json:"marks"`
		Nested json.RawMessage `json:"position"`
	}
	if err := json.Unmarshal(data, &fields); err != nil {
		return Position{}, explainJSON(err)
	}
	if fields.Nested != nil {
		if !bytes.HasPrefix(fields.Nested, []byte("{")) {
			return Position{}, errors.New(`"position" must be an object, such as {"marks": [...]}`)
		}
		return ParsePosition(p, fields.Nested)
	}
	var err error
	if fields.Position.Marks, err = decodeMarks(p, fields.Marks); err != nil {
		return Position{}, fmt.Errorf("%w: %w", errBadMarks, err)
	}
	return fields.Position, nil
}

// decodeMarks reads a list of entries, or a grid.
func decodeMarks(p Puzzle, data json.RawMessage) ([]Entry, error) {
	var rows []json.RawMessage
	if data != nil && json.Unmarshal(data, &rows) != nil {
		return nil, errors.New(`must be the board's rows, or a list of {"cell": [row, col], "value": 1}`)
	}
	if len(rows) == 0 {
		return nil, nil
	}
	if rows[0][0] == '{' {
		return decodeEntries(rows)
	}
	cells := make([][]string, len(rows))
	for r, row := range rows {
		var line string
		var values []any
		switch {
		case json.Unmarshal(row, &line) == nil:
			cells[r] = splitMarks(line)
		case json.Unmarshal(row, &values) == nil:
			for _, value := range values {
				cells[r] = append(cells[r], text.CleanCell(strings.TrimSuffix(fmt.Sprint(value), "<nil>")))
			}
		default:
			return nil, fmt.Errorf("row %d must be a string or an array", r+1)
		}
	}
	return readMarks(p, cells)
}

func decodeEntries(list []json.RawMessage) ([]Entry, error) {
	var marks []Entry
	for _, item := range list {
		var entry struct {
			Cell  *Cell
			Value *int
		}
		if json.Unmarshal(item, &entry) != nil || entry.Cell == nil || entry.Value == nil {
			return nil, fmt.Errorf(`%s is not a mark; write {"cell": [row, col], "value": 1}`, text.Quote(string(item)))
		}
		marks = append(marks, Entry{*entry.Cell, *entry.Value})
	}
	return marks, nil
}

func splitMarks(line string) []string {
	if cells := text.SplitWords(line); len(cells) > 1 {
		return cells
	}
	return text.SplitCharacters(line)
}

// readMarks reads a grid of the board's size. A 0 is an empty cell, unless an answer can have it there.
func readMarks(p Puzzle, cells [][]string) ([]Entry, error) {
	b, ok := p.(Board)
	if !ok {
		return nil, fmt.Errorf("%s has no grid to mark", p.Game().Title())
	}
	rows, cols := b.Size()
	if len(cells) != rows {
		return nil, fmt.Errorf("found %s of marks, but the board has %d", plain.Count(len(cells), "row"), rows)
	}
	form, signs := b.Form(), signsOf(b)
	zeroIsMark := form.Min <= 0 && form.Cols == cols
	var marks []Entry
	for r, row := range cells {
		if len(row) != cols {
			return nil, fmt.Errorf("row %d has %s, but the board has %d; write . for a cell with no mark", r+1, plain.Count(len(row), "cell"), cols)
		}
		for c, cell := range row {
			if signs.isNoMark(Cell{r, c}, cell) && (cell != "0" || !zeroIsMark) {
				continue
			}
			value, err := readMark(b, signs, cell)
			if err != nil {
				return nil, fmt.Errorf("row %d, column %d has %s; %w", r+1, c+1, text.Quote(cell), err)
			}
			marks = append(marks, Entry{Cell{r, c}, value})
		}
	}
	return marks, nil
}

// readMark returns a mark's value, or else an error that is the cure.
func readMark(b Board, signs markSigns, cell string) (int, error) {
	if value, err := strconv.Atoi(cell); err == nil {
		return value, nil
	}
	reader, named := b.(markReader)
	if !named {
		reader = signs
	}
	value, ok, cure := reader.readMark(strings.ToLower(cell))
	if !ok {
		return 0, errors.New(cure)
	}
	return value, nil
}

// positionHeading finds the line that starts a section of a typed position.
var positionHeading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?im)^[ \t]*(marks|found|moves)[ \t]*:`) })

// parseRecord is parseText for a text form that may end with the sections of a position.
func (r *Reader) parseRecord(data []byte, lines []text.Line) (Record, error) {
	at := positionHeading().FindIndex(data)
	first := slices.IndexFunc(lines, func(line text.Line) bool { return positionHeading().MatchString(line.Text) })
	if at == nil || first < 1 {
		p, err := r.parseText(data, lines)
		return Record{Puzzle: p}, err
	}
	p, err := r.parseText(data[:at[0]], lines[:first:first])
	if _, isGrid := p.(gridForm); !isGrid && (err != nil || p.Game() != GameCrossclimb) {
		// The heading may be a clue, or a section of the game's own.
		if whole, wholeErr := r.parseText(data, lines); wholeErr == nil {
			if _, isGrid := whole.(gridForm); !isGrid {
				return Record{Puzzle: whole}, nil
			}
		}
	}
	record := Record{Puzzle: p}
	if err == nil {
		record.Position, record.PositionErr = parseSections(p, string(data[at[0]:]))
	}
	return record, err
}

// parseSections reads the sections "marks:", "found:" and "moves:".
func parseSections(p Puzzle, typed string) (position Position, err error) {
	bodies := positionHeading().Split(typed, -1)[1:]
	for i, heading := range positionHeading().FindAllStringSubmatch(typed, -1) {
		lines := slices.DeleteFunc(strings.Split(bodies[i], "\n"), func(line string) bool { return text.IsBlank([]byte(line)) })
		name := strings.ToLower(heading[1])
		switch {
		case len(lines) == 0:
		case name == "found":
			position.Words = strings.Fields(strings.ReplaceAll(strings.Join(lines, " "), ",", " "))
		case name == "moves":
			position.Moves, err = readMoves(lines)
		default:
			cells := make([][]string, len(lines))
			for r, line := range lines {
				cells[r] = splitMarks(line)
			}
			position.Marks, err = readMarks(p, cells)
		}
		if err != nil {
			return Position{}, fmt.Errorf("%s: %w", name, err)
		}
	}
	return position, nil
}

// readMoves reads a row of numbers from each line.
func readMoves(lines []string) ([][]int, error) {
	moves := make([][]int, len(lines))
	for i, line := range lines {
		for _, word := range text.SplitWords(line) {
			number, err := strconv.Atoi(word)
			if err != nil {
				return nil, fmt.Errorf("%s is not a number; write one move a line, as in an answer", text.Quote(word))
			}
			moves[i] = append(moves[i], number)
		}
	}
	return moves, nil
}

// takePosition moves the fields of a position out of a record's objects, unless they are p's own.
func takePosition(p Puzzle, objects ...jsonObject) (Position, error) {
	fields := jsonObject{}
	for _, object := range objects {
		for key, value := range object {
			if name := strings.ToLower(key); slices.Contains(positionKeys, name) && !slices.Contains(jsonFields(p), name) {
				fields[name] = value
				delete(object, key)
			}
		}
	}
	if len(fields) == 0 {
		return Position{}, nil
	}
	data, err := json.Marshal(fields)
	if err != nil {
		return Position{}, err
	}
	return ParsePosition(p, data)
}

var positionKeys = []string{"marks", "links", "moves", "found", "position"}
