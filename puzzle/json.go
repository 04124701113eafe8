package puzzle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// formatVersion is the newest version of the JSON forms. A puzzle that doesn't
// state its "format_version" has version 1.
const formatVersion = 1

// jsonObject is a JSON object with its values unread.
type jsonObject map[string]json.RawMessage

// Unmarshal reads one puzzle from JSON, bare or wrapped as {"puzzle": ...}, and
// returns it valid and normalized. If game is not "", the JSON need not name its
// game, and naming another is an error.
func Unmarshal(data []byte, game Game) (Puzzle, error) {
	record, err := (&Reader{game: game}).decodeRecord(data)
	return record.Puzzle, err
}

// decodeRecord keeps the record's ID even when its puzzle is bad.
func (r *Reader) decodeRecord(data []byte) (Record, error) {
	object, err := decodeObject(data)
	if err != nil {
		return Record{}, err
	}
	record := Record{ID: object["id"], Answer: object.get("answer")}
	outer := object
	var wrapper jsonObject
	if inner, ok := object["puzzle"]; ok && !bytes.ContainsAny(inner[:1], `["`) {
		wrapper = object
		if object, err = decodeObject(inner); err != nil {
			return record, fmt.Errorf(`"puzzle": %w`, err)
		}
		if object["game"] == nil && wrapper["game"] != nil {
			object["game"] = wrapper["game"]
		}
	}
	p, err := r.decodePuzzle(object)
	if err == nil {
		record.Position, record.PositionErr = takePosition(p, object, wrapper)
		err = cmp.Or(checkUnread(p, object, wrapper), checkMarksAreNoClues(p, record.PositionErr))
		if record.Answer == nil {
			record.StrayKey = strayAnswer(p, outer)
		}
	}
	if err == nil {
		p, err = r.finish(p)
	}
	if err == nil {
		err = checkStatedSize(p, object)
	}
	if err == nil {
		record.Puzzle = p
	}
	return record, err
}

func decodeObject(data []byte) (jsonObject, error) {
	var object jsonObject
	if err := json.Unmarshal(data, &object); err != nil {
		return nil, explainJSON(err)
	}
	if object == nil {
		return nil, errors.New("a puzzle is a JSON object, not null")
	}
	if err := object.checkRepeatedKeys(data); err != nil {
		return nil, err
	}
	if raw, ok := object["format_version"]; ok {
		var version int
		if json.Unmarshal(raw, &version) != nil || version > formatVersion {
			return nil, fmt.Errorf("the format version is %s, and this release reads up to %d; upgrade agentsolve",
				plain.Clip(string(raw), 10), formatVersion)
		}
	}
	return object, nil
}

// decodePuzzle reads an object's puzzle. It renames the object's keys to the usual ones.
func (r *Reader) decodePuzzle(object jsonObject) (Puzzle, error) {
	game, err := r.gameOf(object)
	if err != nil {
		return nil, err
	}
	p := game.New()
	fields := jsonFields(p)
	form, isTyped := p.(gridForm)
	if isTyped {
		object.useUsualKeys(form, fields)
	}
	if err := object.checkKeys(fields); err != nil {
		return nil, err
	}
	if slices.Contains(fields, "grid") && !object.has("grid") {
		return nil, fmt.Errorf(`the %s puzzle has no "grid"; put its rows in a field of that name`, game.Game.Title())
	}
	unread := maps.Clone(object)
	if grid := object["grid"]; isTyped && grid != nil && (hasLooseCells(grid) || (!slices.Contains(fields, "grid") && object["clues"] == nil)) {
		if p, err = decodeLooseGrid(form, grid); err != nil {
			return nil, fmt.Errorf(`"grid": %w`, err)
		}
		delete(unread, "grid")
		if err := checkGivenOnce(p, unread); err != nil {
			return nil, err
		}
	}
	data, err := json.Marshal(unread)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(withWholeNumbers(data), p); err != nil {
		return nil, explainJSON(err)
	}
	return p, nil
}

// wholeFraction matches a string, or a number such as 3.0 with the 3 as its group.
var wholeFraction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`("(?:[^"\\]|\\.)*")|(\d)\.0+\b`) })

// withWholeNumbers writes 3.0 as 3, since Python and spreadsheets export it so.
func withWholeNumbers(data []byte) []byte {
	if !bytes.Contains(data, []byte(".0")) {
		return data
	}
	return wholeFraction().ReplaceAll(data, []byte("$1$2"))
}

// jsonFields returns the keys that the tags of p's struct give its fields.
func jsonFields(p Puzzle) []string {
	var keys []string
	if t := reflect.Indirect(reflect.ValueOf(p)).Type(); t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
				keys = append(keys, strings.ToLower(key))
			}
		}
	}
	return keys
}

// gameOf returns the game that the object names, or else the reader's.
func (r *Reader) gameOf(o jsonObject) (Definition, error) {
	var name string
	if raw := o["game"]; raw != nil && json.Unmarshal(raw, &name) != nil {
		return Definition{}, errors.New(`"game" must be a name in quotes, such as "queens"`)
	}
	if name == "" && r.game == "" && o.has("regions") && !o.has("grid") {
		name = string(GameQueens) // no other game has only regions
	}
	if name == "" && r.game == "" {
		return Definition{}, errors.New(`the puzzle doesn't name its game; add a field such as "game": "queens"`)
	}
	d, err := Lookup(cmp.Or(name, string(r.game)), r.Games...)
	if err == nil && r.game != "" && d.Game != r.game {
		err = otherGameError(d.Game, r.game)
	}
	return d, err
}

func otherGameError(got, want Game) error {
	return fmt.Errorf("this is a %s puzzle, not %s; solve it as %s", got.Title(), want.Title(), got)
}

// hasLooseCells reports whether a grid is anything but plain rows of integers,
// and so has to be read as its text form would be.
func hasLooseCells(grid json.RawMessage) bool {
	return bytes.ContainsAny(grid, `".n`)
}

// decodeLooseGrid reads a grid that is one string, whose rows are strings, or
// whose cells are strings or nulls.
func decodeLooseGrid(form gridForm, grid json.RawMessage) (Puzzle, error) {
	if whole := ""; json.Unmarshal(grid, &whole) == nil && whole != "" {
		lines, err := text.Lines([]byte(whole))
		if err != nil {
			return nil, err
		}
		return parseGrid(form, lines, func(p Puzzle) (Puzzle, error) { return p, nil })
	}
	var rows []json.RawMessage
	if json.Unmarshal(grid, &rows) != nil {
		return nil, errors.New("must be an array of rows")
	}
	cells := make([][]string, len(rows))
	for r, row := range rows {
		var line string
		var values []any
		switch {
		case json.Unmarshal(row, &line) == nil:
			if cells[r] = text.SplitWords(line); len(cells[r]) < 2 {
				cells[r] = text.SplitCharacters(line)
			}
		case json.Unmarshal(row, &values) == nil:
			for c, value := range values {
				switch value.(type) {
				case []any, map[string]any:
					return nil, fmt.Errorf("the cell at %v must be a number or a string", Cell{r, c})
				}
				cells[r] = append(cells[r], text.CleanCell(strings.TrimSuffix(fmt.Sprint(value), "<nil>")))
			}
		default:
			return nil, fmt.Errorf("row %d must be a string or an array", r)
		}
	}
	return boardOf(form, cells)
}

// explainJSON rewords the decoder's errors without Go's type names.
func explainJSON(err error) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return fmt.Errorf("the JSON is malformed at byte %d: %w", syntax.Offset, err)
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return fmt.Errorf("a puzzle is a JSON object, not a JSON %s", mismatch.Value)
	case errors.As(err, &mismatch):
		return fmt.Errorf("%q can't hold a JSON %s there", mismatch.Field, mismatch.Value)
	}
	return err
}
