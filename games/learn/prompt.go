package learn

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"agentsolve/games/internal/program"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/cp"
)

//go:embed prompts/*.tmpl
var promptFiles embed.FS

// prompt returns an author's task. It holds no board that is held back, and no answer.
func (l *lesson) prompt(r role) (string, error) {
	var boards []string
	for _, s := range l.samples {
		switch {
		case s.heldBack:
		case s.board != nil:
			boards = append(boards, strings.TrimSpace(s.board.Text()))
		default:
			boards = append(boards, strings.TrimSpace(plain.Text(s.Text)))
		}
	}
	values := map[string]any{"Rules": strings.TrimSpace(plain.Text(l.Rules)), "Boards": boards, "Symbols": plain.List(puzzle.Symbols(), "and")}
	if r != formRole {
		a := l.form.Answer
		values["Puzzle"], values["Meaning"] = program.Reference(l.samples[0].board), plain.Line(a.Meaning)
		values["AnswerSize"], values["Min"], values["Max"] = fmt.Sprintf("%s by %s", cmp.Or(a.Rows, "rows"), cmp.Or(a.Cols, "cols")), a.Min, a.Max
		values["CP"], values["Several"], values["RunTimeout"] = statingRules(cp.Reference), l.Several, l.options.RunTimeout
	}
	prompts, err := template.ParseFS(promptFiles, "prompts/*.tmpl")
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = prompts.ExecuteTemplate(&text, string(r)+".tmpl", values)
	return strings.TrimSpace(text.String()), err
}

// statingRules leaves out the lines of cp's reference that are about solving, which is not the author's job.
func statingRules(reference string) string {
	lines := slices.DeleteFunc(strings.Split(reference, "\n"), func(line string) bool { return strings.Contains(line, "Solve") })
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
