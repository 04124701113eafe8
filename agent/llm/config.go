package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"strings"
	"unicode"

	"agentsolve/internal/setting"
)

// Config says which model to call and how. Only Model is required.
type Config struct {
	Model    string   // the model's name; for Azure, the deployment's
	Provider Provider // "" means OpenAI
	// BaseURL is a compatible server's address, usually ending in /v1, or the
	// Azure resource's endpoint. "" means the provider's own.
	BaseURL string
	APIKey  string // a compatible server may need none
	// KeyIsToken says that APIKey is a Microsoft Entra token, for Azure only.
	KeyIsToken bool
	// APIVersion is for Azure only; "" means one that supports tools. With "v1",
	// or an endpoint that ends in /openai/v1, the API without versions is used.
	APIVersion string
	// Organization and Project say whom OpenAI is to bill.
	Organization, Project string
	// Headers are added to each request. Their values are kept secret, like the key.
	Headers http.Header

	Temperature *float64 // nil leaves it to the server
	TopP        *float64 // likewise
	Seed        *int64   // likewise
	MaxTokens   int      // limit on a reply's length; 0 leaves it to the server
	// ReasoningEffort is a word that the model knows, such as "low" or "high".
	ReasoningEffort string
	// ExtraBody is a JSON object to merge into each request, object by object.
	// A null in it removes a field.
	ExtraBody string
	// NoStream asks for each reply in one piece.
	NoStream bool

	// KeySetting and AddressSetting say where the user sets APIKey and BaseURL,
	// for the cure in an error. "" means the provider's usual variables, if it has any.
	KeySetting, AddressSetting string

	// Notice, if set, is given one-line warnings and news of retries.
	// Concurrent calls of the client may call it concurrently.
	Notice func(string)
	// Progress, if set, is told as a streamed reply grows, likewise concurrently.
	Progress func(Progress)
	// Wait, if set, is called before each request, retries included, so that
	// it can keep to a rate limit. Its error ends the call.
	Wait func(context.Context) error
}

// Progress says how much of a streamed reply has come.
type Progress struct {
	// Reasoning and Reply count characters. Tool calls are part of the reply.
	Reasoning, Reply int
	// Done is true in a stream's last report, whether it finished or broke.
	Done bool
}

func (c Config) validate() error {
	if _, err := ParseProvider(string(cmp.Or(c.Provider, OpenAI))); err != nil {
		return err
	}
	switch {
	case strings.TrimSpace(c.Model) == "":
		return setting.Mends(setting.Model, errors.New("no model is named"))
	case strings.ContainsFunc(c.APIKey, unicode.IsControl):
		return fmt.Errorf("%s holds a line break or another control character: copy the key again", c.keySetting())
	case c.Temperature != nil && (*c.Temperature < 0 || math.IsNaN(*c.Temperature) || math.IsInf(*c.Temperature, 0)):
		return fmt.Errorf("the temperature is %v: use a number from 0 up, usually at most 2", *c.Temperature)
	case c.TopP != nil && (*c.TopP < 0 || *c.TopP > 1 || math.IsNaN(*c.TopP)):
		return fmt.Errorf("top_p is %v: use a number from 0 to 1", *c.TopP)
	case c.MaxTokens < 0:
		return fmt.Errorf("the token limit is %d: use a positive number, or 0 for none", c.MaxTokens)
	}
	return nil
}

func (c Config) keySetting() string { return cmp.Or(c.KeySetting, c.Provider.KeyVariable()) }

func (c Config) addressSetting() string {
	if c.Provider == Azure {
		return cmp.Or(c.AddressSetting, "AZURE_OPENAI_ENDPOINT")
	}
	return cmp.Or(c.AddressSetting, "the base URL")
}

// ParseExtraBody checks a value for [Config.ExtraBody]. It returns it with
// sorted keys and no spaces, so that equal objects are equal strings, and
// returns "" for an empty object.
func ParseExtraBody(text string) (string, error) {
	fields, err := extraFields(text)
	if len(fields) == 0 {
		return "", err
	}
	return encode(fields), nil
}

func extraFields(text string) (fields object, err error) {
	if text == "" {
		return object{}, nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber() // a float64 would round a large whole number
	if decoder.Decode(&fields) != nil || fields == nil || !errors.Is(decoder.Decode(new(any)), io.EOF) {
		return nil, errors.New(`the extra body must be one JSON object, such as {"top_k": 20}`)
	}
	for _, name := range []string{"model", "messages", "input", "tools"} {
		if _, set := fields[name]; set {
			return nil, fmt.Errorf("the extra body can't set %q, which the client fills in", name)
		}
	}
	return fields, nil
}

// ParseHeader splits a line of the form "Name: value". Its errors quote none of
// the line, which may hold a secret.
func ParseHeader(line string) (name, value string, err error) {
	name, value, found := strings.Cut(line, ":")
	if !found {
		return "", "", errors.New("write a header as 'Name: value'")
	}
	name, value = http.CanonicalHeaderKey(strings.TrimSpace(name)), strings.TrimSpace(value)
	return name, value, checkHeader(name, value)
}

func checkHeader(name, value string) error {
	unfit := func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r) }
	if name == "" || strings.ContainsFunc(name, unfit) {
		return errors.New("a header's name is made of letters, digits and hyphens")
	}
	if strings.ContainsFunc(value, unicode.IsControl) {
		return fmt.Errorf("the header %s holds a line break or another control character", name)
	}
	return nil
}
