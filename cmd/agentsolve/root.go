package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"agentsolve/cmd/internal/cli"
	"agentsolve/internal/plain"
)

// version is set by the Makefile.
var version string

// The groups of commands in the help.
const (
	groupSolve = "solve"
	groupHelp  = "help"
	groupTools = "tools"
)

// execute runs the command that args name.
func execute(ctx context.Context, a *cli.App, args []string) error {
	root := newRoot(a)
	root.SetArgs(args)
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil || started {
		return err
	}
	// The flags may not have been read as far as --json.
	a.JSON = a.JSON || slices.Contains(args, "--json")
	return cli.Usage(fmt.Errorf("%w; see %q", err, cmd.CommandPath()+" --help"))
}

func newRoot(a *cli.App) *cobra.Command {
	root := &cobra.Command{
		Use:   "agentsolve",
		Short: "Solve LinkedIn's daily puzzles from a screenshot, and evaluate models on them",
		Example: `  agentsolve solve shot.png                    any game; no API key needed
  agentsolve hint shot.png                     where to look next, and no more
  agentsolve solve shot.png --out answer.png   draw the answer on the screenshot
  agentsolve queens shot.png --model gpt-4o    let a model solve it, checked
  agentsolve eval smoke --out results          run an evaluation suite
  agentsolve doctor                            see what works on this machine`,
		Version:       buildVersion(),
		Args:          unknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.SetFlagErrorFunc(suggestFlag)
	root.PersistentFlags().BoolVar(&a.JSON, "json", false, "print one JSON line a result, and nothing else on standard output")

	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // Otherwise cobra refuses a start from Explorer.
	root.AddGroup(&cobra.Group{ID: groupHelp, Title: "Get help without spoilers:"})
	root.AddCommand(checkCommand(a), hintCommand(a), serveCommand(a))
	root.AddGroup(&cobra.Group{ID: groupSolve, Title: "Solve a puzzle:"}, &cobra.Group{ID: groupTools, Title: "Tools:"})
	root.AddCommand(solveCommands(a)...)
	root.AddCommand(readCommand(a), execCommand(a), generateCommand(a), evalCommand(a), promptsCommand(a), doctorCommand(a))
	root.AddCommand(gamesCommand(a), learnCommand(a), mcpCommand(a))
	root.SetHelpCommandGroupID(groupTools)
	root.SetCompletionCommandGroupID(groupTools)
	checkShellName(root)
	expandWildcards(root)
	groupFlags(root)
	return root
}

// checkShellName makes "completion" refuse an unknown shell. Cobra checks no
// arguments of a command that can't run, and would print help as the script.
func checkShellName(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.RunE = root.RunE
		}
	}
}

// unknownCommand explains arguments that name no command.
func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if strings.ContainsAny(args[0], `./\`) {
		return fmt.Errorf("name a command first, as in: agentsolve solve %s", args[0])
	}
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	if games, _ := completeGame(root, nil, ""); slices.Contains(games, args[0]) {
		return fmt.Errorf("unknown command %q; for that game, use: agentsolve solve BOARD --game %s", args[0], args[0])
	}
	return fmt.Errorf("unknown command %q%s", args[0], nearMiss(args[0], names))
}

func suggestFlag(cmd *cobra.Command, err error) error {
	typed, ok := strings.CutPrefix(err.Error(), "unknown flag: ")
	if !ok {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return fmt.Errorf("%w%s", err, nearMiss(typed, names))
}

func nearMiss(typed string, names []string) string {
	if near := plain.Nearest(typed, names); near != "" {
		return fmt.Sprintf(" (did you mean %s?)", near)
	}
	return ""
}

// buildVersion falls back on what "go install" recorded.
func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
