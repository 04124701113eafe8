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
	newLimitName                      // max_completion_tokens, not max_tokens
	noTemperature
	noStop
	noSystemRole
)

func (q quirks) has(quirk quirks) bool { return q&quirk != 0 }

// adapt leaves out of a request what the model does not accept.
func (q quirks) adapt(req request) request {
	if q.has(noTemperature) {
		req.temperature = nil
	}
	if q.has(noStop) {
		req.stop = nil
	}
	if q.has(noSystemRole) {
		req.turns = withoutSystemRole(req.turns)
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
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func isSystem(t turn) bool { return t.role == openai.ChatMessageRoleSystem }

// learn reports whether err reveals a quirk that the request did not allow
// for, and if so remembers it for every later call.
func (c *Client) learn(err error, req request, known quirks) bool {
	revealed := quirksIn(err, req) &^ known
	news := revealed &^ quirks(c.learnt.Or(uint32(revealed)))
	if news.has(noTemperature) {
		c.notify("%s does not accept a temperature of %v, so it runs at its own default", c.config.Model, *req.temperature)
	}
	return revealed != 0
}

func quirksIn(err error, req request) quirks {
	if errors.Is(err, openai.ErrReasoningToolsRequireResponses) {
		return needsResponses
	}
	complaint, ok := errors.AsType[*complaint](err)
	if !ok || complaint.status == http.StatusTooManyRequests {
		return 0
	}
	switch {
	case complaint.says("v1/responses", "responses api", "not a chat model"),
		complaint.says("chatcompletion operation does not work", "requested operation is unsupported"): // Azure
		return needsResponses
	case req.maxTokens > 0 && complaint.rejects("max_tokens") && complaint.says("max_completion_tokens"):
		return newLimitName
	case req.temperature != nil && complaint.rejects("temperature"):
		return noTemperature
	case len(req.stop) > 0 && complaint.rejects("stop"):
		return noStop
	case slices.ContainsFunc(req.turns, isSystem) && complaint.rejects("'system'", "system role", "developer instruction"):
		return noSystemRole
	}
	return 0
}
