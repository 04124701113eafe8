package results

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/puzzle"
)

// A Trial is one try of one entrant at one case: a line of results.jsonl.
type Trial struct {
	FormatVersion int           `json:"format_version"`
	Model         string        `json:"model"`
	Prompt        string        `json:"prompt"`
	Case          string        `json:"case"`
	Repeat        int           `json:"repeat"` // from 1
	Passed        bool          `json:"passed"`
	Outcome       agent.Outcome `json:"outcome"`
	Reason        string        `json:"reason,omitempty"`
	ErrorKind     llm.ErrorKind `json:"error_kind,omitempty"`
	Source        agent.Source  `json:"source,omitempty"`
	Game          puzzle.Game   `json:"game"`
	Size          string        `json:"size,omitempty"`
	Difficulty    string        `json:"difficulty,omitempty"`

	Date        time.Time `json:"date,omitzero"`          // when the trial began, in UTC
	Version     string    `json:"version,omitempty"`      // of agentsolve
	ServedModel string    `json:"served_model,omitempty"` // the model's version, as the service reported it
	Settings    Settings  `json:"settings,omitempty"`

	Steps        int     `json:"steps"`
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	UsageUnknown bool    `json:"usage_unknown,omitempty"` // a reply came with no token counts
	LatencyMS    float64 `json:"latency_ms"`
	// These are parts of InputTokens and of OutputTokens.
	CachedTokens    int `json:"cached_tokens,omitempty"`
	ReasoningTokens int `json:"reasoning_tokens,omitempty"`

	// Answer is a grid game's passing answer, or else the last that broke a
	// rule. Rule then describes the fault, RuleName is the rule's fixed name, and
	// Cells say where.
	Answer   [][]int       `json:"answer,omitempty"`
	Rule     string        `json:"rule,omitempty"`
	RuleName string        `json:"rule_name,omitempty"`
	Cells    []puzzle.Cell `json:"cells,omitempty"`
	Guesses  []string      `json:"guesses,omitempty"` // Pinpoint's, in order
	Ladder   []string      `json:"ladder,omitempty"`  // Crossclimb's, perhaps partial

	// HeldBack and LearnedGame, the game file that the model wrote, are for a game to learn.
	HeldBack    *HeldBack `json:"held_back,omitempty"`
	LearnedGame string    `json:"learned_game,omitempty"`

	// Key is a digest of everything that could change the result.
	Key        string        `json:"key"`
	Transcript []agent.Event `json:"transcript,omitempty"`
	// Tools and Calls are the native tool calling that the transcript leaves out.
	Tools []Tool `json:"tools,omitempty"`
	Calls []Call `json:"calls,omitempty"`
	// DialogueTools takes the place of Tools where a trial has several named conversations.
	DialogueTools map[string][]Tool `json:"dialogue_tools,omitempty"`
}

// HeldBack counts the boards that a model never saw, and those that its learned game solved.
type HeldBack struct {
	Boards int `json:"boards"`
	Solved int `json:"solved"`
}

// A Tool is a function as it was declared to the model.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"` // a JSON Schema
}

// A Call is a tool call as the model made it.
type Call struct {
	Step      int    `json:"step"` // the trial's reply that made it, from 1
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// Outcomes lists every way in which a trial can end.
func Outcomes() []agent.Outcome {
	return []agent.Outcome{agent.Passed, agent.Unparsable, agent.BrokeRule, agent.ProgramFailed, agent.OutOfBudget, agent.ServiceError}
}

// Errored reports whether the trial says nothing about the model.
func (t *Trial) Errored() bool { return t.Outcome == agent.ServiceError }

// Uncounted reports whether the service gave no token counts for a reply, so that
// what the trial cost is unknown. The first release recorded that only as zeros.
func (t *Trial) Uncounted() bool {
	return t.UsageUnknown || t.Steps > 0 && t.InputTokens+t.OutputTokens == 0
}

// Blocked reports whether the trial failed on a key, a name or an account that
// the user must mend.
func (t *Trial) Blocked() bool { return (&llm.Error{Kind: t.ErrorKind}).Permanent() }

// eachLine calls visit with each line of a file, without its line break, and
// the line's offset. A missing file has no lines.
func eachLine(path string, visit func(line []byte, offset int64) error) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	reader := bufio.NewReader(file)
	for offset := int64(0); ; {
		line, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(line) == 0 {
			return nil
		}
		start := offset
		offset += int64(len(line))
		if err == nil {
			line = line[:len(line)-1]
		}
		if err := visit(line, start); err != nil {
			return err
		}
	}
}

// eachTrial is like eachLine for the lines that hold a trial. It passes over
// the others, which are what a kill or a full disk leaves behind.
func eachTrial(path string, visit func(t *Trial, line []byte, offset int64) error) error {
	return eachLine(path, func(line []byte, offset int64) error {
		var t Trial
		damaged := json.Unmarshal(line, &t) != nil || !slices.Contains(Outcomes(), t.Outcome)
		if err := checkVersion(path, t.FormatVersion); err != nil || damaged {
			return err
		}
		return visit(&t, line, offset)
	})
}
