package evals

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/internal/plain"
	"agentsolve/prompts"
	"agentsolve/solvers"
)

// maxSuiteBytes is far above any suite, whose cases are in other files.
const maxSuiteBytes = 1 << 20

//go:embed suites
var builtinFiles embed.FS

// A Suite is models by prompts by cases by repeats. Get one from [Load]; its
// fields may then be changed.
type Suite struct {
	Name    string
	Task    Task // "" means TaskSolve. TaskLearn has prompts of its own, and does not use Prompts
	Models  []Model
	Prompts []*prompts.Prompt
	Repeat  int
	// Threshold is the pass rate, from 0 to 1, that each pair of model and
	// prompt must reach. It applies to baselines only when there is no model.
	Threshold float64
	// The budgets of one agent run. Zero means the agent's default.
	MaxSteps            int
	Timeout, RunTimeout time.Duration
	// Input serves the models that have none of their own. "" means InputText.
	Input Input

	sources []source
}

// A Model is an entry of a suite's list of models. Only Name is required.
type Model struct {
	// Name is the service's name for the model, or "native" or "ilp" for a baseline.
	Name string
	// Label names the model in results, so that it can be listed with two
	// settings. "" means Name.
	Label string

	Provider llm.Provider
	BaseURL  string
	KeyEnv   string // the environment variable that holds the key

	Input       Input // "": the suite's
	Protocol    agent.Protocol
	Temperature *float64
	MaxTokens   int
	// These four mean what they do in an llm.Config.
	TopP            *float64
	Seed            *int64
	ReasoningEffort string
	ExtraBody       string
	// Headers has a line of the form "Name: value" for each. If a value names a
	// ${VARIABLE}, Options.Service must return all the headers, filled in.
	Headers string
	System  string // text to add to the system message

	Price *Price // nil: no cost is reported
}

// A Price is what a million tokens cost, in dollars.
type Price struct {
	Input, Output float64
	// Cached is for input from the service's cache, and Reasoning for thinking.
	// Nil means the price of other input, and of other output.
	Cached, Reasoning *float64
}

func (m Model) label() string { return cmp.Or(m.Label, m.Name) }

func (m Model) isBaseline() bool {
	return m.Name == string(solvers.Native) || m.Name == string(solvers.ILP)
}

// Names lists the built-in suites.
func Names() []string { return []string{"smoke", "queens", "all-games", "clues", "new-games"} }

// Load reads the built-in suite of that name, or else a YAML file, with its
// prompts. A fault's message starts with "PATH:LINE:".
func Load(name string) (*Suite, error) {
	if slices.Contains(Names(), name) {
		data, err := builtinFiles.ReadFile("suites/" + name + ".yaml")
		if err != nil {
			return nil, err
		}
		return (&suiteParser{path: name, builtin: true}).parse(data)
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return nil, fmt.Errorf("there is no file or built-in suite %q; %s", name, plain.Suggest(name, Names()))
	}
	if err != nil {
		return nil, fmt.Errorf("can't read the suite: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSuiteBytes+1))
	if err != nil {
		return nil, fmt.Errorf("can't read the suite: %w", err)
	}
	if len(data) > maxSuiteBytes {
		return nil, fmt.Errorf("%s is over 1 MiB, so it is no suite; name it under cases in a YAML file", name)
	}
	return (&suiteParser{path: name, dir: filepath.Dir(name)}).parse(data)
}

// check finds what a caller may have broken since Load.
func (s *Suite) check() error {
	switch {
	case len(s.sources) == 0:
		return errors.New("the suite has no cases; get a Suite from Load")
	case len(s.Prompts) == 0 || slices.Contains(s.Prompts, nil):
		return errors.New("the suite lacks a prompt")
	case s.Repeat < 1 || s.Repeat > maxRepeat:
		return fmt.Errorf("repeat must be from 1 to %d, not %d", maxRepeat, s.Repeat)
	case math.IsNaN(s.Threshold) || s.Threshold < 0 || s.Threshold > 1:
		return fmt.Errorf("the threshold must be from 0 to 1, not %v", s.Threshold)
	}
	if _, err := parseTask(string(cmp.Or(s.Task, TaskSolve))); err != nil {
		return fmt.Errorf("task: %w", err)
	}
	for _, source := range s.sources {
		if err := source.checkFor(s.Task); err != nil {
			return fmt.Errorf("%s: %w", source.origin, err)
		}
	}
	return s.checkNames()
}

// checkNames makes sure that results can tell the models and prompts apart.
func (s *Suite) checkNames() error {
	for i, m := range s.Models {
		if slices.ContainsFunc(s.Models[:i], func(other Model) bool { return other.label() == m.label() }) {
			return fmt.Errorf("the model %q is listed twice; drop one, or give it a label", m.label())
		}
	}
	for i, p := range s.Prompts {
		if slices.ContainsFunc(s.Prompts[:i], func(other *prompts.Prompt) bool { return other.Name() == p.Name() }) {
			return fmt.Errorf("two prompts are named %q; drop one, or rename its file", p.Name())
		}
	}
	return nil
}
