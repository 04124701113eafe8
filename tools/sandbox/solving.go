package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"strings"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/solvers/cp"
	"agentsolve/solvers/lp"
	"agentsolve/tools/sandbox/internal/confine"
	"agentsolve/tools/sandbox/internal/library"
	"agentsolve/tools/sandbox/internal/machine"
)

// reportMargin is the time that a child keeps for sending its report before it is stopped.
const reportMargin = 500 * time.Millisecond

func lpSymbols() library.Symbols {
	return library.Symbols{
		"Model": reflect.TypeFor[lp.Model](), "Var": reflect.TypeFor[lp.Var](), "Expr": reflect.TypeFor[lp.Expr](),
		"NewModel": lp.NewModel, "Sum": lp.Sum,
	}
}

func cpSymbols(host cp.Host) library.Symbols {
	return library.Symbols{
		"Model": reflect.TypeFor[cp.Model](), "Var": reflect.TypeFor[cp.Var](),
		"Links": reflect.TypeFor[cp.Links](), "Rectangle": reflect.TypeFor[cp.Rectangle](),
		"New": host.New, "And": cp.And, "Or": cp.Or, "Not": cp.Not, "Implies": cp.Implies, "If": cp.If,
		"Sum": cp.Sum, "Product": cp.Product, "Max": cp.Max, "Min": cp.Min, "Count": cp.Count, "Leading": cp.Leading,
	}
}

// A solveCall is a program's call for a search.
type solveCall struct {
	Library string
	Line    int
}

// solving tells the parent that a library has begun to search, and returns the
// function that tells it of the end.
func (c *child) solving(name string, m *machine.Machine) (done func()) {
	c.send(event{Solving: &solveCall{name, m.Line()}})
	return func() { c.send(event{Solved: true}) }
}

func (c *child) cpHost(m *machine.Machine) cp.Host {
	return cp.Host{Line: m.Line, Solving: func(model *cp.Model) func() {
		done := c.solving("cp", m)
		return func() {
			c.model.Store(model)
			done()
		}
	}}
}

// examine sends the report on the cp model that was solved last, if there is one.
func (c *child) examine(q cp.Questions) {
	if model := c.model.Swap(nil); model != nil {
		ctx, cancel := context.WithDeadline(context.Background(), c.job.Deadline)
		defer cancel()
		c.send(event{Report: model.Examine(ctx, q)})
	}
}

// A solveClock adds up, in the parent, the time that a child spends in searches.
type solveClock struct {
	last           solveCall
	calls, running int
	since          time.Time
	spent          time.Duration
}

func (s *solveClock) note(e event, now time.Time) {
	if s.running > 0 {
		s.spent += now.Sub(s.since)
	}
	s.since = now
	if e.Solving != nil {
		s.last, s.calls, s.running = *e.Solving, s.calls+1, s.running+1
	} else if e.Solved {
		s.running--
	}
}

// timeoutFailure says where the time went.
func (s *solveClock) timeoutFailure(limit time.Duration, now time.Time) *Failure {
	const fewCalls = 3
	s.note(event{}, now)
	cause := "look for an endless loop, or prune the search (interpreted code is slow)"
	switch where := fmt.Sprintf("%s's Solve on line %d", s.last.Library, s.last.Line); {
	case s.running > 0 && s.calls <= fewCalls:
		cause = "the time went in " + where + ": the model is too hard as stated, so add any rule that is missing, " +
			"use smaller ranges, or do without Minimize"
	case s.spent > limit/2:
		cause = fmt.Sprintf("the time went in %d searches, the last in %s: state more of the rules before solving, so that fewer rounds are needed", s.calls, where)
	}
	return newFailure(KindTimeout, fmt.Sprintf("time limit: the program was still running after %v: %s", limit, cause))
}

// Conflict explains, for the author of the program source, why its cp model has no
// solution, and quotes the lines at fault. It returns "" if that is not what happened.
func (r Result) Conflict(source string) string {
	const maxQuote = 160
	if r.Report == nil || r.Report.Answer != nil {
		return ""
	}
	text := "the rules have no solution. These lines can't all hold, so one of them is wrong, or the range of the cells is:"
	if len(r.Report.Conflict) == 1 {
		text = "the rules have no solution. This line can't hold, so it is wrong, or the range of the cells is:"
	}
	lines := strings.Split(source, "\n")
	for _, line := range r.Report.Conflict {
		if line >= 1 && line <= len(lines) {
			text += fmt.Sprintf("\nline %d: %s", line, plain.Clip(strings.TrimSpace(lines[line-1]), maxQuote))
		}
	}
	return plain.Clip(text, maxMessage)
}

// Limits says, for a prompt, what a program that runs with these options may import and use up.
func (o Options) Limits() string {
	libraries := `"cp", "lp" (0/1 linear programs), "puzzle"`
	if o.NoLP {
		libraries = `"puzzle"`
	}
	return fmt.Sprintf("A program is one file of Go 1.26. It may import %s and the standard packages that only compute, "+
		"such as fmt, slices, strconv and strings. It has %v and %d MB, and its own code is interpreted, so loops are slow.",
		libraries, cmp.Or(o.Timeout, defaultTimeout), confine.Memory>>20)
}
