package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
)

// The kinds of failure that only a server has.
const (
	kindUnauthorized agentsolve.Kind = "unauthorized"
	kindForbidden    agentsolve.Kind = "forbidden"
	kindNotFound     agentsolve.Kind = "not_found"
	kindWrongMethod  agentsolve.Kind = "wrong_method"
	kindSlowUpload   agentsolve.Kind = "slow_upload"
	kindTooLarge     agentsolve.Kind = "too_large"
	kindBusy         agentsolve.Kind = "busy"
)

func statusOf(kind agentsolve.Kind) int {
	return cmp.Or(map[agentsolve.Kind]int{
		agentsolve.KindUsage:         http.StatusBadRequest,
		agentsolve.KindBadInput:      http.StatusBadRequest,
		kindUnauthorized:             http.StatusUnauthorized,
		kindForbidden:                http.StatusForbidden,
		kindNotFound:                 http.StatusNotFound,
		kindWrongMethod:              http.StatusMethodNotAllowed,
		kindSlowUpload:               http.StatusRequestTimeout,
		kindTooLarge:                 http.StatusRequestEntityTooLarge,
		agentsolve.KindNoBoard:       http.StatusUnprocessableEntity,
		agentsolve.KindWrongGame:     http.StatusUnprocessableEntity,
		agentsolve.KindUnsureReading: http.StatusUnprocessableEntity,
		agentsolve.KindNoSolution:    http.StatusUnprocessableEntity,
		kindBusy:                     http.StatusTooManyRequests,
		agentsolve.KindAgentFailed:   http.StatusBadGateway,
		agentsolve.KindService:       http.StatusBadGateway,
		agentsolve.KindInterrupted:   http.StatusServiceUnavailable,
		agentsolve.KindTimeout:       http.StatusGatewayTimeout,
	}[kind], http.StatusInternalServerError)
}

// cures end a message of the API with the parameter or flag that would mend it.
// The page has its own words, in page/note.js.
func cures() map[setting.Name]string {
	return map[setting.Name]string{
		setting.Lengths:    ", or add the parameter lengths=3,4,5",
		setting.Clues:      ", or send the clues as text",
		setting.Words:      ", or give the five words as word= parameters",
		setting.ExtraWords: "; add a missing word with extra_words=WORD",
		setting.Game:       ": name that game in game=, or leave the parameter out",
		setting.Model:      "; start the server with --model NAME",
		setting.ModelName:  " (the server's --model)",
		setting.Protocol:   " (start the server with --protocol react)",
		setting.MaxTokens:  " (the server's --max-tokens)",
		setting.Timeout:    "; the command line can be given longer",
	}
}

func failf(kind agentsolve.Kind, format string, args ...any) error {
	return kind.Wrap(fmt.Errorf(format, args...))
}

func errNotFound(r *http.Request) error {
	return failf(kindNotFound, "there is nothing at %s; the page is at /, and /api/v1/openapi.json lists the API", plain.Clip(r.RequestURI, 80))
}

// describe returns the status and the reply for an error.
func describe(r *http.Request, err error) (int, *agentsolve.Error) {
	failure := agentsolve.AsError(err)
	switch {
	case failure.Kind == agentsolve.KindInterrupted:
		failure.Message = "the server is shutting down; start it again"
	case failure.Kind == agentsolve.KindTimeout && failure.Setting == "" && errors.Is(err, context.DeadlineExceeded):
		failure.Message = fmt.Sprintf("this took over %v, which is the server's limit; try a smaller board, or the command line", workTime)
	case strings.HasPrefix(r.URL.Path, "/api/"):
		failure.Message = setting.WithCure(failure, cures())
	}
	return statusOf(failure.Kind), failure
}

// refuse answers a request whose body may not have been read.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	status, failure := describe(r, err)
	if r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") {
		showRefusal(w, status, failure.Message)
		return
	}
	control := http.NewResponseController(w)
	_ = control.EnableFullDuplex() // Without it the body is not drained, and nothing else changes.
	w.Header().Set("Connection", "close")
	writeJSON(w, status, failure)
	// Many clients read no reply until they have sent everything, and would see only a
	// broken connection. So after the reply, what comes soon is thrown away.
	if r.Header.Get("Expect") == "" && control.Flush() == nil && control.SetReadDeadline(time.Now().Add(5*time.Second)) == nil {
		_, _ = io.CopyN(io.Discard, r.Body, 16*maxBody)
	}
}
