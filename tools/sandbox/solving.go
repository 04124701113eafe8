package sandbox

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"agentsolve/solvers/cp"
	"agentsolve/solvers/lp"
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

// A solveCall is a program's call of a method that searches.
type solveCall struct {
	Library, Method string
	Line            int
}

// solvingHooks tell the parent when a library is searching.
func (c *child) solvingHooks(m *machine.Machine) map[string]func() func() {
	hooks := map[string]func() func(){}
	for name, methods := range map[string][]string{"lp": {"Solve"}, "cp": {"Solve", "Unique", "Another", "Values"}} {
		for _, method := range methods {
			hooks[fmt.Sprintf("(*%s.Model).%s", name, method)] = func() func() {
				c.send(event{Solving: &solveCall{name, method, m.Line()}})
				return func() { c.send(event{Solved: true}) }
			}
		}
	}
	return hooks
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
	switch where := fmt.Sprintf("%s's %s on line %d", s.last.Library, s.last.Method, s.last.Line); {
	case s.running > 0 && s.calls <= fewCalls:
		cause = "the time went in " + where + ": the model is too hard as stated, so add any rule that is missing, " +
			"use smaller ranges, or do without Minimize"
	case s.spent > limit/2:
		cause = fmt.Sprintf("the time went in %d searches, the last in %s: state more of the rules before solving, so that fewer rounds are needed", s.calls, where)
	}
	return newFailure(KindTimeout, fmt.Sprintf("time limit: the program was still running after %v: %s", limit, cause))
}
