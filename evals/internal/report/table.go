package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// WriteTable writes the summary for a terminal: the finding, and then its grounds.
func (s *Summary) WriteTable(w io.Writer) error {
	title := fmt.Sprintf("%s: %s, %s, %d of %s", s.Suite,
		plain.Count(s.Cases, "case"), plain.Count(s.Repeat, "repeat"), s.Trials, plain.Count(s.Planned, "trial"))
	sections := []string{
		paragraph(s.Finding.Lines), paragraph(s.disagreementLines()), paragraph([]string{title}),
		s.scoreTable().String(), s.outcomeTable().String(), s.ruleTable().String(),
		s.partTable("GAME", func(row Row) []Part { return row.BySize }).String(),
		s.partTable("DIFFICULTY", func(row Row) []Part { return row.ByDifficulty }).String(),
		s.comparisonTable().String(), s.Gate.table().String(), paragraph(s.Gate.lines()),
	}
	_, err := io.WriteString(w, strings.Join(slices.DeleteFunc(sections, func(text string) bool { return text == "" }), "\n"))
	return err
}

func paragraph(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(plain.Line(line) + "\n")
	}
	return text.String()
}

func (s *Summary) scoreTable() table {
	t := table{labels: 2}
	t.add(append([]string{"MODEL", "PROMPT"}, s.scoreHeads()...)...)
	for _, row := range s.Rows {
		t.add(append([]string{row.Model, row.Prompt}, s.scoreCells(row.Score)...)...)
	}
	return t
}

// partTable breaks the scores down. It is empty if it would only repeat them.
func (s *Summary) partTable(head string, partsOf func(Row) []Part) table {
	t := table{labels: 3}
	if !slices.ContainsFunc(s.Rows, func(row Row) bool {
		parts := partsOf(row)
		return len(parts) > 0 && parts[0].Trials < row.Trials
	}) {
		return t
	}
	t.add(append([]string{"MODEL", "PROMPT", head}, s.scoreHeads()...)...)
	for _, row := range s.Rows {
		for _, part := range partsOf(row) {
			t.add(append([]string{row.Model, row.Prompt, string(part.Game) + " " + part.Size + part.Difficulty}, s.scoreCells(part.Score)...)...)
		}
	}
	return t
}

func (s *Summary) scoreHeads() []string {
	k := strconv.Itoa(s.Repeat)
	return []string{"PASSED", "RATE", "95% CI", "PASS@" + k, "PASS^" + k, "HELD BACK", "STEPS", "GUESSES", "TOKENS", "LATENCY", "COST", "PER PASS"}
}

func (s *Summary) scoreCells(score Score) []string {
	if score.Trials == 0 {
		return append([]string{"0/0"}, slices.Repeat([]string{blank}, len(s.scoreHeads())-1)...)
	}
	anyPass, allPass := blank, blank
	if last := score.PassK[len(score.PassK)-1]; last.K == s.Repeat && last.K > 1 {
		anyPass, allPass = percent(last.Any), percent(last.All)
	}
	heldBack := blank
	if score.HeldBack.Boards > 0 {
		heldBack = fmt.Sprintf("%d/%d", score.HeldBack.Solved, score.HeldBack.Boards)
	}
	cost := dollars(score.Cost)
	if score.Uncounted > 0 {
		cost = "unknown"
	}
	return []string{
		fmt.Sprintf("%d/%d", score.Passed, score.Trials), percent(score.PassRate),
		strings.TrimSuffix(percent(score.Interval[0]), "%") + "-" + percent(score.Interval[1]), anyPass, allPass, heldBack,
		unlessZero("%.1f", score.MeanSteps), unlessZero("%.1f", score.MeanGuesses), unlessZero("%.0f", score.MeanTokens),
		latency(score.MedianLatencyMS), cost, dollars(score.CostPerPass),
	}
}

// outcomeTable shows how the trials failed, and where the passing answers came from.
func (s *Summary) outcomeTable() table {
	failures, sources := results.Outcomes()[1:], []agent.Source{agent.SourceLP, agent.SourceCode, agent.SourceReply}
	if slices.ContainsFunc(s.Rows, func(row Row) bool { return row.Sources[agent.SourceCP] > 0 }) {
		sources = slices.Insert(sources, 0, agent.SourceCP)
	}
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

// ruleTable shows which rules the wrong answers broke.
func (s *Summary) ruleTable() table {
	t := table{labels: 4}
	t.add("MODEL", "PROMPT", "GAME", "BROKEN RULE", "TRIALS")
	for _, row := range s.Rows {
		for _, rule := range row.Rules {
			t.add(row.Model, row.Prompt, string(rule.Game), rule.Rule, strconv.Itoa(rule.Trials))
		}
	}
	return t
}

func (s *Summary) comparisonTable() table {
	t := table{labels: 4}
	t.add(append([]string{"WITH", "THIS", "AGAINST"}, pairedHeads()...)...)
	for _, c := range s.Comparisons {
		t.add(append([]string{c.Shared, c.A, c.B}, c.cells()...)...)
	}
	return t
}

func pairedHeads() []string {
	return []string{"FINDING", "POINTS", "BETTER", "WORSE", "SAME", "DROPPED", "P"}
}

func (p Paired) cells() []string {
	finding := "better"
	switch {
	case p.Puzzles == 0:
		finding = "not compared"
	case p.WithinNoise:
		finding = "within noise"
	case p.Difference < 0:
		finding = "worse"
	}
	chance := fmt.Sprintf("%.3f", p.P)
	if chance == "0.000" {
		chance = "<0.001"
	}
	return []string{
		finding, fmt.Sprintf("%+d", int(math.Round(100*p.Difference))),
		strconv.Itoa(p.Better), strconv.Itoa(p.Worse), strconv.Itoa(p.Puzzles - p.Better - p.Worse), strconv.Itoa(p.Dropped), chance,
	}
}

// percent never rounds to 0% or 100%, which would claim too much.
func percent(share float64) string {
	if share > 0 && share < 1 {
		share = min(max(share, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// dollars shows two figures of even the smallest sum.
func dollars(sum *float64) string {
	if sum == nil {
		return blank
	}
	places := 4
	if *sum > 0 {
		places = max(places, 1-int(math.Floor(math.Log10(*sum))))
	}
	return fmt.Sprintf("$%.*f", places, *sum)
}

func latency(ms float64) string {
	switch {
	case ms == 0:
		return blank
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
