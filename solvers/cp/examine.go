package cp

import (
	"context"
	"slices"

	"agentsolve/solvers/internal/sat"
)

// patience is the most dead ends for one of the many searches behind a conflict or
// the near misses. It is a count and not a time, so that load can't change a result.
const patience = 10_000

// Questions say what [Model.Examine] should find out about a model that has an answer.
type Questions struct {
	// Unique asks whether there is a second answer.
	Unique bool
	// NearMisses is the most near misses to find for each rule.
	NearMisses int
}

// A Report is what is known of a model after a Solve.
type Report struct {
	// Answer is the answer grid, or nil if the rules have no solution.
	Answer [][]int
	// Conflict lists, when there is no solution, source lines whose rules can't all
	// hold. Each of them is needed for that, as far as a short search can tell.
	Conflict []int
	// Unique is true if Answer is proved to be the only one, and Second is another
	// answer. With neither, it is not known.
	Unique     bool
	Second     [][]int
	NearMisses []NearMiss
}

// A NearMiss is a wrong answer that meets every rule but the one on a source line.
type NearMiss struct {
	Line   int
	Answer [][]int
}

// Examine reports on the last Solve. It returns nil if none has ended, or if rules
// have come since. When ctx ends, the report has what was found until then.
func (m *Model) Examine(ctx context.Context, q Questions) *Report {
	p := m.problem
	switch {
	case !p.tried || p.changed:
		return nil
	case p.solution == nil:
		return &Report{Conflict: p.conflict(ctx)}
	}
	report := &Report{Answer: p.answer.valuesIn(p.solution)}
	if q.Unique {
		var err error
		report.Second, err = p.another(ctx)
		report.Unique = report.Second == nil && err == nil
	}
	if q.NearMisses > 0 {
		report.NearMisses = p.nearMisses(ctx, q.NearMisses)
	}
	return report
}

// newProbe returns a solver in which rules can be left out.
func (p *problem) newProbe() *engine {
	e := p.newEngine(false)
	e.MaxConflicts = patience
	e.load()
	return e
}

// switchedOn returns the assumptions that turn on some rules, and turn off the rest.
func (p *problem) switchedOn(keep func(rule) bool) []sat.Lit {
	return mapped(p.rules, func(r rule) sat.Lit {
		if keep(r) {
			return r.on
		}
		return r.on.Not()
	})
}

// conflict drops one line after another, for as long as there is still no solution.
func (p *problem) conflict(ctx context.Context) []int {
	probe := p.newProbe()
	needed := slices.Compact(slices.Sorted(slices.Values(mapped(p.rules, func(r rule) int { return r.line }))))
	for _, line := range slices.Backward(slices.Clone(needed)) {
		rest := slices.DeleteFunc(slices.Clone(needed), func(other int) bool { return other == line })
		solution, err := probe.Solve(ctx, p.switchedOn(func(r rule) bool { return slices.Contains(rest, r.line) })...)
		if solution == nil && err == nil {
			needed = rest
		}
	}
	return needed
}

// nearMisses leaves out each rule in turn, and looks for answers that only it forbids.
func (p *problem) nearMisses(ctx context.Context, each int) []NearMiss {
	const spareTries = 3 // for the answers that turn out to be right
	var misses []NearMiss
	probe, all := p.newProbe(), p.switchedOn(func(rule) bool { return true })
	fresh := probe.scratchLit() // The answer is none of those seen so far.
	probe.AddClause(append(opposites(p.answerIn(p.solution)), fresh.Not())...)
	for _, left := range p.rules {
		others := append(p.switchedOn(func(r rule) bool { return r != left }), fresh)
		for tries, found := 0, 0; found < each && tries < each+spareTries; tries++ {
			probe.Prefer(p.solution)
			solution, _ := probe.Solve(ctx, others...) // Giving up only means fewer of them.
			if solution == nil {
				break
			}
			answer := p.answerIn(solution)
			probe.AddClause(append(opposites(answer), fresh.Not())...)
			if right, err := probe.Solve(ctx, slices.Concat(all, answer)...); right == nil && err == nil {
				misses, found = append(misses, NearMiss{left.line, p.answer.valuesIn(solution)}), found+1
			}
		}
	}
	return misses
}
