package config

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/prompts"
	"agentsolve/solvers"
)

// A Model chooses a language model and bounds its runs. Zero values are defaults.
type Model struct {
	Name, BaseURL, Provider string
	Protocol, Prompt        string
	Temperature             *float64
	MaxTokens, MaxSteps     int
	Timeout, RunTimeout     time.Duration
}

// ModelName returns the model to use, or "" for none. An engine's name means
// none, as in a suite, which lets a flag undo AGENTSOLVE_MODEL.
func (e *Env) ModelName(o Model) string {
	if name := e.NamedModel(o); !slices.Contains(Engines(), name) {
		return name
	}
	return ""
}

// NamedModel returns the name that o or the environment gives, an engine's included.
func (e *Env) NamedModel(o Model) string {
	return cmp.Or(o.Name, strings.TrimSpace(e.Get(envModel)))
}

// Connect returns a client of the named model, without calling it. Notify gets
// warnings about the settings, and later the client's notices, a line at a time.
func (e *Env) Connect(name string, o Model, notify func(line string)) (*llm.Client, error) {
	config, warning, err := e.Configure(Service{Provider: o.Provider, BaseURL: o.BaseURL})
	if err != nil {
		return nil, err
	}
	if warning != "" {
		notify("warning: " + warning)
	}
	config.Model, config.Temperature, config.MaxTokens = name, o.Temperature, o.MaxTokens
	config.Notice = notify
	return llm.New(config)
}

// AgentOptions checks the options. Their Model is nil if none is named.
func (e *Env) AgentOptions(o Model, notify func(line string)) (agent.Options, error) {
	options := agent.Options{MaxSteps: o.MaxSteps, Timeout: o.Timeout, RunTimeout: o.RunTimeout}
	var err error
	if options.Protocol, err = agent.ParseProtocol(cmp.Or(o.Protocol, string(agent.Tools))); err != nil {
		return options, err
	}
	if o.Prompt != "" {
		if options.Prompt, err = LoadPrompt(o.Prompt); err != nil {
			return options, err
		}
	}
	name := e.ModelName(o)
	if name == "" {
		if e.err != nil {
			notify("warning: " + e.err.Error())
		}
		return options, nil
	}
	options.Model, err = e.Connect(name, o, notify)
	return options, err
}

// LoadPrompt takes a built-in prompt's name, or else a file's.
func LoadPrompt(name string) (*prompts.Prompt, error) {
	_, missing := os.Stat(name)
	if slices.Contains(prompts.Names(), name) || (missing != nil && !strings.ContainsAny(name, `./\`)) {
		return prompts.Builtin(name)
	}
	return prompts.Load(name)
}

// Engines lists the names of the solvers that need no model.
func Engines() []string { return []string{string(solvers.Native), string(solvers.ILP)} }

// NoModelAdvice says how to name a model, given what is set up already.
func (e *Env) NoModelAdvice(o Model) (string, error) {
	config, _, err := e.Configure(Service{Provider: o.Provider, BaseURL: o.BaseURL})
	if config.APIKey != "" || config.BaseURL != "" {
		return "a service is set up, so add --model NAME or set " + envModel, err
	}
	return "set " + envOpenAIKey + ", or " + envOpenAIBaseURL + " for a local server, and add --model NAME", err
}
