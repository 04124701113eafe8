package learn

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"agentsolve/agent"
	"agentsolve/games/internal/program"
	"agentsolve/puzzle"
)

// An altered board may have no solution, or be no board of the game at all. So a program
// that fails or runs long on one proves nothing, and is given little time.
const alteredTimeout = 3 * time.Second

// probe tests the programs on boards that are made by altering the ones that the model saw.
func (l *lesson) probe(ctx context.Context, evidence *Evidence) (*finding, error) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, s := range l.samples {
		for _, keep := range []float64{0.8, 0.5, 0.2} {
			loose := s.board.Loosened(keep, random)
			if s.heldBack || !l.altering || loose == nil {
				continue
			}
			if f, err := l.probeLoosened(ctx, scene{s, loose}, evidence); f != nil || err != nil {
				return f, err
			}
		}
	}
	if len(l.samples) == 1 {
		return l.probeSwapped(ctx, l.samples[0], evidence, random)
	}
	return nil, nil
}

// probeLoosened looks for a rule that the solver lacks and that no example needed: with
// fewer clues there are more answers, and the checker must accept them all.
func (l *lesson) probeLoosened(ctx context.Context, s scene, evidence *Evidence) (*finding, error) {
	const answersTried = 4
	known := evidence.Boards[s.order].Answer
	report, err := l.check(ctx, s, known)
	if err != nil || len(report.Verdicts) == 0 || report.Verdicts[0] != nil {
		return nil, err // Without those clues it is another puzzle, or none.
	}
	solved, err := l.solve(ctx, s, program.Task{Answers: answersTried, Explain: true, Timeout: min(alteredTimeout, l.options.RunTimeout)})
	if err != nil || solved.Failure != nil {
		return nil, err
	}
	if len(solved.Answers) == 0 {
		const what = "the solver finds no solution, though the checker accepts the example's own answer"
		return s.found(agent.BrokeRule, what,
			s.tell(solverRole, what+". If this is no board of the game, dispute this.", quoteLines("These lines can't all hold:", l.work(solverRole), solved.Conflict))), nil
	}
	answer, v, err := l.firstRejected(ctx, s, solved.Answers)
	if v != nil {
		return s.disagreement(answer, v), nil
	}
	evidence.AlteredBoards++
	return nil, err
}

// probeSwapped stands in for a board that is held back, when there is only one. A solver
// that knows its answer by heart is wrong on every board whose clues have been moved.
func (l *lesson) probeSwapped(ctx context.Context, original *sample, evidence *Evidence, random *rand.Rand) (*finding, error) {
	const tries, enough = 12, 3
	known := evidence.Boards[0].Answer
	var wrong []scene
	for range tries {
		s := scene{original, original.board.Swapped(random)}
		if s.altered == nil || len(wrong) == enough {
			break
		}
		if _, v, err := l.firstRejected(ctx, s, [][][]int{known}); err != nil {
			return nil, err
		} else if v == nil {
			continue
		}
		solved, err := l.solve(ctx, s, program.Task{Answers: 1, Timeout: min(alteredTimeout, l.options.RunTimeout)})
		if err != nil {
			return nil, err
		}
		_, v, err := l.firstRejected(ctx, s, solved.Answers)
		if v == nil && solved.Failure == nil {
			evidence.AlteredBoards++
			return nil, err
		}
		if v != nil {
			wrong = append(wrong, s)
		}
	}
	if len(wrong) == 0 {
		return nil, nil
	}
	const what = "the solver gives a wrong answer, as it does whenever clues are moved, so its answer is hard-coded"
	f := wrong[0].found(agent.BrokeRule, what, wrong[0].tell(solverRole, what+". State the rules, and take the clues from package puzzle."))
	f.onAlteredBoard = false // Disputing it must not let the solver through.
	return f, nil
}

// firstRejected returns the first of the answers that the checker rejects, and why.
func (l *lesson) firstRejected(ctx context.Context, s scene, answers [][][]int) ([][]int, *puzzle.Violation, error) {
	answers = slices.DeleteFunc(slices.Clone(answers), func(answer [][]int) bool { return s.board.Form().Check(answer) != nil })
	if len(answers) == 0 {
		return nil, nil, nil
	}
	report, err := l.check(ctx, s, answers...)
	for i, verdict := range report.Verdicts {
		if verdict != nil {
			return answers[i], verdict, nil
		}
	}
	return nil, nil, err
}
