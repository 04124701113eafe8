package evals

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/games"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

const (
	suiteFormatVersion = 1
	// These limits catch a slip of the keyboard before it fills the memory.
	maxCount  = 1_000_000
	maxRepeat = 100_000
	// defaultCount is enough cases for a first look.
	defaultCount = 10
)

// A suiteParser turns one YAML file into a Suite.
type suiteParser struct {
	path    string // for messages
	dir     string // what the suite's paths are relative to
	builtin bool
	suite   Suite
}

func (p *suiteParser) parse(data []byte) (*Suite, error) {
	p.suite = Suite{Name: strings.TrimSuffix(filepath.Base(p.path), filepath.Ext(p.path)), Repeat: 1}
	err := p.document(data)
	if fault, ok := errors.AsType[lineError](err); ok {
		return nil, fmt.Errorf("%s:%d: %w", p.path, fault.line, fault.error)
	}
	if len(p.suite.sources) == 0 {
		return nil, fmt.Errorf("%s:1: the suite has no cases; add, for example, cases: [{generate: {game: queens}}]", p.path)
	}
	if p.suite.Task == TaskLearn && p.suite.Prompts != nil {
		return nil, fmt.Errorf("%s: learning has prompts of its own; remove prompts", p.path)
	}
	if len(p.suite.Prompts) == 0 {
		prompt, err := prompts.Builtin(prompts.Default)
		if err != nil {
			return nil, err
		}
		p.suite.Prompts = []*prompts.Prompt{prompt}
	}
	return &p.suite, nil
}

// document reads the file's one document. Every error is a lineError.
func (p *suiteParser) document(data []byte) error {
	var first, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return syntaxError(err)
	}
	// The version comes first, since a later one may have keys that we don't know.
	var header struct {
		Version int `yaml:"format_version"`
	}
	root, s := first.Content[0], &p.suite
	if root.Decode(&header) == nil && header.Version > suiteFormatVersion {
		return lineError{keyLine(root, "format_version"), fmt.Errorf(
			"the suite has format version %d, and this program reads up to %d; update agentsolve", header.Version, suiteFormatVersion)}
	}
	err := mapping(map[string]setter{
		"format_version": whole(new(int), 1, suiteFormatVersion),
		"name":           text(&s.Name),
		"task":           parsed(&s.Task, parseTask),
		"models":         each("models", p.model),
		"prompts":        each("prompts", p.prompt),
		"cases":          each("cases", p.source),
		"input":          parsed(&s.Input, parseInput),
		"repeat":         whole(&s.Repeat, 1, maxRepeat),
		"threshold":      number(&s.Threshold, 1),
		"max_steps":      whole(&s.MaxSteps, 1, math.MaxInt32),
		"timeout":        duration(&s.Timeout),
		"run_timeout":    duration(&s.RunTimeout),
	}).apply("the suite", root)
	if err == nil && decoder.Decode(&second) == nil && second.Content[0].Tag != "!!null" {
		return lineError{second.Line, errors.New("a second document starts here; keep one suite in a file")}
	}
	return err
}

func (p *suiteParser) model(node *yaml.Node) error {
	var m Model
	read := text(&m.Name)
	if node.Kind == yaml.MappingNode {
		read = mapping(p.withRequestKeys(&m, map[string]setter{
			"name":        text(&m.Name),
			"label":       text(&m.Label),
			"provider":    parsed(&m.Provider, llm.ParseProvider),
			"base_url":    parsed(&m.BaseURL, parseAddress),
			"api_key_env": parsed(&m.KeyEnv, parseVariable),
			"input":       parsed(&m.Input, parseInput),
			"protocol":    parsed(&m.Protocol, agent.ParseProtocol),
			"max_tokens":  whole(&m.MaxTokens, 1, math.MaxInt32),
			"price": func(node *yaml.Node) (err error) {
				m.Price, err = readPrice(node)
				return err
			},
		}))
	}
	if err := read(node); err != nil {
		return err
	}
	if m.Name == "" {
		return errors.New("the model has no name")
	}
	p.suite.Models = append(p.suite.Models, m)
	return p.suite.checkNames()
}

// parseAddress doesn't quote a bad address, which may hold a password.
func parseAddress(text string) (string, error) {
	if address, err := url.Parse(text); err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return "", errors.New("give a URL that starts with http:// or https://")
	}
	return text, nil
}

// parseVariable doesn't quote a bad name, which may well be the key itself.
func parseVariable(name string) (string, error) {
	if !regexp.MustCompile(`^[A-Z_][A-Z0-9_]*$`).MatchString(name) {
		return "", errors.New("give the name of an environment variable, in capitals, such as MY_API_KEY")
	}
	return name, nil
}

func readPrice(node *yaml.Node) (*Price, error) {
	price := Price{Input: -1, Output: -1}
	err := mapping(map[string]setter{
		"input": number(&price.Input, math.MaxInt32), "output": number(&price.Output, math.MaxInt32),
		"cached": optional(&price.Cached, math.MaxInt32), "reasoning": optional(&price.Reasoning, math.MaxInt32),
	})(node)
	if err == nil && min(price.Input, price.Output) < 0 {
		err = errors.New("give both input and output, in dollars for a million tokens")
	}
	return &price, err
}

func (p *suiteParser) prompt(node *yaml.Node) error {
	var prompt *prompts.Prompt
	if err := parsed(&prompt, p.loadPrompt)(node); err != nil {
		return err
	}
	p.suite.Prompts = append(p.suite.Prompts, prompt)
	return p.suite.checkNames()
}

// loadPrompt takes a built-in prompt's name, or else a file's.
func (p *suiteParser) loadPrompt(name string) (*prompts.Prompt, error) {
	path := beside(p.dir, name)
	_, missing := os.Stat(path)
	if slices.Contains(prompts.Names(), name) || (missing != nil && !strings.ContainsAny(name, `./\`)) {
		return prompts.Builtin(name)
	}
	return prompts.Load(path)
}

func (p *suiteParser) source(node *yaml.Node) error {
	s := source{origin: fmt.Sprintf("%s:%d", p.path, node.Line), dir: p.dir, builtin: p.builtin, count: defaultCount, seed: 1}
	err := mapping(map[string]setter{
		"file":       text(&s.pattern),
		"game":       text(&s.gameName),
		"rules":      text(&s.rules),
		"learn_from": whole(&s.learnFrom, 1, maxCount),
		"limit":      whole(&s.limit, 1, maxCount),
		"skip_bad":   boolean(&s.skipBad),
		"generate":   func(node *yaml.Node) error { return readGenerate(node, &s) },
	})(node)
	switch {
	case err != nil:
		return err
	case (s.pattern == "" && s.gameName == "") == (s.game == ""):
		return errors.New("give either generate or file in each entry, or game for a game file's own boards")
	case s.rules != "" && (s.gameName != "" || s.pattern == ""):
		return errors.New("rules goes with a file of boards, in place of game")
	case s.game != "" && (s.limit > 0 || s.skipBad):
		return errors.New("limit and skip_bad go with file; generate has count")
	}
	p.suite.sources = append(p.suite.sources, s)
	return nil
}

func readGenerate(node *yaml.Node, s *source) error {
	err := mapping(map[string]setter{
		"game":  parsed(&s.game, parseGenerated),
		"count": whole(&s.count, 1, maxCount),
		"seed":  whole(&s.seed, 0, math.MaxInt64),
		"difficulty": each("difficulty", func(node *yaml.Node) error {
			s.difficulties = append(s.difficulties, "")
			return parsed(&s.difficulties[len(s.difficulties)-1], hint.ParseDifficulty)(node)
		}),
		"size": each("size", func(node *yaml.Node) error {
			s.sizes = append(s.sizes, 0)
			return whole(&s.sizes[len(s.sizes)-1], 1, math.MaxInt8)(node)
		}),
	})(node)
	switch {
	case err != nil:
		return err
	case s.game == "":
		return errors.New("name the game")
	case !s.game.IsGrid():
		return fmt.Errorf("%s needs an author, so its cases must come from a file", s.game.Title())
	}
	return nil
}

func parseGenerated(name string) (puzzle.Game, error) {
	if _, bundled := games.Bundled(puzzle.Game(name)); bundled {
		return "", fmt.Errorf("%s has no generator; write {game: %[1]s} for its example boards, and add file for your own", name)
	}
	return puzzle.ParseGame(name)
}

// beside resolves a path that a suite in dir gives.
func beside(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
