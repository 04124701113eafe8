package llm

import (
	"cmp"
	"net/http"
	"slices"

	"agentsolve/internal/setting"
)

// A cause is a known reason for a failure. In its texts, {server} and {model}
// stand for those in use, and {key} and {address} for where those are set.
type cause struct {
	kind ErrorKind
	what string
	cure string // "" unless the cause tells what would help
}

// mendedBy names the setting that a cure speaks of, where the Config does not.
var mendedBy = map[cause]setting.Name{
	noModel: setting.ModelName, noDeployment: setting.ModelName,
	noTools: setting.Protocol, unreadable: setting.Protocol,
	overMinute: setting.MaxTokens,
}

var (
	noKey        = cause{NoKey, "{server} needs an API key", "set {key}"}
	badKey       = cause{BadKey, "{server} did not accept the API key", "check {key} and what it is allowed to use"}
	forbidden    = cause{BadKey, "{server} refused access", ""}
	wrongRegion  = cause{Region, "{server} does not serve this country or region", "use another service, or a local model"}
	noModel      = cause{UnknownModel, "{server} has no model {model}", "check the model's name"}
	noDeployment = cause{UnknownModel, "{server} has no deployment {model}", "check {address} and the API version, and give the deployment's name as the model's"}
	wrongPath    = cause{UnknownModel, "{server} does not answer requests for a chat with {model}", "check {address}, which usually ends in /v1"}
	spentQuota   = cause{Quota, "the quota at {server} is used up", "check the account's billing and limits, or use another key"}
	tooLong      = cause{ContextOverflow, "the conversation is too long for {model}", "raise the server's context length, or use a model with a longer one"}
	tooLarge     = cause{ContextOverflow, "the request is too large for {server}", ""}
	overMinute   = cause{ContextOverflow, "one request is over the account's limit of tokens a minute at {server}", "raise that rate limit, or ask for fewer tokens in a reply"}
	noTools      = cause{ToolsRefused, "{server} does not take tools for {model}", "enable tool calls on the server, or use the ReAct protocol"}
	unreadable   = cause{ToolsRefused, "{server} could not read the tool call that {model} wrote", "use the ReAct protocol"}
	noPictures   = cause{BadRequest, "{server} does not take pictures for {model}", "use a vision model"}
	filtered     = cause{Filtered, "the content filter or moderation at {server} blocked the request", ""}
	proxyTimeout = cause{Unavailable, "a proxy in front of {server} timed out while the model was silent", ""}
	unreachable  = cause{Unavailable, "no usable reply came from {server}", "check that the server is running and that {address} is right"}
	unavailable  = cause{Unavailable, "no usable reply came from {server}", ""}
	rejected     = cause{BadRequest, "{server} rejected the request", ""}
)

// statusProxyTimeout is Cloudflare's status for a server that stayed silent too long.
const statusProxyTimeout = 524

// A sign is one way to recognise a cause. All of its fields that are set must
// fit, and a list fits if any of its entries does. Words are in lower case.
type sign struct {
	cause    cause
	statuses []int    // 0 stands for an error inside a reply of status 200
	codes    []string // whole values of the error's structured fields
	words    []string // phrases in its message
	also     []string // more phrases, of which one must be there too
	when     func(*complaint) bool
}

// refusing are the ways to say that a feature is not on offer.
var refusing = []string{
	"not support", "n't support", "unsupported", "not enabled", "not allowed", "not permitted", "not implemented", "cannot use",
	"unrecognized", "unknown field", "unknown param", "unknown name", "deprecated", "requires --", "no endpoints found",
}

// signs is tried in order: structured fields, then the statuses that have one
// meaning, then wordings, and last the statuses that servers use for anything.
// Those need the wordings: llama.cpp refuses tools with a 500, Gemini a key with a 400.
var signs = []sign{
	{cause: badKey, codes: []string{"invalid_api_key", "api_key_invalid"}},
	{cause: wrongRegion, codes: []string{"unsupported_country_region_territory"}},
	{cause: filtered, codes: []string{"content_filter", "content_policy_violation", "responsibleaipolicyviolation", moderationCode}},
	{cause: unavailable, codes: []string{"openrouter_in_flight_budget"}},
	{cause: spentQuota, codes: []string{
		"insufficient_quota", "billing_hard_limit_reached", "billing_not_active", "billing_error", "credit_balance_exhausted", "budget_exceeded",
		"enforced_spend_limit_reached", "organization_spend_limit_exceeded", "project_spend_limit_exceeded",
		"api_key_spend_limit_exceeded", "organization_usage_limit_exceeded",
		"openrouter_key_limit", "openrouter_guardrail_budget", "openrouter_workspace_budget",
	}},
	{cause: unreadable, codes: []string{"tool_use_failed", "output_parse_failed"}},
	{cause: tooLong, codes: []string{"context_length_exceeded", "exceed_context_size_error"}},
	{cause: noModel, codes: []string{"model_not_found", "deploymentnotfound"}},
	{cause: overMinute, statuses: []int{413}, codes: []string{"rate_limit_exceeded"}},

	{cause: badKey, statuses: []int{401}},
	{cause: unavailable, statuses: []int{402}, when: (*complaint).asksToWait},
	{cause: spentQuota, statuses: []int{402}},
	{cause: proxyTimeout, statuses: []int{statusProxyTimeout}},
	{cause: unavailable, statuses: []int{408, 409, 503, 504, 529}},

	// These may quote the model, whose words must not reach the signs below.
	{cause: unreadable, words: []string{"error parsing tool call", "failed to parse tool call", "but model called a tool", "tool_use_failed"}},
	{cause: unreadable, statuses: []int{0, 500}, words: []string{
		"failed to parse json", "failed to parse input at pos", "does not match the expected peg-",
		"after object key", "in string literal", "in string escape code", "xml syntax error", // Ollama's parsers, quoted bare
	}},
	{cause: spentQuota, when: (*complaint).isFirstHand, words: []string{
		"insufficient_quota", "credit balance", "insufficient balance", "insufficient credit",
		"reached your specified api usage limits", "reached your specified workspace api usage limits", "enforced_spend_limit_reached",
	}},
	// Gemini words a limit per minute just as OpenAI words an empty account.
	{cause: spentQuota, words: []string{"exceeded your current quota"}, when: func(c *complaint) bool {
		return c.isFirstHand() && (!c.asksToWait() || c.says("perday"))
	}},
	{cause: overMinute, words: []string{"request too large"}, also: []string{"per min"}},
	{cause: unavailable, statuses: []int{429}}, // a rate limit, unless it was one of the three above
	{cause: badKey, when: (*complaint).isFirstHand, words: []string{"invalid_api_key", "api key not valid", "pass a valid api key", "incorrect api key"}},
	{cause: wrongRegion, words: []string{"location is not supported", "region, or territory not supported"}},
	{cause: tooLong, words: []string{
		"context_length_exceeded", "context length", "context size", "context window", "maximum model length",
		"prompt is too long", "prompt too long", "input is too long", "exceeds the maximum number of tokens",
	}},
	{cause: noPictures, words: []string{"image input", "image_url", "multimodal"}, also: append([]string{"only supported", "missing data", "unknown variant", "not a multimodal"}, refusing...)},
	{cause: noTools, words: []string{"tool", "function call", "functions"}, also: refusing},
	{cause: wrongPath, words: []string{"unexpected endpoint or method"}},
	{cause: noModel, statuses: []int{400, 403, 422}, words: []string{"invalid model", "unknown model", "not a valid model"}},
	{cause: noModel, statuses: []int{400, 403, 422}, words: []string{"model"}, also: []string{"not found", "not exist"}},
	{cause: noModel, statuses: []int{404}, words: []string{"model", "no endpoints found"}},

	{cause: wrongPath, statuses: []int{404, 405}},
	{cause: forbidden, statuses: []int{403}},
	{cause: tooLarge, statuses: []int{413}},
	{cause: unavailable, when: func(c *complaint) bool {
		return cmp.Or(c.status, http.StatusBadGateway) >= http.StatusInternalServerError
	}},
}

func (s sign) fits(c *complaint) bool {
	return (s.statuses == nil || slices.Contains(s.statuses, c.status)) &&
		(s.codes == nil || slices.ContainsFunc(s.codes, func(code string) bool { return slices.Contains(c.codes, code) })) &&
		(s.words == nil || c.says(s.words...)) && (s.also == nil || c.says(s.also...)) && (s.when == nil || s.when(c))
}

// classify returns the cause of the first sign that fits.
func classify(c *complaint, sentTools bool) cause {
	for _, s := range signs {
		if s.fits(c) && (sentTools || s.cause != noTools) {
			return s.cause
		}
	}
	return rejected
}
