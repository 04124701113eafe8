package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/joho/godotenv"

	"agentsolve/agent/llm"
)

// The variables that configure a model.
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
		env.err = fileError("read", path, err)
		return env
	}
	if env.file, err = godotenv.Unmarshal(asText(data)); err != nil {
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

// A service says where a model is, as far as flags or a suite do.
type service struct {
	provider string // "": chosen by the variables that are set
	baseURL  string // "": the provider's variable
	keyName  string // the key's variable; "": the provider's
}

// configure returns the address and key of a service. The warning, if any, says
// why a key that is set was held back.
func (e *Env) configure(s service) (config llm.Config, warning string, err error) {
	if e.err != nil {
		return config, "", Usage(e.err)
	}
	config.Provider = llm.Provider(cmp.Or(s.provider, string(e.defaultProvider(s))))
	addressName, keyName := envOpenAIBaseURL, cmp.Or(s.keyName, envOpenAIKey)
	switch config.Provider {
	case llm.OpenAI:
	case llm.Azure:
		addressName, keyName = envAzureEndpoint, cmp.Or(s.keyName, envAzureKey)
		config.APIVersion = e.Get(envAPIVersion)
	default:
		return config, "", usagef("unknown provider %q; use %s or %s", s.provider, llm.OpenAI, llm.Azure)
	}
	config.BaseURL, config.APIKey, config.KeySetting = cmp.Or(s.baseURL, e.Get(addressName)), e.Get(keyName), keyName

	// A .env that came with someone else's folder must not collect the user's key.
	if s.baseURL == "" && e.fromFile(addressName) {
		if config.APIKey != "" && e.file[keyName] == "" {
			warning = fmt.Sprintf("%s comes from .env, so the environment's %s is not sent there; set both in one place",
				addressName, keyName)
		}
		config.APIKey = e.file[keyName]
	}
	return config, warning, nil
}

func (e *Env) defaultProvider(s service) llm.Provider {
	if e.Get(envAzureEndpoint) != "" && cmp.Or(s.baseURL, e.Get(envOpenAIKey), e.Get(envOpenAIBaseURL)) == "" {
		return llm.Azure
	}
	return llm.OpenAI
}
