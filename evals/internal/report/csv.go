package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// writeCSV writes a row a trial, without the transcripts.
func writeCSV(w io.Writer, set *results.Set, _ *Summary) error {
	// Without a byte order mark, Excel reads the file in the system's legacy encoding.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	err := out.Write([]string{
		"model", "prompt", "case", "repeat", "game", "size", "passed", "outcome", "source",
		"steps", "guesses", "input_tokens", "output_tokens", "latency_ms", "cost", "reason", "format_version",
		"difficulty", "rule_name", "served_model", "date", "version", "cached_tokens", "reasoning_tokens",
	})
	if err != nil {
		return err
	}
	err = set.Each(func(slot results.Slot, t *results.Trial) error {
		var guesses, cost, date string
		if !t.Date.IsZero() {
			date = t.Date.Format(time.RFC3339)
		}
		if len(t.Guesses) > 0 {
			guesses = strconv.Itoa(len(t.Guesses))
		}
		if price := set.Entrants[slot.Entrant].Price; price != nil && !t.Uncounted() {
			cost = strconv.FormatFloat(price.Cost(t), 'f', 8, 64)
		}
		row := []string{
			t.Model, t.Prompt, t.Case, strconv.Itoa(t.Repeat), string(t.Game), t.Size,
			strconv.FormatBool(t.Passed), string(t.Outcome), string(t.Source),
			strconv.Itoa(t.Steps), guesses, strconv.Itoa(t.InputTokens), strconv.Itoa(t.OutputTokens),
			strconv.FormatFloat(t.LatencyMS, 'f', 3, 64), cost, t.Reason, strconv.Itoa(results.FormatVersion),
			t.Difficulty, t.RuleName, t.ServedModel, date, t.Version, strconv.Itoa(t.CachedTokens), strconv.Itoa(t.ReasoningTokens),
		}
		for i, cell := range row {
			row[i] = inert(cell)
		}
		return out.Write(row)
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// inert keeps a spreadsheet from taking text for a formula. In many locales a
// spreadsheet also starts a cell at each semicolon.
func inert(cell string) string {
	pieces := strings.Split(plain.Line(cell), ";")
	for i, piece := range pieces {
		if strings.IndexAny(strings.TrimLeft(piece, ` "`), "=+-@") == 0 {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
