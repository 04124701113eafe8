package evals

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"golang.org/x/time/rate"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/evals/internal/report"
	"agentsolve/evals/internal/results"
	"agentsolve/games/learn"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools/sandbox"
)

// harnessVersion is part of every entrant's setup, so results from another
// version are neither resumed nor merged. Raise it with any change to the agent,
// its tools or the judges that could change a result.
const harnessVersion = 2

// noPrompt is a baseline's prompt in results.
const noPrompt = "none"

// An entrant is a pair of model and prompt, or a baseline, ready to run.
type entrant struct {
	results.Entrant
	options agent.Options // a baseline has only the Timeout
	address string
}

// A Plan is a suite whose cases are made and whose settings are checked.
type Plan struct {
	options  Options
	entrants []entrant
	manifest *results.Manifest
	baseline *report.Baseline // nil: none
}

// NewPlan prepares a suite without calling any model.
func NewPlan(ctx context.Context, s *Suite, o Options) (*Plan, error) {
	if err := errors.Join(s.check(), o.check()); err != nil {
		return nil, err
	}
	p := &Plan{options: o, manifest: &results.Manifest{
		FormatVersion: results.FormatVersion, Suite: s.Name, Threshold: s.Threshold, Repeat: s.Repeat,
	}}
	limiter := newLimiter(o.RequestsPerMinute)
	for _, m := range s.Models {
		if err := p.enter(m, s, limiter); err != nil {
			return nil, fmt.Errorf("model %s: %w", m.label(), err)
		}
	}
	cases, err := loadCases(ctx, s, o)
	if err != nil {
		return nil, err
	}
	p.manifest.SetCases(cases)
	if len(p.entrants) == 0 {
		return nil, errors.New("the suite has no models; add one to its Models")
	}
	for _, e := range p.entrants {
		p.manifest.Entrants = append(p.manifest.Entrants, e.Entrant)
	}
	if !slices.ContainsFunc(p.manifest.Entrants, func(e results.Entrant) bool { return p.manifest.Planned(e) > 0 }) {
		return nil, errors.New("the suite has no trials, since baselines can't play the clue games or learn, nor ilp a game file; name a model with --model")
	}
	if err := p.tryPrompts(); err != nil {
		return nil, err
	}
	if p.baseline, err = readBaseline(o.Baseline, p.manifest); err != nil {
		return nil, err
	}
	return p, nil
}

// tryPrompts finds a template that fails on one of the cases.
func (p *Plan) tryPrompts() error {
	type use struct {
		prompt   string
		pictured bool
	}
	tried := map[use]bool{}
	for i, e := range p.entrants {
		current := use{e.Prompt, e.Settings.Pictured()}
		if e.Baseline || tried[current] {
			continue
		}
		tried[current] = true
		for j, c := range p.manifest.Cases {
			if _, _, err := p.setUp(results.Slot{Entrant: i, Case: j}); err != nil {
				return fmt.Errorf("%w (on case %s)", err, c.ID)
			}
		}
	}
	return nil
}

// enter adds a model's entrants: one a prompt, or a baseline's only one.
func (p *Plan) enter(m Model, s *Suite, limiter *rate.Limiter) error {
	options := agent.Options{Timeout: cmp.Or(s.Timeout, agent.DefaultTimeout)}
	if m.isBaseline() {
		p.entrants = append(p.entrants, entrant{
			Entrant: results.Entrant{
				Model: m.label(), Prompt: noPrompt, Baseline: true, Engine: solvers.Engine(m.Name), Setup: digest(harnessVersion, m.Name, options.Timeout),
			},
			options: options,
		})
		return nil
	}
	if p.options.CostCap > 0 && m.Price == nil {
		return errors.New("a cost cap needs its price; give one in the suite, or use a token cap")
	}
	config, err := p.options.service(m)
	if err != nil {
		return err
	}
	if err := m.shape(&config); err != nil {
		return err
	}
	config.Wait = func(ctx context.Context) error { return waitTurn(ctx, limiter) }
	config.Notice = withoutRepeats(func(line string) { p.options.notice("%s: %s", m.label(), line) })
	options.OnEvent = func(event agent.Event) {
		if event.Kind == agent.EventNotice {
			config.Notice(event.Text)
		}
	}
	if options.Model, err = llm.New(config); err != nil {
		return err
	}
	input, err := parseInput(string(cmp.Or(m.Input, s.Input, InputText)))
	if err != nil {
		return fmt.Errorf("input: %w", err)
	}
	options.Protocol, options.System = cmp.Or(m.Protocol, agent.Tools), m.System
	options.MaxSteps, options.RunTimeout = cmp.Or(s.MaxSteps, agent.DefaultMaxSteps), cmp.Or(s.RunTimeout, agent.DefaultRunTimeout)
	if s.Task == TaskLearn && input == InputPicture {
		return errors.New("a game is learned from text, so input can't be picture")
	}
	choices := s.Prompts
	if s.Task == TaskLearn {
		choices, options.Timeout = []*prompts.Prompt{nil}, cmp.Or(s.Timeout, learn.DefaultTimeout)
	}
	for _, options.Prompt = range choices {
		// Learning's prompts are compiled in, so the program's version stands for them.
		name, source := string(TaskLearn), p.options.Version
		if options.Prompt != nil {
			name, source = options.Prompt.Name(), options.Prompt.Source()
		}
		setup := digest(harnessVersion, m.Name, cmp.Or(config.Provider, llm.OpenAI), config.APIVersion, m.Temperature, m.MaxTokens,
			options.Protocol, options.MaxSteps, options.Timeout, options.RunTimeout, source)
		settings := settingsOf(config, options)
		maps.Copy(settings, m.requestSettings())
		if input == InputPicture {
			setup, settings["input"] = digest(setup, input), results.InputPicture
		}
		p.entrants = append(p.entrants, entrant{
			Entrant: results.Entrant{
				Model: m.label(), Prompt: name, Price: (*results.Price)(m.Price), Setup: m.withRequest(setup),
				Settings: settings,
			},
			options: options, address: config.BaseURL,
		})
	}
	return nil
}

// Cases returns the number of cases in the suite.
func (p *Plan) Cases() int { return len(p.manifest.Cases) }

// Trials returns the number of trials in the plan's shard, done or not.
func (p *Plan) Trials() int {
	count := 0
	for range p.slots() {
		count++
	}
	return count
}

// slots yields the shard's trials. Every entrant tries a case before any tries
// the next, and repeats come last, so a run that stops early is still a fair
// comparison on as many cases as it could reach.
func (p *Plan) slots() iter.Seq[results.Slot] {
	return func(yield func(results.Slot) bool) {
		cases := p.manifest.Cases
		for round := range p.manifest.Repeat * len(cases) {
			if !p.options.Shard.has(round) {
				continue
			}
			for i, e := range p.entrants {
				slot := results.Slot{Entrant: i, Case: round % len(cases), Repeat: round / len(cases)}
				if e.Plays(cases[slot.Case]) && !yield(slot) {
					return
				}
			}
		}
	}
}

// setUp returns a slot's puzzle and its trial's key. The key covers the prompt
// as the model sees it, and so the rules and references that it takes in.
func (p *Plan) setUp(slot results.Slot) (puzzle.Puzzle, string, error) {
	e, c := &p.entrants[slot.Entrant], p.manifest.Cases[slot.Case]
	asked, err := c.Decode()
	if err != nil {
		return nil, "", err
	}
	var wording string
	if !e.Baseline && !c.Learn {
		task := prompts.Task{Puzzle: asked, Pictured: e.Settings.Pictured()}
		b, isBoard := asked.(puzzle.Board)
		if isBoard {
			task.Reference = sandbox.Reference(b)
		}
		if wording, err = e.options.Prompt.Render(task); err != nil {
			return nil, "", err
		}
		if task.Pictured {
			wording += pictureDigest(b)
		}
	}
	return asked, digest(e.Setup, e.address, wording, c, slot.Repeat), nil
}

// digest returns 128 bits, in hex, that stand for some plain values.
func digest(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // they are all checked text and finite numbers
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
