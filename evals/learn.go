package evals

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/games"
	"agentsolve/games/learn"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// tryLearning has an entrant learn a case's game. It passes if the game file that it
// writes solves every board that was held back. The error matters only if the run has no outcome.
func tryLearning(ctx context.Context, e *entrant, c results.Case, t *results.Trial) (agent.Run, error) {
	var taught lesson
	var heldBack []testBoard
	if err := errors.Join(json.Unmarshal(c.Puzzle, &taught), json.Unmarshal(c.Answer, &heldBack)); err != nil {
		return agent.Run{}, err
	}
	t.HeldBack = &results.HeldBack{Boards: len(heldBack)}
	result, err := learn.Learn(ctx, taught.task(), e.options)
	if err != nil {
		return result.Run, err
	}
	t.LearnedGame = string(result.Game.Bytes())
	run := result.Run
	for _, board := range heldBack {
		outcome, why, err := testLearned(ctx, e, result.Game, c.File, board)
		if err != nil {
			return agent.Run{}, fmt.Errorf("judging %s: %w", board.ID, err)
		}
		text := plain.Line(fmt.Sprintf("on the held-back board %s, %s", board.ID, why))
		run.Transcript = append(run.Transcript, agent.Event{Kind: agent.EventNotice, Step: run.Steps, Outcome: outcome, Text: text})
		// A wrong answer outranks any other failure, since its user would not be warned.
		if outcome == agent.Passed {
			t.HeldBack.Solved++
		} else if run.Outcome == agent.Passed || outcome == agent.BrokeRule && run.Outcome != agent.BrokeRule {
			run.Outcome, run.Reason = outcome, text
		}
	}
	if run.Outcome == agent.BrokeRule {
		t.RuleName = results.RuleHeldBack
	}
	return run, nil
}

// testLearned has a learned game solve a board, and says how that went. The answer is
// judged by the true game's file, or if that is nil, against the board's own answer.
func testLearned(ctx context.Context, e *entrant, learned, truth *games.Game, board testBoard) (outcome agent.Outcome, why string, err error) {
	b, err := learned.ReadBoard(board.Text)
	if err != nil {
		return agent.ProgramFailed, "the learned game can't read it: " + err.Error(), nil
	}
	timed, cancel := context.WithTimeout(ctx, e.options.RunTimeout)
	defer cancel()
	solution, err := solvers.Solve(timed, b, solvers.Native)
	switch {
	case ctx.Err() != nil:
		return "", "", ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return agent.OutOfBudget, fmt.Sprintf("the learned game finds no answer within %v", e.options.RunTimeout), nil
	case err != nil:
		return agent.ProgramFailed, "the learned game fails: " + err.Error(), nil
	}
	err = checkHeldBack(ctx, truth, board, solution.Answer)
	if violation, wrong := errors.AsType[*puzzle.Violation](err); wrong {
		return agent.BrokeRule, "the learned game's answer is wrong: " + violation.Message, nil
	}
	return agent.Passed, "the learned game's answer is right", err
}

func checkHeldBack(ctx context.Context, truth *games.Game, board testBoard, answer [][]int) error {
	if truth == nil {
		if !slices.EqualFunc(answer, board.Answer, slices.Equal) {
			return &puzzle.Violation{Message: "it differs from the given one"}
		}
		return nil
	}
	b, err := truth.ReadBoard(board.Text)
	if err != nil {
		return err
	}
	return puzzle.Check(ctx, b, answer)
}
