// Package config holds the settings that the front ends share: the environment
// with its .env file, and the choice of a model and of its Service.
//
//	env := config.LoadEnv(os.LookupEnv, ".env")
//	options, err := env.AgentOptions(config.Model{Name: "gpt-4o"}, notify)
//
// Every error here is one of configuration, which the user can mend.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/joho/godotenv"

	"agentsolve/agent/llm"
	"agentsolve/internal/textfile"
)

// The variables that Configure a model.
const (
	envModel         = "AGENTSOLVE_MODEL"
	envOpenAIKey     = "OPENAI_API_KEY"
	envOpenAIBaseURL = "OPENAI_BASE_URL"
	envAzureKey      = "AZURE_OPENAI_API_KEY"
	envAzureEndpoint = "AZURE_OPENAI_ENDPOINT"
	envAPIVersion    = "OPENAI_API_VERSION"
)

// Env is the environment laid over a .env file. The file's values never enter
// the process's own environment, so no child inherits them.
type Env struct {
	lookup func(string) (string, bool)
	file   map[string]string
	// err says why a file that exists was left out.
	err error
}

// LoadEnv joins an environment, such as os.LookupEnv, with the file at path,
// which need not exist.
func LoadEnv(lookup func(string) (string, bool), path string) *Env {
	env := &Env{lookup: lookup}
	// Python's virtual environments are often folders of this name.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || (err == nil && info.IsDir()) {
		return env
	}
	data, err := os.ReadFile(path)
	if err != nil {
		env.err = textfile.Error("read", path, err)
		return env
	}
	if env.file, err = godotenv.Unmarshal(textfile.Decode(data)); err != nil {
		// The parser's message quotes the file, keys and all.
		env.file, env.err = nil, fmt.Errorf("can't parse %s: write NAME=value on each line, and close every quote", path)
	}
	return env
}

// Get returns a variable's value. One that is set, even to "", hides the file's.
func (e *Env) Get(name string) string {
	if value, ok := e.lookup(name); ok {
		return value
	}
	return e.file[name]
}

// fromFile reports whether Get takes a value from the file.
func (e *Env) fromFile(name string) bool {
	_, set := e.lookup(name)
	return !set && e.file[name] != ""
}

// A Service says where a model is, as far as flags or a suite do.
type Service struct {
	Provider string // "": chosen by the variables that are set
	BaseURL  string // "": the provider's variable
	KeyName  string // the key's variable; "": the provider's
}

// Configure returns the address and key of a service. The warning, if any, says
// why a key that is set was held back.
func (e *Env) Configure(s Service) (config llm.Config, warning string, err error) {
	if e.err != nil {
		return config, "", e.err
	}
	config.Provider = llm.Provider(cmp.Or(s.Provider, string(e.defaultProvider(s))))
	addressName, keyName := envOpenAIBaseURL, cmp.Or(s.KeyName, envOpenAIKey)
	switch config.Provider {
	case llm.OpenAI:
	case llm.Azure:
		addressName, keyName = envAzureEndpoint, cmp.Or(s.KeyName, envAzureKey)
		config.APIVersion = e.Get(envAPIVersion)
	default:
		return config, "", fmt.Errorf("unknown provider %q; use %s or %s", s.Provider, llm.OpenAI, llm.Azure)
	}
	config.BaseURL, config.APIKey, config.KeySetting = cmp.Or(s.BaseURL, e.Get(addressName)), e.Get(keyName), keyName
	if config.Provider == llm.OpenAI {
		config.AddressSetting = "--base-url or " + addressName
	}

	// A .env that came with someone else's folder must not collect the user's key.
	if s.BaseURL == "" && e.fromFile(addressName) {
		if config.APIKey != "" && e.file[keyName] == "" {
			warning = fmt.Sprintf("%s comes from .env, so the environment's %s is not sent there; set both in one place",
				addressName, keyName)
		}
		config.APIKey = e.file[keyName]
	}
	return config, warning, nil
}

func (e *Env) defaultProvider(s Service) llm.Provider {
	if e.Get(envAzureEndpoint) != "" && cmp.Or(s.BaseURL, e.Get(envOpenAIKey), e.Get(envOpenAIBaseURL)) == "" {
		return llm.Azure
	}
	return llm.OpenAI
}
