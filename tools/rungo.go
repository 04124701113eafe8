package tools

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"agentsolve/parse"
	"agentsolve/tools/sandbox"
)

// RunGoName is the name of the tool that [RunGo] returns.
const RunGoName = "run_go"

// maxShownOutput holds a large board's answer and a few lines of debugging, and
// still leaves a small model room for several attempts.
const maxShownOutput = 1200

// ErrProgram marks a program that did not compile, crashed, passed a limit or
// printed nothing.
var ErrProgram = errors.New("the program failed")

// RunGo returns the tool run_go, which runs a program in the sandbox and checks
// its output against o.Board, which must be set. A valid last line solves the
// puzzle even if the program fails afterwards, as one that searches on may.
func RunGo(o sandbox.Options) Tool {
	return Tool{
		Name:        RunGoName,
		Description: "Runs a Go program and checks the last line it prints as the answer.",
		Argument:    "code",
		Takes:       "the whole Go source, starting with package main",
		Call: func(ctx context.Context, code string) (Result, error) {
			if strings.HasPrefix(strings.TrimSpace(code), "```") {
				if program := parse.Split(code).Program; program != nil {
					code = program.Input
				}
			}
			if !strings.Contains(code, "func") {
				// The compiler would quote the text, and a weak model then sends it back.
				return verdict(nil, fmt.Errorf("%w: it has no func main; write the Go source itself, starting with package main", ErrProgram)), nil
			}
			ran, err := sandbox.Run(ctx, code, o)
			if err != nil {
				return Result{}, fmt.Errorf("running the program: %w", err)
			}
			answer, fault := CheckOutputContext(ctx, o.Board, ran.Stdout)
			if errors.Is(fault, ErrNotJudged) {
				return Result{}, fault
			}
			if conflict := ran.Conflict(code); fault != nil && conflict != "" {
				answer, fault = nil, fmt.Errorf("%w: %s", ErrProgram, conflict)
			} else if fault != nil && ran.Failure != nil {
				answer, fault = nil, fmt.Errorf("%w: %s", ErrProgram, ran.Failure.Message)
			}
			result := verdict(answer, fault)
			result.Code, result.UsedLP, result.UsedCP = code, ran.UsedLP, ran.UsedCP
			if !result.Solved {
				result.Observation = shown("Standard error", ran.Stderr) + shown("Output", ran.Stdout) + result.Observation
			}
			return result, nil
		},
	}
}

// shown returns the end of a program's output under a title, or "" for none.
func shown(title, output string) string {
	output = strings.TrimSpace(output)
	if output == "" {
		return ""
	}
	if len(output) > maxShownOutput {
		output = "..." + output[len(output)-maxShownOutput:]
	}
	return title + ":\n" + strings.ToValidUTF8(output, "") + "\n"
}
