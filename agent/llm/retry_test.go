package llm

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// outage is a transport that fails a number of times and then answers. It uses
// no socket, so that synctest's clock can skip the waits.
type outage struct {
	failures int
	status   int
	header   http.Header
	body     string
	err      error

	times []time.Time
}

func (o *outage) RoundTrip(*http.Request) (*http.Response, error) {
	o.times = append(o.times, time.Now())
	if len(o.times) > o.failures {
		const completion = `{"choices":[{"message":{"content":"ok"}}]}`
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(completion))}, nil
	}
	if o.err != nil {
		return nil, o.err
	}
	return &http.Response{StatusCode: o.status, Header: o.header, Body: io.NopCloser(strings.NewReader(o.body))}, nil
}

func (o *outage) call(ctx context.Context, wait func(context.Context) error) error {
	client, err := New(Config{Model: "scripted", BaseURL: "http://127.0.0.1/v1", Wait: wait})
	if err != nil {
		return err
	}
	client.http.Transport = o
	_, err = client.Call(ctx, "Solve it.")
	return err
}

func wantUnavailable(t *testing.T, err error, text string) {
	t.Helper()
	if e, ok := errors.AsType[*Error](err); !ok || e.Kind != Unavailable || e.Permanent() || !strings.Contains(e.Message, text) {
		t.Errorf("got %v, want Unavailable with %q", err, text)
	}
}

func TestBackOffDoublesAndThenGivesUp(t *testing.T) {
	for _, o := range []*outage{
		{status: 429}, {status: 408}, {status: 500}, {status: 502, body: "<html>"}, {status: 529},
		{status: 200, body: `{"error":{"message":"overloaded"}}`},
		{status: 503, header: http.Header{"Retry-After": {"soon"}}},
		{status: 503, header: http.Header{"Retry-After": {"-3"}}},
		{err: io.ErrUnexpectedEOF},
	} {
		synctest.Test(t, func(t *testing.T) {
			o.failures = 99
			wantUnavailable(t, o.call(t.Context(), nil), "tried 5 times")
			for i := range len(o.times) - 1 {
				if wait, most := o.times[i+1].Sub(o.times[i]), firstBackoff<<i; wait < most/2 || wait > most {
					t.Errorf("wait %d was %v, want %v to %v", i+1, wait, most/2, most)
				}
			}
		})
	}
}

func TestBackOffIsJittered(t *testing.T) {
	waits := map[time.Duration]bool{}
	for range 20 {
		waits[delay(1, time.Second)] = true
	}
	if len(waits) < 10 {
		t.Errorf("20 waits had only %d lengths", len(waits))
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	const asked = 20 * time.Second
	for _, o := range []*outage{
		{header: http.Header{"Retry-After": {"20"}}},
		{header: http.Header{"Retry-After": {"Sat, 01 Jan 2000 00:00:20 GMT"}}}, // synctest starts at midnight
		{header: http.Header{"Retry-After-Ms": {"20000"}, "Retry-After": {"60"}}},
		{body: `[{"error":{"message":"You exceeded your current quota","details":[{"retryDelay":"20s"}]}}]`},
	} {
		synctest.Test(t, func(t *testing.T) {
			o.failures, o.status = 1, http.StatusTooManyRequests
			start := time.Now()
			err := o.call(t.Context(), nil)
			if waited := time.Since(start); err != nil || waited < asked || waited > asked+firstBackoff {
				t.Errorf("%v%s: got %v after %v, want success after %v", o.header, o.body, err, waited, asked)
			}
		})
	}
}

func TestAWaitBeyondTheDeadlineIsNotBegun(t *testing.T) {
	for _, seconds := range []string{"61", "99999999999999999999", "1e999"} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			o := &outage{failures: 1, status: 429, header: http.Header{"Retry-After": {seconds}}}
			wantUnavailable(t, o.call(ctx, nil), "no time is left")
			if waited := time.Since(o.times[0]); waited != 0 {
				t.Errorf("waited %v", waited)
			}
		})
	}
}

func TestCancellingEndsAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		o := &outage{failures: 1, status: 429, header: http.Header{"Retry-After": {"30"}}}
		if err := o.call(ctx, nil); !errors.Is(err, context.Canceled) || time.Since(o.times[0]) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(o.times[0]))
		}
	})
}

func TestAbsentServerFailsQuickly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := &outage{failures: 99, err: &net.OpError{Op: "dial", Net: "tcp", Err: syscall.ECONNREFUSED}}
		wantUnavailable(t, o.call(t.Context(), nil), "check that the server is running")
		if waited := time.Since(o.times[0]); waited > firstBackoff {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestWaitPrecedesEveryRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		errSpent := errors.New("allowance spent")
		o := &outage{failures: 99, status: 500}
		err := o.call(t.Context(), func(context.Context) error {
			if len(o.times) == 2 {
				return errSpent
			}
			return nil
		})
		if !errors.Is(err, errSpent) || len(o.times) != 2 {
			t.Errorf("got %v after %d requests", err, len(o.times))
		}
	})
}
