package prompts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"text/template"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// inPicture stands for a board that is shown as a picture. A game's file may
// define "pictured" to add what a picture does not show.
const inPicture = "The board is in the picture."

// describe puts a task's puzzle in words: a built-in game by its file under games/,
// and any other by its own Description, with general words for what that leaves out.
func describe(task Task) (puzzle.Description, error) {
	p := task.Puzzle
	if _, grid := p.(puzzle.Board); task.Pictured && !grid {
		return puzzle.Description{}, errors.New("only a grid game can be shown as a picture")
	}
	if file := fileOf(p); file != "" {
		return describeByFile(file, task)
	}
	var d puzzle.Description
	if describer, own := p.(puzzle.Describer); own {
		d = describer.Describe()
	}
	d.Rules = cmp.Or(strings.TrimSpace(d.Rules), "Solve this "+p.Game().Title()+" puzzle by its usual rules.")
	d.Puzzle = cmp.Or(strings.TrimSpace(d.Puzzle), "The board:\n"+strings.TrimSpace(p.Text()))
	if task.Pictured {
		d.Puzzle = inPicture
		if drawer, ok := p.(puzzle.Drawer); ok { // a picture leaves out the drawing's notes
			d.Puzzle = strings.Join(append([]string{inPicture}, drawer.Draw(nil).Notes...), "\n")
		}
	}
	if b, ok := p.(puzzle.Board); ok {
		d.Answer = cmp.Or(strings.TrimSpace(d.Answer), describeForm(b.Form()))
	}
	return d, nil
}

func describeForm(f puzzle.Form) string {
	row := "integers"
	if f.Cols > 0 {
		row = plain.Count(f.Cols, "integer")
	}
	return fmt.Sprintf("The answer is a JSON array of %s of %s, each from %d to %d.", plain.Count(f.Rows, "row"), row, f.Min, f.Max)
}

// fileOf returns the file that describes p, or "" if it has none or describes itself.
func fileOf(p puzzle.Puzzle) string {
	file := "games/" + string(p.Game()) + ".tmpl"
	_, own := p.(puzzle.Describer)
	if _, err := fs.Stat(files, file); err != nil || own {
		return ""
	}
	return file
}

func parseGame(file string) (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"json": toJSON, "inc": func(i int) int { return i + 1 }, "half": func(i int) int { return i / 2 }, "box": describeBox,
	}).ParseFS(files, file)
}

// describeByFile runs the templates that a game's file defines.
func describeByFile(file string, task Task) (d puzzle.Description, err error) {
	game, err := parseGame(file)
	if err != nil {
		return d, err
	}
	wanted := map[string]*string{"rules": &d.Rules, "answer": &d.Answer, "hint": &d.Hint}
	if !task.Pictured {
		wanted["puzzle"] = &d.Puzzle
	} else if game.Lookup("pictured") != nil {
		wanted["pictured"] = &d.Puzzle
	}
	for name, into := range wanted {
		var text strings.Builder
		if err := game.ExecuteTemplate(&text, name, task); err != nil {
			return d, err
		}
		*into = strings.TrimSpace(text.String())
	}
	if task.Pictured {
		d.Puzzle = strings.TrimSpace(inPicture + " " + d.Puzzle)
	}
	return d, nil
}

// toJSON writes a value on one line. It keeps a clue inside its quotation
// marks, and leaves "&" and "<" readable.
func toJSON(value any) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return strings.TrimSpace(text.String()), err
}

// describeBox serves Sudoku's rules, since a template can't call a method with
// two results.
func describeBox(s *puzzle.Sudoku) string {
	rows, cols := s.Box()
	return fmt.Sprintf("%d rows by %d columns", rows, cols)
}
