package cli

import (
	"agentsolve"
	"agentsolve/internal/setting"
)

// cures end a message with the flag of the setting that would mend it. The layers
// below name no flag, since other front ends show their messages too.
var cures = map[setting.Name]string{
	setting.Lengths:    ", or use --lengths",
	setting.Clues:      ", or type the clues with --clue",
	setting.Words:      ", or give the words with --word",
	setting.ExtraWords: "; add a missing word with --words FILE",
	setting.Game:       `: name that game, or use "solve"`,
	setting.Model:      `; name one with --model, or get a free local one: install Ollama, run "ollama pull qwen3" and add --provider ollama`,
	setting.ModelName:  " (--model)",
	setting.Protocol:   " (--protocol react)",
	setting.MaxTokens:  " (--max-tokens)",
	setting.Several:    "; if the rules mean that, add --allow-several",
	setting.Timeout:    "; raise --timeout",
}

// orWords follows the cure of a Crossclimb that has no model.
const orWords = "; with no model, give the five words with --word to have them put in order"

// withCure returns err's message, with a cure after the part that a setting would mend.
func withCure(err error) string { return setting.WithCure(err, cures) }

// showWarnings tells the user of a job's warnings, with their cures.
func (a *App) showWarnings(j *job, warnings []agentsolve.Warning) {
	for _, w := range warnings {
		a.warn("%s%s%s", j.prefix(), w.Message, cures[setting.Name(w.Setting)])
	}
}
