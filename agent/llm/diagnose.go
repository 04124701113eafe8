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
	"strconv"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

// fault is a failed attempt, and what to do about it.
type fault struct {
	cause      cause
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
		return fault{cause: unreachable, detail: detail, attempts: fewAttempts}
	}
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault{cause: unavailable, detail: "the reply's " + typeErr.Field + " has the wrong type", attempts: fewAttempts}
	}
	if errors.Is(err, openai.ErrChatCompletionInvalidModel) {
		return fault{cause: noModel, detail: "that is not a chat model"}
	}
	return fault{cause: rejected, detail: detail}
}

func (c *Client) diagnoseConnection(err error) fault {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err // the message names the address already
	}
	f := fault{cause: unreachable, detail: c.secret.quote(err.Error())}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	netErr, _ := errors.AsType[*net.OpError](err)
	switch {
	case untrusted, errors.Is(err, http.ErrSchemeMismatch): // waiting mends neither
	case netErr != nil && netErr.Op == "dial":
		f.attempts = fewAttempts
	default:
		f.cause, f.detail, f.attempts = unavailable, "the connection was dropped: "+f.detail, maxAttempts
	}
	return f
}

func (c *Client) diagnoseComplaint(complaint *complaint, req request) fault {
	f := fault{
		cause:      classify(complaint, len(req.tools) > 0),
		detail:     cmp.Or(c.secret.quote(complaint.message), http.StatusText(complaint.status)),
		retryAfter: complaint.retryAfter,
	}
	if complaint.status != 0 {
		f.detail = strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", complaint.status, f.detail), ": ")
	}
	switch {
	case f.cause == badKey && c.lacksKey():
		f.cause = noKey
	case (f.cause == noModel || f.cause == wrongPath) && c.config.Provider == Azure:
		f.cause = noDeployment
	case f.cause.kind == Unavailable:
		f.attempts = maxAttempts
	}
	return f
}

// explain makes the error that a caller sees: the cause, the detail, the cure.
func (c *Client) explain(why cause, detail string) *Error {
	names := strings.NewReplacer(
		"{server}", c.endpoint.name, "{model}", strconv.Quote(c.config.Model),
		"{key}", c.config.keySetting(), "{address}", c.config.addressSetting())
	message := names.Replace(why.what)
	if detail != "" {
		message += " (" + detail + ")"
	}
	if why.cure != "" {
		message += ": " + names.Replace(why.cure)
	}
	return &Error{Kind: why.kind, Message: c.secret.line(message), mendedBy: mendedBy[why]}
}
