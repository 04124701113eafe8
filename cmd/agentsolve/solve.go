package main

import (
	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/config"
	"agentsolve/puzzle"
)

const inputHelp = `INPUT is a screenshot (PNG, JPEG or WebP), a text grid, JSON or JSON Lines, or -
for standard input. With no INPUT, standard input is read if it is a pipe or a
file, and otherwise the screen is captured.`

// A gameCommand is a line of the table of solving commands.
type gameCommand struct {
	game           puzzle.Game // "": any
	short, example string
	addFlags       func(*cobra.Command, *cli.SolveOptions) // the game's own; may be nil
}

func solveCommands(a *cli.App) []*cobra.Command {
	table := []gameCommand{
		{"", "Work out which game it is, and solve it", `  agentsolve solve shot.png
  agentsolve solve shot.png --out answer.png
  agentsolve solve archive.jsonl --json`, wendFlags},
		{puzzle.GameQueens, "One queen in each row, column and region", `  agentsolve queens shot.png
  agentsolve queens shot.png --model gpt-4o --save-code queens.go
  agentsolve queens --wait 30s --play`, nil},
		{puzzle.GameTango, "Balance suns and moons", "  agentsolve tango shot.png --out answer.png", nil},
		{puzzle.GameSudoku, "Each digit once in a row, column and box", `  agentsolve sudoku shot.png
  echo .....32.4..3.... | agentsolve sudoku`, nil},
		{puzzle.GameZip, "One path through every cell and number", "  agentsolve zip shot.png --out answer.png", nil},
		{puzzle.GamePatches, "Tile the board with rectangles", "  agentsolve patches shot.png --out answer.png", nil},
		{puzzle.GameWend, "Use every letter in a word", `  agentsolve wend shot.png
  agentsolve wend crop.png --lengths 3,4,5,6 --words names.txt`, wendFlags},
		{puzzle.GamePinpoint, "Guess the clues' category (needs a model)", `  agentsolve pinpoint --model gpt-4o --clue Oak --clue Ash --wrong trees
  agentsolve pinpoint --model gpt-4o --interactive`, pinpointFlags},
		{puzzle.GameCrossclimb, "Answer the clues and order the ladder (needs a model)", `  agentsolve crossclimb --model gpt-4o row1.png row2.png row3.png row4.png row5.png
  agentsolve crossclimb --word cat --word dog --word cot --word dot --word bat`, crossclimbFlags},
	}
	commands := make([]*cobra.Command, len(table))
	for i, entry := range table {
		commands[i] = entry.command(a)
	}
	return commands
}

func (g gameCommand) command(a *cli.App) *cobra.Command {
	o := cli.SolveOptions{Input: cli.InputOptions{Game: g.game}}
	name := string(g.game)
	if g.game == "" {
		name = "solve"
	}
	cmd := &cobra.Command{
		Use: name + " [INPUT...]", Short: g.short, Long: g.short + ".\n\n" + inputHelp, Example: g.example, GroupID: groupSolve,
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Input.Paths = args
			return a.Solve(cmd.Context(), o)
		},
	}
	f := cmd.Flags()
	f.SortFlags = false
	if g.addFlags != nil {
		g.addFlags(cmd, &o)
	}
	addScreenFlags(cmd, &o.Input.ScreenOptions)
	addPlayFlags(cmd, &o.Play)
	f.StringVar(&o.Out, "out", "", "draw the answer in this `FILE.png`")
	f.StringVar(&o.Engine, "engine", "", "native or ilp: the solver, alone or as the model's fallback (default native)")
	complete(cmd, "engine", cobra.ShellCompDirectiveNoFileComp, config.Engines()...)
	addModelFlag(cmd, &o.Model, "let the model of this `NAME` solve it")
	addPromptFlag(cmd, &o.Model)
	addRunFlags(cmd, &o.Model)
	f.BoolVar(&o.NoFallback, "no-fallback", false, "fail when the model fails")
	f.StringVar(&o.Trace, "trace", "", "save the transcript in this `FILE`, as JSON Lines")
	f.StringVar(&o.SaveCode, "save-code", "", "save the model's winning program in this `FILE`, for exec")
	return cmd
}

func wendFlags(cmd *cobra.Command, o *cli.SolveOptions) { addWendFlags(cmd, &o.Input) }

func pinpointFlags(cmd *cobra.Command, o *cli.SolveOptions) {
	f := cmd.Flags()
	f.StringArrayVar(&o.Clues.Clues, "clue", nil, "a clue's `TEXT`; give one to five")
	f.StringArrayVar(&o.Clues.Wrong, "wrong", nil, "a `GUESS` that missed; may be repeated")
	f.BoolVar(&o.Clues.Interactive, "interactive", false, "play along: guess, take the next clue, guess again")
}

func crossclimbFlags(cmd *cobra.Command, o *cli.SolveOptions) {
	f := cmd.Flags()
	f.StringArrayVar(&o.Clues.Clues, "clue", nil, "a clue's `TEXT`; give five, top row first")
	f.Var(countFlag(&o.Clues.Length, 0), "length", "letters in a word, with --clue")
	f.StringVar(&o.Clues.EndsClue, "ends-clue", "", "the `TEXT` of the clue for the top and bottom words")
	f.StringArrayVar(&o.Clues.Words, "word", nil, "a row's `WORD`; given five times, they are ordered with no model")
}
