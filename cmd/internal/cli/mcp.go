package cli

import (
	"context"

	"agentsolve/cmd/internal/mcp"
)

// MCP serves an assistant on standard input and output, until it leaves or ctx ends.
func (a *App) MCP(ctx context.Context, version string) error {
	a.JSON = false // Even an error stays off standard output, which is the protocol's.
	if isTerminal(a.Stdin) {
		a.note(`This command waits for an assistant's messages; "agentsolve mcp --help" shows how to set one up. Ctrl-C stops it.`)
	}
	return mcp.Serve(ctx, a.Stdin, a.Stdout, mcp.Config{Version: version, Games: a.knownGames()})
}
