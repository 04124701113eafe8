package llm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// Provider names a service. All are reached through OpenAI's API, and differ
// in their address and in how they take a key.
type Provider string

// The providers.
const (
	OpenAI     Provider = "openai" // OpenAI itself, or any compatible server
	Azure      Provider = "azure"  // Azure OpenAI
	Anthropic  Provider = "anthropic"
	Gemini     Provider = "gemini"
	OpenRouter Provider = "openrouter"
	Ollama     Provider = "ollama"
)

// Providers lists the providers' names.
func Providers() []string {
	return []string{string(OpenAI), string(Azure), string(Anthropic), string(Gemini), string(OpenRouter), string(Ollama)}
}

// ParseProvider returns the provider with the given name.
func ParseProvider(name string) (Provider, error) {
	if !slices.Contains(Providers(), name) {
		return "", fmt.Errorf("unknown provider %q; use %s", name, plain.List(Providers(), "or"))
	}
	return Provider(name), nil
}

// BaseURL returns the address that p has unless another is given. It is "" for
// Azure, where each resource has its own.
func (p Provider) BaseURL() string {
	switch p {
	case OpenAI, "":
		return "https://api.openai.com/v1"
	case Anthropic:
		return "https://api.anthropic.com/v1"
	case Gemini:
		return "https://generativelanguage.googleapis.com/v1beta/openai"
	case OpenRouter:
		return "https://openrouter.ai/api/v1"
	case Ollama:
		return "http://localhost:11434/v1"
	default:
		return ""
	}
}

// KeyVariable returns the environment variable that usually holds p's key.
func (p Provider) KeyVariable() string {
	if p == Azure {
		return "AZURE_OPENAI_API_KEY"
	}
	return strings.ToUpper(string(cmp.Or(p, OpenAI))) + "_API_KEY"
}
