package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/cmd/internal/config"
	"agentsolve/evals"
	"agentsolve/solvers"
)

// loadSuite reads a suite and lays the flags over it.
func (a *App) loadSuite(o EvalOptions) (*evals.Suite, error) {
	protocol, err := agent.ParseProtocol(cmp.Or(o.Model.Protocol, string(agent.Tools)))
	if err != nil {
		return nil, err
	}
	s, err := evals.Load(o.Suite)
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
// settings, but not its address and key if --base-url gives another.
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
			m.Provider, m.BaseURL, m.KeyEnv = "", "", ""
		}
		chosen = append(chosen, m)
	}
	switch {
	case chosen != nil:
		return chosen, nil
	case listed != nil:
		return listed, nil
	}
	name := a.Env.NamedModel(config.Model{})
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
		var warning string
		if m.BaseURL != "" {
			service, err = a.ownService(m)
		} else {
			service, warning, err = a.Env.Configure(config.Service{Provider: cmp.Or(string(m.Provider), o.Model.Provider), BaseURL: o.Model.BaseURL, KeyName: m.KeyEnv})
		}
		if warning != "" {
			a.warn("%s", warning)
		} else if err == nil && m.KeyEnv != "" {
			a.note("%s: the suite sends the key in %s to %s", m.Name, m.KeyEnv, hostOf(service))
		}
		return service, err
	}
}

// ownService configures an entry that has its own address. A suite may come
// from someone else, so that address gets no key but the one that the entry
// names.
func (a *App) ownService(m evals.Model) (llm.Config, error) {
	service, _, err := a.Env.Configure(config.Service{Provider: string(m.Provider), BaseURL: m.BaseURL, KeyName: m.KeyEnv})
	service.AddressSetting = "the suite's base_url"
	if m.KeyEnv == "" {
		service.APIKey, service.KeySetting = "", "a variable, named by the suite's api_key_env,"
		a.note("%s: the suite names %s, and no api_key_env, so no key is sent there", m.Name, hostOf(service))
	}
	return service, err
}

// hostOf names the host that a service's key goes to.
func hostOf(service llm.Config) string {
	if address, err := url.Parse(service.BaseURL); err == nil && address.Host != "" {
		return address.Host
	}
	return "the provider"
}
