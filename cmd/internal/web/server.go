// Package web is the HTTP side of package agentsolve: an API that answers with the
// command line's JSON, and a page for players.
//
//	server := web.New(web.Config{})
//	err := server.Serve(ctx, listener)
//
// Routes under /api/v1 are stable, and openapi.json describes them. Routes under
// /page serve only the page in page/, and change with it. The server keeps nothing
// between requests, and opens no file that a request names.
package web

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/internal/practice"
)

// A Config sets up a [Server].
type Config struct {
	// Options are where every request starts from. Their model, if any, is asked only
	// about the clue games, and by requests that say so. Their Games are the only ones
	// that the page lists besides the catalogue's.
	Options agentsolve.Options
	// Token must come with every request, unless it is "". Without one, only requests
	// that are addressed to loopback are answered.
	Token string
}

// A Server answers HTTP requests. It is safe for concurrent use.
type Server struct {
	config Config
	gate   *gate
	routes *http.ServeMux
	games  func() []gameInfo
}

// New returns a server. It does no work until a request comes.
func New(config Config) *Server {
	config.Options.Untrusted = true
	s := &Server{config: config, gate: newGate(), routes: http.NewServeMux()}
	s.games = sync.OnceValue(s.listGames)
	for pattern, answer := range map[string]endpoint{
		"POST /api/v1/solve": s.solve,
		"POST /api/v1/read":  s.read,
		"POST /api/v1/check": s.check,
		"POST /api/v1/hint":  s.hint,
		"GET /page/setup":    s.setup,
		"POST /page/open":    s.open,
		"POST /page/solve":   s.solve,
		"POST /page/help":    s.help,
		"POST /page/round":   s.round,
	} {
		s.routes.Handle(pattern, s.handler(answer))
	}
	s.routes.Handle("GET /api/v1/openapi.json", http.StripPrefix("/api/v1", static(assets)))
	s.routes.Handle("GET /boards/{file...}", http.StripPrefix("/boards", static(practice.Boards())))
	s.routes.Handle("GET /{file}", static(pageFiles()))
	s.routes.Handle("GET /{$}", static(pageFiles()))
	s.routes.HandleFunc("/", s.noRoute)
	return s
}

// ServeHTTP answers a request that passes the guard.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSafetyHeaders(w.Header())
	if err := s.guard(w, r); err != nil {
		refuse(w, r, err)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// noRoute tells a wrong method from a wrong path.
func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) {
	path := plain.Clip(r.URL.Path, 80)
	for _, method := range []string{http.MethodPost, http.MethodGet} {
		other := &http.Request{Method: method, URL: r.URL}
		if _, pattern := s.routes.Handler(other); strings.HasPrefix(pattern, method) {
			w.Header().Set("Allow", method)
			refuse(w, r, failf(kindWrongMethod, "%s takes %s, not %s", path, method, plain.Clip(r.Method, 20)))
			return
		}
	}
	refuse(w, r, errNotFound(r))
}

// Serve answers on the listener until ctx ends. It then stops the work in flight,
// tells its clients so, and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       transferTime,
		WriteTimeout:      transferTime,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(io.Discard, "", 0), // a client's broken connection is no news
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	// What outlasts this is a stalled upload, or a connection that a browser opened ahead.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
