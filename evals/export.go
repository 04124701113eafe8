package evals

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"agentsolve/evals/internal/chat"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A Filter chooses trials by their names in the results. An empty list allows all.
type Filter struct {
	Outcomes, Models, Prompts []string
}

// Export writes the chosen trials of some results folders as JSON Lines in the
// chat format that fine-tuning takes: {"messages": [...], "tools": [...]}. It
// returns the number of lines. A trial with no reply gives none, a game of
// Pinpoint gives only its last turn, which decided the outcome, and a game to
// learn gives a line for each of its conversations.
func Export(w io.Writer, f Filter, dirs ...string) (lines int, err error) {
	sets := make([]*results.Set, len(dirs))
	for i, dir := range dirs {
		if sets[i], err = results.Read(dir); err != nil {
			return 0, err
		}
	}
	if err := f.check(sets); err != nil {
		return 0, err
	}
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	for _, set := range sets {
		err := set.Each(func(slot results.Slot, t *results.Trial) error {
			if t.Steps == 0 || !allows(f.Outcomes, string(t.Outcome)) || !allows(f.Models, t.Model) || !allows(f.Prompts, t.Prompt) {
				return nil
			}
			conversations, err := conversationsOf(t, set.Cases[slot.Case])
			for i := 0; err == nil && i < len(conversations); i++ {
				lines++
				err = encoder.Encode(conversations[i])
			}
			return err
		})
		if err != nil {
			return lines, err
		}
	}
	return lines, buffered.Flush()
}

func conversationsOf(t *results.Trial, c results.Case) ([]chat.Conversation, error) {
	if err := t.InferCalls(); err != nil {
		return nil, err
	}
	if !t.Settings.Pictured() {
		return chat.Of(t, nil), nil
	}
	p, err := c.Decode()
	b, isBoard := p.(puzzle.Board)
	if !isBoard {
		return nil, fmt.Errorf("can't draw case %s: %w", c.ID, cmp.Or(err, errors.ErrUnsupported))
	}
	picture, err := pictureOf(b)
	return chat.Of(t, picture), err
}

func allows(names []string, name string) bool { return len(names) == 0 || slices.Contains(names, name) }

// check finds a misspelt name, which would quietly choose nothing.
func (f Filter) check(sets []*results.Set) error {
	var outcomes, models, prompts []string
	for _, outcome := range results.Outcomes() {
		outcomes = append(outcomes, string(outcome))
	}
	for _, set := range sets {
		for _, e := range set.Entrants {
			models, prompts = append(models, e.Model), append(prompts, e.Prompt)
		}
	}
	return cmp.Or(checkChosen("outcome", f.Outcomes, outcomes), checkChosen("model", f.Models, models), checkChosen("prompt", f.Prompts, prompts))
}

func checkChosen(kind string, chosen, known []string) error {
	for _, name := range chosen {
		if !slices.Contains(known, name) {
			return fmt.Errorf("the results have no %s %q; %s", kind, name, plain.Suggest(name, slices.Compact(slices.Sorted(slices.Values(known)))))
		}
	}
	return nil
}
