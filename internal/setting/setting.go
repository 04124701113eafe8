// Package setting lets an error say which setting would mend it, without naming a
// flag or a field. Each front end turns that into its own words:
//
//	err := setting.Mends(setting.Lengths, errors.New("the word lengths are missing"))
//	setting.Of(err) // Lengths, for which the command line adds ", or use --lengths"
package setting

import (
	"errors"
	"strings"
)

// A Name stands for something that a user can set.
type Name string

// The settings.
const (
	Lengths    Name = "lengths"     // Wend's word lengths
	ExtraWords Name = "extra_words" // more words for Wend
	Clues      Name = "clues"       // typed clues, in place of a picture
	Words      Name = "words"       // Crossclimb's five words
	Game       Name = "game"        // the game that an input is expected to hold
	Model      Name = "model"
	Timeout    Name = "timeout"
	Engine     Name = "engine"
	Several    Name = "several"    // in learning: accept rules that allow several answers
	ModelName  Name = "model_name" // a model is named, and the service has none of that name
	Protocol   Name = "protocol"
	MaxTokens  Name = "max_tokens"
)

// A Carrier is an error that knows which setting would mend it.
type Carrier interface {
	error
	Setting() string
}

// Mends returns err, with the same message, marked as mendable by the setting.
func Mends(name Name, err error) error { return marked{err, name} }

type marked struct {
	error
	name Name
}

func (m marked) Unwrap() error   { return m.error }
func (m marked) Setting() string { return string(m.name) }

// Of returns the setting that would mend err, or "".
func Of(err error) Name {
	if carrier, ok := errors.AsType[Carrier](err); ok {
		return Name(carrier.Setting())
	}
	return ""
}

// WithCure returns err's message, with a front end's cure after the part that a setting would mend.
func WithCure(err error, cures map[Name]string) string {
	mendable, ok := errors.AsType[Carrier](err)
	if !ok {
		return err.Error()
	}
	return strings.Replace(err.Error(), mendable.Error(), mendable.Error()+cures[Of(mendable)], 1)
}
