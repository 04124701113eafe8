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
)

// complaint is an error as the server put it. Its text may hold the key.
type complaint struct {
	status     int
	message    string
	searchable string // the message, code, type and parameter, in lower case
	retryAfter time.Duration
}

func (c *complaint) Error() string { return fmt.Sprintf("HTTP %d", c.status) }

// says reports whether the complaint holds any of the lower-case phrases.
func (c *complaint) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(c.searchable, phrase) })
}

// rejects reports whether the complaint calls any of the features unsupported.
func (c *complaint) rejects(features ...string) bool {
	return c.says(features...) && c.says(
		"not support", "n't support", "unsupported", "not enabled", "not allowed", "not permitted", "not implemented",
		"unrecognized", "unknown field", "unknown param", "deprecated", "requires --", "no endpoints found")
}

func newComplaint(response *http.Response, data []byte) *complaint {
	body := decodeBody(data)
	fields := errorIn(body)
	if fields == nil {
		fields = body
	}
	c := &complaint{
		status:     response.StatusCode,
		message:    cmp.Or(asText(fields["message"]), asText(fields["detail"])),
		retryAfter: retryAfter(response.Header),
	}
	if c.message == "" && !isHTML(data) {
		c.message = string(data)
	}
	if c.status < http.StatusMultipleChoices {
		c.status = impliedStatus(fields)
	} else if target, err := response.Location(); err == nil && c.status < http.StatusBadRequest {
		c.message = fmt.Sprintf("a redirect to %s://%s%s, which is not followed", target.Scheme, target.Host, target.Path)
	}
	for _, detail := range asList(fields["details"]) { // Gemini's place for Retry-After
		seconds := strings.TrimSuffix(asText(asObject(detail)["retryDelay"]), "s")
		c.retryAfter = max(c.retryAfter, parseWait(seconds, time.Second))
	}
	c.searchable = strings.ToLower(strings.Join([]string{
		c.message, asText(fields["code"]), asText(fields["type"]), asText(fields["param"]), asText(fields["details"]),
	}, " "))
	return c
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
	for _, holder := range []object{body, first(body["choices"])} {
		if fields := asObject(holder["error"]); len(fields) > 0 {
			return fields
		}
		if text, _ := holder["error"].(string); text != "" {
			return object{"message": strings.TrimSpace(text + " " + asText(holder["message"]))}
		}
	}
	if asText(body["object"]) == "error" { // vLLM
		return body
	}
	return nil
}

// impliedStatus is the status that an error sent as a success should have had.
// Gateways do this once they have sent the header to keep a connection alive.
func impliedStatus(fields object) int {
	if code, err := strconv.Atoi(asText(fields["code"])); err == nil && code >= http.StatusBadRequest && http.StatusText(code) != "" {
		return code
	}
	if asText(fields["type"]) == "invalid_request_error" {
		return http.StatusBadRequest
	}
	return http.StatusBadGateway
}

func isHTML(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) }
