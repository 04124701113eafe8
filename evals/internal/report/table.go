package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// blank fills a cell that has no value. A column of nothing else is left out.
const blank = "-"

// WriteTable writes the summary for a terminal.
func (s *Summary) WriteTable(w io.Writer) error {
	sections := []string{fmt.Sprintf("%s: %s, %s, %d of %s\n", plain.Line(s.Suite),
		plain.Count(s.Cases, "case"), plain.Count(s.Repeat, "repeat"), s.Trials, plain.Count(s.Planned, "trial"))}
	for _, t := range []table{s.scoreTable(), s.outcomeTable(), s.sizeTable(), s.comparisonTable()} {
		if len(t.rows) > 1 {
			sections = append(sections, t.String())
		}
	}
	_, err := io.WriteString(w, strings.Join(sections, "\n"))
	return err
}

func (s *Summary) scoreTable() table {
	t := table{labels: 2}
	t.add(append([]string{"MODEL", "PROMPT"}, s.scoreHeads()...)...)
	for _, row := range s.Rows {
		t.add(append([]string{row.Model, row.Prompt}, s.scoreCells(row.Score)...)...)
	}
	return t
}

// sizeTable is empty if it would only repeat the score table.
func (s *Summary) sizeTable() table {
	t := table{labels: 3}
	if !slices.ContainsFunc(s.Rows, func(row Row) bool { return len(row.BySize) > 1 }) {
		return t
	}
	t.add(append([]string{"MODEL", "PROMPT", "GAME"}, s.scoreHeads()...)...)
	for _, row := range s.Rows {
		for _, part := range row.BySize {
			t.add(append([]string{row.Model, row.Prompt, string(part.Game) + " " + part.Size}, s.scoreCells(part.Score)...)...)
		}
	}
	return t
}

func (s *Summary) scoreHeads() []string {
	k := strconv.Itoa(s.Repeat)
	return []string{"PASSED", "RATE", "95% CI", "PASS@" + k, "PASS^" + k, "STEPS", "GUESSES", "TOKENS", "LATENCY", "COST"}
}

func (s *Summary) scoreCells(score Score) []string {
	if score.Trials == 0 {
		return append([]string{"0/0"}, slices.Repeat([]string{blank}, len(s.scoreHeads())-1)...)
	}
	anyPass, allPass, cost := blank, blank, blank
	if last := score.PassK[len(score.PassK)-1]; last.K == s.Repeat && last.K > 1 {
		anyPass, allPass = percent(last.Any), percent(last.All)
	}
	if score.Cost != nil {
		cost = fmt.Sprintf("$%.4f", *score.Cost)
	}
	return []string{
		fmt.Sprintf("%d/%d", score.Passed, score.Trials), percent(score.PassRate),
		strings.TrimSuffix(percent(score.Interval[0]), "%") + "-" + percent(score.Interval[1]), anyPass, allPass,
		unlessZero("%.1f", score.MeanSteps), unlessZero("%.1f", score.MeanGuesses), unlessZero("%.0f", score.MeanTokens),
		latency(score.MedianLatencyMS), cost,
	}
}

// outcomeTable shows how the trials failed, and where the passing answers came from.
func (s *Summary) outcomeTable() table {
	failures, sources := results.Outcomes()[1:], []agent.Source{agent.SourceLP, agent.SourceCode, agent.SourceReply}
	heads := []string{"MODEL", "PROMPT"}
	for _, source := range sources {
		heads = append(heads, "BY "+strings.ToUpper(string(source)))
	}
	for _, outcome := range failures {
		heads = append(heads, strings.ToUpper(strings.ReplaceAll(string(outcome), "_", " ")))
	}
	t := table{labels: 2}
	t.add(heads...)
	for _, row := range s.Rows {
		if row.Passed == row.Trials && len(row.Sources) == 0 {
			continue
		}
		cells := []string{row.Model, row.Prompt}
		for _, source := range sources {
			cells = append(cells, unlessZero("%d", row.Sources[source]))
		}
		for _, outcome := range failures {
			cells = append(cells, unlessZero("%d", row.Outcomes[outcome]))
		}
		t.add(cells...)
	}
	return t
}

func (s *Summary) comparisonTable() table {
	t := table{labels: 4}
	t.add("WITH", "THIS", "AGAINST", "FINDING", "POINTS", "BETTER", "WORSE", "SAME", "P")
	for _, c := range s.Comparisons {
		finding := "better"
		if c.WithinNoise {
			finding = "within noise"
		}
		p := fmt.Sprintf("%.3f", c.P)
		if p == "0.000" {
			p = "<0.001"
		}
		t.add(c.Shared, c.A, c.B, finding, fmt.Sprintf("%+.0f", 100*c.Difference),
			strconv.Itoa(c.Better), strconv.Itoa(c.Worse), strconv.Itoa(c.Puzzles-c.Better-c.Worse), p)
	}
	return t
}

// percent never rounds to 0% or 100%, which would claim too much.
func percent(share float64) string {
	if share > 0 && share < 1 {
		share = min(max(share, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func latency(ms float64) string {
	switch {
	case ms >= 1000:
		return fmt.Sprintf("%.1fs", ms/1000)
	case ms >= 10:
		return fmt.Sprintf("%.0fms", ms)
	}
	return fmt.Sprintf("%.2fms", ms)
}

func unlessZero[T int | float64](format string, value T) string {
	if value == 0 {
		return blank
	}
	return fmt.Sprintf(format, value)
}

// A table is a heading and rows of as many cells. Its first columns are labels,
// set to the left, and the rest are figures, set to the right.
type table struct {
	labels int
	rows   [][]string
}

func (t *table) add(cells ...string) {
	for i, cell := range cells {
		cells[i] = plain.Line(cell)
	}
	t.rows = append(t.rows, cells)
}

func (t table) String() string {
	lines := make([]string, len(t.rows))
	for col := range t.rows[0] {
		if !slices.ContainsFunc(t.rows[1:], func(row []string) bool { return row[col] != blank }) {
			continue
		}
		width := 0
		for _, row := range t.rows {
			width = max(width, uniseg.StringWidth(row[col]))
		}
		for i, row := range t.rows {
			if padding := strings.Repeat(" ", width-uniseg.StringWidth(row[col])); col < t.labels {
				lines[i] += row[col] + padding + "  "
			} else {
				lines[i] += padding + row[col] + "  "
			}
		}
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
