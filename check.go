package agentsolve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// A CheckResult is the verdict on a player's marks or on a whole answer. It marshals
// to the line that "check --json" prints.
type CheckResult struct {
	Input *Input
	hint.Judgement
	// Violation is the first rule that a whole answer breaks.
	Violation *puzzle.Violation
	// Untouched says that there were no marks to judge.
	Untouched bool
	// Caveat says what no rule could check, or what the picture leaves open.
	Caveat string
}

// Check reads the one puzzle in data, and judges the marks or the answer that come with it.
func Check(ctx context.Context, data []byte, o Options) (*CheckResult, error) {
	in, err := Read(ctx, data, o)
	if err != nil {
		return nil, err
	}
	return in.Check(ctx, o)
}

// Check judges the input's whole Answer or, if there is none, the player's marks.
// Mistakes are a result, not an error, and so is an answer of the wrong shape.
func (in *Input) Check(ctx context.Context, o Options) (result *CheckResult, err error) {
	defer finish(in, &err)
	if err := errors.Join(o.Validate(), in.validate()); err != nil {
		return nil, err
	}
	position, err := in.position()
	if err != nil {
		return nil, err
	}
	if in.Answer == nil && position.IsEmpty() && in.strayKey != "" {
		return nil, KindBadInput.Wrap(fmt.Errorf(`there is no "answer" or "marks" to judge; if %q is one of them, rename it`, plain.Clip(in.strayKey, 40)))
	}
	r := &CheckResult{Input: in}
	if doubt := in.edgeDoubt(); doubt != "" {
		r.Caveat = "Note: " + doubt + "."
	}
	whole := in.Answer != nil && (position.IsEmpty() || string(in.Answer) != "null")
	err = withinTime(ctx, o, func(ctx context.Context) (err error) {
		climb, isClimb := in.Puzzle.(*puzzle.Crossclimb)
		switch b, isBoard := in.Puzzle.(puzzle.Board); {
		case isBoard && whole:
			return r.judgeAnswer(ctx, b)
		case isBoard:
			_, showsItsMoves := b.(hint.Referee) // such a board may be half played with no marks on it
			r.Untouched = position.IsEmpty() && !showsItsMoves
			r.Judgement, err = hint.Judge(ctx, b, position)
			return err
		case isClimb && whole:
			return r.judgeClimb(climb)
		}
		return plain.Unsupported("no rule can tell whether a guess at %s's clues is right", in.Puzzle.Game().Title())
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (r *CheckResult) judgeAnswer(ctx context.Context, b puzzle.Board) error {
	answer, err := decodeAnswer(r.Input.Answer)
	if err == nil {
		err = puzzle.Check(ctx, b, answer)
	}
	violation, broken := errors.AsType[*puzzle.Violation](err)
	if err != nil && !broken {
		return err
	}
	r.Violation, r.Judgement = violation, hint.JudgeAnswer(ctx, b, answer, violation, r.Input.Colours())
	return nil
}

// decodeAnswer reads rows of whole numbers. Anything else breaks the rule "shape".
func decodeAnswer(data json.RawMessage) ([][]int, error) {
	var answer [][]int
	if json.Unmarshal(data, &answer) != nil || strings.Contains(string(data), "null") {
		return nil, &puzzle.Violation{Rule: "shape", Message: `the answer is not rows of whole numbers; give an unfinished board as "marks"`}
	}
	return answer, nil
}

// judgeClimb never finds a ladder solved, since its words may not answer the clues.
func (r *CheckResult) judgeClimb(p *puzzle.Crossclimb) error {
	var climb puzzle.Climb
	var err error = &puzzle.Violation{Rule: "shape", Message: `the answer is not {"words": [...], "ladder": [...]}`}
	if json.Unmarshal(r.Input.Answer, &climb) == nil {
		err = p.Check(climb)
	}
	if violation, broken := errors.AsType[*puzzle.Violation](err); broken {
		r.Violation, r.Judgement = violation, hint.Judgement{Verdict: hint.Mistakes, Count: 1, Reason: violation.Message}
		return nil
	}
	r.Verdict, r.Caveat = hint.Fine, "The words make a ladder; no rule can tell whether they answer the clues."
	return err
}

// Summary gives the verdict and nothing more: "solved", "fine so far" or "2 mistakes".
func (r *CheckResult) Summary() string {
	switch {
	case r.Verdict == hint.Mistakes:
		return plain.Count(max(r.Count, 1), "mistake")
	case r.Verdict == hint.Solved:
		return "solved"
	case r.Untouched:
		return "fine so far, with no marks yet"
	}
	return "fine so far"
}

// Details says where the mistakes are, counting rows and columns from 1. It is "" if there are none.
func (r *CheckResult) Details() string {
	if len(r.Cells) == 0 {
		return r.Reason
	}
	return strings.TrimSpace(fmt.Sprintf("Wrong: %s. %s", hint.Places(r.Cells), r.Reason))
}

// Draw rings the mistakes on the input's picture, or else on a clean board.
// It returns nil for a game that has no board.
func (r *CheckResult) Draw() image.Image { return r.Input.drawFigure(r.Figure) }

// Terminal is Draw for a terminal, with or without colours.
func (r *CheckResult) Terminal(colour bool) string { return r.Input.printFigure(r.Figure, colour) }

// MarshalJSON writes the verdict and the wrong marks.
func (r CheckResult) MarshalJSON() ([]byte, error) {
	h := r.Input.header()
	return json.Marshal(struct {
		ID        json.RawMessage   `json:"id,omitempty"`
		Game      puzzle.Game       `json:"game"`
		Verdict   hint.Verdict      `json:"verdict"`
		Cells     []puzzle.Cell     `json:"cells"`
		Count     int               `json:"count,omitempty"`
		Reason    string            `json:"reason,omitempty"`
		Violation *puzzle.Violation `json:"violation,omitempty"`
		Untouched bool              `json:"untouched,omitempty"`
		CheckedBy string            `json:"checked_by,omitempty"`
		Caveat    string            `json:"caveat,omitempty"`
	}{h.ID, h.Game, r.Verdict, orEmpty(r.Cells), r.Count, r.Reason, r.Violation, r.Untouched, r.Input.CheckedBy(), r.Caveat})
}
