package learn

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"agentsolve/agent"
	"agentsolve/games/internal/program"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

const (
	// nearMissesEach is the most near misses for each rule of the solver, on each board.
	nearMissesEach = 3
	// maxConfirmed bounds the solver's runs on changed answers that the checker accepts,
	// where a board may have several.
	maxConfirmed = 6
)

// examine tests the authors' latest work, and returns the first finding or else the evidence.
func (l *lesson) examine(ctx context.Context) (Evidence, *finding, error) {
	if f := l.examineForm(); f != nil {
		return Evidence{}, f, nil
	}
	for _, r := range []role{checkerRole, solverRole} {
		if l.work(r) == "" {
			return Evidence{}, missing(r), nil
		}
	}
	evidence, rules := Evidence{Boards: make([]BoardEvidence, len(l.samples))}, map[string]bool{}
	for _, s := range l.samples {
		e := &exam{lesson: l, scene: scene{sample: s}, rules: rules}
		for _, test := range []func(context.Context) (*finding, error){e.runSolver, e.runChecker, e.compare, e.tryWrongAnswers} {
			if f, err := test(ctx); f != nil || err != nil {
				return Evidence{}, f, err
			}
		}
		e.evidence.Name, e.evidence.HeldBack, e.evidence.MatchesGiven = s.Name, s.heldBack, s.Answer != nil
		e.evidence.Answer, e.evidence.Unique = e.solved.Answers[0], len(e.solved.Answers) == 1
		evidence.Boards[s.order] = e.evidence
	}
	evidence.Rules = slices.Sorted(maps.Keys(rules))
	f, err := l.probe(ctx, &evidence)
	return evidence, f, err
}

// An exam is the tests on one board. Each may rely on those before it.
type exam struct {
	*lesson
	scene
	rules    map[string]bool // those that the checker has cited
	solved   program.Solved
	wrong    []wrongAnswer
	verdicts map[string]*puzzle.Violation // by the answer, as fmt prints it
	evidence BoardEvidence
}

func (e *exam) verdict(answer [][]int) *puzzle.Violation { return e.verdicts[fmt.Sprint(answer)] }

func (l *lesson) solve(ctx context.Context, s scene, t program.Task) (program.Solved, error) {
	if t.Timeout == 0 {
		t.Timeout = l.options.RunTimeout
	}
	return program.Solve(ctx, l.work(solverRole), s.tokens(), t)
}

// check has the checker judge the answers. The time limit is for one answer, so a run
// that reaches it after judging some is followed by another for the rest.
func (l *lesson) check(ctx context.Context, s scene, answers ...[][]int) (program.Report, error) {
	var earlier []*puzzle.Violation
	for {
		report, err := program.Check(ctx, l.work(checkerRole), s.tokens(), answers[len(earlier):], l.options.RunTimeout)
		onlySlow := report.Failure != nil && report.Failure.Kind == sandbox.KindTimeout && len(report.Verdicts) > 0
		if earlier = append(earlier, report.Verdicts...); !onlySlow {
			report.Verdicts = earlier
			return report, err
		}
	}
}

// crashed is the finding that a program did not run to its end.
func (s scene) crashed(r role, failure *sandbox.Failure, details ...string) *finding {
	if failure.Kind == sandbox.KindCompile || failure.Kind == sandbox.KindUnsupported {
		what := fmt.Sprintf("the %s does not compile: %s", r, failure.Message)
		return &finding{summary: what, suspects: []blame{{r, "Error: " + what}}, outcome: agent.ProgramFailed}
	}
	what := fmt.Sprintf("the %s failed: %s", r, failure.Message)
	return s.found(agent.ProgramFailed, what, s.tell(r, what, details...))
}

// runSolver finds up to two answers, and the near misses.
func (e *exam) runSolver(ctx context.Context) (_ *finding, err error) {
	if e.solved, err = e.solve(ctx, e.scene, program.Task{Answers: 2, Explain: true, NearMisses: nearMissesEach}); err != nil {
		return nil, err
	}
	if e.solved.Failure != nil {
		return e.crashed(solverRole, e.solved.Failure), nil
	}
	for _, answer := range e.solved.Answers {
		if err := e.board.Form().Check(answer); err != nil {
			what := "the solver's answer is not of the size or range that was described: " + err.Error()
			return e.found(agent.Unparsable, what, e.tell(solverRole, what), e.tell(formRole, what)), nil
		}
	}
	return nil, nil
}

// runChecker has the checker judge, in one run, every answer that the later tests ask about.
func (e *exam) runChecker(ctx context.Context) (*finding, error) {
	answers := slices.Clone(e.solved.Answers)
	if e.Answer != nil {
		answers = append(answers, e.Answer)
	}
	if len(e.solved.Answers) > 0 {
		e.wrong = wrongAnswers(e.board.Form(), e.solved)
	}
	for _, wrong := range e.wrong {
		answers = append(answers, wrong.answer)
	}
	report, err := e.check(ctx, e.scene, answers...)
	switch judged := len(report.Verdicts); {
	case err != nil:
		return nil, err
	case report.Malformed != nil:
		what := "the checker takes the board itself to be malformed, by " + e.complaint(report.Malformed)
		return e.found(agent.BrokeRule, what, e.tell(checkerRole, what)), nil
	case report.Failure != nil && judged < len(answers):
		return e.crashed(checkerRole, report.Failure, e.show(fmt.Sprintf("It had judged %d of %d answers. The next was", judged, len(answers)), answers[judged])), nil
	case report.Failure != nil:
		return e.crashed(checkerRole, report.Failure), nil
	}
	e.verdicts = map[string]*puzzle.Violation{}
	for i, verdict := range report.Verdicts {
		e.verdicts[fmt.Sprint(answers[i])] = verdict
	}
	return nil, nil
}

// compare holds the solver's answers against the checker, each other and the user's answer.
func (e *exam) compare(ctx context.Context) (*finding, error) {
	answers := e.solved.Answers
	if v := e.verdict(e.Answer); v != nil {
		// The message is the checker's own, and could spell the answer out.
		what := fmt.Sprintf("the checker rejects the answer that the user gave, by the rule %q", v.Rule)
		return e.found(agent.BrokeRule, what+": "+v.Message, e.tell(checkerRole, what+".")), nil
	}
	if len(answers) == 0 {
		const what = "the solver finds no solution"
		conflict := quoteLines("These lines can't all hold:", e.work(solverRole), e.solved.Conflict)
		return e.found(agent.BrokeRule, what+conflictInALine(conflict), e.tell(solverRole, what+".", conflict)), nil
	}
	for _, answer := range answers {
		if v := e.verdict(answer); v != nil {
			return e.disagreement(answer, v), nil
		}
	}
	if len(answers) > 1 && !e.Several {
		what := "there is more than one solution: two that the checker accepts differ at " + e.cells(differences(answers[0], answers[1]))
		f := e.found(agent.BrokeRule, what, e.tell(solverRole, what+". Is a rule missing, or a cell left free?",
			e.show("One", answers[0]), e.show("Another", answers[1])))
		f.severalAnswers = true
		return f, nil
	}
	if e.Answer == nil || equal(e.Answer, answers[0]) {
		return nil, nil
	}
	allowed, conflict, err := e.allows(ctx, e.scene, e.Answer)
	if allowed || err != nil {
		return nil, err
	}
	const what = "the solver rules out the answer that the user gave"
	return e.found(agent.BrokeRule, what, e.tell(solverRole, what+".", conflict, e.show("It finds this instead", answers[0]))), nil
}

// disagreement is the finding that the checker rejects an answer of the solver's.
func (s scene) disagreement(answer [][]int, v *puzzle.Violation) *finding {
	what := "the checker rejects an answer of the solver's, by " + s.complaint(v)
	return s.found(agent.BrokeRule, what,
		s.tell(solverRole, what+". Is a rule missing from the solver? If the answer is right, dispute this.", s.show("The answer", answer)),
		s.tell(checkerRole, what+". The solver's author holds that the answer is right. Is the checker too strict?", s.show("The answer", answer)))
}

// allows reports whether the solver's rules allow an answer. If not, it quotes the lines that forbid it.
func (l *lesson) allows(ctx context.Context, s scene, answer [][]int) (allowed bool, conflict string, err error) {
	solved, err := l.solve(ctx, s, program.Task{Answers: 1, Fixed: answer, Explain: true})
	return len(solved.Answers) > 0, quoteLines("These lines rule it out:", l.work(solverRole), solved.Conflict), err
}

// tryWrongAnswers makes sure that the checker rejects what the solver rules out.
func (e *exam) tryWrongAnswers(ctx context.Context) (*finding, error) {
	confirmed := 0
	for _, wrong := range e.wrong {
		if v := e.verdict(wrong.answer); v != nil {
			e.rules[v.Rule] = true
			if wrong.nearMiss {
				e.evidence.NearMisses++
			} else {
				e.evidence.SmallChanges++
			}
			continue
		}
		if confirmed++; confirmed > maxConfirmed && !wrong.nearMiss {
			continue
		}
		allowed, conflict, err := e.allows(ctx, e.scene, wrong.answer)
		if err != nil {
			return nil, err
		}
		if !allowed {
			what := "the checker accepts an answer that the solver rules out"
			changed := "It differs from the solver's own at " + e.cells(differences(wrong.answer, e.solved.Answers[0])) + "."
			return e.found(agent.BrokeRule, what+conflictInALine(conflict),
				e.tell(checkerRole, what+". Is a rule missing from the checker? If the answer is right, dispute this.", e.show("The answer", wrong.answer), changed),
				e.tell(solverRole, what+". The checker's author holds that it is right. Is the solver too strict?", e.show("The answer", wrong.answer), conflict)), nil
		}
	}
	if len(e.wrong) > 0 && e.evidence.NearMisses+e.evidence.SmallChanges == 0 {
		const what = "the checker accepts every changed answer, so it checks nothing"
		return e.found(agent.BrokeRule, what, e.tell(checkerRole, what+".")), nil
	}
	return nil, nil
}
