package web

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A query is a request's parameters. None of them can name a file, an address or a key.
type query struct {
	agentsolve.Options
	agent, stream bool
	all           bool
	level, moves  int
	size          int
	seed          uint64
	difficulty    string
}

// readingParameters are taken by every endpoint that reads an input.
const readingParameters = "game lengths extra_words"

// setters returns a function for each parameter, which takes one of its values.
func (q *query) setters() map[string]func(string) error {
	return map[string]func(string) error{
		"game":        func(v string) error { q.Game = puzzle.Game(strings.ToLower(strings.TrimSpace(v))); return nil },
		"lengths":     func(v string) error { return appendLengths(&q.Lengths, v) },
		"extra_words": func(v string) error { q.ExtraWords = append(q.ExtraWords, listOf(strings.ToUpper(v))...); return nil },
		"engine":      func(v string) error { q.Engine = solvers.Engine(v); return nil },
		"timeout":     func(v string) error { return setDuration(&q.Timeout, v) },
		"wrong":       func(v string) error { q.WrongGuesses = append(q.WrongGuesses, v); return nil },
		"word":        func(v string) error { q.Words = append(q.Words, v); return nil },
		"ends_clue":   func(v string) error { q.EndsClue = v; return nil },
		"no_fallback": switchFor(&q.NoFallback),
		"agent":       switchFor(&q.agent),
		"stream":      switchFor(&q.stream),
		"all":         switchFor(&q.all),
		"level":       numberFor(&q.level, 3),
		"moves":       numberFor(&q.moves, 1000),
		"size":        numberFor(&q.size, 100),
		"difficulty":  func(v string) error { q.difficulty = v; return nil },
		"seed": func(v string) (err error) {
			if q.seed, err = strconv.ParseUint(v, 10, 64); err != nil {
				return errors.New("give a whole number from 0 up")
			}
			return nil
		},
	}
}

// query reads the call's parameters, and refuses any whose name is not in the list.
// As in a flag's name, a dash may stand for an underscore.
func (s *Server) query(c *call, list string) (*query, error) {
	values, err := url.ParseQuery(c.r.URL.RawQuery)
	if err != nil {
		return nil, failf(agentsolve.KindUsage, "the parameters can't be read (%v); encode them as in a form", err)
	}
	delete(values, "token")
	q := &query{Options: s.config.Options}
	q.Timeout, q.ExtraWords = 0, slices.Clip(q.ExtraWords)
	allowed, setters := strings.Fields(list), q.setters()
	for _, given := range slices.Sorted(maps.Keys(values)) {
		name := strings.ReplaceAll(given, "-", "_")
		if !slices.Contains(allowed, name) {
			return nil, errUnknownParameter(name, allowed)
		}
		for _, value := range values[given] {
			if err := setters[name](value); err != nil {
				return nil, failf(agentsolve.KindUsage, "the parameter %s can't be %q; %v", name, plain.Clip(value, 40), err)
			}
		}
	}
	return q, q.Validate()
}

// withoutModel returns the options for work that is done here, within the server's limit.
func (q *query) withoutModel() agentsolve.Options {
	o := q.Options
	o.Agent, o.Timeout = agent.Options{}, min(cmp.Or(q.Timeout, workTime), workTime)
	return o
}

func errUnknownParameter(name string, allowed []string) error {
	if slices.Contains([]string{"model", "base_url", "provider", "api_key", "header", "prompt", "system"}, name) {
		return failf(agentsolve.KindUsage, "a request can't set %s; give that to the server when it starts, and ask for its model with agent=true", name)
	}
	return failf(agentsolve.KindUsage, "unknown parameter %q; %s", plain.Clip(name, 40), plain.Suggest(name, allowed))
}

func listOf(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func appendLengths(lengths *[]int, text string) error {
	for _, word := range listOf(text) {
		length, err := strconv.Atoi(word)
		if err != nil || length < 1 {
			return errors.New("give whole numbers above 0, such as 3,4,5")
		}
		*lengths = append(*lengths, length)
	}
	return nil
}

func setDuration(target *time.Duration, text string) (err error) {
	if *target, err = time.ParseDuration(text); err != nil || *target <= 0 {
		return errors.New("give a time above zero with its unit, such as 5s")
	}
	return nil
}

// switchFor takes a parameter with no value as true.
func switchFor(target *bool) func(string) error {
	return func(text string) (err error) {
		if *target, err = strconv.ParseBool(text); text == "" {
			*target = true
		} else if err != nil {
			return errors.New("give true or false")
		}
		return nil
	}
}

func numberFor(target *int, most int) func(string) error {
	return func(text string) (err error) {
		if *target, err = strconv.Atoi(text); err != nil || *target < 1 || *target > most {
			return fmt.Errorf("give a whole number from 1 to %d", most)
		}
		return nil
	}
}
