package evals

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"agentsolve/internal/plain"
)

// A setter reads one YAML value into its place.
type setter func(*yaml.Node) error

// A lineError is a fault at a line of a suite.
type lineError struct {
	line int
	error
}

func (e lineError) Unwrap() error { return e.error }

// apply runs a setter, and gives its error a line and a key if it has none yet.
func (set setter) apply(key string, node *yaml.Node) error {
	line := node.Line
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	err := set(node)
	if _, placed := errors.AsType[lineError](err); placed || err == nil {
		return err
	}
	return lineError{line, fmt.Errorf("%s: %w", key, err)}
}

// syntaxError takes the line out of the YAML library's message.
func syntaxError(err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = several.Errors[0]
	}
	place, rest, _ := strings.Cut(message, ": ")
	line, notNumber := strconv.Atoi(strings.TrimPrefix(place, "line "))
	if notNumber != nil {
		line, rest = 1, message
	}
	return lineError{line, fmt.Errorf("this is not valid YAML: %s", rest)}
}

// mapping reads a mapping that has only the given keys.
func mapping(fields map[string]setter) setter {
	return func(node *yaml.Node) error {
		known := slices.Sorted(maps.Keys(fields))
		if node.Kind != yaml.MappingNode {
			return fmt.Errorf("write a mapping, with keys such as %s", plain.List(known, "and"))
		}
		var values map[string]yaml.Node // Decode follows merge keys and refuses repeats
		if err := node.Decode(&values); err != nil {
			return syntaxError(err)
		}
		inOrder := slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(values))), func(a, b string) int {
			return values[a].Line - values[b].Line
		})
		for _, key := range inOrder {
			set, ok := fields[key]
			if !ok {
				return lineError{keyLine(node, key), unknownKey(key, known)}
			}
			if err := set.apply(key, new(values[key])); err != nil {
				return err
			}
		}
		return nil
	}
}

// unknownKey sends whoever would write a secret into a suite to the environment.
func unknownKey(key string, known []string) error {
	if plain.Nearest(key, []string{"api_key", "key", "token"}) != "" && slices.Contains(known, "api_key_env") {
		return fmt.Errorf("unknown key %q; keep the key in an environment variable, and name that in api_key_env", key)
	}
	return fmt.Errorf("unknown key %q; %s", key, plain.Suggest(key, known))
}

func keyLine(mapping *yaml.Node, key string) int {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[0].Line
		}
	}
	return mapping.Line
}

// each reads a list, or one value as a list of one.
func each(key string, set setter) setter {
	return func(node *yaml.Node) error {
		if node.Kind != yaml.SequenceNode {
			return set(node)
		}
		if len(node.Content) == 0 {
			return errors.New("the list is empty")
		}
		for _, item := range node.Content {
			if err := set.apply(key, item); err != nil {
				return err
			}
		}
		return nil
	}
}

// parsed reads a piece of text through a parser.
func parsed[T any](target *T, parse func(string) (T, error)) setter {
	return func(node *yaml.Node) (err error) {
		if node.Kind != yaml.ScalarNode || node.Tag == "!!null" || strings.TrimSpace(node.Value) == "" {
			return errors.New("give one value")
		}
		*target, err = parse(node.Value)
		return err
	}
}

func text[T ~string](target *T) setter {
	return parsed(target, func(value string) (T, error) { return T(value), nil })
}

func whole[T int | uint64](target *T, least, most T) setter {
	return parsed(target, func(value string) (T, error) {
		number, err := strconv.ParseUint(value, 10, 64)
		if err != nil || number < uint64(least) || number > uint64(most) {
			return 0, fmt.Errorf("give a whole number from %d to %d, not %q", least, most, value)
		}
		return T(number), nil
	})
}

// number reads a number from 0 to most, which may be infinite.
func number(target *float64, most float64) setter {
	return parsed(target, func(value string) (float64, error) {
		n, err := strconv.ParseFloat(value, 64)
		switch {
		case err == nil && n >= 0 && n <= most && !math.IsInf(n, 0):
			return n, nil
		case math.IsInf(most, 0):
			return 0, fmt.Errorf("give a number from 0 up, not %q", value)
		}
		return 0, fmt.Errorf("give a number from 0 to %v, not %q", most, value)
	})
}

func duration(target *time.Duration) setter {
	return parsed(target, func(value string) (time.Duration, error) {
		d, err := time.ParseDuration(value)
		if err != nil || d <= 0 {
			return 0, fmt.Errorf("give a time above zero with its unit, such as 30s or 5m, not %q", value)
		}
		return d, nil
	})
}

func boolean(target *bool) setter {
	return func(node *yaml.Node) error {
		if node.Decode(target) != nil {
			return errors.New("give true or false")
		}
		return nil
	}
}
