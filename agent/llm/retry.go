package llm

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

const (
	// maxAttempts rides out a hiccup of several seconds, and then lets the
	// caller fall back rather than spend its whole budget waiting.
	maxAttempts = 5
	// fewAttempts is for faults that are more often a wrong address than bad luck.
	fewAttempts = 2
	// firstBackoff doubles with each attempt.
	firstBackoff = 500 * time.Millisecond
	// longestWait bounds Retry-After for a context that has no deadline.
	longestWait = 5 * time.Minute
)

// persist sends a request until it gets a reply or has reason to stop.
func (c *Client) persist(ctx context.Context, req request) (reply, error) {
	var err error // of the latest attempt
	for attempt := 1; ; {
		if c.config.Wait != nil {
			if err := c.config.Wait(ctx); err != nil {
				return reply{}, fmt.Errorf("waiting to call the model: %w", err)
			}
		}
		known := quirks(c.learnt.Load())
		sent := known.adapt(req)
		if errors.Is(err, errUnfinished) && !known.has(needsStream) {
			sent.stream = false // Ollama ends a stream in silence, and tells its error only this way
		}
		var answer reply
		if answer, err = c.send(ctx, sent, known); err == nil {
			return answer, nil
		}
		if ctx.Err() != nil {
			return reply{}, fmt.Errorf("waiting for the model: %w", ctx.Err())
		}
		if c.learn(err, sent, known) {
			continue // each quirk is learnt once, so this ends
		}
		f := c.diagnose(err, sent)
		if f.cause == unreadable { // the model did reply
			return reply{unreadable: f.detail}, nil
		}
		if err := c.backOff(ctx, f, attempt); err != nil {
			return reply{}, err
		}
		attempt++
	}
}

func (c *Client) send(ctx context.Context, req request, known quirks) (reply, error) {
	if known.useResponses() {
		return c.respond(ctx, req)
	}
	return c.chat(ctx, req, known)
}

// backOff waits until the next attempt is due, or returns why there is none.
func (c *Client) backOff(ctx context.Context, f fault, attempt int) error {
	if attempt >= f.attempts {
		if attempt > 1 {
			f.detail += fmt.Sprintf("; tried %d times", attempt)
		}
		return c.explain(f.cause, f.detail)
	}
	wait := delay(attempt, f.retryAfter)
	shown := wait.Round(time.Second / 10)
	if wait >= timeLeft(ctx) {
		return c.explain(f.cause, fmt.Sprintf("%s; no time is left to try again in %v", f.detail, shown))
	}
	c.notify("the model's service failed (%s); trying again in %v", f.detail, shown)
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return fmt.Errorf("waiting to call the model again: %w", ctx.Err())
	}
}

// delay is the wait after an attempt. Half of the back-off is random, so that
// callers who were turned away together do not come back together.
func delay(attempt int, retryAfter time.Duration) time.Duration {
	half := firstBackoff << (attempt - 1) / 2
	return max(half, retryAfter) + rand.N(half)
}

func timeLeft(ctx context.Context) time.Duration {
	if deadline, ok := ctx.Deadline(); ok {
		return time.Until(deadline)
	}
	return longestWait
}

// retryAfter reads how long a server asks to be left alone; 0 if it does not say.
func retryAfter(header http.Header) time.Duration {
	if wait := parseWait(header.Get("Retry-After-Ms"), time.Millisecond); wait > 0 {
		return wait
	}
	value := header.Get("Retry-After")
	if date, err := http.ParseTime(value); err == nil {
		return min(max(time.Until(date), 0), absurdWait)
	}
	return parseWait(value, time.Second)
}

// absurdWait stands for any longer one, which could overflow a Duration.
const absurdWait = 365 * 24 * time.Hour

func parseWait(number string, unit time.Duration) time.Duration {
	count, err := strconv.ParseFloat(number, 64)
	if (err == nil || errors.Is(err, strconv.ErrRange)) && count > 0 {
		return time.Duration(min(count*float64(unit), float64(absurdWait)))
	}
	return 0
}
