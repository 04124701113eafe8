package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"time"

	"agentsolve"
	"agentsolve/vision"
)

// An endpoint answers a call with a value for JSON.
type endpoint func(c *call) (any, error)

// A call is one request to an endpoint.
type call struct {
	w    http.ResponseWriter
	r    *http.Request
	gate *gate
	body []byte
	// held gives back each place that the call has in the gate.
	held []func()
	// streaming says that the reply has begun, as JSON Lines.
	streaming bool
}

// handler runs an endpoint within the limits.
func (s *Server) handler(answer endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{w: w, r: r, gate: s.gate}
		if err := c.receive(); err != nil {
			c.release()
			refuse(w, r, err)
			return
		}
		reply, err := c.run(answer)
		status := http.StatusOK
		if err != nil {
			status, reply = describe(r, err)
		}
		if c.streaming {
			c.sendLine(reply)
		} else {
			writeJSON(w, status, reply)
		}
	})
}

// receive admits the request and reads its body.
func (c *call) receive() (err error) {
	tooLarge := failf(kindTooLarge, "the input is over %d MiB; crop the picture to the board, or scale it down", maxBody>>20)
	switch {
	case c.r.Method != http.MethodPost:
		return nil
	case c.r.ContentLength > maxBody:
		return tooLarge
	}
	if err := c.hold(c.gate.admit()); err != nil {
		return err
	}
	c.body, err = io.ReadAll(io.LimitReader(c.r.Body, maxBody+1))
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return failf(kindSlowUpload, "the input took over %v to arrive; send a smaller picture, or try again", transferTime)
	case err != nil:
		return failf(agentsolve.KindBadInput, "the input broke off (%v); send it again", err)
	case len(c.body) > maxBody:
		return tooLarge
	}
	// The deadline would otherwise cancel a long run. Only a test's recorder has none to lift.
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Time{})
	return nil
}

// run calls the endpoint, and frees its places before the reply is sent.
func (c *call) run(answer endpoint) (reply any, err error) {
	defer c.release()
	defer func() {
		if recovered := recover(); recovered != nil {
			err = fmt.Errorf("internal error: %v; please report it, with the input", recovered)
		}
	}()
	return answer(c)
}

// hold keeps a place in the gate until release.
func (c *call) hold(leave func(), err error) error {
	if err == nil {
		c.held = append(c.held, leave)
	}
	return err
}

func (c *call) release() {
	for _, leave := range c.held {
		leave()
	}
	c.held = nil
}

// work waits until there is a core, and room to decode the data if it is a picture.
// The context ends when the client leaves, or after workTime.
func (c *call) work(data []byte) (context.Context, error) {
	size := vision.SizeOf(data)
	if float64(size.X)*float64(size.Y) > maxPixels {
		return nil, failf(kindTooLarge, "the picture has %dx%d pixels, and the limit is %d million; crop it to the board, or scale it down",
			size.X, size.Y, maxPixels/1_000_000)
	}
	ctx, cancel := context.WithTimeout(c.r.Context(), workTime)
	c.held = append(c.held, cancel)
	return ctx, c.hold(c.gate.await(ctx, int64(size.X*size.Y)))
}

// decode reads the body as JSON.
func (c *call) decode(into any) error {
	return agentsolve.KindBadInput.Wrap(json.Unmarshal(c.body, into))
}

// sendLine sends one line of a streamed reply. A client that has gone is noticed
// through the request's context, so errors are dropped here and in writeJSON.
func (c *call) sendLine(value any) {
	c.streaming = true
	c.w.Header().Set("Content-Type", "application/x-ndjson")
	control := http.NewResponseController(c.w)
	_ = control.SetWriteDeadline(time.Now().Add(transferTime))
	_ = json.NewEncoder(c.w).Encode(value)
	_ = control.Flush()
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	line, err := json.Marshal(value)
	if err != nil {
		writeJSON(w, http.StatusInternalServerError, agentsolve.AsError(err))
		return
	}
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(line)+1))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	w.WriteHeader(status)
	_, _ = w.Write(append(line, '\n'))
}
