package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"agentsolve/puzzle/internal/text"
)

// A Record is a puzzle with what its JSON wrapper held.
type Record struct {
	Puzzle Puzzle
	// ID and Answer are the wrapper's "id" and "answer", or nil.
	ID, Answer json.RawMessage
	// Position holds the player's marks that came with the puzzle, and PositionErr
	// says why they can't be read. That is no fault of the puzzle.
	Position    Position
	PositionErr error
	// StrayKey, when there is no Answer, is a key that was passed over and looks like
	// an answer or marks under another name. It may be "".
	StrayKey string
}

// A Reader takes puzzles from JSON, JSON Lines or text forms, told apart by
// content, in UTF-8 or UTF-16. It streams JSON Lines in constant memory.
type Reader struct {
	// Lengths, if set, replace the word lengths of a Wend board.
	Lengths []int
	// Games are known to this reader besides the catalogue's, and hide any of the same name.
	Games []Definition

	game    Game
	source  io.Reader
	lines   *text.Source
	pending []json.RawMessage // the rest of a JSON array of puzzles
	typed   []outcome         // the rest of several text forms
	done    bool
	// oneALine is set once the input has shown itself to be JSON Lines.
	oneALine bool
}

// NewReader returns a Reader of r. If game is "", each puzzle must show its own.
func NewReader(r io.Reader, game Game) *Reader { return &Reader{game: game, source: r} }

// Next returns the next puzzle, valid and normalized, or io.EOF after the last.
// Any other error concerns one puzzle: the Record still has its ID, and Next
// may be called again. Input with no puzzle gives one error before io.EOF.
func (r *Reader) Next() (Record, error) {
	switch {
	case len(r.pending) > 0:
		data := r.pending[0]
		r.pending = r.pending[1:]
		return r.decodeRecord(data)
	case len(r.typed) > 0:
		next := r.typed[0]
		r.typed = r.typed[1:]
		return next.record, next.err
	case r.done:
		return Record{}, io.EOF
	case r.lines == nil:
		r.lines = text.NewSource(r.source)
		return r.first()
	}
	return r.nextJSON()
}

// first reads until the kind of input is known, and then its first puzzle.
func (r *Reader) first() (Record, error) {
	var typed bytes.Buffer
	for {
		line, err := r.lines.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if typed.Len()+len(line) > text.MaxRecordBytes {
			err = text.ErrTooLarge
		}
		if err != nil {
			// The JSON lines that follow one that is too long are still good.
			r.done = typed.Len() > 0 || !opensObject(line)
			return Record{}, err
		}
		if opensObject(line) && !opensArrayOfObjects(typed.Bytes()) {
			return r.startJSON(typed.Bytes(), bytes.Clone(line))
		}
		typed.Write(line)
		typed.WriteByte('\n')
	}
	r.done = true
	if all := bytes.TrimSpace(typed.Bytes()); len(all) > 1 && opensArrayOfObjects(all) {
		if err := json.Unmarshal(all, &r.pending); err != nil {
			return Record{}, explainJSON(err)
		}
		return r.Next()
	}
	r.typed = r.parseTexts(typed.Bytes())
	return r.Next()
}

// startJSON reads on from the first line that opens an object. Text before a
// lone object is its title, but in JSON Lines every line is owed a result.
func (r *Reader) startJSON(before, line []byte) (Record, error) {
	before = bytes.TrimSuffix(before, []byte("\n"))
	start := bytes.TrimSpace(before)
	r.oneALine = len(start) > 0 && isWholeRecord(line) && (start[0] == '{' || opensObject(r.lines.Peek()))
	r.lines.Unread(line)
	if r.oneALine {
		r.lines.Unread(bytes.Split(before, []byte("\n"))...)
		return r.nextJSON()
	}
	record, err := r.nextJSON()
	if form, ok := record.Puzzle.(gridForm); ok && len(start) > 0 {
		title, _ := text.Lines(before) // no lines if it is only a code fence
		if err := surroundingsOf(form).Check(title); err != nil {
			return Record{ID: record.ID}, err
		}
	}
	return record, err
}

func opensArrayOfObjects(typed []byte) bool {
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(typed), []byte("["))
	return ok && (len(rest) == 0 || opensObject(rest))
}

// opensObject tells a JSON object from a grid written as {{1, 2}, {3, 4}}.
func opensObject(line []byte) bool {
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("{"))
	rest = bytes.TrimSpace(rest)
	return ok && (len(rest) == 0 || rest[0] == '}' || (rest[0] == '"' && bytes.Contains(rest, []byte(":"))))
}

func (r *Reader) nextJSON() (Record, error) {
	data, start, err := r.gatherObject()
	if errors.Is(err, io.EOF) {
		r.done = true
		return Record{}, io.EOF
	}
	var record Record
	if err == nil {
		record, err = r.decodeRecord(data)
	}
	if err != nil {
		err = fmt.Errorf("line %d: %w", start, err)
	}
	return record, err
}

// gatherObject returns the lines of one JSON value, and the first one's number.
func (r *Reader) gatherObject() (data []byte, start int, err error) {
	line, err := r.lines.Next()
	for err == nil && text.IsBlank(line) {
		line, err = r.lines.Next()
	}
	start = r.lines.Number()
	if err != nil {
		r.done = !errors.Is(err, text.ErrTooLarge)
		return nil, start, err
	}
	if nesting(line) <= 0 || (r.oneALine && !promisesMore(line)) {
		r.oneALine = true
		return line, start, nil
	}
	data, err = r.gatherRest(bytes.Clone(line))
	r.done = err != nil
	return data, start, err
}

// gatherRest adds lines to an object until it closes. A torn one ends where a
// whole record begins, so that it costs no other.
func (r *Reader) gatherRest(data []byte) ([]byte, error) {
	for depth := nesting(data); depth > 0; {
		line, err := r.lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return data, nil
		case err != nil:
			return nil, err
		case len(data)+len(line) > text.MaxRecordBytes:
			return nil, text.ErrTooLarge
		case isWholeRecord(line) && (r.oneALine || !bytes.HasSuffix(bytes.TrimSpace(data), []byte(`"puzzle":`))):
			r.lines.Unread(line)
			return data, nil
		}
		data = append(append(data, '\n'), line...)
		depth += nesting(line)
	}
	return data, nil
}

// promisesMore reports a line that ends as one of indented JSON does.
func promisesMore(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(bytes.TrimRight(line, "{[,")) < len(line)
}

func isWholeRecord(line []byte) bool {
	return bytes.HasPrefix(line, []byte("{")) && json.Valid(line) &&
		slices.ContainsFunc([]string{`"game"`, `"puzzle"`, `"grid"`, `"clues"`, `"regions"`, `"board"`}, func(key string) bool {
			return bytes.Contains(line, []byte(key))
		})
}

// nesting returns the braces that a line of JSON opens, less those it closes.
func nesting(line []byte) int {
	depth, inString := 0, false
	for i := 0; i < len(line); i++ {
		switch b := line[i]; {
		case b == '\\':
			i++
		case b == '"':
			inString = !inString
		case b == '{' && !inString:
			depth++
		case b == '}' && !inString:
			depth--
		}
	}
	return depth
}

// finish completes, normalizes and validates a puzzle that was just read.
func (r *Reader) finish(p Puzzle) (Puzzle, error) {
	if wend, ok := p.(*Wend); ok && len(r.Lengths) > 0 {
		wend.Lengths = slices.Clone(r.Lengths)
	}
	Normalize(p)
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return p, nil
}
