package prompts

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Default names the built-in prompt of a suite, and of a Go caller, that chooses none.
const Default = "constraints"

// Recommended names the built-in prompt with which models do best. The solving
// commands use it unless another is chosen.
const Recommended = "cp"

// maxFileSize is some 16,000 tokens, more than a small model's whole context.
const maxFileSize = 64 << 10

//go:embed builtin games lp.txt
var files embed.FS

// Tools says which tools a prompt gives the model.
type Tools string

// The choices of tools. In the clue games, all but NoTools mean the word-list
// tools. The last two differ in the library that the prompt describes: a program
// may import either.
const (
	NoTools  Tools = "none"
	PlainGo  Tools = "go"
	GoWithLP Tools = "lp"
	GoWithCP Tools = "cp"
)

// A Prompt is a checked template. It is safe for concurrent use.
type Prompt struct {
	name, source string
	header
	body  string // the source, with its header turned into a comment
	named string // the values that its actions use, parted by spaces: a map would make the type incomparable
}

// Name returns a built-in's name, or a file's name without its extension.
func (p *Prompt) Name() string { return p.name }

// Source returns the whole file, which [Load] reads back as the same prompt.
func (p *Prompt) Source() string { return p.source }

// Description returns the line that the file gives about itself, if any.
func (p *Prompt) Description() string { return p.description }

// Tools returns the tools that the prompt gives the model.
func (p *Prompt) Tools() Tools { return p.tools }

// Names lists the built-in prompts, from the least help to the most.
func Names() []string { return []string{"direct", "code", Default, Recommended} }

// Builtin returns the built-in prompt with the given name.
func Builtin(name string) (*Prompt, error) {
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("there is no built-in prompt %q: %s", name, plain.Suggest(name, Names()))
	}
	source, err := files.ReadFile("builtin/" + name + ".tmpl")
	if err != nil {
		return nil, fmt.Errorf("reading the built-in prompt: %w", err)
	}
	return newPrompt(name, string(source))
}

// Load reads a prompt file and tries it on every game, so that a fault shows
// before any model is called. A fault's message starts with "PATH:LINE:".
func Load(path string) (*Prompt, error) {
	source, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("reading the prompt: %w", err)
	}
	prompt, err := newPrompt(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), source)
	if err == nil {
		err = prompt.tryEveryGame()
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return prompt, nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > maxFileSize:
		return "", fmt.Errorf("%s is over the limit of %d KB", path, maxFileSize>>10)
	case !utf8.Valid(data) || slices.Contains(data, 0):
		return "", fmt.Errorf("%s is not text: save it as UTF-8", path)
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n"), nil
}

// newPrompt parses source. Its errors start with a line number.
func newPrompt(name, source string) (*Prompt, error) {
	head, body, err := splitHeader(source)
	if err != nil {
		return nil, err
	}
	// Parsing with Go's own functions alone refuses the ones that langchaingo
	// adds. Among those is env, which could put an API key in the prompt.
	parsed, err := template.New("template").Parse(body)
	if err != nil {
		return nil, templateFault(err, `to write two braces as text, use {{"{{"}}`)
	}
	named, empty := map[string]bool{}, true
	for _, t := range parsed.Templates() {
		namedValues(t.Root, named)
		empty = empty && strings.TrimSpace(t.Root.String()) == ""
	}
	if empty {
		return nil, fmt.Errorf("%d: the prompt is empty", 1+strings.Count(strings.TrimRight(source, "\n"), "\n"))
	}
	return &Prompt{name: name, source: source, header: head, body: body, named: strings.Join(slices.Sorted(maps.Keys(named)), " ")}, nil
}

func (p *Prompt) tryEveryGame() error {
	for _, game := range puzzle.Games() {
		sample := parts{game: game, grid: game.IsGrid(), rules: "rules", puzzle: "puzzle", answer: "answer", hint: "hint", sandbox: "sandbox", lp: "lp", cp: "cp", limits: "limits"}
		if _, err := p.fill(sample); err != nil {
			return templateFault(err, "the values are "+valueNames)
		}
	}
	return nil
}

// templateFault rewords an error of text/template as "LINE: cause; advice".
func templateFault(err error, advice string) error {
	located := regexp.MustCompile(`(?s)template: template:(\d+)(?::\d+)?: (?:executing ".*?" )?(.*?)(?: started at template:(\d+))?$`)
	match := located.FindStringSubmatch(err.Error())
	if match == nil {
		return fmt.Errorf("1: %w", err)
	}
	plainer := strings.NewReplacer("map has no entry for key", "there is no value", "unexpected EOF", "an {{end}} is missing")
	line, cause := match[1], plainer.Replace(match[2])
	if match[3] != "" {
		line = match[3] // an unclosed action is best shown where it opens
	}
	return errors.New(line + ": " + plain.Line(cause) + "; " + advice)
}
