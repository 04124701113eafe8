package learn

import (
	"cmp"
	"fmt"
	"slices"

	"agentsolve/agent"
	"agentsolve/games/internal/form"
)

// examineForm tests the description of boards and answers, and reads the boards by it.
func (l *lesson) examineForm() *finding {
	if l.work(formRole) == "" {
		return missing(formRole)
	}
	fault := func(summary, observation string) *finding {
		return &finding{summary: summary, suspects: []blame{{formRole, "Error: " + observation}}, outcome: agent.Unparsable}
	}
	f, err := form.Parse(l.work(formRole))
	if err == nil {
		f.FormatVersion, f.Name, f.Several = form.Version, cmp.Or(string(l.Name), f.Name), l.Several
		err = form.ValidateName(f.Name)
	}
	if err != nil {
		return fault("the description of the boards can't be read: "+err.Error(), err.Error())
	}
	if junk := "@,?;"; f.Grid.Tokens.Matches(junk) {
		return fault("the description of the boards takes anything for a token",
			fmt.Sprintf(`the grid's "tokens" would even take %q; make it match only what the rules allow`, junk))
	}
	for i, s := range l.samples {
		where := fmt.Sprintf("example board %d", i+1)
		if s.heldBack {
			where = "a board that you are not shown"
		}
		if s.board, err = f.Read(s.Text); err != nil {
			return fault(fmt.Sprintf("%s does not fit the game: %v", s.Name, err), fmt.Sprintf("%s does not fit your description: %v", where, err))
		}
		if s.Answer == nil {
			continue
		}
		if err := s.board.Form().Check(s.Answer); err != nil {
			values := slices.Concat(s.Answer...)
			rows, cols := s.board.Size()
			return fault(fmt.Sprintf("the answer of %s does not fit the game: %v; say in the rules how an answer is written", s.Name, err),
				fmt.Sprintf("for %s, of %dx%d, the user's answer is a grid of %dx%d with integers from %d to %d, which your description does not allow",
					where, rows, cols, len(s.Answer), len(s.Answer[0]), slices.Min(values), slices.Max(values)))
		}
	}
	l.form = f
	return nil
}
