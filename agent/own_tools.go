package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"agentsolve/tools"
)

// addTools offers a caller's own tools beside the task's.
func (t *task) addTools(own []tools.Tool) error {
	t.tools = slices.Clone(t.tools)
	for _, tool := range own {
		if _, taken := t.tool(tool.Name); taken || strings.EqualFold(tool.Name, finalAnswer) {
			return fmt.Errorf("there is already a tool named %q", tool.Name)
		}
		tool.Call = judged(tool.Call, t.judge)
		t.tools = append(t.tools, tool)
	}
	return nil
}

type toolCall = func(ctx context.Context, input string) (tools.Result, error)

// judged leaves it to the task's judge whether a call has solved the puzzle.
func judged(call, judge toolCall) toolCall {
	return func(ctx context.Context, input string) (tools.Result, error) {
		result, err := call(ctx, input)
		if err != nil || !result.Solved {
			return result, err
		}
		answer, err := json.Marshal(result.Answer)
		if err != nil {
			return tools.Result{}, err
		}
		return judge(ctx, string(answer))
	}
}
