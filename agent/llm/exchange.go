package llm

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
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

var errTooLarge = malformedError("the reply is larger than 8 MB")

// exchange is the HTTP client beneath go-openai for one request. go-openai's
// types leave out fields that providers need, its decoders fail on slightly
// irregular replies, and its errors drop the headers; this makes up for each.
type exchange struct {
	*Client
	amend  func(request object)
	parts  assembler // joins the reply, if it comes as a stream
	repair func(reply object) object
}

// api returns a go-openai client that goes through the exchange.
func (c *Client) api(e exchange) *openai.Client {
	e.Client = c
	config := c.endpoint.api
	config.HTTPClient = e
	return openai.NewClientWithConfig(config)
}

// Do implements openai.HTTPDoer. Any reply but a JSON object that reports no
// error, or a stream of one, becomes a *complaint or a malformedError.
func (e exchange) Do(req *http.Request) (*http.Response, error) {
	req, err := e.amended(req)
	if err != nil {
		return nil, err
	}
	response, err := e.http.Do(req)
	if err != nil {
		return nil, connectionError{err}
	}
	body, err := e.readReply(response)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(strings.NewReader(encode(e.repair(body))))
	return response, nil
}

// amended adds to a request what go-openai left out, and then what the user gave.
func (e exchange) amended(req *http.Request) (*http.Request, error) {
	var content io.Reader
	if e.amend != nil {
		var body object
		if err := json.NewDecoder(req.Body).Decode(&body); err != nil {
			return nil, fmt.Errorf("amending the request: %w", err)
		}
		e.amend(body)
		merge(body, e.extra)
		content = strings.NewReader(encode(body))
	}
	amended, err := http.NewRequestWithContext(req.Context(), req.Method, req.URL.String(), content)
	if err != nil {
		return nil, fmt.Errorf("amending the request: %w", err)
	}
	amended.Header = req.Header
	maps.Copy(amended.Header, e.endpoint.header)
	amended.Host = cmp.Or(amended.Header.Get("Host"), amended.Host)
	return amended, nil
}

// readReply reads and closes a response's body.
func (e exchange) readReply(response *http.Response) (object, error) {
	defer func() { _ = response.Body.Close() }() // it has been read, or is not wanted
	content := bufio.NewReader(response.Body)
	failed := response.StatusCode >= http.StatusMultipleChoices
	if !failed && e.parts != nil && isStream(content) {
		return readStream(response, content, e.parts, e.report)
	}
	data, err := io.ReadAll(io.LimitReader(content, maxReplyBytes+1))
	if failed { // the status is news enough without the whole body
		return nil, newComplaint(response, bytes.TrimPrefix(data, []byte("data:")))
	}
	if err != nil {
		return nil, connectionError{err}
	}
	if len(data) > maxReplyBytes {
		return nil, errTooLarge
	}
	body := decodeBody(data)
	switch {
	case errorIn(body) != nil:
		return nil, newComplaint(response, data)
	case body != nil:
		return body, nil
	case isHTML(data):
		return nil, malformedError("the reply is a web page")
	case len(data) == 0 && strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream"):
		return nil, connectionError{errUnfinished}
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
