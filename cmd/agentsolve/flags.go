package main

import (
	"cmp"
	"errors"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/cmd/internal/cli"
	"agentsolve/cmd/internal/config"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A checkedFlag is a flag that refuses bad values as they are read.
type checkedFlag struct {
	kind, text string
	set        func(string) error
}

func (f *checkedFlag) Type() string   { return f.kind }
func (f *checkedFlag) String() string { return f.text }

func (f *checkedFlag) Set(text string) error {
	f.text = text
	return f.set(text)
}

// countFlag is a whole number above zero. A default of 0 stands for "unset".
func countFlag(target *int, byDefault int) *checkedFlag {
	*target = byDefault
	return &checkedFlag{"N", strconv.Itoa(byDefault), func(text string) (err error) {
		if *target, err = strconv.Atoi(text); err != nil || *target < 1 {
			return errors.New("give a whole number above 0")
		}
		return nil
	}}
}

// durationFlag is a length of time above zero.
func durationFlag(target *time.Duration, byDefault time.Duration) *checkedFlag {
	*target = byDefault
	return &checkedFlag{"duration", byDefault.String(), func(text string) (err error) {
		if *target, err = time.ParseDuration(text); err != nil || *target <= 0 {
			return errors.New("give a time above zero with its unit, such as 30s or 5m")
		}
		return nil
	}}
}

// samplingFlag is a number from 0 to most, which the words in limits describe.
// It leaves its target nil unless it is set, even to 0.
func samplingFlag(target **float64, most float64, limits string) *checkedFlag {
	return &checkedFlag{kind: "number", set: func(text string) error {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || value < 0 || value > most || math.IsNaN(value) {
			return errors.New("give a number " + limits)
		}
		*target = &value
		return nil
	}}
}

func seedFlag(target *uint64) *checkedFlag {
	return &checkedFlag{kind: "N", set: func(text string) (err error) {
		if *target, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("give a whole number from 0 up")
		}
		return nil
	}}
}

// lengthsFlag is a list of whole numbers above zero. Each use adds to it.
func lengthsFlag(target *[]int) *checkedFlag {
	return &checkedFlag{kind: "list", set: func(text string) error {
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			length, err := strconv.Atoi(word)
			if err != nil || length < 1 {
				return errors.New("give whole numbers above 0, such as 3,4,5")
			}
			*target = append(*target, length)
		}
		return nil
	}}
}

// complete offers a flag's values to the shell.
func complete(cmd *cobra.Command, flag string, directive cobra.ShellCompDirective, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, directive)))
}

// addServiceFlags adds the flags that say where a model is.
func addServiceFlags(cmd *cobra.Command, o *config.Model) {
	f := cmd.Flags()
	f.StringVar(&o.BaseURL, "base-url", "", "`URL` of an OpenAI-compatible server; it may need no key")
	f.StringVar(&o.Provider, "provider", "", strings.Join(llm.Providers(), ", ")+" (default: openai or azure, by the variables that are set)")
	// A checkedFlag's error would quote the value, which may be a secret.
	f.StringArrayVar(&o.Headers, "header", nil, "a header `'Name: value'` for each request; the value is kept secret, and may be ${VARIABLE}")
	f.Var(&checkedFlag{kind: "JSON", set: func(text string) (err error) {
		o.ExtraBody, err = llm.ParseExtraBody(text)
		return err
	}}, "extra-body", "an object to merge into each request")
	complete(cmd, "provider", cobra.ShellCompDirectiveNoFileComp, llm.Providers()...)
}

func addModelFlag(cmd *cobra.Command, o *config.Model, usage string) {
	cmd.Flags().Var(&checkedFlag{kind: "NAME", set: func(name string) error {
		o.Name = cmp.Or(strings.TrimSpace(name), string(solvers.Native)) // an empty flag, too, beats the environment
		return nil
	}}, "model", usage+" (default $AGENTSOLVE_MODEL)")
	addServiceFlags(cmd, o)
}

// addRunFlags adds the flags that shape and bound an agent's run.
func addRunFlags(cmd *cobra.Command, o *config.Model) {
	f := cmd.Flags()
	f.StringVar(&o.Protocol, "protocol", string(agent.Tools), "tools for native tool calls, or react for plain text")
	f.Var(samplingFlag(&o.Temperature, math.MaxFloat64, "from 0 up"), "temperature", "sampling temperature (default: the server's)")
	f.Var(samplingFlag(&o.TopP, 1, "from 0 to 1"), "top-p", "share of the likeliest tokens to sample from (default: the server's)")
	f.Var(&checkedFlag{kind: "N", set: func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("give a whole number")
		}
		o.Seed = &seed
		return nil
	}}, "seed", "seed for the model's sampling (default: none)")
	f.StringVar(&o.ReasoningEffort, "reasoning-effort", "", "how hard the model thinks: a `WORD` that it knows, such as low or high (default: the server's)")
	f.StringVar(&o.SystemFile, "system", "", "`FILE` of text to add to the system message")
	f.Var(countFlag(&o.MaxTokens, 0), "max-tokens", "most tokens in one reply (default: the server's)")
	f.Var(countFlag(&o.MaxSteps, agent.DefaultMaxSteps), "max-steps", "most model calls for one puzzle")
	f.Var(durationFlag(&o.Timeout, agent.DefaultTimeout), "timeout", "time limit of one agent run, and of a solver")
	addRunTimeoutFlag(cmd, &o.RunTimeout)
	complete(cmd, "protocol", cobra.ShellCompDirectiveNoFileComp, string(agent.Tools), string(agent.ReAct))
	complete(cmd, "reasoning-effort", cobra.ShellCompDirectiveNoFileComp, "none", "minimal", "low", "medium", "high", "xhigh")
}

func addRunTimeoutFlag(cmd *cobra.Command, limit *time.Duration) {
	cmd.Flags().Var(durationFlag(limit, agent.DefaultRunTimeout), "run-timeout", "time limit of one program")
}

func addPromptFlag(cmd *cobra.Command, o *config.Model) {
	cmd.Flags().StringVar(&o.Prompt, "prompt", "", "a prompt `FILE`, or a built-in's name (default "+prompts.Recommended+")")
	complete(cmd, "prompt", cobra.ShellCompDirectiveDefault, prompts.Names()...)
}

// addWendFlags adds what a Wend board may need besides its letters.
func addWendFlags(cmd *cobra.Command, o *cli.InputOptions) {
	cmd.Flags().Var(lengthsFlag(&o.Lengths), "lengths", "Wend's word lengths, such as `3,4,5`, if the input lacks them")
	cmd.Flags().StringVar(&o.WordsFile, "words", "", "`FILE` of more words for Wend, one a line")
}

// addGameFlag lets a command that detects the game be told it.
func addGameFlag(cmd *cobra.Command, game *puzzle.Game) {
	cmd.Flags().Var(&checkedFlag{kind: "NAME|FILE", set: func(text string) error {
		if *game = puzzle.Game(text); strings.TrimSpace(text) == "" {
			return errors.New("give a game's name or a game file")
		}
		if builtIn, err := puzzle.ParseGame(text); err == nil {
			*game = builtIn
		}
		return nil
	}}, "game", `the input's game: one that "games" lists, or a game file (default: told from the input)`)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("game", completeGame))
}

// completeGame offers the shell every game's name, and files too.
func completeGame(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	for _, game := range config.LoadEnv(os.LookupEnv, "").GameNames() {
		names = append(names, string(game))
	}
	return names, cobra.ShellCompDirectiveDefault
}

func gameNames(keep func(puzzle.Game) bool) []string {
	var names []string
	for _, game := range puzzle.Games() {
		if keep(game) {
			names = append(names, string(game))
		}
	}
	return names
}
