package main

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"agentsolve/cmd/internal/cli"
	"agentsolve/evals"
)

func evalCommand(a *cli.App) *cobra.Command {
	var o cli.EvalOptions
	suites := strings.Join(evals.Names(), ", ")
	cmd := &cobra.Command{
		Use:   "eval SUITE --out DIR",
		Short: "Measure models and prompts on a suite of puzzles",
		Long: `Measure models and prompts on a suite of puzzles.

SUITE is a YAML file, or one of: ` + suites + `.
DIR gets results.jsonl, summary.json, results.csv, junit.xml and report.html.
The same command on the same DIR does only what is missing.`,
		Example: `  agentsolve eval smoke --out results
  agentsolve eval queens --model gpt-4o --out results
  agentsolve eval suite.yaml --dry-run
  agentsolve eval suite.yaml --baseline last-week --out today
  agentsolve eval suite.yaml --shard 2/8 --out part2`,
		GroupID: groupTools,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one suite: a YAML file, or one of " + suites)
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(evals.Names(), cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Suite, o.Run.Version = args[0], buildVersion()
			return a.Eval(cmd.Context(), o)
		},
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&o.Out, "out", "", "keep the results and reports in this `DIR`")
	f.BoolVar(&o.DryRun, "dry-run", false, "check the suite and count the trials to run, with no call")
	addBaselineFlag(cmd, &o.Run.Baseline)
	f.StringSliceVar(&o.Models, "model", nil, "use the model of this `NAME`, not the suite's; may be repeated")
	f.StringArrayVar(&o.Prompts, "prompt", nil, "use this prompt `FILE` or built-in, not the suite's; may be repeated")
	f.Var(countFlag(&o.Repeat, 0), "repeat", "trials of each case (default: the suite's)")
	addServiceFlags(cmd, &o.Model)
	addRunFlags(cmd, &o.Model)
	// A budget that no flag sets is the suite's.
	o.Model.MaxSteps, o.Model.Timeout, o.Model.RunTimeout = 0, 0, 0
	addEvalLimitFlags(cmd, &o.Run)
	cmd.AddCommand(evalReportCommand(a), evalExportCommand(a))
	return cmd
}

func addEvalLimitFlags(cmd *cobra.Command, o *evals.Options) {
	f := cmd.Flags()
	f.Var(countFlag(&o.Concurrency, evals.DefaultConcurrency), "concurrency", "most trials at once")
	f.Var(countFlag(&o.RequestsPerMinute, 0), "rpm", "most requests a minute")
	f.Var(countFlag(&o.TokenCap, 0), "token-cap", "start no trial once DIR's results have used this many tokens")
	f.Var(&checkedFlag{kind: "dollars", set: func(text string) (err error) {
		o.CostCap, err = strconv.ParseFloat(text, 64)
		if err != nil || o.CostCap <= 0 || math.IsNaN(o.CostCap) {
			return errors.New("give a number above 0")
		}
		return nil
	}}, "cost-cap", "start no trial once DIR's results have cost this much")
	f.Var(&checkedFlag{kind: "I/N", set: func(text string) (err error) {
		o.Shard, err = evals.ParseShard(text)
		return err
	}}, "shard", "run only this part of the suite, such as 2/8")
	f.BoolVar(&o.RetryErrors, "retry-errors", false, "run again the trials that ended in a service error")
}

func evalReportCommand(a *cli.App) *cobra.Command {
	var out, baseline string
	cmd := &cobra.Command{
		Use:     "report DIR...",
		Short:   "Merge a suite's shards, or its runs with different models, and score them",
		Example: "  agentsolve eval report part1 part2 --out all",
		Args:    resultsFolders,
		RunE:    func(_ *cobra.Command, dirs []string) error { return a.EvalReport(dirs, out, baseline) },
	}
	cmd.Flags().StringVar(&out, "out", "", "save the merged results and reports in this `DIR`")
	addBaselineFlag(cmd, &baseline)
	return cmd
}

func evalExportCommand(a *cli.App) *cobra.Command {
	var filter evals.Filter
	cmd := &cobra.Command{
		Use:     "export DIR...",
		Short:   "Print transcripts as chat-format JSON Lines, for fine-tuning",
		Example: "  agentsolve eval export results --outcome passed > train.jsonl",
		Args:    resultsFolders,
		RunE:    func(_ *cobra.Command, dirs []string) error { return a.EvalExport(dirs, filter) },
	}
	f := cmd.Flags()
	f.StringSliceVar(&filter.Outcomes, "outcome", nil, "only the trials with this `OUTCOME`, such as passed; may be repeated")
	f.StringArrayVar(&filter.Models, "model", nil, "only the trials of the model of this `NAME`; may be repeated")
	f.StringArrayVar(&filter.Prompts, "prompt", nil, "only the trials of the prompt of this `NAME`; may be repeated")
	return cmd
}

func addBaselineFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().Var(&checkedFlag{kind: "DIR", set: func(text string) error {
		// An unset variable in a script must not turn the gate off.
		if *dir = text; text == "" {
			return errors.New("name the folder of an earlier run")
		}
		return nil
	}}, "baseline", "compare with the run in this folder, and exit 1 on a significant drop")
}

func resultsFolders(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name the folders that eval wrote")
	}
	return nil
}
