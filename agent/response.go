package agent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent/llm"
)

// joinChoices returns a response as one choice. The agent never asks for
// alternatives, so several choices are the blocks of one reply: langchaingo's
// Anthropic and Bedrock clients give one for each thought, text and tool call.
func joinChoices(response *llms.ContentResponse) *llms.ContentChoice {
	joined := &llms.ContentChoice{}
	for _, choice := range cmp.Or(response, &llms.ContentResponse{}).Choices {
		if choice == nil {
			continue
		}
		joined.Content = joinLines(joined.Content, choice.Content)
		joined.ReasoningContent = joinLines(joined.ReasoningContent, choice.ReasoningContent)
		joined.ToolCalls = append(joined.ToolCalls, choice.ToolCalls...)
		joined.Parts = append(joined.Parts, choice.Parts...)
		joined.StopReason = cmp.Or(choice.StopReason, joined.StopReason)
		if joined.GenerationInfo == nil {
			joined.GenerationInfo = choice.GenerationInfo
		}
	}
	return joined
}

func joinLines(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "\n" + b
}

// isCutOff reports whether a stop reason is some client's word for the token limit.
func isCutOff(reason string) bool {
	return slices.Contains([]string{"length", "max_tokens", "finishreasonmaxtokens", "model_length"}, strings.ToLower(reason))
}

// usageEvent returns an event that holds only a response's usage.
func usageEvent(response *llms.ContentResponse) Event {
	u := llm.UsageOf(response)
	return Event{
		InputTokens: u.InputTokens, OutputTokens: u.OutputTokens, CachedTokens: u.CachedTokens, ReasoningTokens: u.ReasoningTokens,
		UsageUnknown: u.Unknown, ServedModel: u.Model,
	}
}

// usage returns an event that holds only the run's usage.
func (r *Run) usage() Event {
	return Event{
		InputTokens: r.InputTokens, OutputTokens: r.OutputTokens, CachedTokens: r.CachedTokens, ReasoningTokens: r.ReasoningTokens,
		UsageUnknown: r.UsageUnknown, ServedModel: r.ServedModel,
	}
}

func (r *Run) addUsage(e Event) {
	r.InputTokens += e.InputTokens
	r.OutputTokens += e.OutputTokens
	r.CachedTokens += e.CachedTokens
	r.ReasoningTokens += e.ReasoningTokens
	r.UsageUnknown = r.UsageUnknown || e.UsageUnknown
	r.ServedModel = cmp.Or(e.ServedModel, r.ServedModel)
}

// AddUsage adds the steps and tokens of another run, for a game that takes several.
func (r *Run) AddUsage(other Run) {
	r.Steps += other.Steps
	r.addUsage(other.usage())
}
