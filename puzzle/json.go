package puzzle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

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
	record := Record{ID: object["id"], Answer: object["answer"]}
	var outer jsonObject
	if inner, ok := object["puzzle"]; ok {
		outer = object
		if object, err = decodeObject(inner); err != nil {
			return record, fmt.Errorf(`"puzzle": %w`, err)
		}
		if data = inner; object["game"] == nil {
			object["game"] = outer["game"]
		}
	}
	p, err := r.decodePuzzle(data, object)
	if err == nil {
		err = checkLostPairs(p, object, outer)
	}
	if err == nil {
		record.Puzzle, err = r.finish(p)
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
	if raw, ok := object["format_version"]; ok {
		var version int
		if json.Unmarshal(raw, &version) != nil || version > formatVersion {
			return nil, fmt.Errorf("the format version is %s, and this release reads up to %d; upgrade agentsolve",
				plain.Clip(string(raw), 10), formatVersion)
		}
	}
	return object, nil
}

func (r *Reader) decodePuzzle(data []byte, object jsonObject) (Puzzle, error) {
	game, err := r.gameOf(object)
	if err != nil {
		return nil, err
	}
	p := game.New()
	fields := jsonFields(p)
	if err := object.checkKeys(fields); err != nil {
		return nil, err
	}
	if slices.Contains(fields, "grid") && !object.has("grid") {
		return nil, fmt.Errorf(`the %s puzzle has no "grid"; put its rows in a field of that name`, game.Game.Title())
	}
	if grid, ok := p.(gridForm); ok && hasLooseCells(object["grid"]) {
		if p, err = decodeLooseGrid(grid, object["grid"]); err != nil {
			return nil, fmt.Errorf(`"grid": %w`, err)
		}
		delete(object, "grid")
		if data, err = json.Marshal(object); err != nil {
			return nil, err
		}
	}
	if err := json.Unmarshal(data, p); err != nil {
		return nil, explainJSON(err)
	}
	return p, nil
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

// has reports whether the object has a key, in any letter case.
func (o jsonObject) has(name string) bool {
	for key := range o {
		if strings.EqualFold(key, name) {
			return true
		}
	}
	return false
}

// checkKeys refuses a near miss of a known key, which would silently lose a
// clue. Any other key is taken for the user's own note.
func (o jsonObject) checkKeys(known []string) error {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if slices.Contains(known, strings.ToLower(key)) {
			continue
		}
		if near := plain.Nearest(key, known); near != "" && o[near] == nil {
			return text.UnknownField(key, near)
		}
	}
	return nil
}

// checkLostPairs refuses walls or signs that would go unread: under another
// name, or in the wrapper beside the puzzle.
func checkLostPairs(p Puzzle, object, wrapper jsonObject) error {
	form, ok := p.(gridForm)
	if !ok || !form.textForm().ListsPairs {
		return nil
	}
	holdsPairs := func(value json.RawMessage) bool {
		var pairs []Pair
		return json.Unmarshal(value, &pairs) == nil && len(pairs) > 0
	}
	names := form.textForm().Fields
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(names, strings.ToLower(key)) && (holdsPairs(object[key]) || (text.NamesPairs(key) && isFilledList(object[key]))) {
			return fmt.Errorf("the unknown field %s holds pairs of cells; %s", text.Quote(key), plain.Suggest(key, names))
		}
	}
	for _, name := range names {
		if object[name] == nil && holdsPairs(wrapper[name]) {
			return fmt.Errorf(`%q stands beside "puzzle"; move it inside`, name)
		}
	}
	return nil
}

// isFilledList reports a JSON array or object that is not empty.
func isFilledList(value json.RawMessage) bool {
	var list []any
	var object jsonObject
	return (json.Unmarshal(value, &list) == nil && len(list) > 0) || (json.Unmarshal(value, &object) == nil && len(object) > 0)
}

// gameOf returns the game that the object names, or else the reader's.
func (r *Reader) gameOf(o jsonObject) (Definition, error) {
	var name string
	if raw := o["game"]; raw != nil && json.Unmarshal(raw, &name) != nil {
		return Definition{}, errors.New(`"game" must be a name in quotes, such as "queens"`)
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
	return form.fromCells(cells)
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
