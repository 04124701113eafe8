package main

import (
	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/config"
	"agentsolve/puzzle"
)

const inputHelp = `INPUT is a picture (PNG, JPEG, WebP, BMP, GIF, HEIC), a text grid, JSON or JSON
Lines, or - for standard input. With no INPUT, standard input is read if it is a
pipe or a file, and otherwise the screen is captured.`

// A gameCommand is a solving command.
type gameCommand struct {
	game           puzzle.Game // "": any
	short, example string
	addFlags       func(*cobra.Command, *cli.SolveOptions) // the game's own; may be nil
}

// solveCommands returns "solve", and a command for each game of the catalogue.
func solveCommands(a *cli.App) []*cobra.Command {
	commands := []*cobra.Command{gameCommand{short: "Work out which game it is, and solve it", example: `  agentsolve solve shot.png
  agentsolve solve shot.png --out answer.png
  agentsolve solve archive.jsonl --json
  agentsolve solve board.txt --game hitori`, addFlags: wendFlags}.command(a)}
	for _, d := range puzzle.Catalogue() {
		commands = append(commands, commandOf(d).command(a))
	}
	return commands
}

// commandOf describes a game's command. A few games have examples or flags of their own.
func commandOf(d puzzle.Definition) gameCommand {
	g := gameCommand{game: d.Game, short: d.Summary, example: "  agentsolve " + string(d.Game) + " shot.png --out answer.png"}
	switch d.Game {
	case puzzle.GameQueens:
		g.example = `  agentsolve queens shot.png
  agentsolve queens shot.png --model gpt-4o --save-code queens.go
  agentsolve queens --wait 30s --play`
	case puzzle.GameSudoku:
		g.example = `  agentsolve sudoku shot.png
  echo .....32.4..3.... | agentsolve sudoku`
	case puzzle.GameWend:
		g.addFlags, g.example = wendFlags, `  agentsolve wend shot.png
  agentsolve wend crop.png --lengths 3,4,5,6 --words names.txt`
	case puzzle.GamePinpoint:
		g.addFlags, g.example = pinpointFlags, `  agentsolve pinpoint --model gpt-4o --clue Oak --clue Ash --wrong trees
  agentsolve pinpoint --model gpt-4o --interactive`
	case puzzle.GameCrossclimb:
		g.addFlags, g.example = crossclimbFlags, `  agentsolve crossclimb --model gpt-4o row1.png row2.png row3.png row4.png row5.png
  agentsolve crossclimb --word cat --word dog --word cot --word dot --word bat`
	}
	if !d.Game.IsGrid() {
		g.short += " (needs a model)"
	}
	return g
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
	if g.game == "" {
		addGameFlag(cmd, &o.Input.Game)
	}
	if g.addFlags != nil {
		g.addFlags(cmd, &o)
	}
	f.StringVar(&o.Out, "out", "", "draw the answer in this `FILE.png`, or for each input in a folder DIR/")
	inSection(cmd, sectionScreen, func() {
		addScreenFlags(cmd, &o.Input.ScreenOptions)
		addPlayFlags(cmd, &o.Play)
	})
	inSection(cmd, sectionModel, func() { addSolverFlags(cmd, &o) })
	return cmd
}

// addSolverFlags adds the flags that say who solves a puzzle, and how.
func addSolverFlags(cmd *cobra.Command, o *cli.SolveOptions) {
	f := cmd.Flags()
	f.StringVar(&o.Engine, "engine", "", "native or ilp: the solver, alone or as the model's fallback (default native)")
	complete(cmd, "engine", cobra.ShellCompDirectiveNoFileComp, config.Engines()...)
	addModelFlag(cmd, &o.Model, "let the model of this `NAME` solve it")
	addPromptFlag(cmd, &o.Model)
	addRunFlags(cmd, &o.Model)
	f.BoolVar(&o.NoFallback, "no-fallback", false, "fail when the model fails")
	f.StringVar(&o.Trace, "trace", "", "save the transcript in this `FILE`, as JSON Lines")
	f.StringVar(&o.SaveCode, "save-code", "", "save the model's winning program in this `FILE`, for exec")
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
