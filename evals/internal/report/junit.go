package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"agentsolve/evals/internal/results"
)

type junitCase struct {
	XMLName xml.Name    `xml:"testcase"`
	Class   string      `xml:"classname,attr"`
	Name    string      `xml:"name,attr"`
	Seconds string      `xml:"time,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
}

type junitFault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Body    string `xml:",chardata"` // all that GitLab and some others show
}

// writeJUnit writes a test suite an entrant and a test case a trial. A service
// error is an error, and any other miss is a failure. With a baseline run, a
// last suite has a test case for each pair's comparison with it.
func writeJUnit(w io.Writer, set *results.Set, s *Summary) error {
	gates, held := junitGates(s.Gate)
	fmt.Fprintf(w, "%s<!-- format_version: %d -->\n<testsuites %s>\n",
		xml.Header, results.FormatVersion, junitTotals(s.Suite, s.Trials+len(gates), s.Passed+held, s.Errors))
	written := 0 // of the current entrant's trials
	err := set.Each(func(slot results.Slot, t *results.Trial) error {
		row := &s.Rows[slot.Entrant]
		if written == 0 {
			fmt.Fprintf(w, "  <testsuite %s>\n", junitTotals(row.String(), row.Trials, row.Passed, row.Errors))
		}
		element, err := xml.Marshal(newJUnitCase(row.String(), t))
		fmt.Fprintf(w, "    %s\n", element)
		if written++; written == row.Trials {
			fmt.Fprintln(w, "  </testsuite>")
			written = 0
		}
		return err
	})
	if err == nil && gates != nil {
		var elements []byte
		elements, err = xml.MarshalIndent(gates, "    ", "  ")
		fmt.Fprintf(w, "  <testsuite %s>\n%s\n  </testsuite>\n", junitTotals(gateClass, len(gates), held, 0), elements)
	}
	fmt.Fprintln(w, "</testsuites>")
	return err
}

const gateClass = "baseline"

// junitGates returns a test case for each pair in g, and the number that pass.
func junitGates(g *Gate) (cases []junitCase, passed int) {
	if g == nil {
		return nil, 0
	}
	for _, change := range g.Changes {
		c := junitCase{Class: gateClass, Name: change.name, Seconds: "0"}
		if change.Regressed {
			c.Failure = &junitFault{string(Regressed), change.tally(), strings.Join(append([]string{change.tally()}, change.notes()...), "\n")}
		} else {
			passed++
		}
		cases = append(cases, c)
	}
	return cases, passed
}

func newJUnitCase(class string, t *results.Trial) junitCase {
	// Readers take what comes before a dot for a package, and would split "gpt-4.1".
	class = strings.ReplaceAll(class, ".", "_")
	c := junitCase{Class: class, Name: fmt.Sprintf("%s #%d", t.Case, t.Repeat), Seconds: fmt.Sprintf("%.3f", t.LatencyMS/1000)}
	if fault := (&junitFault{string(t.Outcome), t.Reason, t.Reason}); t.Errored() {
		c.Error = fault
	} else if !t.Passed {
		c.Failure = fault
	}
	return c
}

// junitTotals returns the attributes of an element that holds test cases.
func junitTotals(name string, trials, passed, errors int) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(name)) // a Builder doesn't fail
	return fmt.Sprintf(`name="%s" tests="%d" failures="%d" errors="%d"`, &escaped, trials, trials-passed-errors, errors)
}
