package config

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/internal/textfile"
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

	TopP            *float64
	Seed            *int64
	ReasoningEffort string
	ExtraBody       string   // a JSON object
	Headers         []string // as in a Service
	SystemFile      string   // holds text for the system message
	// Progress, if set, is told as a streamed reply grows.
	Progress func(llm.Progress)
}

// Service returns the settings that say where the model is.
func (o Model) Service() Service {
	return Service{Provider: o.Provider, BaseURL: o.BaseURL, Headers: o.Headers}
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
	config, warning, err := e.Configure(o.Service())
	if err != nil {
		return nil, err
	}
	if warning != "" {
		notify("warning: " + warning)
	}
	config.Model, config.Temperature, config.MaxTokens = name, o.Temperature, o.MaxTokens
	config.TopP, config.Seed, config.ReasoningEffort, config.ExtraBody = o.TopP, o.Seed, o.ReasoningEffort, o.ExtraBody
	config.Notice, config.Progress = notify, o.Progress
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
	if options.System, err = LoadSystem(o.SystemFile); err != nil {
		return options, err
	}
	name := e.ModelName(o)
	if name == "" {
		if err := e.checkFile(envModel); err != nil {
			notify("warning: " + err.Error())
		}
		return options, nil
	}
	options.Model, err = e.Connect(name, o, notify)
	return options, err
}

// listTimeout is ample for a local server to list its models.
const listTimeout = 10 * time.Second

// PickModel names a model in o if none is named and the provider is Ollama: the
// first that the server lists, which is the newest. Notify is told which.
func (e *Env) PickModel(ctx context.Context, o *Model, notify func(line string)) error {
	if o.Provider != string(llm.Ollama) || e.NamedModel(*o) != "" {
		return nil
	}
	client, err := e.Connect("(any)", *o, func(string) {}) // the next Connect gives the same warnings
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	names, err := client.Models(ctx)
	if err != nil {
		return fmt.Errorf("can't list Ollama's models: %w", err)
	}
	// A cloud model would send the puzzle elsewhere, and may cost money.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, "embed") || strings.HasSuffix(name, "cloud") })
	if len(names) == 0 {
		return errors.New("the Ollama server has no local chat model yet: run " + pullCommand)
	}
	o.Name = names[0]
	notify(fmt.Sprintf("using %s, Ollama's newest model; --model names another", o.Name))
	return nil
}

// LoadSystem reads the text to add to the system message. It is "" for no path.
func LoadSystem(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	return textfile.Read(path)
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

const pullCommand = `"ollama pull qwen3"`

// NoModelAdvice says how to name a model, given what is set up already.
func (e *Env) NoModelAdvice(o Model) (string, error) {
	config, _, err := e.Configure(o.Service())
	if config.APIKey != "" || config.BaseURL != "" {
		return "a service is set up, so add --model NAME or set " + envModel, err
	}
	if p := e.providerWithKey(); p != "" {
		return fmt.Sprintf("%s is set, so add --provider %s --model NAME", p.KeyVariable(), p), err
	}
	return "for a free one on this machine, install Ollama (ollama.com), run " + pullCommand + " and add --provider ollama; " +
		"or set " + llm.OpenAI.KeyVariable() + " and add --model NAME", err
}
