package llm

import (
	"math"
	"strconv"

	"github.com/tmc/langchaingo/llms"
)

// Usage is what a service says of the work behind one reply.
type Usage struct {
	InputTokens, OutputTokens int
	// CachedTokens is the part of InputTokens that came from the service's cache,
	// and ReasoningTokens the part of OutputTokens that went on thinking.
	CachedTokens, ReasoningTokens int
	// Unknown is true when the service gave no counts, so that 0 does not mean free.
	Unknown bool
	// Model is the name that the service gave, which often includes a version.
	Model string
}

// UsageOf reads the usage of a response from this package's client or from any
// of langchaingo's, which each have their own names for the counts.
func UsageOf(response *llms.ContentResponse) Usage {
	if response != nil {
		for _, choice := range response.Choices {
			if choice != nil && len(choice.GenerationInfo) > 0 {
				return readUsage(choice.GenerationInfo, asText(choice.GenerationInfo["Model"])) // each choice repeats the totals
			}
		}
	}
	return Usage{Unknown: true}
}

// readUsage reads the counts of either API, or of a GenerationInfo.
func readUsage(fields object, model string) Usage {
	inputDetails := asObject(field(fields, "prompt_tokens_details", "input_tokens_details"))
	outputDetails := asObject(field(fields, "completion_tokens_details", "output_tokens_details"))
	u := Usage{
		Model:        model,
		InputTokens:  count(fields, "prompt_tokens", "input_tokens", "PromptTokens", "InputTokens"),
		OutputTokens: count(fields, "completion_tokens", "output_tokens", "CompletionTokens", "OutputTokens"),
		CachedTokens: max(count(inputDetails, "cached_tokens"),
			count(fields, "prompt_cache_hit_tokens", "PromptCachedTokens", "CachedTokens", "CacheReadInputTokens")),
		ReasoningTokens: max(count(outputDetails, "reasoning_tokens"), count(fields, "ReasoningTokens")),
	}
	if fields["InputTokens"] != nil { // Anthropic's own API counts the cache apart
		u.InputTokens += u.CachedTokens + count(fields, "CacheCreationInputTokens")
	}
	// Gemini counts thinking, which is billed as output, only in the total.
	if unlisted := count(fields, "total_tokens", "TotalTokens") - u.InputTokens - u.OutputTokens; unlisted > 0 && u.InputTokens > 0 {
		u.OutputTokens += unlisted
		u.ReasoningTokens = max(u.ReasoningTokens, unlisted)
	}
	u.CachedTokens, u.OutputTokens = min(u.CachedTokens, u.InputTokens), max(u.OutputTokens, u.ReasoningTokens)
	u.Unknown = u.InputTokens == 0 // no prompt is that short
	return u
}

// info is the usage as a GenerationInfo, under the names of langchaingo's OpenAI client.
func (u Usage) info() map[string]any {
	return map[string]any{
		"PromptTokens": u.InputTokens, "CompletionTokens": u.OutputTokens,
		"PromptCachedTokens": u.CachedTokens, "ReasoningTokens": u.ReasoningTokens, "Model": u.Model,
	}
}

// count returns the first of the named fields as a count of tokens. It is 0 for
// one that is no count, since odd figures are no reason to throw a reply away.
func count(fields object, names ...string) int {
	if n, err := strconv.ParseFloat(asText(field(fields, names...)), 64); err == nil && n >= 0 && n <= math.MaxInt32 {
		return int(n)
	}
	return 0
}
