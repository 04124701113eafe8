package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/semaphore"

	"agentsolve"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
)

const smallBoard = "sudoku\n1 . . .\n. . . .\n. . 4 .\n. 3 . 1\n"

func TestTheGuard(t *testing.T) {
	t.Parallel()
	const token, solve = "SECRET", "POST /api/v1/solve"
	local, lan := startSite(t, Config{}), startSite(t, Config{Token: token})
	cookie, _, _ := strings.Cut(lan.send(t, "GET /?token="+token, "").header.Get("Set-Cookie"), ";")
	// Each request goes to this test's own server; the names are only text in its headers.
	for _, test := range []struct {
		site    *site
		route   string
		headers []string
		status  int
	}{
		{local, solve, nil, 200},
		{local, solve, []string{"Host: localhost:1", "Origin: http://localhost:1"}, 200},
		{local, solve, []string{"Host: [::1]:1"}, 200},
		{local, solve, []string{"Host: other.test", "Origin: http://other.test"}, 403},
		{local, solve, []string{"Host: localhost.other.test"}, 403},
		{local, solve, []string{"Host: 192.0.2.1"}, 403},
		{local, solve, []string{"Origin: http://other.test"}, 403},
		{local, solve, []string{"Origin: http://127.0.0.1:1"}, 403},
		{local, solve, []string{"Origin: null"}, 403},
		{local, "OPTIONS /api/v1/solve", []string{"Origin: http://other.test"}, 403},
		{local, "GET /page/setup", []string{"Sec-Fetch-Site: cross-site"}, 403},
		{local, "GET /", []string{"Sec-Fetch-Site: cross-site"}, 200},
		{local, "GET /api/v1/solve", nil, 405},
		{local, "POST /api/v2/solve", nil, 404},
		{local, "GET /types.d.ts", nil, 404},
		{local, "GET /boards/%2e%2e/round.go", nil, 404},

		{lan, "GET /", nil, 401},
		{lan, "GET /main.js", nil, 401},
		{lan, solve, nil, 401},
		{lan, solve + "?token=SECRE", []string{"Authorization: Bearer ", "Cookie: " + cookie + "x"}, 401},
		{lan, solve + "?token=" + token, nil, 200},
		{lan, solve, []string{"Cookie: " + cookie}, 200},
		{lan, solve, []string{"Authorization: Bearer " + token, "Host: 192.0.2.1:1"}, 200},
		{lan, solve, []string{"Authorization: Bearer " + token, "Host: other.test"}, 403},
		{lan, solve, []string{"Cookie: " + cookie, "Origin: http://other.test"}, 403},
	} {
		got := test.site.send(t, test.route, smallBoard, test.headers...)
		if got.status != test.status || (got.status != 200) != (got.kind() != "") {
			t.Errorf("%s with %q gave %d %.200s, want %d", test.route, test.headers, got.status, got.body, test.status)
		}
		if !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") || got.header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%s has the headers %v", test.route, got.header)
		}
	}
}

func TestAPersonWhoIsRefusedGetsAPage(t *testing.T) {
	t.Parallel()
	got := startSite(t, Config{}).send(t, "GET /nothing?<b>", "", "Accept: text/html")
	if got.status != 404 || !strings.Contains(got.body, "<h1>") || strings.Contains(got.body, "<b>") {
		t.Errorf("got %d %s", got.status, got.body)
	}
}

// isFree reports whether a semaphore has so much room.
func isFree(s *semaphore.Weighted, room int64) bool {
	free := s.TryAcquire(room)
	if free {
		s.Release(room)
	}
	return free
}

func TestRequestsPastTheLimitAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	s := startSite(t, Config{})
	// Each of these is admitted, as the server's "100 Continue" shows, and then sends nothing.
	var stalled []net.Conn
	for range maxRequests {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		fmt.Fprint(connection, "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n")
		if line, err := bufio.NewReader(connection).ReadString('\n'); !strings.Contains(line, "100") {
			t.Fatalf("got %q, %v", line, err)
		}
		stalled = append(stalled, connection)
	}
	got := s.send(t, "POST /api/v1/solve", smallBoard)
	if got.status != http.StatusTooManyRequests || got.header.Get("Retry-After") == "" {
		t.Errorf("got %+v", got)
	}
	loadSpec(t, s).hold(t, "/api/v1/solve", got)

	stalled[0].Close()
	eventually(t, "a dropped upload gave up its place", func() bool { return s.send(t, "POST /api/v1/solve", smallBoard).status == 200 })
}

func TestABodyOfUnstatedLengthIsLimitedToo(t *testing.T) {
	t.Parallel()
	body := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxBody+1)))
	got, err := startSite(t, Config{}).try(t.Context(), "POST /api/v1/read", body)
	if err != nil || got.kind() != kindTooLarge {
		t.Errorf("got %+v, %v", got, err)
	}
}

// hangingModel returns a site whose model never answers, and a function that starts a
// streamed run there and returns once the model has been asked.
func hangingModel(t *testing.T) (*site, func(context.Context) io.Reader) {
	t.Helper()
	asked := make(chan struct{})
	config := withModel(t, llmtest.Handle(t, func(llmtest.Request) llmtest.Reply {
		asked <- struct{}{}
		return llmtest.Reply{Hang: true}
	}))
	config.Options.Agent.System = "the owner's own text"
	s := startSite(t, config)
	queens, _ := generated(t, puzzle.GameQueens, 5, 1)
	return s, func(ctx context.Context) io.Reader {
		response, err := s.begin(ctx, "POST /api/v1/solve?agent&stream", strings.NewReader(queens.Text()))
		if err != nil || response.StatusCode != 200 {
			t.Fatalf("got %v, %v", response, err)
		}
		t.Cleanup(func() { response.Body.Close() })
		<-asked
		return response.Body
	}
}

func TestADroppedRequestStopsItsRun(t *testing.T) {
	t.Parallel()
	s, start := hangingModel(t)
	ctx, drop := context.WithCancel(t.Context())
	defer drop()
	for range maxAgents {
		start(ctx)
	}
	if got := s.send(t, "POST /api/v1/solve", pinpoint); got.kind() != kindBusy {
		t.Errorf("one run too many gave %+v", got)
	}
	if !isFree(s.gate.requests, maxRequests) || !isFree(s.gate.pixels, maxPixels) {
		t.Error("runs of the model keep other requests waiting")
	}
	drop()
	eventually(t, "the runs ended", func() bool { return isFree(s.gate.agents, maxAgents) })
}

func TestShuttingDownEndsTheWorkInFlight(t *testing.T) {
	t.Parallel()
	s, start := hangingModel(t)
	body := start(t.Context())
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	// On a very busy machine the grace may end first, and the last line is then cut off.
	lines, err := io.ReadAll(body)
	if err == nil && !strings.Contains(string(lines), `"kind":"`+string(agentsolve.KindInterrupted)) || strings.Contains(string(lines), "owner's") {
		t.Errorf("got %s", lines)
	}
	eventually(t, "the run ended", func() bool { return isFree(s.gate.agents, maxAgents) })
}

func TestAHomeNetworkComesFirst(t *testing.T) {
	t.Parallel()
	at := func(name, address string) link { return link{name, net.ParseIP(address).To4()} }
	got := hostsOf([]link{at("docker0", "172.17.0.1"), at("vEthernet (WSL)", "192.168.80.1"), at("eth0", "10.0.0.2"), at("wlan0", "192.168.1.7")})
	if want := []string{"192.168.1.7", "10.0.0.2", "172.17.0.1", "192.168.80.1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
