package learn

import (
	"cmp"
	"context"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/tools"
)

// A role is what an author writes. It names the dialogue in a trace, and the prompt's file.
type role string

const (
	formRole    role = "form"
	checkerRole role = "checker"
	solverRole  role = "solver"
)

const (
	submitTool  = "submit"
	disputeTool = "dispute"
)

// An author is the model in one of its roles.
type author struct {
	*agent.Dialogue
	role role
	work string // the latest that it handed in
}

// author returns the author with the role, and starts its conversation if need be.
func (l *lesson) author(r role) (*author, error) {
	if a := l.authors[r]; a != nil {
		return a, nil
	}
	prompt, err := l.prompt(r)
	if err != nil {
		return nil, err
	}
	submit := tools.Tool{Name: submitTool, Description: "Hands in the " + string(r) + " to be tested.", Argument: "code", Takes: "the whole Go source"}
	if r == formRole {
		submit = tools.Tool{Name: submitTool, Description: "Hands in the description to be tested.", Argument: "yaml", Takes: "the whole YAML"}
	}
	dialogue, err := agent.NewDialogue(agent.Brief{
		Name: string(r), Game: l.Name, Prompt: prompt,
		Role: "You teach a program a new kind of puzzle. Hand in your work with the tool submit. If a test fails, mend the work and submit all of it again.",
		Tools: []tools.Tool{submit, {
			Name: disputeTool, Argument: "reason", Takes: "the reason, in a sentence",
			Description: "Answers a failed test when, having read the rules again, you are sure that the fault is not in your work.",
		}},
	}, l.options)
	if err != nil {
		return nil, err
	}
	l.authors[r] = &author{Dialogue: dialogue, role: r}
	return l.authors[r], nil
}

// work returns what an author last handed in, or "".
func (l *lesson) work(r role) string {
	if a := l.authors[r]; a != nil {
		return a.work
	}
	return ""
}

// revise gives the author an observation, if it has handed anything in, and waits for
// new work. It returns the author's objection instead, if that is what comes.
func (a *author) revise(ctx context.Context, observation string, outcome agent.Outcome) (objection string, err error) {
	const longestObjection = 300
	for {
		a.Observe(observation, outcome)
		tool, input, err := a.Next(ctx)
		input = plain.Text(input) // as the game file will have it
		switch {
		case err != nil:
			return "", err
		case tool == submitTool:
			a.work = input
			return "", nil
		case a.work != "" && outcome != agent.ProgramFailed:
			return cmp.Or(plain.Clip(plain.Line(input), longestObjection), "no reason given"), nil
		}
		observation = "Error: only a wrong verdict or answer can be disputed, not work that is missing or did not run to its end. Hand in your work with submit."
	}
}
