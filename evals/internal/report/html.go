package report

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"strconv"
	"strings"

	"agentsolve/agent"
	"agentsolve/evals/internal/category"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/*.js
	pageScripts embed.FS
)

// batchSize is the number of trials whose details are compressed together.
// They share most of their text, and the page unpacks a batch in a few
// milliseconds, only when one of its trials is opened.
const batchSize = 100

// A listing is a trial's line in the page's list.
type listing struct {
	Entrant    int     `json:"entrant"`
	Case       string  `json:"case"`
	Repeat     int     `json:"repeat"`
	Game       string  `json:"game"`
	Size       string  `json:"size"`
	Difficulty string  `json:"difficulty,omitempty"`
	Rule       string  `json:"rule,omitempty"` // its fixed name
	Outcome    string  `json:"outcome"`
	Source     string  `json:"source,omitempty"`
	Steps      int     `json:"steps"`
	Tokens     int     `json:"tokens"`
	LatencyMS  float64 `json:"ms"`
	Reason     string  `json:"reason,omitempty"`
}

// A detail is all that the page shows of an opened trial.
type detail struct {
	*results.Trial
	Puzzle   json.RawMessage `json:"puzzle"`
	Expected json.RawMessage `json:"expected,omitempty"`
	Board    string          `json:"board,omitempty"`  // SVG
	Misses   []string        `json:"misses,omitempty"` // why each of Pinpoint's guesses lost
}

// writeHTML writes a page that needs no other file. All that came from a model
// or a suite goes in as JSON, which escapes "<", and the page's script sets it
// as text. The page's policy also forbids any other script, and any request.
func writeHTML(w io.Writer, set *results.Set, s *Summary) error {
	script, err := joinScripts()
	if err != nil {
		return err
	}
	hash := sha256.Sum256([]byte(script))
	head, tail, _ := strings.Cut(pageHTML, "{{data}}")
	fill := strings.NewReplacer("{{title}}", html.EscapeString(plain.Line(s.Suite)), "{{style}}", pageCSS, "{{script}}", script,
		"{{hash}}", base64.StdEncoding.EncodeToString(hash[:]), "{{version}}", strconv.Itoa(results.FormatVersion))

	fmt.Fprint(w, fill.Replace(head))
	err = writeData(w, "summary", struct {
		*Summary
		Conclusion string `json:"conclusion"`
	}{s, s.Conclusion()})
	if err != nil {
		return err
	}
	b := &batch{page: w}
	b.packer = gzip.NewWriter(&b.packed)
	if err := set.Each(func(slot results.Slot, t *results.Trial) error { return b.add(slot, t, set.Cases[slot.Case]) }); err != nil {
		return err
	}
	err = b.flush()
	fmt.Fprint(w, fill.Replace(tail))
	return err
}

// joinScripts returns the page's scripts as one, each after those that it needs at its start.
func joinScripts() (string, error) {
	var script []byte
	for _, name := range []string{"dom", "charts", "cost", "scores", "finding", "detail", "trials", "dialog", "address"} {
		part, err := pageScripts.ReadFile("page/" + name + ".js")
		if err != nil {
			return "", err
		}
		script = append(script, part...)
	}
	// A checkout may have changed the line ends, which a browser undoes before it hashes.
	return strings.ReplaceAll(string(script), "\r\n", "\n"), nil
}

func writeData(w io.Writer, class string, value any) error {
	data, err := json.Marshal(value)
	fmt.Fprintf(w, "<script type=\"application/json\" class=\"%s\">%s</script>\n", class, data)
	return err
}

// A batch gathers trials on their way to the page.
type batch struct {
	page     io.Writer
	listings []listing
	packer   *gzip.Writer // takes a detail a line
	packed   bytes.Buffer
}

func (b *batch) add(slot results.Slot, t *results.Trial, c results.Case) error {
	p, err := c.Decode()
	if err != nil {
		return fmt.Errorf("case %s: %w", c.ID, err)
	}
	d := detail{Trial: t, Puzzle: c.Puzzle, Expected: c.Answer}
	if board, ok := p.(puzzle.Board); ok {
		d.Board = render.SVG(board, t.Answer, t.Cells)
	}
	if c.Learn {
		d.Expected = nil // the held-back boards, which can be many
	}
	if pinpoint, ok := p.(*puzzle.Pinpoint); ok {
		d.Misses = misses(pinpoint, c.Answer, t.Guesses)
	}
	encoder := json.NewEncoder(b.packer)
	encoder.SetEscapeHTML(false) // the page holds it in base 64
	if err := encoder.Encode(d); err != nil {
		return err
	}
	b.listings = append(b.listings, listing{
		Entrant: slot.Entrant, Case: t.Case, Repeat: t.Repeat, Game: string(c.Game), Size: c.Size,
		Outcome: string(t.Outcome), Source: string(t.Source), Steps: t.Steps, Tokens: t.InputTokens + t.OutputTokens,
		LatencyMS: t.LatencyMS, Reason: t.Reason, Difficulty: c.Difficulty,
	})
	if t.Outcome == agent.BrokeRule {
		b.listings[len(b.listings)-1].Rule = t.RuleName
	}
	if len(b.listings) < batchSize {
		return nil
	}
	return b.flush()
}

// misses judges the guesses again, since the first release saved no reasons.
func misses(p *puzzle.Pinpoint, expected json.RawMessage, guesses []string) (reasons []string) {
	var answer category.Category
	if json.Unmarshal(expected, &answer) != nil {
		return nil
	}
	for _, guess := range guesses {
		reasons = append(reasons, answer.Miss(guess, p.Clues))
	}
	return reasons
}

func (b *batch) flush() error {
	if len(b.listings) == 0 {
		return nil
	}
	err := errors.Join(b.packer.Close(), writeData(b.page, "listings", b.listings), writeData(b.page, "details", b.packed.Bytes()))
	b.listings = b.listings[:0]
	b.packed.Reset()
	b.packer.Reset(&b.packed)
	return err
}
