package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strings"
	"unicode"

	openai "github.com/sashabaranov/go-openai"
)

// Provider is a style of address and authentication.
type Provider string

// The providers.
const (
	OpenAI Provider = "openai" // OpenAI itself, or any compatible server
	Azure  Provider = "azure"  // Azure OpenAI
)

const (
	openAIHost    = "api.openai.com"
	openAIBaseURL = "https://" + openAIHost + "/v1"
	// defaultAzureVersion has tools, reasoning models and the Responses API.
	// go-openai's own default has none of them.
	defaultAzureVersion = "2025-04-01-preview"
)

// Config says which model to call and how. Only Model is required.
type Config struct {
	Model    string   // the model's name; for Azure, the deployment's
	Provider Provider // "" means OpenAI
	// BaseURL is a compatible server's address, usually ending in /v1, or the
	// Azure resource's endpoint. "" means OpenAI's own.
	BaseURL    string
	APIKey     string // a compatible server may need none
	APIVersion string // for Azure only; "" means one that supports tools
	// KeySetting and AddressSetting say where the user sets APIKey and BaseURL,
	// for the cure in an error. "" means the provider's usual variables.
	KeySetting, AddressSetting string

	Temperature *float64 // nil leaves it to the server
	MaxTokens   int      // limit on a reply's length; 0 leaves it to the server

	// Notice, if set, is given one-line warnings and news of retries.
	// Concurrent calls of the client may call it concurrently.
	Notice func(string)
	// Wait, if set, is called before each request, retries included, so that
	// it can keep to a rate limit. Its error ends the call.
	Wait func(context.Context) error
}

func (c Config) validate() error {
	switch {
	case strings.TrimSpace(c.Model) == "":
		return errors.New("no model is named: pass --model or set AGENTSOLVE_MODEL")
	case c.Provider != "" && c.Provider != OpenAI && c.Provider != Azure:
		return fmt.Errorf("unknown provider %q: use %s or %s", c.Provider, OpenAI, Azure)
	case strings.ContainsFunc(c.APIKey, unicode.IsControl):
		return fmt.Errorf("%s holds a line break or another control character: copy the key again", c.keyVariable())
	case c.Temperature != nil && (*c.Temperature < 0 || math.IsNaN(*c.Temperature) || math.IsInf(*c.Temperature, 0)):
		return fmt.Errorf("the temperature is %v: use a number from 0 up, usually at most 2", *c.Temperature)
	case c.MaxTokens < 0:
		return fmt.Errorf("the token limit is %d: use a positive number, or 0 for none", c.MaxTokens)
	}
	return nil
}

// keyVariable names the setting that holds the key, for messages.
func (c Config) keyVariable() string {
	if c.Provider == Azure {
		return cmp.Or(c.KeySetting, "AZURE_OPENAI_API_KEY")
	}
	return cmp.Or(c.KeySetting, "OPENAI_API_KEY")
}

// addressSetting names the setting that holds the address, for messages.
func (c Config) addressSetting() string {
	if c.Provider == Azure {
		return cmp.Or(c.AddressSetting, "AZURE_OPENAI_ENDPOINT")
	}
	return cmp.Or(c.AddressSetting, "--base-url or OPENAI_BASE_URL")
}

// endpoint is where a Config's requests go.
type endpoint struct {
	api openai.ClientConfig
	// name is the address for messages, without any user name or password.
	name string
	// hosted is true for OpenAI and Azure themselves, which always need a key.
	hosted bool
}

func (c Config) endpoint() (endpoint, error) {
	address, err := c.address()
	if err != nil {
		return endpoint{}, err
	}
	api := openai.DefaultConfig(c.APIKey)
	if c.Provider == Azure {
		api = openai.DefaultAzureConfig(c.APIKey, "")
		api.APIVersion = cmp.Or(c.APIVersion, defaultAzureVersion)
		api.AzureModelMapperFunc = url.PathEscape // the default drops dots and colons
	}
	api.BaseURL = address.String()
	address.User = nil
	hosted := c.Provider == Azure || strings.EqualFold(address.Hostname(), openAIHost)
	return endpoint{api: api, name: address.String(), hosted: hosted}, nil
}

// address parses BaseURL, forgiving the whole request URL that providers'
// consoles offer for copying. Its errors do not quote a value that may be a
// key pasted in the wrong place.
func (c Config) address() (*url.URL, error) {
	if c.Provider == Azure && c.BaseURL == "" {
		return nil, errors.New("no Azure endpoint is set: set AZURE_OPENAI_ENDPOINT to https://RESOURCE.openai.azure.com")
	}
	u, err := url.Parse(cmp.Or(strings.TrimSpace(c.BaseURL), openAIBaseURL))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return nil, fmt.Errorf("%s must be a URL that starts with http:// or https://", c.addressSetting())
	}
	if c.Provider == Azure {
		u.Path, _, _ = strings.Cut(u.Path+"/", "/openai/")
	} else if u.RawQuery != "" {
		return nil, fmt.Errorf("%s cannot have a query: remove the ? and what follows it", c.addressSetting())
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	u.RawQuery, u.Fragment, u.ForceQuery = "", "", false
	return u, nil
}
