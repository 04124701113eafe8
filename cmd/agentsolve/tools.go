package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
	"agentsolve/prompts"
	"agentsolve/puzzle"
)

func readCommand(a *cli.App) *cobra.Command {
	var o cli.ReadOptions
	cmd := &cobra.Command{
		Use:   "read [INPUT...]",
		Short: "Print the puzzle that is seen, in a form that can be corrected",
		Long:  "Print the puzzle that is seen, in a form that can be corrected and fed back.\n\n" + inputHelp,
		Example: `  agentsolve read shot.png > board.txt
  agentsolve read shot.png --out seen.png
  agentsolve read shot.png --marks | agentsolve check`,
		GroupID: groupTools,
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Input.Paths = args
			return a.Read(cmd.Context(), o)
		},
	}
	cmd.Flags().StringVar(&o.Out, "out", "", "draw what was seen in this `FILE.png`, or for each input in a folder DIR/")
	cmd.Flags().BoolVar(&o.Marks, "marks", false, "print the player's marks too, for check and hint")
	addScreenFlags(cmd, &o.Input.ScreenOptions)
	addGameFlag(cmd, &o.Input.Game)
	addWendFlags(cmd, &o.Input)
	return cmd
}

func execCommand(a *cli.App) *cobra.Command {
	var o cli.ExecOptions
	cmd := &cobra.Command{
		Use:   "exec PROGRAM.go [INPUT...]",
		Short: "Run a Go program in the agent's sandbox",
		Long: `Run a Go program in the agent's sandbox, and print what it prints. With an INPUT,
the program gets that puzzle, and its last line is checked as the answer.`,
		Example: `  agentsolve queens today.png --model gpt-4o --save-code queens.go
  agentsolve exec queens.go tomorrow.png`,
		GroupID: groupTools,
		Args:    needsFirst("name the Go program to run", cobra.ArbitraryArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Program, o.Input.Paths = args[0], args[1:]
			return a.Exec(cmd.Context(), o)
		},
	}
	cmd.Flags().StringVar(&o.Out, "out", "", "draw the answer in this `FILE.png`, or for each input in a folder DIR/")
	addRunTimeoutFlag(cmd, &o.RunTimeout)
	addGameFlag(cmd, &o.Input.Game)
	addWendFlags(cmd, &o.Input)
	return cmd
}

func generateCommand(a *cli.App) *cobra.Command {
	var o cli.GenerateOptions
	games := gameNames(puzzle.Game.IsGrid)
	cmd := &cobra.Command{
		Use:   "generate GAME",
		Short: "Print fresh puzzles, a JSON line each",
		Long:  "Print fresh puzzles, a JSON line each. Each has one solution, except that a\nSumbreak board may be won in several ways.",
		Example: `  agentsolve generate queens --size 9 --seed 1 --count 20 > queens.jsonl
  agentsolve generate zip --difficulty hard | agentsolve solve`,
		GroupID:   groupTools,
		Args:      needsFirst("name the game: "+plain.List(games, "or"), cobra.ExactArgs(1)),
		ValidArgs: games,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if game, err := a.Env.FindGame(args[0]); err == nil && game.File != nil {
				return cli.Usage(fmt.Errorf("%s has no generator; its file has example boards: agentsolve games %s", game.Game.Title(), args[0]))
			}
			if o.Game, err = puzzle.ParseGame(args[0]); err != nil {
				return cli.Usage(err)
			}
			if !cmd.Flags().Changed("seed") {
				o.Seed = rand.Uint64()
			}
			return a.Generate(cmd.Context(), o)
		},
	}
	f := cmd.Flags()
	f.Var(countFlag(&o.Size, 0), "size", "cells along a side (default: the game's usual size)")
	f.Var(seedFlag(&o.Seed), "seed", "the same seed `N` gives the same puzzle on every machine (default: random)")
	f.Var(countFlag(&o.Count, 1), "count", "how many puzzles, from consecutive seeds")
	addDifficultyFlag(cmd, &o.Difficulty)
	return cmd
}

func promptsCommand(a *cli.App) *cobra.Command {
	return &cobra.Command{
		Use:   "prompts [NAME]",
		Short: "List the built-in prompts, or print one to copy and edit",
		Example: `  agentsolve prompts constraints > mine.tmpl
  agentsolve queens shot.png --model gpt-4o --prompt mine.tmpl`,
		GroupID:   groupTools,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: prompts.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.Prompts(append(args, "")[0])
		},
	}
}

func doctorCommand(a *cli.App) *cobra.Command {
	var o config.Model
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Say what works on this machine, and how to mend the rest",
		Example: `  agentsolve doctor
  agentsolve doctor --model gpt-4o`,
		GroupID: groupTools,
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.Doctor(cmd.Context(), o) },
	}
	addModelFlag(cmd, &o, "send one short request to the model of this `NAME`")
	return cmd
}

// needsFirst says in plain words what the first argument is, if it is missing.
func needsFirst(cure string, rest cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New(cure)
		}
		return rest(cmd, args)
	}
}
