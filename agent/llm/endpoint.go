package llm

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

const (
	// defaultAzureVersion has tools, reasoning models and the Responses API.
	// go-openai's own default has none of them.
	defaultAzureVersion = "2025-04-01-preview"
	// azureV1Path leads to Azure's newer API, which has OpenAI's own paths.
	azureV1Path = "/openai/v1"
)

// endpoint is where a Config's requests go.
type endpoint struct {
	api openai.ClientConfig
	// header is laid over the headers that go-openai sets.
	header http.Header
	// name is the address for messages, without any user name or password.
	name string
	// owner is the provider whose own service this is, which always needs a key.
	// It is "" for a local server or a gateway.
	owner Provider
}

func (c Config) endpoint() (endpoint, error) {
	address, err := c.address()
	if err != nil {
		return endpoint{}, err
	}
	e := endpoint{api: openai.DefaultConfig(""), owner: c.owner(address)}
	if c.Provider == Azure && !strings.HasSuffix(address.Path, azureV1Path) {
		e.api.APIType = openai.APITypeAzureAD // Azure's paths, and no key header of go-openai's
		e.api.APIVersion = cmp.Or(c.APIVersion, defaultAzureVersion)
		e.api.AzureModelMapperFunc = url.PathEscape // the default drops dots and colons
	}
	e.api.BaseURL = address.String()
	address.User = nil
	e.name = address.String()
	e.header, err = c.header()
	return e, err
}

func (c Config) owner(address *url.URL) Provider {
	if c.Provider == Azure {
		return Azure
	}
	for _, p := range []Provider{OpenAI, Anthropic, Gemini, OpenRouter} {
		if strings.HasPrefix(p.BaseURL(), "https://"+strings.ToLower(address.Hostname())+"/") {
			return p
		}
	}
	return ""
}

// header returns the headers of every request. The user's come last, and so win.
func (c Config) header() (http.Header, error) {
	keyHeader, key := "Authorization", c.APIKey
	if c.Provider == Azure && !c.KeyIsToken {
		keyHeader = "Api-Key"
	} else if key != "" {
		key = "Bearer " + key
	}
	header := http.Header{}
	for name, value := range map[string]string{keyHeader: key, "OpenAI-Organization": c.Organization, "OpenAI-Project": c.Project} {
		if value != "" {
			header.Set(name, value)
		}
	}
	for name, values := range c.Headers {
		header[http.CanonicalHeaderKey(name)] = slices.Clone(values)
	}
	for name, values := range header {
		if err := checkHeader(name, strings.Join(values, "")); err != nil {
			return nil, err
		}
	}
	return header, nil
}

// address parses BaseURL, forgiving the whole request URL that providers'
// consoles offer for copying. Its errors do not quote a value that may be a
// key pasted in the wrong place.
func (c Config) address() (*url.URL, error) {
	if c.Provider == Azure && c.BaseURL == "" {
		return nil, fmt.Errorf("no Azure endpoint is set: set %s to https://RESOURCE.openai.azure.com", c.addressSetting())
	}
	u, err := url.Parse(cmp.Or(strings.TrimSpace(c.BaseURL), c.Provider.BaseURL()))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return nil, fmt.Errorf("%s must be a URL that starts with http:// or https://", c.addressSetting())
	}
	if c.Provider == Azure {
		root, rest, _ := strings.Cut(u.Path+"/", "/openai/")
		if u.Path = strings.TrimRight(root, "/"); strings.HasPrefix(rest, "v1/") || c.APIVersion == "v1" {
			u.Path += azureV1Path
		}
	} else if u.RawQuery != "" {
		return nil, fmt.Errorf("%s cannot have a query: remove the ? and what follows it", c.addressSetting())
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	if (c.Provider == Ollama || c.Provider == Anthropic) && u.Path == "" { // their own tools take the address without it
		u.Path = "/v1"
	}
	u.RawQuery, u.Fragment, u.ForceQuery = "", "", false
	return u, nil
}
