// Package form is the part of a game file that is data: how a board is written,
// what shape an answer has, and how both are drawn. It reads boards by that description.
package form

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Version is the newest format of a game file that this release reads, and the one that it writes.
const Version = 1

// A Form is the YAML header of a game file. docs/learn.md describes its keys.
type Form struct {
	FormatVersion int       `yaml:"format_version"`
	Name          string    `yaml:"name"`
	Summary       string    `yaml:"summary,omitempty"`
	Several       bool      `yaml:"several,omitempty"` // a board may have more than one answer
	Grid          Grid      `yaml:"grid"`
	Sections      []Section `yaml:"sections,omitempty"`
	Answer        Answer    `yaml:"answer"`
}

// A Grid describes the rows of tokens that every board starts with.
type Grid struct {
	Tokens Pattern `yaml:"tokens"`
	About  string  `yaml:"about,omitempty"` // the tokens in words, for error messages
	Square bool    `yaml:"square,omitempty"`
	Draw   Looks   `yaml:"draw,omitempty"`
}

// A Section describes the lines that follow a label, such as "regions:".
type Section struct {
	Label    string    `yaml:"label"`
	Tokens   Pattern   `yaml:"tokens"`
	About    string    `yaml:"about,omitempty"`
	Lines    Size      `yaml:"lines,omitempty"` // "": any number
	Width    Size      `yaml:"width,omitempty"` // tokens on each line; "": any number
	Optional bool      `yaml:"optional,omitempty"`
	Draw     Placement `yaml:"draw,omitempty"`
}

// An Answer describes the grid of integers that solves a board.
type Answer struct {
	Meaning string `yaml:"meaning"`
	Rows    Size   `yaml:"rows,omitempty"` // "": as the board
	Cols    Size   `yaml:"cols,omitempty"`
	Min     Size   `yaml:"min"`
	Max     Size   `yaml:"max"`
	Draw    Looks  `yaml:"draw,omitempty"`
}

// Parse reads a header. One that states no format_version or name is for the caller to refuse.
func Parse(text string) (*Form, error) {
	// A later version may have keys that this one would refuse, so it is read first.
	var stated struct {
		Version int `yaml:"format_version"`
	}
	if yaml.Unmarshal([]byte(text), &stated) == nil && stated.Version > Version {
		return nil, fmt.Errorf("the format version is %d, and this release reads up to %d; upgrade agentsolve", stated.Version, Version)
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	f := new(Form)
	if err := decoder.Decode(f); errors.Is(err, io.EOF) {
		return nil, errors.New("the header is empty")
	} else if err != nil {
		return nil, explainYAML(err)
	}
	return f, f.validate()
}

// explainYAML rewords the decoder's errors without Go's type names.
func explainYAML(err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = several.Errors[0]
	}
	message = regexp.MustCompile(`field (\S+) not found in type .*`).ReplaceAllString(message, `unknown key "$1"`)
	message = regexp.MustCompile(`cannot unmarshal .*`).ReplaceAllString(message, "this is the wrong kind of value for its place")
	return errors.New(plain.Line(message))
}

func (f *Form) validate() error {
	switch {
	case f.Grid.Tokens.whole == nil:
		return errors.New(`"grid" needs "tokens": a regular expression that each token of the grid matches`)
	case strings.TrimSpace(f.Answer.Meaning) == "":
		return errors.New(`"answer" needs "meaning": what its integers stand for`)
	case f.Answer.Min == "" || f.Answer.Max == "":
		return errors.New(`"answer" needs "min" and "max": the range of its integers`)
	}
	f.Summary = plain.Line(f.Summary)
	for i := range f.Sections {
		s := &f.Sections[i]
		s.Label = strings.ToLower(strings.TrimSuffix(plain.Line(s.Label), ":"))
		switch label, _, isLabel := cutLabel(s.Label + ":"); {
		case !isLabel || label != s.Label:
			return fmt.Errorf("the section %d needs a label, of letters and perhaps digits and spaces", i+1)
		case s.Tokens.whole == nil:
			return fmt.Errorf(`the section %q needs "tokens": a regular expression that each of its tokens matches`, s.Label)
		case f.section(s.Label) != s:
			return fmt.Errorf("two sections have the label %q", s.Label)
		}
	}
	return nil
}

// section returns the section with the label, or nil.
func (f *Form) section(label string) *Section {
	if i := slices.IndexFunc(f.Sections, func(s Section) bool { return s.Label == label }); i >= 0 {
		return &f.Sections[i]
	}
	return nil
}

// ValidateName reports whether the name can be a game's.
func ValidateName(name string) error {
	return puzzle.Definition{Game: puzzle.Game(name), New: func() puzzle.Puzzle { return &Board{form: &Form{Name: name}} }}.Validate()
}

// YAML returns the header's text, which Parse reads back.
func (f *Form) YAML() string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(f) // Every field has a YAML form, and a Builder takes all writes.
	return text.String()
}

// answerForm returns the shape and range of the answer to a board of this size.
func (f *Form) answerForm(rows, cols int) puzzle.Form {
	a := f.Answer
	return puzzle.Form{
		Rows: cmp.Or(a.Rows, "rows").of(rows, cols), Cols: cmp.Or(a.Cols, "cols").of(rows, cols),
		Min: a.Min.of(rows, cols), Max: a.Max.of(rows, cols),
	}
}

// A Pattern is a regular expression that a whole token must match.
type Pattern struct {
	source string
	whole  *regexp.Regexp
}

// Matches reports whether the whole token matches.
func (p Pattern) Matches(token string) bool { return p.whole.MatchString(token) }

// UnmarshalYAML compiles the expression.
func (p *Pattern) UnmarshalYAML(node *yaml.Node) (err error) {
	p.source = node.Value
	if _, err = regexp.Compile(p.source); err == nil {
		p.whole, err = regexp.Compile(`^(?:` + p.source + `)$`)
	}
	if err != nil || node.Kind != yaml.ScalarNode || p.source == "" {
		return fmt.Errorf(`line %d: %s is not a regular expression; write one in single quotes, such as '\.|\d+'`, node.Line, quote(p.source))
	}
	return nil
}

// MarshalYAML writes the expression in single quotes, inside which a backslash is plain.
func (p Pattern) MarshalYAML() (any, error) { return p.node(), nil }

func (p Pattern) node() *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.SingleQuotedStyle, Value: p.source}
}

// quote shows a piece of the user's input in a message.
func quote(s string) string {
	const enoughToRecognise = 30
	return `"` + plain.Clip(plain.Line(s), enoughToRecognise) + `"`
}
