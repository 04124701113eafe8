package evals

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/evals/internal/results"
)

// settingsOf returns what results record of an entrant's set-up. Of the address
// it keeps only the host, since the rest may hold a password or a key.
func settingsOf(config llm.Config, o agent.Options) results.Settings {
	s := results.Settings{
		"name": config.Model, "provider": string(cmp.Or(config.Provider, llm.OpenAI)), "api_version": config.APIVersion,
		"protocol": string(o.Protocol), "temperature": config.Temperature, "max_tokens": config.MaxTokens,
		"max_steps": o.MaxSteps, "timeout": o.Timeout.String(), "run_timeout": o.RunTimeout.String(),
	}
	if o.Prompt != nil {
		s["prompt_digest"] = fingerprint(o.Prompt.Source())
	}
	if address, err := url.Parse(config.BaseURL); err == nil {
		s["host"] = address.Host
	}
	maps.DeleteFunc(s, func(_ string, value any) bool { return value == nil || reflect.ValueOf(value).IsZero() })
	return s
}

// fingerprint stands for a text in a few characters, enough to show that it changed.
func fingerprint(text string) string { return fmt.Sprintf("%.8s", digest(text)) }

// recordedIn returns a copy of e that notes in t the native tool calling, which a
// transcript leaves out.
func (e *entrant) recordedIn(t *results.Trial) *entrant {
	if e.Baseline {
		return e
	}
	own, recorder := *e, &callRecorder{Model: e.options.Model, trial: t}
	own.options.Model = recorder
	own.options.OnEvent = func(event agent.Event) {
		if event.Kind == agent.EventReply {
			recorder.endStep(event.Dialogue)
		}
		e.options.OnEvent(event)
	}
	return &own
}

// A callRecorder passes on one trial's requests. It notes the tools that they
// declare, and the calls that each reply makes.
type callRecorder struct {
	llms.Model
	trial *results.Trial
	steps int
	// These are of the latest exchange, until it counts as a step.
	tools []results.Tool
	calls []llms.ToolCall
}

func (r *callRecorder) GenerateContent(ctx context.Context, messages []llms.MessageContent, options ...llms.CallOption) (*llms.ContentResponse, error) {
	r.tools, r.calls = declaredTools(options), nil
	response, err := r.Model.GenerateContent(ctx, messages, options...)
	if err != nil {
		return response, err
	}
	for _, choice := range response.Choices {
		r.calls = append(r.calls, choice.ToolCalls...)
	}
	return response, nil
}

func (r *callRecorder) endStep(dialogue string) {
	r.steps++
	if t := r.trial; dialogue == "" && t.Tools == nil {
		t.Tools = r.tools
	} else if dialogue != "" && t.DialogueTools[dialogue] == nil && r.tools != nil {
		if t.DialogueTools == nil {
			t.DialogueTools = map[string][]results.Tool{}
		}
		t.DialogueTools[dialogue] = r.tools
	}
	for _, call := range r.calls {
		if f := call.FunctionCall; f != nil {
			r.trial.Calls = append(r.trial.Calls, results.Call{Step: r.steps, ID: call.ID, Name: f.Name, Arguments: f.Arguments})
		}
	}
}

func declaredTools(options []llms.CallOption) (tools []results.Tool) {
	var call llms.CallOptions
	for _, option := range options {
		option(&call)
	}
	for _, tool := range call.Tools {
		schema, _ := json.Marshal(tool.Function.Parameters) // it has just been sent as JSON
		tools = append(tools, results.Tool{Name: tool.Function.Name, Description: tool.Function.Description, Parameters: schema})
	}
	return tools
}
