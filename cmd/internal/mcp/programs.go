package mcp

import (
	"context"
	"strings"
	"time"

	"agentsolve/cmd/internal/program"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox"
)

const (
	programLimit = 10 * time.Second
	// maxShownOutput keeps a program that prints without end from filling the assistant's context.
	maxShownOutput = 16 << 10
)

// reference returns the task that our own agent would get.
func (s *server) reference(ctx context.Context, from source) (reply, error) {
	limits := sandbox.Options{Timeout: programLimit}.Limits()
	if from.count() == 0 {
		return reply{texts: []string{cp.Reference + "\n" + limits}}, nil
	}
	in, _, err := s.read(ctx, from)
	if err != nil {
		return reply{}, err
	}
	task, next := prompts.Task{Puzzle: in.Puzzle}, ""
	if b, ok := in.Puzzle.(puzzle.Board); ok {
		task.Reference, task.Limits, next = sandbox.Reference(b), limits, "Give the program to run_go as code, with the same puzzle."
	}
	prompt, err := prompts.Builtin(prompts.Recommended)
	if err != nil {
		return reply{}, err
	}
	text, err := prompt.Render(task)
	return reply{texts: []string{text, next}}, err
}

type runArguments struct {
	Code string `json:"code" jsonschema:"The whole Go source, starting with package main."`
	source
	drawing
}

func (s *server) runGo(ctx context.Context, a runArguments) (reply, error) {
	if a.count() == 0 {
		out, err := program.Run(ctx, a.Code, programLimit)
		if err != nil {
			return reply{texts: shown(out)}, err
		}
		return reply{data: map[string]string{"output": lastPart(out.Stdout)}, texts: shown(program.Output{Stderr: out.Stderr})}, nil
	}
	in, _, err := s.read(ctx, a.source)
	if err != nil {
		return a.refused(err)
	}
	result, out, err := program.Solve(ctx, a.Code, in, programLimit)
	if err != nil {
		return reply{texts: shown(out)}, err
	}
	return reply{data: result, texts: shown(out), draw: a.ifAsked(result.Draw)}, nil
}

// shown returns each stream that is not empty, under its name.
func shown(out program.Output) (texts []string) {
	if out.Stdout != "" {
		texts = append(texts, "Output:\n"+lastPart(out.Stdout))
	}
	if out.Stderr != "" {
		texts = append(texts, "Standard error:\n"+lastPart(out.Stderr))
	}
	return texts
}

func lastPart(output string) string {
	if len(output) > maxShownOutput {
		output = "(the start is cut) ..." + output[len(output)-maxShownOutput:]
	}
	return strings.ToValidUTF8(output, "")
}
