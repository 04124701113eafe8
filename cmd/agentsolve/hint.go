package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"agentsolve/agent"
	"agentsolve/cmd/internal/cli"
	"agentsolve/solvers/hint"
)

const positionHelp = `A screenshot shows your marks. In a text file, put them below the board after a line
"marks:"; in JSON, in "marks" beside "puzzle".`

func checkCommand(a *cli.App) *cobra.Command {
	var o cli.HelpOptions
	cmd := &cobra.Command{
		Use:   "check [INPUT...]",
		Short: "Say whether you have gone wrong, and nothing more",
		Long: `Say "solved", "fine so far" or how many mistakes there are. The exit code is 1 for mistakes.
A JSON line {"puzzle": ..., "answer": ...} has its whole answer judged by the rules.` + "\n\n" + inputHelp + "\n\n" + positionHelp,
		Example: `  agentsolve check shot.png
  agentsolve check shot.png --out mistakes.png
  agentsolve check answers.jsonl --json`,
		GroupID: groupHelp,
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Input.Paths = args
			return a.Check(cmd.Context(), o)
		},
	}
	addHelpFlags(cmd, &o, "the mistakes")
	return cmd
}

func hintCommand(a *cli.App) *cobra.Command {
	var o cli.HintOptions
	cmd := &cobra.Command{
		Use:   "hint [INPUT...]",
		Short: "Say where to look next, then why, then the move",
		Long:  "Explain the easiest next step from the board as it stands, mistakes first.\n\n" + inputHelp + "\n\n" + positionHelp,
		Example: `  agentsolve hint shot.png
  agentsolve hint shot.png --level 2 --out hint.png
  agentsolve hint board.txt --all --out steps/
  agentsolve hint --word cord --word 'c?r?' --word wart --level 3`,
		GroupID: groupHelp,
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Input.Paths = args
			return a.Hint(cmd.Context(), o)
		},
	}
	f := cmd.Flags()
	f.Var(levelFlag(&o.Level), "level", "1 says where to look, 2 adds why, 3 adds the move (default 1, or 3 with --all)")
	complete(cmd, "level", cobra.ShellCompDirectiveNoFileComp, "1", "2", "3")
	f.BoolVar(&o.All, "all", false, "walk to the end")
	f.Var(countFlag(&o.Moves, 1), "moves", "how many moves to explain")
	f.StringArrayVar(&o.Words, "word", nil, "a `WORD` of Crossclimb that you know, or a pattern such as c?r?; may be repeated")
	addHelpFlags(cmd, &o.HelpOptions, "the hint")
	return cmd
}

func addHelpFlags(cmd *cobra.Command, o *cli.HelpOptions, what string) {
	f := cmd.Flags()
	f.SortFlags = false
	f.BoolVar(&o.Show, "show", false, "print the board with "+what)
	f.StringVar(&o.Out, "out", "", "draw "+what+" in this `FILE.png`, or in a folder DIR/")
	inSection(cmd, sectionScreen, func() { addScreenFlags(cmd, &o.Input.ScreenOptions) })
	addGameFlag(cmd, &o.Input.Game)
	addWendFlags(cmd, &o.Input)
	f.Var(durationFlag(&o.Timeout, agent.DefaultTimeout), "timeout", "time limit for one puzzle")
}

func levelFlag(level *hint.Level) *checkedFlag {
	return &checkedFlag{kind: "N", set: func(text string) error {
		n, err := strconv.Atoi(text)
		if *level = hint.Level(n); err != nil || *level < hint.Where || *level > hint.Move {
			return errors.New("give 1, 2 or 3")
		}
		return nil
	}}
}

func addDifficultyFlag(cmd *cobra.Command, difficulty *hint.Difficulty) {
	cmd.Flags().Var(&checkedFlag{kind: "GRADE", set: func(text string) (err error) {
		*difficulty, err = hint.ParseDifficulty(text)
		return err
	}}, "difficulty", "easy, medium, hard or expert, as hint grades it (default: any)")
	var names []string
	for _, d := range hint.Difficulties() {
		names = append(names, string(d))
	}
	complete(cmd, "difficulty", cobra.ShellCompDirectiveNoFileComp, names...)
}
