// Serve opens the practice page on loopback, so that --play can be tried safely:
//
//	go run ./internal/practice/serve [-port N]
package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"agentsolve/internal/practice"
	"agentsolve/puzzle"
)

func main() {
	port := flag.Int("port", 0, "the port to listen on (default: any that is free)")
	flag.Parse()
	if err := serve(context.Background(), *port); err != nil {
		fmt.Fprintln(os.Stderr, "practice:", err)
		os.Exit(1)
	}
}

func serve(ctx context.Context, port int) error {
	round, err := practice.NewRound(ctx, puzzle.GameQueens, rand.Uint64())
	if err != nil {
		return err
	}
	page := practice.NewServer()
	page.Show(round)

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another -port", err)
	}
	fmt.Printf("Open http://%s, pick a game, and run:\n\n    agentsolve solve --play --wait 30s\n\nCtrl-C stops this server.\n", listener.Addr())
	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
