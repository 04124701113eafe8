package evals

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"agentsolve/agent/llm"
	"agentsolve/internal/textfile"
)

// withRequestKeys adds to a model entry's keys those that shape its requests.
func (p *suiteParser) withRequestKeys(m *Model, keys map[string]setter) map[string]setter {
	maps.Copy(keys, map[string]setter{
		"temperature":      optional(&m.Temperature, math.Inf(1)),
		"top_p":            optional(&m.TopP, 1),
		"seed":             parsed(&m.Seed, parseSeed),
		"reasoning_effort": text(&m.ReasoningEffort),
		"system":           parsed(&m.System, p.loadSystem),
		"extra_body":       extraBody(&m.ExtraBody),
		"headers":          headers(&m.Headers),
	})
	return keys
}

// optional is like number, for a value that may be unset.
func optional(target **float64, most float64) setter {
	return func(node *yaml.Node) error {
		*target = new(float64)
		return number(*target, most)(node)
	}
}

func parseSeed(text string) (*int64, error) {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("give a whole number, not %q", text)
	}
	return &seed, nil
}

// loadSystem takes a file's name, or else the text itself. One word with an
// extension is always a file's name, so that a slip in it is not sent as text.
func (p *suiteParser) loadSystem(value string) (string, error) {
	path := beside(p.dir, value)
	if info, err := os.Stat(path); (err == nil && !info.IsDir()) || (len(strings.Fields(value)) == 1 && len(filepath.Ext(value)) > 1) {
		return textfile.Read(path)
	}
	return strings.TrimSpace(value), nil
}

// extraBody reads a mapping, or a JSON object in a string.
func extraBody(target *string) setter {
	return func(node *yaml.Node) (err error) {
		body := []byte(node.Value)
		if node.Kind != yaml.ScalarNode {
			var value any
			if err := node.Decode(&value); err != nil {
				return syntaxError(err)
			}
			if body, err = json.Marshal(value); err != nil {
				return errors.New("give what JSON can hold: text for keys, and finite numbers")
			}
		}
		*target, err = llm.ParseExtraBody(string(body))
		return err
	}
}

// headers reads a mapping of names to values, or lines of the form "Name: value".
// Its errors quote no value.
func headers(target *string) setter {
	return func(node *yaml.Node) error {
		var lines []string
		var named map[string]string
		if node.Decode(&lines) != nil && node.Decode(&named) != nil {
			return errors.New(`give each header's name and value, as in {X-Team: "${TEAM}"}`)
		}
		for name, value := range named {
			lines = append(lines, name+": "+value)
		}
		for i, line := range lines {
			name, value, err := llm.ParseHeader(line)
			if err != nil {
				return err
			}
			lines[i] = name + ": " + value
		}
		slices.Sort(lines)
		*target = strings.Join(lines, "\n")
		return nil
	}
}

// shape adds to a service's settings those of the model's entry.
func (m Model) shape(config *llm.Config) error {
	config.Model, config.Temperature, config.MaxTokens = m.Name, m.Temperature, m.MaxTokens
	config.TopP, config.Seed, config.ReasoningEffort, config.ExtraBody = m.TopP, m.Seed, m.ReasoningEffort, m.ExtraBody
	if config.Headers != nil { // Options.Service has filled in the variables
		return nil
	}
	config.Headers = http.Header{}
	for line := range strings.Lines(m.Headers) {
		name, value, err := llm.ParseHeader(line)
		if err != nil {
			return err
		}
		if strings.Contains(value, "${") {
			return fmt.Errorf("the header %s names a variable, so Options.Service must supply it", name)
		}
		config.Headers.Set(name, value)
	}
	return nil
}

// requestSettings returns those that are set, as results may show them: a header by
// its name alone, and texts, which could hold a secret too, by their fingerprints.
func (m Model) requestSettings() map[string]any {
	var names []string
	for line := range strings.Lines(m.Headers) {
		name, _, _ := strings.Cut(line, ":")
		names = append(names, name)
	}
	s := map[string]any{"top_p": m.TopP, "seed": m.Seed, "reasoning_effort": m.ReasoningEffort, "headers": strings.Join(names, ", ")}
	for key, text := range map[string]string{"extra_body": m.ExtraBody, "system": m.System} {
		if text != "" {
			s[key] = fingerprint(text)
		}
	}
	maps.DeleteFunc(s, func(_ string, value any) bool { return reflect.ValueOf(value).IsZero() })
	return s
}

// withRequest extends an entrant's digest by the request's settings. With none set
// it stays as it is, so that results from before these settings are still reused.
// Headers count as written, so a new value in a variable keeps the results, as a
// new key does.
func (m Model) withRequest(setup string) string {
	if len(m.requestSettings()) == 0 {
		return setup
	}
	return digest(setup, m.TopP, m.Seed, m.ReasoningEffort, m.ExtraBody, m.System, m.Headers)
}
