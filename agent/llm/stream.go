package llm

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"
)

// errUnfinished is a stream that the server closed before the reply's end.
var errUnfinished = errors.New("the stream ended before the reply did")

// An assembler joins the events of one API's stream into the body that the
// server would have sent in one piece, so that one reader serves for both.
type assembler interface {
	// add takes an event, and returns the reasoning and the reply's text in it.
	add(event object) (reasoning, text string)
	// body returns the whole reply, or nil if it is unfinished. Ended says that
	// the server marked the stream's end.
	body(ended bool) object
	// size is about the number of bytes that are held.
	size() int
}

// isStream tells server-sent events by their first line, since servers and
// proxies label them carelessly, and some answer in one piece when asked to stream.
func isStream(body *bufio.Reader) bool {
	for n := 1; ; n++ {
		peeked, err := body.Peek(n)
		start := string(bytes.TrimLeft(peeked, "\ufeff \t\r\n"))
		switch {
		case start == ":", start == "data:", start == "event:", start == "id:", start == "retry:", start == "error:":
			return true
		case err != nil, strings.ContainsAny(start, "{[<\n"):
			return false
		}
	}
}

// readStream reads a stream to its end. An error in it becomes a *complaint,
// and a stream that stops short a connectionError.
func readStream(response *http.Response, stream io.Reader, parts assembler, report func(Progress)) (object, error) {
	var progress Progress
	defer func() { progress.Done = true; report(progress) }()
	events := newEventReader(stream)
	for events.next() {
		event := events.event
		if errorIn(event) != nil {
			return nil, newComplaint(response, []byte(encode(event)))
		}
		reasoning, text := parts.add(event)
		if parts.size() > maxReplyBytes {
			return nil, errTooLarge
		}
		if reasoning != "" || text != "" {
			progress.Reasoning += utf8.RuneCountInString(reasoning)
			progress.Reply += utf8.RuneCountInString(text)
			report(progress)
		}
	}
	err := events.lines.Err()
	switch body := parts.body(events.ended); {
	case errors.Is(err, bufio.ErrTooLong), len(events.data) > maxReplyBytes:
		return nil, errTooLarge
	case events.garbled:
		return nil, connectionError{errors.New("a part of the stream is not JSON")}
	case body != nil:
		return body, nil
	case err != nil:
		return nil, connectionError{err}
	default:
		return nil, connectionError{errUnfinished}
	}
}

// An eventReader reads server-sent events whose data are JSON objects.
type eventReader struct {
	lines *bufio.Scanner
	event object // the latest
	name  string // of the event being read
	data  []byte // its lines so far
	// ended says that the server marked the end, and garbled that an event was
	// unreadable, so that the reply would have a hole in it.
	ended, garbled bool
}

func newEventReader(stream io.Reader) *eventReader {
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, maxReplyBytes)
	return &eventReader{lines: lines}
}

// next reads an event, and reports whether there was one. It does not wait for
// the blank line after an event, which some servers leave out.
func (r *eventReader) next() bool {
	for len(r.data) <= maxReplyBytes && r.lines.Scan() {
		line := strings.TrimSpace(strings.TrimPrefix(r.lines.Text(), "\ufeff"))
		label, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case line == "" && len(r.data) > 0 && r.name != "ping", value == "[DONE]" && len(r.data) > 0:
			r.garbled = true
			return false
		case line == "":
			r.name, r.data = "", nil
		case label == "event":
			r.name = value
		case label == "data" && value == "[DONE]":
			r.ended = true
			return false
		case label == "data", label == "error": // the second is llama.cpp's older form
			r.data = append(r.data, value...)
			if r.event = decodeBody(r.data); r.event == nil {
				continue // it may go on in the next line
			}
			if (label == "error" || r.name == "error") && errorIn(r.event) == nil {
				r.event = object{"error": r.event}
			}
			r.data = nil
			return true
		case strings.HasPrefix(line, "{"): // an error that a proxy wrote without a label
			if r.event = decodeBody([]byte(line)); r.event != nil {
				return true
			}
		}
	}
	return false
}
