package main

import (
	"errors"

	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/games/learn"
)

func gamesCommand(a *cli.App) *cobra.Command {
	return &cobra.Command{
		Use:   "games [NAME]",
		Short: "List every game, or print one's game file to read or edit",
		Example: `  agentsolve games
  agentsolve games hitori > mine.game
  agentsolve solve board.txt --game mine.game`,
		GroupID:           groupTools,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGame,
		RunE:              func(_ *cobra.Command, args []string) error { return a.Games(append(args, "")[0]) },
	}
}

func learnCommand(a *cli.App) *cobra.Command {
	var o cli.LearnOptions
	cmd := &cobra.Command{
		Use:   "learn RULES BOARD...",
		Short: "Let a model learn a new game from its rules in English",
		Long: `Let a model learn a new game from its rules in English, and save it as a game file
that solves the game's boards with no model.

RULES is a text file. A BOARD is a text file with a line of tokens for each row, or
JSON Lines of {"board": TEXT, "answer": ROWS}. Answers are optional. Three boards of
different sizes are a good start.`,
		Example: `  agentsolve learn hitori.md monday.txt tuesday.txt --model gpt-4o --out hitori.game
  agentsolve solve wednesday.txt --game hitori.game`,
		GroupID: groupTools,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("name the file with the rules, and then at least one board")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Rules, o.Boards = args[0], args[1:]
			return a.Learn(cmd.Context(), o)
		},
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&o.Out, "out", "", "save the game in this `FILE` (default: in the config folder, where --game finds it by name)")
	f.StringVar(&o.Name, "name", "", "the game's `NAME` (default: that of the --out file, or else of RULES)")
	f.BoolVar(&o.Several, "allow-several", false, "accept rules under which a board has more than one answer")
	addModelFlag(cmd, &o.Model, "let the model of this `NAME` learn it")
	addRunFlags(cmd, &o.Model)
	f.Lookup("max-steps").Usage = "most model calls in each of the three conversations"
	timeout := f.Lookup("timeout")
	timeout.Value, timeout.DefValue = durationFlag(&o.Model.Timeout, learn.DefaultTimeout), learn.DefaultTimeout.String()
	timeout.Usage = "time limit of each conversation"
	f.StringVar(&o.Trace, "trace", "", "save the transcripts in this `FILE`, as JSON Lines")
	return cmd
}
