package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/cmd/internal/config"
	"agentsolve/evals"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// loadSuite reads a suite and lays the flags over it.
func (a *App) loadSuite(ctx context.Context, o EvalOptions) (*evals.Suite, error) {
	protocol, err := agent.ParseProtocol(cmp.Or(o.Model.Protocol, string(agent.Tools)))
	if err != nil {
		return nil, err
	}
	s, err := evals.Load(o.Suite)
	if err != nil {
		return nil, err
	}
	if len(s.Models)+len(o.Models) == 0 {
		if err := a.Env.PickModel(ctx, &o.Model, a.notify); err != nil {
			return nil, err
		}
	}
	system, err := config.LoadSystem(o.Model.SystemFile)
	if err != nil {
		return nil, err
	}
	if s.Models, err = a.chooseModels(s.Models, o); err != nil {
		return nil, err
	}
	for i := range s.Models {
		m := &s.Models[i]
		m.Protocol, m.Temperature = cmp.Or(m.Protocol, protocol), cmp.Or(m.Temperature, o.Model.Temperature)
		m.MaxTokens = cmp.Or(m.MaxTokens, o.Model.MaxTokens)
		m.TopP, m.Seed, m.System = cmp.Or(m.TopP, o.Model.TopP), cmp.Or(m.Seed, o.Model.Seed), cmp.Or(m.System, system)
		m.ReasoningEffort, m.ExtraBody = cmp.Or(m.ReasoningEffort, o.Model.ReasoningEffort), cmp.Or(m.ExtraBody, o.Model.ExtraBody)
		if m.BaseURL == "" { // like the user's key, these do not go to an address from the suite
			m.Headers = strings.TrimSpace(strings.Join(o.Model.Headers, "\n") + "\n" + m.Headers)
		}
	}
	if len(o.Prompts) > 0 && s.Task == evals.TaskLearn {
		return nil, errors.New("learning has prompts of its own; drop --prompt")
	}
	if len(o.Prompts) > 0 {
		s.Prompts = nil
	}
	for _, name := range o.Prompts {
		prompt, err := config.LoadPrompt(name)
		if err != nil {
			return nil, err
		}
		s.Prompts = append(s.Prompts, prompt)
	}
	s.Repeat, s.MaxSteps = cmp.Or(o.Repeat, s.Repeat), cmp.Or(o.Model.MaxSteps, s.MaxSteps)
	s.Timeout, s.RunTimeout = cmp.Or(o.Model.Timeout, s.Timeout), cmp.Or(o.Model.RunTimeout, s.RunTimeout)
	return s, nil
}

// chooseModels returns the models that --model names, or else the suite's, or
// else the environment's. A name that the suite lists keeps that entry's
// settings, but not its address, key and headers if --base-url gives another.
func (a *App) chooseModels(listed []evals.Model, o EvalOptions) ([]evals.Model, error) {
	var chosen []evals.Model
	for _, name := range o.Models {
		m := evals.Model{Name: strings.TrimSpace(name)}
		if m.Name == "" {
			return nil, errors.New("--model needs a name")
		}
		if i := slices.IndexFunc(listed, func(entry evals.Model) bool { return cmp.Or(entry.Label, entry.Name) == m.Name }); i >= 0 {
			m = listed[i]
		}
		if o.Model.BaseURL != "" {
			m.Provider, m.BaseURL, m.KeyEnv, m.Headers = "", "", "", ""
		}
		chosen = append(chosen, m)
	}
	switch {
	case chosen != nil:
		return chosen, nil
	case listed != nil:
		return listed, nil
	}
	name := a.Env.NamedModel(o.Model)
	if name == "" {
		a.warn("no model is named, so only the native solver runs; name one with --model")
	}
	return []evals.Model{{Name: cmp.Or(name, string(solvers.Native))}}, nil
}

// serviceFinder returns the function that finds each model's address and key.
// A suite can name any variable as a key, so the user is told where that goes.
func (a *App) serviceFinder(o EvalOptions) func(evals.Model) (llm.Config, error) {
	return func(m evals.Model) (service llm.Config, err error) {
		if m.KeyEnv != "" && a.Env.Get(m.KeyEnv) == "" && !o.DryRun {
			return service, fmt.Errorf("its key is to come from %s, which is not set", m.KeyEnv)
		}
		var headers []string
		if !o.DryRun { // which needs no variable to be set
			headers = slices.Collect(strings.Lines(m.Headers))
		}
		var warning string
		if m.BaseURL != "" {
			service, err = a.ownService(m, headers)
		} else {
			service, warning, err = a.Env.Configure(config.Service{
				Provider: cmp.Or(string(m.Provider), o.Model.Provider), BaseURL: addressFor(m, o.Model), KeyName: m.KeyEnv, Headers: headers,
			})
		}
		if names := config.HeaderVariables([]string{m.Headers}); names != nil && warning == "" && err == nil {
			a.note("%s: a header sends %s to %s", m.Name, plain.List(names, "and"), hostOf(service))
		}
		if warning != "" {
			a.warn("%s", warning)
		} else if err == nil && m.KeyEnv != "" {
			a.note("%s: the suite sends the key in %s to %s", m.Name, m.KeyEnv, hostOf(service))
		}
		return service, err
	}
}

// addressFor returns --base-url, unless the entry names a service that has its own
// address and the flags do not: the address was then not given for that service's key.
func addressFor(m evals.Model, flags config.Model) string {
	if slices.Contains([]llm.Provider{"", llm.OpenAI, llm.Azure, llm.Provider(flags.Provider)}, m.Provider) {
		return flags.BaseURL
	}
	return ""
}

// ownService configures an entry that has its own address. A suite may come
// from someone else, so that address gets no key but the one that the entry
// names.
func (a *App) ownService(m evals.Model, headers []string) (llm.Config, error) {
	service, _, err := a.Env.Configure(config.Service{Provider: string(m.Provider), BaseURL: m.BaseURL, KeyName: m.KeyEnv, Headers: headers})
	service.AddressSetting = "the suite's base_url"
	if m.KeyEnv == "" {
		service.Organization, service.Project = "", ""
		service.APIKey, service.KeySetting = "", "a variable, named by the suite's api_key_env,"
		a.note("%s: the suite names %s, and no api_key_env, so no key is sent there", m.Name, hostOf(service))
	}
	return service, err
}

// hostOf names the host that a service's key goes to.
func hostOf(service llm.Config) string {
	if address, err := url.Parse(cmp.Or(service.BaseURL, service.Provider.BaseURL())); err == nil && address.Host != "" {
		return address.Host
	}
	return "the provider"
}

// learnedGames returns the games in the user's folder, which a suite may name.
func (a *App) learnedGames() (learned []puzzle.Definition) {
	all, err := a.Env.Games()
	if err != nil {
		a.warn("%v", err)
	}
	for _, game := range all {
		if game.Source == config.Learned {
			learned = append(learned, game.Definition)
		}
	}
	return learned
}
