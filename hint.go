package agentsolve

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"

	"agentsolve/internal/figure"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// HintOptions say how much help to give.
type HintOptions struct {
	// Level is hint.Where, hint.Why or hint.Move. 0 means Where, or Move if All is set.
	Level hint.Level
	// Moves is how many moves to explain. 0 means one.
	Moves int
	// All walks to the end of the game.
	All bool
}

// A HintResult is the next step from a board as it stands. It holds no more than its
// level shows, and marshals to the line that "hint --json" prints.
type HintResult struct {
	Input *Input
	Level hint.Level
	// Verdict is on the board as it stands, and Mistakes holds its wrong marks.
	Verdict  hint.Verdict
	Mistakes []puzzle.Cell
	// Difficulty is that of the whole puzzle, or "" for a game that is not graded.
	Difficulty hint.Difficulty
	// Steps take back the mistakes, or else lead to the next move. A solved board has none.
	Steps []hint.Step
}

// Hint reads the one puzzle in data, and explains the next step from the marks that come with it.
func Hint(ctx context.Context, data []byte, o Options, h HintOptions) (*HintResult, error) {
	in, err := Read(ctx, data, o)
	if err != nil {
		return nil, err
	}
	return in.Hint(ctx, o, h)
}

// Hint explains the next step from the player's marks, mistakes first. It needs no model.
// For Crossclimb it starts from o.Words, which may be patterns such as "c?r?".
func (in *Input) Hint(ctx context.Context, o Options, h HintOptions) (result *HintResult, err error) {
	defer finish(in, &err)
	if err := errors.Join(o.Validate(), in.validate(), h.validate()); err != nil {
		return nil, err
	}
	position, err := in.position()
	if err != nil {
		return nil, err
	}
	r := &HintResult{Input: in, Level: cmp.Or(h.Level, hint.Where)}
	// A path of numbered cells is drawn onward from 1, as in a picture; loose links may be anywhere.
	options := hint.Options{Moves: h.Moves, Colours: in.Colours(), FromStart: !h.All && (in.Picture != nil || len(position.Marks) > 0)}
	if h.All {
		r.Level, options.Moves = cmp.Or(h.Level, hint.Move), math.MaxInt
	}
	var advice hint.Advice
	err = withinTime(ctx, o, func(ctx context.Context) (err error) {
		b, ok := in.Puzzle.(puzzle.Board)
		if !ok {
			advice, err = in.hintClues(ctx, append(position.Words, o.Words...), options)
			return err
		}
		if position.IsEmpty() {
			position = in.attempt(ctx, b)
		}
		if advice, err = hint.Next(ctx, b, position, options); err != nil {
			return err
		}
		if r.Difficulty, err = hint.Grade(ctx, b); errors.Is(err, errors.ErrUnsupported) {
			return nil
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	r.Verdict, r.Mistakes, r.Steps = advice.Verdict, advice.Cells, advice.At(r.Level)
	return r, nil
}

func (h HintOptions) validate() error {
	switch {
	case h.Level < 0 || h.Level > hint.Move:
		return KindUsage.Wrap(fmt.Errorf("there is no level %d; use 1 for where to look, 2 for the reason or 3 for the move", h.Level))
	case h.Moves < 0:
		return KindUsage.Wrap(errors.New("the number of moves must be at least 1"))
	}
	return nil
}

// attempt returns the input's Answer as marks, if it is a grid that does not solve the
// board. One that does is only the record's key, and no position.
func (in *Input) attempt(ctx context.Context, b puzzle.Board) puzzle.Position {
	if rows, cols := b.Size(); in.Answer == nil || b.Form().Rows != rows || b.Form().Cols != cols {
		return puzzle.Position{}
	}
	if answer, err := decodeAnswer(in.Answer); err == nil && puzzle.Check(ctx, b, answer) == nil {
		return puzzle.Position{}
	}
	position, _ := puzzle.ParsePosition(b, fmt.Appendf(nil, `{"marks": %s}`, in.Answer))
	return position
}

func (in *Input) hintClues(ctx context.Context, known []string, o hint.Options) (hint.Advice, error) {
	p, ok := in.Puzzle.(*puzzle.Crossclimb)
	switch {
	case !ok:
		return hint.Advice{}, plain.Unsupported("%s has no hints, since only a model understands its clues", in.Puzzle.Game().Title())
	case len(known) == 0:
		return hint.Advice{}, KindUsage.Wrap(setting.Mends(setting.Words,
			errors.New(`a hint for Crossclimb starts from what you know; add a line such as "found: cord c?r?"`)))
	case len(known[0]) != p.Length:
		return hint.Advice{}, KindBadInput.Wrap(fmt.Errorf("the words have %d letters, unlike %q", p.Length, plain.Clip(known[0], 30)))
	}
	return hint.Climb(ctx, known, o)
}

// Draw shows the hint on the input's picture, or else on a clean board. Of several steps
// it shows the last, which has the move. It returns nil for a game that has no board.
func (r *HintResult) Draw() image.Image { return r.Input.drawFigure(r.figure()) }

// DrawStep is Draw for one of the Steps.
func (r *HintResult) DrawStep(step hint.Step) image.Image { return r.Input.drawFigure(step.Figure) }

// Terminal is Draw for a terminal, with or without colours.
func (r *HintResult) Terminal(colour bool) string { return r.Input.printFigure(r.figure(), colour) }

// figure is the last step's, with all the places to look at if it shows no more than those.
func (r *HintResult) figure() figure.Figure {
	if len(r.Steps) == 0 {
		position, _ := r.Input.position()
		return figure.Figure{Known: figure.Layer{Position: position}}
	}
	f := r.Steps[len(r.Steps)-1].Figure
	for _, step := range r.Steps[:len(r.Steps)-1] {
		if r.Level == hint.Where {
			f.Look = append(orEmpty(f.Look), step.Look...)
		}
		if r.Steps[len(r.Steps)-1].Technique == hint.Mistake {
			f.Wrong = append(orEmpty(f.Wrong), step.Figure.Wrong...)
		}
	}
	return f
}

// MarshalJSON writes the mistakes, the difficulty and the steps.
func (r HintResult) MarshalJSON() ([]byte, error) {
	h := r.Input.header()
	return json.Marshal(struct {
		ID         json.RawMessage `json:"id,omitempty"`
		Game       puzzle.Game     `json:"game"`
		Verdict    hint.Verdict    `json:"verdict"`
		Mistakes   []puzzle.Cell   `json:"mistakes"`
		Difficulty hint.Difficulty `json:"difficulty,omitempty"`
		Level      hint.Level      `json:"level"`
		Steps      []hint.Step     `json:"steps"`
		CheckedBy  string          `json:"checked_by,omitempty"`
	}{h.ID, h.Game, r.Verdict, orEmpty(r.Mistakes), r.Difficulty, r.Level, orEmpty(r.Steps), r.Input.CheckedBy()})
}

// Generate returns a fresh board of a game, with one solution. Size 0 means the game's usual
// size, and the difficulty "" any. The same arguments give the same board on every platform.
func Generate(ctx context.Context, game puzzle.Game, size int, seed uint64, difficulty hint.Difficulty) (b puzzle.Board, err error) {
	defer finish(nil, &err)
	if b, err = hint.Generate(ctx, game, size, seed, difficulty); ctx.Err() == nil {
		err = KindUsage.Wrap(err)
	}
	return b, err
}
