package main

import (
	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
)

func mcpCommand(a *cli.App) *cobra.Command {
	return &cobra.Command{
		Use:   "mcp",
		Short: "Offer the tools to your own assistant, as an MCP server",
		Long: `Offer reading, checking, hints, solving and the Go sandbox to your own assistant,
as a server of the Model Context Protocol on standard input and output. It needs
no API key. Most assistants take this in their settings:

  {"mcpServers": {"agentsolve": {"command": "agentsolve", "args": ["mcp"]}}}`,
		GroupID: groupTools,
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.MCP(cmd.Context(), buildVersion()) },
	}
}
