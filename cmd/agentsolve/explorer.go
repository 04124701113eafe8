package main

// This file makes up for what Explorer and the shells of Windows don't do.
// It builds everywhere, so that its tests run everywhere.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/console"
)

// runClicked carries out a start from Explorer, whose window would close before it could be read.
func runClicked(args []string) int {
	args = clickedCommand(args)
	code := run(args)
	if code != 0 || args[0] != "serve" {
		fmt.Fprint(os.Stderr, "\nPress Enter to close this window.")
		_, _ = fmt.Scanln() // Any line will do, and so will none.
	}
	return code
}

// clickedCommand returns the command line for a double click, for files dropped on the
// program, or for a shortcut that has a command line of its own.
func clickedCommand(args []string) []string {
	if len(args) == 0 {
		return []string{"serve"}
	}
	if _, err := os.Stat(args[0]); err == nil && filepath.IsAbs(args[0]) {
		return slices.Concat([]string{"solve"}, args)
	}
	return args
}

// expandWildcards has a command and those under it expand their arguments, but not their flags' values.
func expandWildcards(cmd *cobra.Command) {
	if runE := cmd.RunE; runE != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			expanded := console.Expand(args)
			if err := cmd.ValidateArgs(expanded); err != nil {
				return cli.Usage(err)
			}
			return runE(cmd, expanded)
		}
	}
	for _, sub := range cmd.Commands() {
		expandWildcards(sub)
	}
}
