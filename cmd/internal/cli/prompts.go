package cli

import (
	"bytes"
	"fmt"

	"agentsolve/prompts"
)

// Prompts prints a built-in prompt's file, or with no name lists them all.
func (a *App) Prompts(name string) error {
	names := prompts.Names()
	if name != "" {
		names = []string{name}
	}
	var text bytes.Buffer
	for _, each := range names {
		p, err := prompts.Builtin(each)
		switch {
		case err != nil:
			return Usage(err)
		case a.JSON:
			if err := a.writeJSON(map[string]string{"name": p.Name(), "description": p.Description(), "source": p.Source()}); err != nil {
				return err
			}
		case name != "":
			text.WriteString(p.Source())
		default:
			fmt.Fprintf(&text, "%-12s %s\n", p.Name(), p.Description())
		}
	}
	return a.write(text.Bytes())
}
