package llm

import (
	"errors"
	"net/http"
	"slices"

	openai "github.com/sashabaranov/go-openai"
)

// quirks is a set of ways in which a model departs from the plain Chat
// Completions API. They are learnt from the server's complaints, because names
// tell too little: new models appear often, and Azure users choose their own.
type quirks uint32

const (
	needsResponses quirks = 1 << iota // only the Responses API will do
	noResponses                       // but this gateway lacks it
	newLimitName                      // max_completion_tokens, not max_tokens
	noTemperature
	noTopP
	noSeed
	noStop
	noSystemRole
	noReasoningBack // it rejects its own reasoning in the conversation
	noStream
	noStreamUsage // it rejects the request for usage in a stream
	needsStream   // it, or a proxy, fails a reply in one piece
)

func (q quirks) has(quirk quirks) bool { return q&quirk != 0 }

func (q quirks) useResponses() bool { return q.has(needsResponses) && !q.has(noResponses) }

// adapt leaves out of a request what the model does not accept.
func (q quirks) adapt(req request) request {
	if q.has(noTemperature) {
		req.temperature = nil
	}
	if q.has(noTopP) {
		req.topP = nil
	}
	if q.has(noSeed) {
		req.seed = nil
	}
	if q.has(noStop) {
		req.stop = nil
	}
	if q.has(noSystemRole) {
		req.turns = withoutSystemRole(req.turns)
	}
	// The token counts are worth more than a stream that is not needed.
	if q.has(noStream) || (q.has(noStreamUsage) && !q.has(needsStream)) {
		req.stream = false
	}
	return req
}

// withoutSystemRole gives the system's words to the user. It joins neighbours,
// since the same models require the roles to alternate.
func withoutSystemRole(turns []turn) []turn {
	var merged []turn
	for _, t := range turns {
		if isSystem(t) {
			t.role = openai.ChatMessageRoleUser
		}
		if last := len(merged) - 1; last >= 0 && t.role == openai.ChatMessageRoleUser && merged[last].role == t.role {
			merged[last].text += "\n\n" + t.text
			merged[last].pictures = slices.Concat(merged[last].pictures, t.pictures)
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func isSystem(t turn) bool { return t.role == openai.ChatMessageRoleSystem }

// learn reports whether err reveals a quirk that the request did not allow
// for, and if so remembers it for every later call.
func (c *Client) learn(err error, sent request, known quirks) bool {
	revealed := quirksIn(err, sent, known) &^ known
	if c.config.NoStream {
		revealed &^= needsStream
	}
	news := revealed &^ quirks(c.learnt.Or(uint32(revealed)))
	switch {
	case news.has(noTemperature):
		c.notify("%s does not accept a temperature of %v, so it runs at its own default", c.config.Model, *sent.temperature)
	case news.has(noTopP):
		c.notify("%s does not accept a top_p of %v, so it runs at its own default", c.config.Model, *sent.topP)
	case news.has(noSeed):
		c.notify("%s does not accept a seed, so it runs without one", c.config.Model)
	}
	return revealed != 0
}

func quirksIn(err error, sent request, known quirks) quirks {
	if errors.Is(err, openai.ErrReasoningToolsRequireResponses) {
		return needsResponses
	}
	c, ok := errors.AsType[*complaint](err)
	if !ok || c.status == http.StatusTooManyRequests {
		return 0
	}
	why := classify(c, len(sent.tools) > 0)
	if why == unreadable || why == filtered { // these quote the model or the prompt
		return 0
	}
	if known.useResponses() && (why == wrongPath || c.status == http.StatusNotImplemented ||
		(c.status == http.StatusNotFound && !slices.Contains(c.codes, "model_not_found"))) {
		return noResponses
	}
	for _, q := range quirkSigns {
		if !known.has(q.quirk) && q.applies(sent) && q.fits(c) {
			return q.quirk
		}
	}
	return 0
}

// quirkSigns says how each quirk shows, and for which requests it matters.
var quirkSigns = []struct {
	quirk   quirks
	applies func(request) bool
	sign
}{
	{needsResponses, func(request) bool { return true }, sign{words: []string{
		"v1/responses", "responses api", "not a chat model", "chatcompletion operation does not work", "requested operation is unsupported",
	}}},
	{newLimitName, func(r request) bool { return r.maxTokens > 0 }, sign{words: []string{"max_completion_tokens"}, also: refusing}},
	{noTemperature, func(r request) bool { return r.temperature != nil }, sign{words: []string{"temperature"}, also: refusing}},
	{noTopP, func(r request) bool { return r.topP != nil }, sign{words: []string{"top_p"}, also: refusing}},
	{noSeed, func(r request) bool { return r.seed != nil }, sign{words: []string{"seed"}, also: refusing}},
	{noStop, func(r request) bool { return len(r.stop) > 0 }, sign{words: []string{"stop"}, also: refusing}},
	{noSystemRole, func(r request) bool { return slices.ContainsFunc(r.turns, isSystem) },
		sign{words: []string{"'system'", "system role", "developer instruction"}, also: refusing}},
	{noReasoningBack, func(r request) bool { return slices.ContainsFunc(r.turns, hasReasoning) },
		sign{words: []string{"reasoning_content", "'reasoning'", `"reasoning"`, ".reasoning"}, also: refusing}},
	{noStreamUsage, isStreamed, sign{words: []string{"stream_options", "include_usage"}}},
	{noStream, isStreamed, sign{statuses: []int{400, 403, 405, 406, 415, 422, 501}, when: (*complaint).mentionsStream}},
	{noStream, isStreamed, sign{words: refusing, when: (*complaint).mentionsStream}},
	{needsStream, isPlain, sign{statuses: []int{400, 422}, when: (*complaint).mentionsStream}},
	{needsStream, isPlain, sign{statuses: []int{http.StatusGatewayTimeout, statusProxyTimeout}}},
}

func isStreamed(r request) bool { return r.stream }
func isPlain(r request) bool    { return !r.stream }
func hasReasoning(t turn) bool {
	return field(t.replay.Message, "reasoning", "reasoning_content") != nil
}
