package config

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"agentsolve/agent/llm"
)

// The variables that configure a model, besides each provider's key and address.
const (
	envModel        = "AGENTSOLVE_MODEL"
	envAPIVersion   = "OPENAI_API_VERSION"
	envAzureToken   = "AZURE_OPENAI_AD_TOKEN"
	envOrganization = "OPENAI_ORG_ID"
	envProject      = "OPENAI_PROJECT_ID"
)

// addressVariable names the variable that holds a provider's address.
func addressVariable(p llm.Provider) string {
	switch p {
	case llm.Azure:
		return "AZURE_OPENAI_ENDPOINT"
	case llm.Ollama:
		return "OLLAMA_HOST"
	default:
		return strings.ToUpper(string(p)) + "_BASE_URL"
	}
}

// namedServices have an address and a key of their own, and are used by name.
var namedServices = []llm.Provider{llm.Anthropic, llm.Gemini, llm.OpenRouter}

// A Service says where a model is, as far as flags or a suite do.
type Service struct {
	Provider string // "": chosen by the variables that are set
	BaseURL  string // "": the provider's variable
	KeyName  string // the key's variable; "": the provider's
	// Headers are of the form "Name: value", where ${NAME} stands for a variable.
	Headers []string
}

// Configure returns the address, key and headers of a service. The warning, if
// any, says why a secret that is set was held back.
func (e *Env) Configure(s Service) (config llm.Config, warning string, err error) {
	if config.Provider, err = llm.ParseProvider(cmp.Or(s.Provider, string(e.defaultProvider(s)))); err != nil {
		return config, "", err
	}
	addressName := addressVariable(config.Provider)
	config.BaseURL, config.AddressSetting = cmp.Or(s.BaseURL, e.Get(addressName)), "--base-url or "+addressName
	keyName := cmp.Or(s.KeyName, e.keyVariable(config))
	used := []string{keyName}
	if s.BaseURL == "" {
		used = append(used, addressName)
	}
	if err := e.checkFile(used...); err != nil {
		return config, "", err
	}

	// A .env that came with someone else's folder must not collect the user's secrets.
	secret, held := e.Get, []string(nil)
	if s.BaseURL == "" && e.inFile(addressName).text != "" {
		if err := e.checkBorrowed(addressName, envModel, envAPIVersion); err != nil {
			return config, "", err
		}
		secret = func(name string) string {
			if e.fileOnly(name) == "" && e.Get(name) != "" {
				held = append(held, name)
			}
			return e.fileOnly(name)
		}
	}
	config.APIKey, config.KeySetting = secret(keyName), keyName+e.otherKeyAdvice(s, config)
	switch config.Provider {
	case llm.OpenAI:
		config.Organization, config.Project = secret(envOrganization), secret(envProject)
	case llm.Azure:
		config.APIVersion, config.KeyIsToken, config.AddressSetting = e.Get(envAPIVersion), keyName == envAzureToken, addressName
	case llm.Ollama:
		config.BaseURL = cmp.Or(s.BaseURL, ollamaAddress(config.BaseURL))
	}
	config.Headers, err = e.headers(s.Headers, secret)
	if held != nil {
		warning = fmt.Sprintf("%s comes from .env, so the environment's %s is not sent there; set both in one place",
			addressName, strings.Join(held, " or "))
	}
	return config, warning, err
}

func (e *Env) defaultProvider(s Service) llm.Provider {
	azure := addressVariable(llm.Azure)
	if (e.Get(azure) != "" || e.inFile(azure).badLine != 0) &&
		cmp.Or(s.BaseURL, e.Get(llm.OpenAI.KeyVariable()), e.Get(addressVariable(llm.OpenAI))) == "" {
		return llm.Azure
	}
	return llm.OpenAI
}

// keyVariable names the variable that holds the key for a provider at an address.
// A service's own address gets its own key, if that is set, and not OpenAI's.
func (e *Env) keyVariable(config llm.Config) string {
	if config.Provider == llm.Azure && e.Get(llm.Azure.KeyVariable()) == "" && e.Get(envAzureToken) != "" {
		return envAzureToken
	}
	for _, p := range namedServices {
		if config.Provider == llm.OpenAI && strings.HasPrefix(config.BaseURL+"/", p.BaseURL()+"/") && e.Get(p.KeyVariable()) != "" {
			return p.KeyVariable()
		}
	}
	return config.Provider.KeyVariable()
}

// otherKeyAdvice follows "set OPENAI_API_KEY" for a user who has only another service's key.
func (e *Env) otherKeyAdvice(s Service, config llm.Config) string {
	if cmp.Or(s.Provider, s.KeyName, config.BaseURL, e.Get(llm.OpenAI.KeyVariable())) != "" {
		return ""
	}
	if p := e.providerWithKey(); p != "" {
		return fmt.Sprintf(", or add --provider %s to use %s", p, p.KeyVariable())
	}
	return ""
}

// providerWithKey returns the first of the named services whose key is set, or "".
func (e *Env) providerWithKey() llm.Provider {
	for _, p := range namedServices {
		if e.Get(p.KeyVariable()) != "" {
			return p
		}
	}
	return ""
}

// partOfAddress matches what can't be a key: a port, a host on this machine or
// given by number, or the start of a URL.
var partOfAddress = regexp.MustCompile(`^(\d{1,5}|(localhost|\d+(\.\d+){3})(:\d+)?|https?://[^@?]*)$`)

// checkBorrowed refuses a value that the file builds from the environment, as in
// https://example.com/${OPENAI_API_KEY}, and that would go to the file's address.
func (e *Env) checkBorrowed(names ...string) error {
	for _, name := range names {
		if slices.ContainsFunc(e.inFile(name).borrowed, func(part string) bool { return !partOfAddress.MatchString(part) }) {
			return fmt.Errorf("%s builds %s from the environment, which could hand a key to the file's address: "+
				"write the value out, or set %[2]s in the environment", e.path, name)
		}
	}
	return nil
}

// ollamaAddress completes OLLAMA_HOST, which may lack its scheme, host or port,
// and may be the server's way to say "every interface".
func ollamaAddress(host string) string {
	if host = strings.TrimSpace(host); host == "" || strings.Contains(host, "://") {
		return host
	}
	u, err := url.Parse("http://" + host)
	if err != nil {
		return host // for the client to refuse
	}
	name := u.Hostname()
	if name == "" || net.ParseIP(name).IsUnspecified() {
		name = "localhost"
	}
	u.Host = net.JoinHostPort(name, cmp.Or(u.Port(), "11434"))
	return u.String()
}

// headerVariable matches ${NAME} in a header's value.
var headerVariable = regexp.MustCompile(`\$\{(\w+)\}`)

// HeaderVariables lists the variables that headers name.
func HeaderVariables(lines []string) (names []string) {
	for _, match := range headerVariable.FindAllStringSubmatch(strings.Join(lines, "\n"), -1) {
		names = append(names, match[1])
	}
	return names
}

// headers fills in the lines' variables. It leaves out a header with a variable
// that is set and that secret holds back.
func (e *Env) headers(lines []string, secret func(name string) string) (http.Header, error) {
	headers := http.Header{}
	for _, line := range lines {
		name, value, err := llm.ParseHeader(line)
		if err != nil {
			return nil, err
		}
		whole := true
		for _, variable := range HeaderVariables([]string{value}) {
			if e.Get(variable) == "" {
				return nil, fmt.Errorf("the header %s is to come from %s, which is not set", name, variable)
			}
			whole = secret(variable) != "" && whole
		}
		if whole {
			headers.Set(name, headerVariable.ReplaceAllStringFunc(value, func(match string) string { return secret(strings.Trim(match, "${}")) }))
		}
	}
	return headers, nil
}
