package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// moderationCode stands for OpenRouter's list of reasons or patterns for flagging an input.
const moderationCode = "moderation"

// complaint is an error as the server put it. Its text may hold the key.
type complaint struct {
	status     int // 0 for an error in a successful reply that gives no status of its own
	message    string
	codes      []string // the values of its structured fields, in lower case
	param      string   // the request's field that it blames
	searchable string   // the message, codes, parameter and details, in lower case
	relayed    bool     // a gateway passed it on from the provider behind it
	retryAfter time.Duration
	hasRetry   bool // it says when to try again, if only "now"
}

func (c *complaint) Error() string { return fmt.Sprintf("HTTP %d", c.status) }

func (c *complaint) asksToWait() bool { return c.hasRetry }

// isFirstHand reports whether talk of a key or an account is about the user's.
func (c *complaint) isFirstHand() bool { return !c.relayed }

// says reports whether the complaint holds any of the lower-case phrases.
func (c *complaint) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(c.searchable, phrase) })
}

// mentionsStream looks for the word itself, and so passes over "upstream".
func (c *complaint) mentionsStream() bool {
	words := strings.FieldsFunc(c.searchable, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.Contains(words, "stream") || slices.Contains(words, "streaming")
}

func newComplaint(response *http.Response, data []byte) *complaint {
	fields := errorFields(data)
	c := &complaint{
		status:     response.StatusCode,
		message:    messageOf(fields, data),
		codes:      codesOf(fields),
		param:      asText(fields["param"]),
		retryAfter: retryAfter(response.Header),
	}
	if c.status < http.StatusMultipleChoices {
		c.status = impliedStatus(fields)
	} else if target, err := response.Location(); err == nil && c.status < http.StatusBadRequest {
		c.message = fmt.Sprintf("a redirect to %s://%s%s, which is not followed", target.Scheme, target.Host, target.Path)
	}
	metadata := asObject(fields["metadata"]) // OpenRouter's
	if raw := []byte(asText(metadata["raw"])); len(raw) > 0 {
		c.message, c.relayed = c.message+": "+messageOf(errorFields(raw), raw), true
	}
	if reasons := asList(field(metadata, "reasons", "patterns")); len(reasons) > 0 {
		c.message, c.codes = c.message+" "+encode(reasons), append(c.codes, moderationCode)
	}
	for _, detail := range asList(fields["details"]) { // Gemini's place for Retry-After
		seconds := strings.TrimSuffix(asText(asObject(detail)["retryDelay"]), "s")
		c.retryAfter = max(c.retryAfter, parseWait(seconds, time.Second))
	}
	c.hasRetry = c.retryAfter > 0 || response.Header.Get("Retry-After") != ""
	c.searchable = strings.ToLower(strings.Join(append([]string{c.message, c.param, asText(fields["details"])}, c.codes...), " "))
	return c
}

// errorFields returns the fields of the error in a body that is known to be one.
func errorFields(data []byte) object {
	body := decodeBody(data)
	if fields := errorIn(body); fields != nil {
		return fields
	}
	return body
}

func messageOf(fields object, data []byte) string {
	if message := cmp.Or(asText(fields["message"]), asText(fields["detail"])); message != "" || isHTML(data) {
		return message
	}
	return string(data)
}

// codesOf gathers the names that services give an error, each in its own place.
func codesOf(fields object) []string {
	values := []any{
		fields["code"], fields["type"],
		asObject(fields["details"])["error_code"],                    // Anthropic
		asObject(field(fields, "innererror", "inner_error"))["code"], // Azure
		asObject(fields["metadata"])["limit_source"],                 // OpenRouter
	}
	for _, detail := range asList(fields["details"]) { // Gemini
		values = append(values, asObject(detail)["reason"])
	}
	codes := make([]string, len(values))
	for i, value := range values {
		codes[i] = strings.ToLower(asText(value))
	}
	return codes
}

// decodeBody returns a body's JSON object, or nil. Gemini wraps it in an array.
func decodeBody(data []byte) object {
	var body any
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &body) != nil {
		return nil
	}
	if wrapped := first(body); wrapped != nil {
		return wrapped
	}
	return asObject(body)
}

// errorIn returns the fields of the error that a body reports, or nil.
func errorIn(body object) object {
	for _, holder := range []object{body, first(body["choices"]), asObject(body["response"])} {
		if fields := asObject(holder["error"]); len(fields) > 0 {
			return fields
		}
		if text, _ := holder["error"].(string); text != "" {
			return object{"message": strings.TrimSpace(text + " " + asText(holder["message"]))}
		}
	}
	if asText(field(body, "object", "type")) == "error" { // vLLM, and a stream of the Responses API
		return body
	}
	return nil
}

// impliedStatus is the status that an error sent as a success should have had,
// or 0 if it does not say. Servers do this once they have sent the header.
func impliedStatus(fields object) int {
	const lastStatus = 599
	if code, err := strconv.Atoi(asText(field(fields, "status_code", "code"))); err == nil && code >= http.StatusBadRequest && code <= lastStatus {
		return code
	}
	if asText(fields["type"]) == "invalid_request_error" {
		return http.StatusBadRequest
	}
	return 0
}

func isHTML(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) }
