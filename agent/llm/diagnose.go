package llm

import (
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

// fault is a failed attempt, and what to do about it.
type fault struct {
	kind       ErrorKind
	detail     string // what happened, fit to show
	attempts   int    // how many are worth making in all; 0 means no more
	retryAfter time.Duration
}

func (c *Client) diagnose(err error, req request) fault {
	if complaint, ok := errors.AsType[*complaint](err); ok {
		return c.diagnoseComplaint(complaint, req)
	}
	if _, ok := errors.AsType[connectionError](err); ok {
		return c.diagnoseConnection(err)
	}
	detail := c.secret.quote(err.Error())
	if _, ok := errors.AsType[malformedError](err); ok {
		return fault{kind: Unavailable, detail: detail, attempts: fewAttempts}
	}
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault{kind: Unavailable, detail: "the reply's " + typeErr.Field + " has the wrong type", attempts: fewAttempts}
	}
	if errors.Is(err, openai.ErrChatCompletionInvalidModel) {
		return fault{kind: UnknownModel, detail: "that is not a chat model"}
	}
	return fault{kind: BadRequest, detail: detail}
}

func (c *Client) diagnoseConnection(err error) fault {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err // the message names the address already
	}
	f := fault{kind: Unavailable, detail: c.secret.quote(err.Error())}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	netErr, _ := errors.AsType[*net.OpError](err)
	switch {
	case untrusted, errors.Is(err, http.ErrSchemeMismatch): // waiting mends neither
	case netErr != nil && netErr.Op == "dial":
		f.attempts = fewAttempts
	default:
		f.detail, f.attempts = "the connection was dropped: "+f.detail, maxAttempts
	}
	return f
}

func (c *Client) diagnoseComplaint(complaint *complaint, req request) fault {
	message := cmp.Or(c.secret.quote(complaint.message), http.StatusText(complaint.status))
	f := fault{
		kind:       classify(complaint, len(req.tools) > 0),
		detail:     fmt.Sprintf("HTTP %d: %s", complaint.status, message),
		retryAfter: complaint.retryAfter,
	}
	if f.kind == BadKey && c.config.APIKey == "" {
		f.kind = NoKey
	}
	if f.kind == Unavailable {
		f.attempts = maxAttempts
	}
	return f
}

// classify goes by wording before status, because servers disagree on the
// status: llama.cpp refuses tools with a 500, and Gemini a key with a 400.
func classify(c *complaint, sentTools bool) ErrorKind {
	switch {
	case c.status == http.StatusUnauthorized, c.says("invalid_api_key", "api key not valid", "pass a valid api key", "incorrect api key"):
		return BadKey
	case sentTools && c.says("tool_use_failed", "error parsing tool call"):
		// Groq and Ollama could not read the model's call, and plain text needs no
		// reading. They quote the model, whose words must not reach the cases below.
		return ToolsRefused
	case isQuota(c):
		return Quota
	case isOverflow(c):
		return ContextOverflow
	case c.status == http.StatusTooManyRequests, c.status == http.StatusRequestTimeout, c.status == http.StatusConflict:
		return Unavailable
	case sentTools && c.rejects("tool", "function call", "functions"):
		return ToolsRefused
	case isUnknownModel(c):
		return UnknownModel
	case c.status == http.StatusForbidden:
		return BadKey
	case c.status >= http.StatusInternalServerError:
		return Unavailable
	default:
		return BadRequest
	}
}

// isQuota tells an exhausted account from a rate limit. Both may be a 429, and
// Gemini words a limit per minute just as OpenAI words an empty account.
func isQuota(c *complaint) bool {
	if c.says("exceeded your current quota") && (c.retryAfter == 0 || c.says("perday")) {
		return true
	}
	return c.status == http.StatusPaymentRequired ||
		c.says("insufficient_quota", "billing_hard_limit", "billing_not_active", "credit balance", "insufficient balance", "insufficient credit")
}

func isOverflow(c *complaint) bool {
	return c.status == http.StatusRequestEntityTooLarge || c.says(
		"context_length_exceeded", "context length", "context size", "context window", "maximum model length",
		"prompt is too long", "prompt too long", "input is too long", "request too large", "exceeds the maximum number of tokens")
}

func isUnknownModel(c *complaint) bool {
	if c.status == http.StatusNotFound || c.status == http.StatusMethodNotAllowed || c.says("model_not_found", "deploymentnotfound") {
		return true
	}
	return c.status < http.StatusInternalServerError &&
		(c.says("invalid model", "unknown model", "not a valid model") || c.says("model") && c.says("not found", "not exist"))
}

// explain makes the error that a caller sees: the cause, the detail, the cure.
func (c *Client) explain(kind ErrorKind, detail string) *Error {
	cause, cure := c.advice(kind)
	if detail != "" {
		cause += " (" + detail + ")"
	}
	return &Error{Kind: kind, Message: c.secret.line(cause + ": " + cure)}
}

func (c *Client) advice(kind ErrorKind) (cause, cure string) {
	server, model := c.endpoint.name, c.config.Model
	key, address := c.config.keyVariable(), c.config.addressSetting()
	switch kind {
	case NoKey:
		return server + " needs an API key", "set " + key + " in the environment or in .env"
	case BadKey:
		return server + " did not accept the API key", "check " + key + " and what the key is allowed to use"
	case UnknownModel:
		if c.config.Provider == Azure {
			return fmt.Sprintf("%s has no deployment %q", server, model), "give --model the deployment's name, and check " + address + " and OPENAI_API_VERSION"
		}
		return fmt.Sprintf("%s has no model %q", server, model), "check --model, and the address (" + address + "), which usually ends in /v1"
	case Quota:
		return "the quota at " + server + " is used up", "check the account's billing and limits, or use another key"
	case ContextOverflow:
		return "the conversation is too long for " + model, "raise the server's context length, or use a model with a longer one"
	case ToolsRefused:
		return server + " does not take tools for " + model, "use --protocol react, or enable tool calls on the server"
	case Unavailable:
		return "no usable reply came from " + server, "try again later, or check that the server is running and that " + address + " is right"
	default:
		return server + " rejected the request", "check --model and its settings, and " + address
	}
}
