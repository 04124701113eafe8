package play

import (
	"context"
	"fmt"
	"image"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// Action is the kind of a gesture.
type Action string

// The actions. Each leaves every button and key released.
const (
	Click Action = "click" // Click the one target, Times times.
	Drag  Action = "drag"  // Press on the first target, pass through the rest, release.
	Type  Action = "type"  // Type Text. If there is a target, it must be seen to change.
	Enter Action = "enter" // Press the Enter key.
)

// A Target is a part of a game that a gesture aims at.
type Target struct {
	// Name is what a person would call it: "[2,3]", "row 2".
	Name string
	// Box is where it lies in the picture. It is empty if there was no picture.
	Box image.Rectangle
}

// A Gesture is one click, drag or run of keys.
type Gesture struct {
	Action  Action
	Targets []Target
	Times   int
	// Text holds only a to z, 0 to 9 and spaces.
	Text string
}

// String describes the gesture in one line, such as "click [0,6] twice at 412,96".
func (g Gesture) String() string {
	switch g.Action {
	case Type:
		return fmt.Sprintf("type %q", g.Text)
	case Enter:
		return "press Enter"
	case Click, Drag:
	}
	words := []string{string(g.Action)}
	for _, target := range g.Targets {
		words = append(words, target.Name)
	}
	switch {
	case g.Times == 2:
		words = append(words, "twice")
	case g.Times > 2:
		words = append(words, fmt.Sprintf("%d times", g.Times))
	}
	return strings.Join(words, " ") + g.place()
}

// place says where in the picture the gesture starts and ends.
func (g Gesture) place() string {
	if len(g.Targets) == 0 || g.Targets[0].Box.Empty() {
		return ""
	}
	from, to := centre(g.Targets[0].Box), centre(g.Targets[len(g.Targets)-1].Box)
	if g.Action == Drag {
		return fmt.Sprintf(" from %d,%d to %d,%d", from.X, from.Y, to.X, to.Y)
	}
	return fmt.Sprintf(" at %d,%d", from.X, from.Y)
}

// A Plan is gestures in the order in which they are made.
type Plan []Gesture

// NewPlan returns the gestures that take a grid game from how it stands in a
// reading to the answer, and none if it is there already. It keeps the marks that
// are right, undoes those that are wrong and leaves locked cells alone. An answer
// that breaks the rules is an error, and for a game with no gestures the error
// matches errors.ErrUnsupported.
//
// A reading with only its Puzzle set stands for a blank board.
func NewPlan(reading *vision.Reading, answer [][]int) (Plan, error) {
	board, ok := reading.Puzzle.(puzzle.Board)
	if !ok {
		return nil, fmt.Errorf("%s is not played on a grid", reading.Puzzle.Game().Title())
	}
	if err := board.Check(answer); err != nil {
		return nil, fmt.Errorf("the answer does not fit this board: %w", err)
	}
	if mover, ok := board.(Mover); ok {
		return mover.Moves(reading, answer)
	}
	moves := rulesOf(board.Game()).moves
	if dragger, ok := board.(Dragger); ok {
		moves = func(p position) Plan { return dragsOf(dragger, p) }
	}
	if moves == nil {
		return nil, plain.Unsupported("entering an answer is unsupported for %s", board.Game().Title())
	}
	rows, cols := board.Size()
	return moves(position{reading, rows, cols, answer}), nil
}

// A Mover is a board that brings its own gestures.
type Mover interface {
	// Moves is [NewPlan] for an answer that has been checked.
	Moves(reading *vision.Reading, answer [][]int) (Plan, error)
}

// Opening returns the gestures with which a clue game would start. What follows
// them depends on what the game shows next.
func Opening(ctx context.Context, reading *vision.Reading, guesser Guesser) (Plan, error) {
	opening := rulesOf(reading.Puzzle.Game()).opening
	if opening == nil || reading.Clues == nil {
		return nil, fmt.Errorf("the opening moves need a picture of a clue game, not %s as given", reading.Puzzle.Game().Title())
	}
	if reading.Clues.Solved {
		return nil, nil
	}
	return opening(ctx, reading, guesser)
}

func click(target Target, times int) Gesture {
	return Gesture{Action: Click, Targets: []Target{target}, Times: times}
}

func drag(targets ...Target) Gesture { return Gesture{Action: Drag, Targets: targets} }

// typing is the only maker of Type gestures, so no text escapes plainKeys.
func typing(text string, echo ...Target) Gesture {
	return Gesture{Action: Type, Text: plainKeys(text), Targets: echo}
}
