package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// This file sees to it that no key of a JSON puzzle is passed over if it could be
// a clue or a rule.

// get returns the value of a key in any letter case, or nil.
func (o jsonObject) get(name string) json.RawMessage {
	if value, ok := o[name]; ok {
		return value
	}
	for key, value := range o {
		if strings.EqualFold(key, name) {
			return value
		}
	}
	return nil
}

func (o jsonObject) has(name string) bool { return o.get(name) != nil }

// keysBesides returns the sorted keys that are none of the known ones, in any letter case.
func (o jsonObject) keysBesides(known ...string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o)), func(key string) bool { return slices.Contains(known, strings.ToLower(key)) })
}

// value returns a key's decoded value, or nil.
func (o jsonObject) value(key string) any {
	var value any
	_ = json.Unmarshal(o.get(key), &value) // the object was valid JSON
	return value
}

// useUsualKeys puts the keys of a game's fields in lower case, and calls its grid "grid".
func (o jsonObject) useUsualKeys(form gridForm, fields []string) {
	names := form.textForm().GridNames()
	for _, key := range o.keysBesides() {
		if lower := strings.ToLower(key); lower != key && (slices.Contains(fields, lower) || slices.Contains(names, lower)) {
			o[lower] = o[key]
			delete(o, key)
		}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return o[name] != nil }); i > 0 && o["clues"] == nil {
		o["grid"] = o[names[i]]
		delete(o, names[i])
	}
}

// checkRepeatedKeys refuses an object whose JSON has two lists under one key, since
// the second would replace the first.
func (o jsonObject) checkRepeatedKeys(data []byte) error {
	lower := strings.ToLower(string(data))
	if !slices.ContainsFunc(o.keysBesides(), func(key string) bool { return strings.Count(lower, `"`+strings.ToLower(key)+`"`) > 1 }) {
		return nil // the usual case, and much quicker to tell
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	seen := map[string]json.RawMessage{}
	for _, err := decoder.Token(); err == nil && decoder.More(); {
		var key json.Token
		var value json.RawMessage
		if key, err = decoder.Token(); err == nil {
			err = decoder.Decode(&value)
		}
		name := strings.ToLower(fmt.Sprint(key))
		if first := seen[name]; first != nil && first[0] == '[' && !bytes.Equal(first, value) {
			return fmt.Errorf("the field %s is given twice; put its contents together", text.Quote(name))
		}
		seen[name] = value
	}
	return nil
}

// checkKeys refuses a near miss of a known key.
func (o jsonObject) checkKeys(known []string) error {
	for _, key := range o.keysBesides(known...) {
		if near := plain.Nearest(key, known); near != "" && o[near] == nil {
			return text.UnknownField(key, near)
		}
	}
	return nil
}

// checkGivenOnce refuses a list that would replace the one read from the text of a grid.
func checkGivenOnce(fromGrid Puzzle, rest jsonObject) error {
	var read jsonObject
	data, err := json.Marshal(fromGrid)
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	for _, key := range read.keysBesides() {
		if list, _ := read.value(key).([]any); len(list) > 0 && rest[key] != nil {
			return fmt.Errorf(`%q is given both in "grid" and beside it; keep one`, key)
		}
	}
	return err
}

// checkUnread refuses a key that was not read and could be a clue or a rule, in a
// puzzle or its wrapper. Any other is taken for the user's own note.
func checkUnread(p Puzzle, object, wrapper jsonObject) error {
	var form text.Form
	var fields []string
	lister, lists := p.(KeyLister)
	if blank, ok := p.(gridForm); ok {
		form, fields = blank.textForm(), jsonFields(p)
	} else if lists {
		fields = lister.JSONKeys()
	} else {
		return nil
	}
	for _, key := range object.keysBesides(append(fields, "game", "id", "answer", "grid", "format_version")...) {
		if field := fieldLike(key, fields); lists && field != "" {
			return text.UnknownField(key, field)
		}
		if err := checkNote(form, key, object.value(key), true); err != nil {
			return err
		}
	}
	for _, key := range wrapper.keysBesides("game", "id", "answer", "puzzle") {
		value := wrapper.value(key)
		if name := strings.ToLower(key); !slices.Contains(fields, name) {
			if err := checkNote(form, key, value, false); err != nil {
				return err
			}
		} else if _, isList := value.([]any); (isList || lists && !isSizeKey(key)) && !isBlank(value) && isBlank(object.value(name)) {
			return fmt.Errorf(`%q stands beside "puzzle"; move it inside`, key)
		}
	}
	return nil
}

// fieldLike returns the field that a key seems to mean, as "star_count" does "stars", or "".
func fieldLike(key string, fields []string) string {
	for _, field := range fields {
		for word := range strings.FieldsSeq(wordsOf(key)) {
			if !isSizeKey(field) && field != "grid" && field != "board" && (word == field || word+"s" == field) {
				return field
			}
		}
	}
	return ""
}

// checkMarksAreNoClues refuses marks that can't be read if they could be a game's signs or walls.
func checkMarksAreNoClues(p Puzzle, positionErr error) error {
	if form, ok := p.(gridForm); ok && len(form.textForm().PairNames()) > 0 && errors.Is(positionErr, errBadMarks) {
		return positionErr
	}
	return nil
}

// strayAnswer returns a key that is not read and may be meant as an answer or marks, or "".
func strayAnswer(p Puzzle, object jsonObject) string {
	known := append(jsonFields(p), "game", "id", "puzzle", "grid", "board")
	if lister, ok := p.(KeyLister); ok {
		known = append(known, lister.JSONKeys()...)
	}
	for _, key := range object.keysBesides(known...) {
		rows, _ := object.value(key).([]any)
		if len(rows) > 1 && holdsCells(rows, false) || plain.Nearest(key, []string{"answer", "marks"}) != "" {
			return key
		}
	}
	return ""
}

// checkNote refuses a key and value that could matter. Inside a puzzle any list of
// numbers or cells could; a wrapper has those for other ends.
func checkNote(form text.Form, key string, value any, inPuzzle bool) error {
	words := wordsOf(key)
	// Where clues come in lists, a key such as "equal_marks" is no note for one of its words.
	couldBePairs := inPuzzle && len(form.PairNames()) > 0 && holdsCells(value, false) && strings.Contains(words, " ") && !text.NamesAnswer(words)
	if isBlank(value) || text.IsNoteKey(words) && !couldBePairs {
		return nil
	}
	said := words + ": "
	switch value := value.(type) {
	case string:
		if slices.Contains([]string{"note", "notes", "comment", "comments", "title", "name", "description"}, words) {
			if reason := text.OtherRules(form, strings.ToLower(value)); reason != "" && inPuzzle {
				return fmt.Errorf("the field %s %s", text.Quote(key), reason)
			}
			return nil
		}
		if inPuzzle || slices.Contains([]string{"rules", "variant", "type", "mode"}, words) {
			said += strings.ToLower(value)
		}
	case float64:
		said += fmt.Sprint(value)
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if err := checkNote(form, key, value[key], true); err != nil && inPuzzle {
				return err
			}
		}
	}
	holdsData := inPuzzle && (holdsCells(value, false) || text.NamesCell(said))
	_, isList := value.([]any)
	if names := form.PairNames(); len(names) > 0 && isList && (holdsData || text.NamesPairs(key)) {
		return fmt.Errorf("the unknown field %s holds pairs of cells, or other clues; %s", text.Quote(key), plain.Suggest(key, names))
	}
	if reason := text.Objection(form, said); reason != "" {
		return fmt.Errorf("the field %s %s", text.Quote(key), reason)
	}
	if holdsData {
		return fmt.Errorf(`the unknown field %s could hold clues; remove it, or move it under "meta"`, text.Quote(key))
	}
	return nil
}

// wordsOf spells a key such as "starsPerRow" or "stars_per_row" as words in lower case.
func wordsOf(key string) string {
	var words []rune
	var before rune
	for _, r := range key {
		if r == '_' || r == '-' {
			r = ' '
		} else if unicode.IsUpper(r) && unicode.IsLower(before) {
			words = append(words, ' ')
		}
		words, before = append(words, unicode.ToLower(r)), r
	}
	return string(words)
}

// isBlank reports a value that says nothing: null, false, 0, "" or an empty list.
func isBlank(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) == 0
	case map[string]any:
		return len(value) == 0
	}
	return value == nil || value == false || value == 0.0 || value == ""
}

// holdsCells reports a list with numbers, rows or names of cells in it, at any depth.
func holdsCells(value any, inList bool) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return holdsCells(item, true) })
	case map[string]any:
		return inList && slices.ContainsFunc(slices.Collect(maps.Values(value)), func(item any) bool { return holdsCells(item, true) })
	case string:
		return inList && (text.NamesCell(strings.ToLower(value)) || strings.Contains(value, "..") || strings.ContainsAny(value, "=×") || len(value) == 1)
	}
	return inList && value != nil
}

func isSizeKey(key string) bool {
	return slices.Contains([]string{"size", "grid size", "board size", "rows", "cols", "columns", "width", "height"}, wordsOf(key))
}

// checkStatedSize refuses a valid board whose object states another size, as when a row was lost.
func checkStatedSize(p Puzzle, object jsonObject) error {
	board, ok := p.(gridForm)
	if !ok {
		return nil
	}
	rows, cols := board.Size()
	for _, key := range object.keysBesides(jsonFields(p)...) {
		if !isSizeKey(key) {
			continue
		}
		const largestSide = maxQueensSize // a larger number counts pixels or cells
		if stated, err := strconv.Atoi(string(object[key])); err == nil && stated <= largestSide && stated != rows && stated != cols && stated != rows*cols {
			return fmt.Errorf("%s is %d, but the grid is %dx%d; mend one of them", text.Quote(key), stated, rows, cols)
		}
	}
	return nil
}

// surroundingsOf describes a board for judging the text beside it.
func surroundingsOf(board gridForm) text.Surroundings {
	rows, cols := board.Size()
	return text.Surroundings{Form: formOf(board), Rows: rows, Cols: cols, HasPairs: true}
}
