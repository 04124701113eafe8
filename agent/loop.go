package agent

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/llms"
	"github.com/tmc/langchaingo/schema"
	lctools "github.com/tmc/langchaingo/tools"

	"agentsolve/agent/llm"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
	"agentsolve/prompts"
	"agentsolve/tools"
)

// maxReason keeps a compiler's long complaint to a line or two of a terminal.
const maxReason = 400

var errOutOfSteps = errors.New("out of steps")

// A task is all that the loop knows of a game.
type task struct {
	prompts.Task
	tools []tools.Tool
	// wantsProgram says that the model is asked for a program and nothing else. An
	// answer that it gives anyway still counts.
	wantsProgram bool
	// judge rules on a final answer, as a tool's Call does on its input.
	judge func(ctx context.Context, answer string) (tools.Result, error)
}

// A loop is one run, and the agents.Agent that langchaingo's executor drives.
// The executor drops its steps on an error, so the loop keeps the transcript
// and the budgets itself.
type loop struct {
	recorder
	options  Options
	task     task
	talk     conversation
	pending  []move           // the latest reply's moves that have not been made
	made     map[moveKey]bool // the moves so far
	attempt  tools.Result     // the latest that was not a look-up
	rejected tools.Result     // the latest that broke a rule
}

// run lets the model try t, with completed options. The error is nil whenever
// the run has an outcome, good or bad.
func (l *loop) run(ctx context.Context, t task, o Options) error {
	t.Pictured = o.Picture != nil
	prompt, err := o.Prompt.Render(t.Task)
	if err != nil {
		return err
	}
	if o.Prompt.Tools() == prompts.NoTools {
		t.tools = nil
	}
	if err := t.addTools(o.Tools); err != nil {
		return err
	}
	l.recorder, l.options, l.task = recorder{began: time.Now(), onEvent: o.OnEvent}, o, t
	l.made = map[moveKey]bool{}
	l.talk = conversation{protocol: o.Protocol, tools: t.tools, prompt: prompt, picture: o.Picture, added: o.System}
	if t.wantsProgram {
		l.talk.askForProgram()
	}
	l.emit(Event{Kind: EventStart, FormatVersion: traceFormatVersion, Game: t.Puzzle.Game(), Prompt: o.Prompt.Name(), Protocol: o.Protocol})
	l.emit(Event{Kind: EventSystem, Text: l.talk.system()})
	l.emit(Event{Kind: EventPrompt, Text: prompt})

	timed, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	// Plan counts the steps. A limit of as many iterations would lose a win on
	// the last step, since only the next Plan can end the run.
	_, err = agents.NewExecutor(l, agents.WithMaxIterations(math.MaxInt)).Call(timed, nil)
	if err != nil && ctx.Err() != nil {
		l.end("", "interrupted")
		return ctx.Err()
	}
	l.conclude(err, timed.Err() != nil)
	return nil
}

// conclude names the way out, given the executor's error.
func (l *loop) conclude(err error, timedOut bool) {
	_, serviceFailed := errors.AsType[*llm.Error](err)
	switch {
	case err == nil:
		l.Source, l.Code = sourceOf(l.attempt), l.attempt.Code
		l.end(Passed, "")
	case errors.Is(err, errOutOfSteps) && l.attempt.Fault != nil:
		l.end(outcomeOf(l.attempt), l.reason("no valid answer in "+plain.Count(l.Steps, "step")))
	case errors.Is(err, errOutOfSteps):
		l.end(OutOfBudget, "no answer in "+plain.Count(l.Steps, "step"))
	case timedOut && !serviceFailed && l.Steps == 0:
		l.end(OutOfBudget, fmt.Sprintf("no reply within the time limit of %v; check the model's server, or allow more time", l.options.Timeout))
	case timedOut && !serviceFailed:
		l.end(OutOfBudget, l.reason(fmt.Sprintf("no valid answer within the time limit of %v", l.options.Timeout)))
	default:
		l.Err = err
		l.end(ServiceError, plain.Line(err.Error()))
	}
}

// reason adds the last attempt's fault to a summary.
func (l *loop) reason(summary string) string {
	if l.attempt.Fault == nil {
		return summary
	}
	return summary + "; at the last try, " + plain.Clip(plain.Line(l.attempt.Fault.Error()), maxReason)
}

// Plan ends the run, or calls the model once and returns its moves.
func (l *loop) Plan(ctx context.Context, _ []schema.AgentStep, _ map[string]string, _ ...chains.ChainCallOption) ([]schema.AgentAction, *schema.AgentFinish, error) {
	if l.attempt.Solved {
		return nil, &schema.AgentFinish{ReturnValues: map[string]any{}}, nil
	}
	if l.Steps >= l.options.MaxSteps {
		return nil, nil, errOutOfSteps
	}
	response, err := l.ask(ctx)
	if err != nil {
		return nil, nil, err
	}
	reply := readReply(response, l.task)
	l.step(reply.event)
	l.talk.say(reply.message)
	l.pending = reply.moves
	actions := make([]schema.AgentAction, len(reply.moves))
	for i, m := range reply.moves {
		actions[i] = schema.AgentAction{Tool: l.Name(), ToolInput: m.input, ToolID: m.call.ID}
	}
	return actions, nil, nil
}

// ask gets one reply, and works round the two refusals that it can.
func (l *loop) ask(ctx context.Context) (*llms.ContentResponse, error) {
	for ctx.Err() == nil {
		response, err := l.options.Model.GenerateContent(ctx, l.talk.messages(), l.talk.callOptions()...)
		refusal, _ := errors.AsType[*llm.Error](err)
		switch {
		case refusal == nil:
			return response, err
		case refusal.Kind == llm.ToolsRefused && l.talk.offersTools():
			if response != nil { // the model's call was unreadable, and is paid for
				l.addUsage(usageEvent(response))
			}
			l.talk.moveToReAct()
			l.emit(Event{Kind: EventNotice, Text: "the server refused tool calls, so this run goes on in plain-text ReAct", Setting: string(setting.Protocol)})
			l.emit(Event{Kind: EventSystem, Text: l.talk.system(), Protocol: ReAct})
		case refusal.Kind == llm.ContextOverflow && l.talk.shorten():
			l.notice("the conversation outgrew the model's context, so earlier steps were left out")
		default:
			return nil, err
		}
	}
	return nil, ctx.Err()
}

// Call makes the next move. It is the executor's one tool, because a tool there
// is told neither which call it serves nor how the others went, and because an
// unknown tool and a final answer need observations of our own too.
func (l *loop) Call(ctx context.Context, _ string) (string, error) {
	m := l.pending[0]
	l.pending = l.pending[1:]
	if l.attempt.Solved {
		return "", nil
	}
	result, err := l.perform(ctx, m)
	if err != nil {
		return "", err
	}
	outcome := outcomeOf(result)
	if outcome != "" {
		l.attempt = result
	}
	if outcome == BrokeRule {
		l.rejected = result
	}
	return l.report(m, result), nil
}

func (l *loop) perform(ctx context.Context, m move) (tools.Result, error) {
	if m.tool.Name != "" {
		l.emit(Event{Kind: EventAction, Tool: m.tool.Name, Text: m.input})
	}
	if m.fault != nil {
		return faulted(m.fault), nil
	}
	return m.tool.Call(ctx, m.input)
}

// The rest of agents.Agent and of langchaingo's tools.Tool.

func (l *loop) GetTools() []lctools.Tool { return []lctools.Tool{l} }
func (*loop) GetInputKeys() []string     { return nil }
func (*loop) GetOutputKeys() []string    { return nil }
func (*loop) Name() string               { return "move" }
func (*loop) Description() string        { return "Makes the model's next move." }
