package llm

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

const (
	// maxReplyBytes is many times the longest reply that a model can write.
	maxReplyBytes = 8 << 20
	// maxRedirects ends a loop; a real server needs one at most.
	maxRedirects = 3
)

// exchange is the HTTP client beneath go-openai for one request. go-openai's
// types leave out fields that providers need, its decoder fails on slightly
// irregular replies, and its errors drop the headers; this makes up for each.
type exchange struct {
	http   *http.Client
	amend  func(request object) // may be nil
	repair func(reply object) object
}

// api returns a go-openai client that goes through the exchange.
func (c *Client) api(e exchange) *openai.Client {
	e.http = c.http
	config := c.endpoint.api
	config.HTTPClient = e
	return openai.NewClientWithConfig(config)
}

// Do implements openai.HTTPDoer. Any reply but a JSON object that reports no
// error becomes a *complaint or a malformedError.
func (e exchange) Do(req *http.Request) (*http.Response, error) {
	req, err := e.amended(req)
	if err != nil {
		return nil, err
	}
	response, err := e.http.Do(req)
	if err != nil {
		return nil, connectionError{err}
	}
	body, err := readReply(response)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(strings.NewReader(encode(e.repair(body))))
	return response, nil
}

func (e exchange) amended(req *http.Request) (*http.Request, error) {
	if e.amend == nil {
		return req, nil
	}
	var body object
	if err := json.NewDecoder(req.Body).Decode(&body); err != nil {
		return nil, fmt.Errorf("amending the request: %w", err)
	}
	e.amend(body)
	amended, err := http.NewRequestWithContext(req.Context(), req.Method, req.URL.String(), strings.NewReader(encode(body)))
	if err != nil {
		return nil, fmt.Errorf("amending the request: %w", err)
	}
	amended.Header = req.Header
	return amended, nil
}

// readReply reads and closes a response's body.
func readReply(response *http.Response) (object, error) {
	defer func() { _ = response.Body.Close() }() // it has been read, or is not wanted
	data, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, newComplaint(response, data) // the status is news enough without the whole body
	}
	if err != nil {
		return nil, connectionError{err}
	}
	if len(data) > maxReplyBytes {
		return nil, malformedError(fmt.Sprintf("the reply is larger than %d MB", maxReplyBytes>>20))
	}
	body := decodeBody(data)
	switch {
	case errorIn(body) != nil:
		return nil, newComplaint(response, data)
	case body != nil:
		return body, nil
	case isHTML(data):
		return nil, malformedError("the reply is a web page")
	default:
		return nil, malformedError("the reply is not a JSON object")
	}
}

// stayOnHost follows only a redirect that repeats the request at the same
// scheme, host and port. net/http alone would take Azure's key header anywhere,
// and any key to a subdomain or another port.
func stayOnHost(next *http.Request, earlier []*http.Request) error {
	origin := earlier[0]
	if len(earlier) > maxRedirects || next.Method != origin.Method ||
		next.URL.Scheme != origin.URL.Scheme || next.URL.Host != origin.URL.Host {
		return http.ErrUseLastResponse
	}
	return nil
}

// connectionError is a failure to send a request or to receive all of the reply.
type connectionError struct{ error }

func (e connectionError) Unwrap() error { return e.error }

// malformedError is a reply that claims success and is not a completion.
type malformedError string

func (e malformedError) Error() string { return string(e) }
