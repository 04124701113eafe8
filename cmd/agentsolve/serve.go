package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
)

func serveCommand(a *cli.App) *cobra.Command {
	var o cli.ServeOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the page for a browser or a phone, and the HTTP API",
		Long: `Open a page that reads a screenshot, checks it, gives hints and offers practice.
The same address has an HTTP API, which /api/v1/openapi.json describes.`,
		Example: `  agentsolve serve                  on this machine only
  agentsolve serve --lan            with a QR code for a phone on the same network
  agentsolve serve --model gpt-4o   with a model, for the agent and the clue games`,
		GroupID: groupHelp,
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.Serve(cmd.Context(), o) },
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.BoolVar(&o.LAN, "lan", false, "answer on the local network too, to whoever has the token in the QR code")
	f.Var(portFlag(&o.Port), "port", fmt.Sprintf("the port; 0 picks a free one (default: %d, if it is free)", cli.DefaultPort))
	f.BoolVar(&o.NoOpen, "no-open", false, "don't open the page in a browser")
	addModelFlag(cmd, &o.Model, "offer the model of this `NAME`")
	addPromptFlag(cmd, &o.Model)
	addRunFlags(cmd, &o.Model)
	return cmd
}

// portFlag leaves its target nil unless it is set, even to 0.
func portFlag(target **int) *checkedFlag {
	return &checkedFlag{kind: "N", set: func(text string) error {
		port, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return errors.New("give a number from 0 to 65535")
		}
		*target = new(int(port))
		return nil
	}}
}
