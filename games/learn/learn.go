package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/games"
	"agentsolve/games/internal/form"
	"agentsolve/games/internal/gamefile"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// DefaultTimeout is each conversation's time limit when the options give none. It is
// longer than agent.DefaultTimeout, since a model thinks longer about a game than a board.
const DefaultTimeout = 20 * time.Minute

const (
	// maxRules is several pages of prose, and maxBoards is enough to test with.
	maxRules  = 32 << 10
	maxBoards = 200
	// maxShown keeps the prompts short, and maxExamples the game file.
	maxShown    = 3
	maxExamples = 10
)

// ErrBadTask is wrapped by the error for rules or boards that can't be learned from. No model is asked.
var ErrBadTask = errors.New("can't learn from this")

// A Task is a game to learn.
type Task struct {
	// Name is the game's name. If it is "", the model chooses one.
	Name puzzle.Game
	// Rules are prose. If they don't say how an answer is written, the model chooses.
	Rules string
	// Boards are one or more puzzles. With two or more, the largest are kept from the model.
	Boards []Board
	// Several accepts rules under which a board has more than one answer.
	Several bool
}

// A Board is a puzzle to learn from.
type Board struct {
	// Name tells the user which board a message is about. The model never sees it.
	Name string
	// Text is rows of tokens, and any further sections under their labels.
	Text string
	// Answer is optional, and never shown to the model.
	Answer [][]int
}

// A Result is a learned game.
type Result struct {
	// Run adds up the three conversations. Its transcript has all their events, in order.
	agent.Run
	// Game and Evidence are set only if there is no error.
	Game     *games.Game
	Evidence Evidence
}

// Evidence is what a learned game has passed.
type Evidence struct {
	// Boards are in the task's order, without repeats.
	Boards []BoardEvidence `json:"boards"`
	// Rules are the names under which the checker rejected wrong answers, in alphabetical order.
	Rules []string `json:"rules"`
	// AlteredBoards counts the boards, made by removing or moving clues, on which the two also agreed.
	AlteredBoards int `json:"altered_boards"`
}

// BoardEvidence is what was shown on one board. The checker accepted Answer.
type BoardEvidence struct {
	Name     string       `json:"name"`
	Board    *games.Board `json:"puzzle"`
	Answer   [][]int      `json:"answer"`
	HeldBack bool         `json:"held_back"` // the model never saw the board
	Unique   bool         `json:"unique"`
	// MatchesGiven reports that the board came with an answer, and that the solver and the checker both allow it.
	MatchesGiven bool `json:"matches_given,omitempty"`
	// SmallChanges and NearMisses count the wrong answers that the checker rejected.
	SmallChanges int `json:"small_changes"`
	NearMisses   int `json:"near_misses"`
}

// A sample is one of the task's boards.
type sample struct {
	Board
	order    int // in the task
	heldBack bool
	board    *form.Board // nil until the form is known
}

// A lesson is one run of Learn.
type lesson struct {
	Task
	options agent.Options
	samples []*sample // smallest first
	authors map[role]*author
	form    *form.Form
	events  []agent.Event
	// altering is false once both authors have disputed an altered board, which may then be no board at all.
	altering bool
}

// Learn has o.Model learn a game. Each of the three conversations has o's budgets of
// steps and time, and o.Prompt, o.Picture, o.Tools and o.Fallback are not used.
//
// If the game is not learned, the error wraps agent.ErrFailed and says which board or
// rule was the trouble. The result's Run is filled in as far as it got, even then.
func Learn(ctx context.Context, t Task, o agent.Options) (Result, error) {
	if err := t.Validate(); err != nil {
		return Result{}, err
	}
	l := &lesson{Task: t, options: o, samples: samplesOf(t.Boards), authors: map[role]*author{}, altering: true}
	l.options.Timeout, l.options.RunTimeout = cmp.Or(o.Timeout, DefaultTimeout), cmp.Or(o.RunTimeout, agent.DefaultRunTimeout)
	l.options.OnEvent = func(e agent.Event) {
		if l.events = append(l.events, e); o.OnEvent != nil {
			o.OnEvent(e)
		}
	}
	start := time.Now()
	evidence, err := l.run(ctx)
	var game *games.Game
	if err == nil {
		game, err = l.save(&evidence)
	}
	result := Result{Run: l.end(err)}
	result.Elapsed = time.Since(start)
	if err == nil {
		result.Game, result.Evidence = game, evidence
	}
	return result, err
}

// Validate reports what is wrong with the task, in an error that wraps [ErrBadTask].
func (t Task) Validate() error {
	bad := func(format string, args ...any) error {
		return fmt.Errorf("%w: "+format, append([]any{ErrBadTask}, args...)...)
	}
	switch {
	case strings.TrimSpace(t.Rules) == "":
		return bad("the rules are empty")
	case len(t.Rules) > maxRules || strings.ContainsRune(t.Rules, 0):
		return bad("the rules must be text of at most %d KiB", maxRules>>10)
	case len(t.Boards) == 0 || len(t.Boards) > maxBoards:
		return bad("there are %d boards; give from 1 to %d", len(t.Boards), maxBoards)
	}
	if err := form.ValidateName(string(t.Name)); t.Name != "" && err != nil {
		return bad("%w", err)
	}
	for _, s := range samplesOf(t.Boards) {
		ragged := func(row []int) bool { return len(row) != len(s.Answer[0]) || len(row) == 0 }
		switch {
		case strings.TrimSpace(s.Text) == "":
			return bad("%s is empty", s.Name)
		case len(s.Text) > maxRules || strings.ContainsRune(s.Text, 0):
			return bad("%s must be text of at most %d KiB: rows of tokens, with spaces between them", s.Name, maxRules>>10)
		case s.Answer != nil && (len(s.Answer) == 0 || slices.ContainsFunc(s.Answer, ragged)):
			return bad("the answer of %s must be rows of integers, all of one length", s.Name)
		}
	}
	return nil
}

// samplesOf drops repeats, since a board that is shown can't be held back too.
func samplesOf(boards []Board) []*sample {
	var samples []*sample
	for i, b := range boards {
		b.Name = plain.Line(cmp.Or(b.Name, fmt.Sprintf("board %d", i+1)))
		same := slices.IndexFunc(samples, func(s *sample) bool { return slices.Equal(strings.Fields(s.Text), strings.Fields(b.Text)) })
		if same < 0 {
			samples = append(samples, &sample{Board: b, order: len(samples)})
		} else if samples[same].Answer == nil {
			samples[same].Answer = b.Answer
		}
	}
	slices.SortStableFunc(samples, func(a, b *sample) int { return len(strings.Fields(a.Text)) - len(strings.Fields(b.Text)) })
	for _, s := range samples[max(1, min(maxShown, len(samples)-1)):] {
		s.heldBack = true
	}
	return samples
}

// run goes on until the work passes every test, or an author fails.
func (l *lesson) run(ctx context.Context) (Evidence, error) {
	for {
		evidence, trouble, err := l.examine(ctx)
		if trouble == nil || err != nil {
			return evidence, err
		}
		if err := l.resolve(ctx, trouble); err != nil {
			return Evidence{}, err
		}
	}
}

// resolve takes a finding to each suspect in turn, until one hands in new work.
func (l *lesson) resolve(ctx context.Context, f *finding) error {
	var objections string
	for _, blame := range f.suspects {
		a, err := l.author(blame.role)
		if err != nil {
			return err
		}
		objection, err := a.revise(ctx, blame.observation, f.outcome)
		if spent, ok := errors.AsType[*agent.BudgetError](err); ok {
			return &failure{finding: f, ending: fmt.Sprintf("the %s's author used up its %s", a.role, spent.Budget), timedOut: spent.TimedOut}
		} else if err != nil || objection == "" {
			return err
		}
		objections += fmt.Sprintf("; the %s's author holds that it is not at fault: %q", a.role, objection)
	}
	if f.onAlteredBoard {
		l.altering = false
		return nil
	}
	return &failure{finding: f, ending: objections[len("; "):]}
}

// A failure is the error of a game that was not learned.
type failure struct {
	*finding
	ending   string
	timedOut bool
}

func (f *failure) Error() string {
	if f.summary == "" {
		return "the game was not learned: " + f.ending + ", and handed nothing in"
	}
	return fmt.Sprintf("the game was not learned: %s (%s)", plain.Line(f.summary), f.ending)
}

func (*failure) Unwrap() error { return agent.ErrFailed }

// Setting names what would mend the failure, if anything.
func (f *failure) Setting() string {
	switch {
	case f.severalAnswers:
		return string(setting.Several)
	case f.timedOut:
		return string(setting.Timeout)
	}
	return ""
}

// end closes the conversations, and adds them up.
func (l *lesson) end(err error) agent.Run {
	run := agent.Run{Outcome: agent.Passed}
	if f, failed := errors.AsType[*failure](err); failed {
		run.Outcome, run.Reason = f.outcome, f.Error()
	} else if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, agent.ErrFailed) {
		run.Outcome, run.Reason = "", "interrupted"
	} else if err != nil {
		run.Outcome, run.Reason, run.Err = agent.ServiceError, plain.Line(err.Error()), err
	}
	for _, r := range []role{formRole, checkerRole, solverRole} {
		if a := l.authors[r]; a != nil {
			if err == nil {
				a.Observe("It passed every test.", agent.Passed)
			}
			run.AddUsage(a.End(run.Outcome, run.Reason))
		}
	}
	if run.Transcript = l.events; err == nil {
		run.Code = l.work(solverRole)
	}
	return run
}

// save writes the game file and reads it back, which also gives the evidence its boards.
func (l *lesson) save(evidence *Evidence) (*games.Game, error) {
	parts := []gamefile.Part{
		{Name: gamefile.Rules, Text: l.Rules},
		{Name: gamefile.Solver, Text: l.work(solverRole)},
		{Name: gamefile.Checker, Text: l.work(checkerRole)},
	}
	for _, s := range l.samples[:min(len(l.samples), maxExamples)] {
		parts = append(parts, gamefile.Part{Name: gamefile.Example, Text: s.board.AlignedText()},
			gamefile.Part{Name: gamefile.Answer, Text: gamefile.FormatAnswer(evidence.Boards[s.order].Answer)})
	}
	game, err := games.Parse([]byte(gamefile.Join(l.form.YAML(), parts)))
	for _, s := range l.samples {
		if err == nil {
			evidence.Boards[s.order].Board, err = game.ReadBoard(s.Text)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("reading back the game file: %w", err)
	}
	return game, nil
}
