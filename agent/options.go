package agent

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/prompts"
	"agentsolve/solvers"
	"agentsolve/tools"
)

// The budgets that a zero in [Options] stands for.
const (
	DefaultMaxSteps   = 6
	DefaultTimeout    = 5 * time.Minute
	DefaultRunTimeout = 10 * time.Second
)

// A Protocol is the way in which a model asks for a tool.
type Protocol string

// The protocols.
const (
	Tools Protocol = "tools" // the service's native tool calls
	ReAct Protocol = "react" // "Action:" and "Action Input:" in plain text
)

// ParseProtocol returns the protocol with the given name.
func ParseProtocol(name string) (Protocol, error) {
	if protocol := Protocol(name); protocol == Tools || protocol == ReAct {
		return protocol, nil
	}
	return "", fmt.Errorf("unknown protocol %q: use %s or %s", name, Tools, ReAct)
}

// Options configure a run. Only Model is required.
type Options struct {
	// Model is usually an *llm.Client, which removes <think> blocks from replies
	// and sorts the service's errors into kinds that the loop can act on.
	Model    llms.Model
	Protocol Protocol        // "": Tools
	Prompt   *prompts.Prompt // nil: the built-in prompts.Default
	// System is added to the end of the system message.
	System string
	// Picture, a PNG, JPEG, WebP or GIF file's bytes, is shown to the model in place
	// of the board's text, and programs then get only the board's size. The answer is
	// checked against the board as ever. It is for the grid games only.
	Picture []byte

	MaxSteps   int           // replies from the model
	Timeout    time.Duration // for the whole run, but not its fallback
	RunTimeout time.Duration // for one program

	// Tools are offered to the model beside the game's own, under every prompt, and
	// their calls show in the transcript and the counts like any other. A result
	// of theirs that claims to have Solved the puzzle counts only if its Answer
	// passes the board's check.
	Tools []tools.Tool

	// Fallback solves a grid game when the model does not. "" means none.
	Fallback solvers.Engine
	// OnEvent is told of each event as it happens, on the caller's goroutine.
	OnEvent func(Event)
}

// complete checks the options and fills in their defaults.
func (o *Options) complete() (err error) {
	if o.Model == nil {
		return errors.New("the agent has no model")
	}
	if o.MaxSteps < 0 || o.Timeout < 0 || o.RunTimeout < 0 {
		return errors.New("the agent's budgets can't be negative")
	}
	if o.Picture != nil && !slices.Contains([]string{"image/png", "image/jpeg", "image/webp", "image/gif"}, http.DetectContentType(o.Picture)) {
		return errors.New("the picture for the model must be a PNG, JPEG, WebP or GIF")
	}
	for _, tool := range o.Tools {
		if tool.Name == "" || tool.Argument == "" || tool.Call == nil {
			return fmt.Errorf("the tool %q needs a Name, an Argument and a Call", tool.Name)
		}
	}
	o.MaxSteps = cmp.Or(o.MaxSteps, DefaultMaxSteps)
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.RunTimeout = cmp.Or(o.RunTimeout, DefaultRunTimeout)
	if o.Protocol, err = ParseProtocol(string(cmp.Or(o.Protocol, Tools))); err != nil {
		return err
	}
	if o.Prompt == nil {
		o.Prompt, err = prompts.Builtin(prompts.Default)
	}
	return err
}
