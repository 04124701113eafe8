package tools

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"agentsolve/parse"
	"agentsolve/puzzle"
)

// CheckAnswerName is the name of the tool that [CheckAnswer] returns.
const CheckAnswerName = "check_answer"

// ErrNotJudged marks a check that itself failed, and so says nothing of the answer.
var ErrNotJudged = errors.New("the answer could not be checked")

// CheckAnswer returns the tool check_answer, which holds an array against the
// rules of b.
func CheckAnswer(b puzzle.Board) Tool {
	return Tool{
		Name:        CheckAnswerName,
		Description: "Checks an answer and names a rule that it breaks.",
		Argument:    "answer",
		Takes:       "the answer's JSON array",
		Call: func(ctx context.Context, input string) (Result, error) {
			answer, fault := check(ctx, b, input, "the answer")
			if errors.Is(fault, ErrNotJudged) {
				return Result{}, fault
			}
			return verdict(answer, fault), nil
		},
	}
}

// CheckOutput parses the last line of a program's output strictly, and checks
// it against the rules of b. Blank lines at the end do not count.
//
// The error wraps [ErrProgram] if there is no output, a *parse.Error if the line
// is no array of b's form, and otherwise a *puzzle.Violation. With a violation,
// the array is returned too.
func CheckOutput(b puzzle.Board, stdout string) ([][]int, error) {
	return CheckOutputContext(context.Background(), b, stdout)
}

// CheckOutputContext is [CheckOutput] for a board whose check can take time or fail.
// If it fails, the error wraps [ErrNotJudged].
func CheckOutputContext(ctx context.Context, b puzzle.Board, stdout string) ([][]int, error) {
	stdout = strings.TrimSpace(stdout)
	if stdout == "" {
		return nil, fmt.Errorf("%w: it printed nothing, so it found no solution or never called puzzle.Answer", ErrProgram)
	}
	return check(ctx, b, stdout[strings.LastIndexByte(stdout, '\n')+1:], "the program's last line")
}

// check parses and checks text. What names the text in errors.
func check(ctx context.Context, b puzzle.Board, text, what string) ([][]int, error) {
	answer, err := parse.Array(text, parse.Shape(b.Form()))
	if err != nil {
		return nil, fmt.Errorf("%s can't be parsed: %w", what, err)
	}
	err = puzzle.Check(ctx, b, answer)
	if _, broken := errors.AsType[*puzzle.Violation](err); broken {
		return answer, fmt.Errorf("the answer breaks a rule: %w", err)
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotJudged, err)
	}
	return answer, nil
}

func verdict(answer [][]int, fault error) Result {
	if fault != nil {
		return Result{Observation: "Error: " + fault.Error(), Fault: fault, Answer: answer}
	}
	return Result{Observation: "The answer is valid.", Solved: true, Answer: answer}
}
