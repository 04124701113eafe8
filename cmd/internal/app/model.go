package app

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/prompts"
)

// ModelOptions choose a model and bound its runs. Zero values are defaults.
type ModelOptions struct {
	Name, BaseURL, Provider string
	Protocol, Prompt        string
	Temperature             *float64
	MaxTokens, MaxSteps     int
	Timeout, RunTimeout     time.Duration
}

// modelName returns the model to use, or "" for none. An engine's name means
// none, as in a suite, which lets a flag undo AGENTSOLVE_MODEL.
func (a *App) modelName(o ModelOptions) string {
	if name := a.namedModel(o); !slices.Contains(Engines(), name) {
		return name
	}
	return ""
}

func (a *App) namedModel(o ModelOptions) string {
	return cmp.Or(o.Name, strings.TrimSpace(a.Env.Get(envModel)))
}

// connect returns a client of the named model, without calling it.
func (a *App) connect(name string, o ModelOptions) (*llm.Client, error) {
	config, warning, err := a.Env.configure(service{provider: o.Provider, baseURL: o.BaseURL})
	if err != nil {
		return nil, err
	}
	if warning != "" {
		a.warn("%s", warning)
	}
	config.Model, config.Temperature, config.MaxTokens = name, o.Temperature, o.MaxTokens
	config.Notice = func(line string) { a.note("%s", line) }
	client, err := llm.New(config)
	return client, Usage(err)
}

// agentOptions checks the options. Their Model is nil if none is named.
func (a *App) agentOptions(o ModelOptions) (agent.Options, error) {
	options := agent.Options{MaxSteps: o.MaxSteps, Timeout: o.Timeout, RunTimeout: o.RunTimeout}
	var err error
	if options.Protocol, err = agent.ParseProtocol(cmp.Or(o.Protocol, string(agent.Tools))); err != nil {
		return options, Usage(err)
	}
	if o.Prompt != "" {
		if options.Prompt, err = loadPrompt(o.Prompt); err != nil {
			return options, Usage(err)
		}
	}
	name := a.modelName(o)
	if name == "" {
		if a.Env.err != nil {
			a.warn("%v", a.Env.err)
		}
		return options, nil
	}
	options.Model, err = a.connect(name, o)
	return options, err
}

// loadPrompt takes a built-in prompt's name, or else a file's.
func loadPrompt(name string) (*prompts.Prompt, error) {
	_, missing := os.Stat(name)
	if slices.Contains(prompts.Names(), name) || (missing != nil && !looksLikePath(name)) {
		return prompts.Builtin(name)
	}
	return prompts.Load(name)
}
