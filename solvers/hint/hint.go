package hint

import (
	"context"
	"errors"
	"fmt"
	"image/color"

	"agentsolve/internal/figure"
	"agentsolve/internal/palette"
	"agentsolve/puzzle"
)

// A Verdict says how a board stands.
type Verdict string

// The verdicts.
const (
	Solved   Verdict = "solved"
	Fine     Verdict = "fine" // some solution has all of the player's marks
	Mistakes Verdict = "mistakes"
)

// A Judgement is the verdict on a position.
type Judgement struct {
	Verdict Verdict
	// Count is the number of mistakes. A wrong patch, word or turn of a path is one.
	Count int
	// Cells holds the wrong marks.
	Cells []puzzle.Cell
	// Reason may say what is wrong, for a player who asks to be shown.
	Reason string
	// Figure shows the position with its wrong marks. A [Referee] may leave it empty.
	Figure figure.Figure
}

// A Referee is a board that judges its own positions, as a game of moves must.
type Referee interface {
	// JudgePosition says whether the game is won, can still be won, or is lost.
	// For a position that can't arise, its error wraps [ErrBadPosition].
	JudgePosition(ctx context.Context, p puzzle.Position) (Judgement, error)
}

// A Hinter is a board that gives its own hints.
type Hinter interface {
	// NextSteps returns the steps from a position to the end of the game, or at least
	// the first most of them. From a lost position it returns what to take back. Each
	// step needs its Technique, Look, Where, Why and Move, and what it settles.
	NextSteps(ctx context.Context, p puzzle.Position, most int) ([]Step, error)
}

// A Grader is a board that knows its difficulty.
type Grader interface {
	Difficulty(ctx context.Context) (Difficulty, error)
}

// ErrBadPosition is wrapped by the error for marks that the game can't have.
var ErrBadPosition = errors.New("the position is not valid")

func badPosition(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadPosition, fmt.Sprintf(format, args...))
}

// Options adjust a hint.
type Options struct {
	// Moves is how many moves to explain. 0 means one, and math.MaxInt all.
	Moves int
	// Colours are those of the player's screenshot, as in a vision.Reading. Regions
	// and patches are named by them, or else by their places.
	Colours map[puzzle.Cell]color.RGBA
	// FromStart says that a Zip path can only be drawn onward from 1, as in the game.
	// A move is then all the steps that it takes to lengthen that path.
	FromStart bool
}

// Advice is a hint.
type Advice struct {
	Judgement
	// Steps come in full; see [Advice.At]. Mistakes come first, and count as one move.
	// Steps that only narrow the candidates come with the move that needs them.
	Steps []Step
}

// At returns the steps as a level shows them. A move may rest on groundwork: steps that
// the player can only note. [Where] gives one place for each move, where its groundwork
// starts. [Why] words and draws the groundwork whole, since the move's reason rests on it.
// Below [Move], no picture has a mark that an earlier move made.
func (a Advice) At(level Level) []Step {
	if level >= Move || len(a.Steps) == 0 {
		return mapped(a.Steps, func(step Step) Step { return step.At(level) })
	}
	board := a.Steps[0].Figure.Known
	var steps []Step
	for rest := a.Steps; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n-1].isGroundwork() {
			n++
		}
		if level == Where {
			steps = append(steps, whereToStart(rest[:n], board))
		} else {
			steps = append(steps, reasons(rest[:n], board.Position)...)
		}
		rest = rest[n:]
	}
	return steps
}

func (s Step) isGroundwork() bool {
	return s.groundwork || s.Technique != Mistake && len(s.Sets)+len(s.Links)+len(s.Moves)+len(s.Words) == 0
}

// whereToStart shows the steps of one move at the level [Where].
func whereToStart(move []Step, board figure.Layer) Step {
	first := move[0]
	if first.Figure.Known = board; len(move) > 1 {
		first.Where += fmt.Sprintf(" That is the first of %s that lead to a move.", counted(len(move), "step"))
	}
	return first.At(Where)
}

// reasons shows the steps of one move at the level [Why].
func reasons(move []Step, board puzzle.Position) []Step {
	steps := make([]Step, len(move))
	for i, step := range move {
		step.Figure.Known.Position = board
		if i == len(move)-1 {
			steps[i] = step.At(Why)
			break
		}
		board = joined(play{Position: board}, play{Position: step.Figure.Conclusion.Position})
		step.Sets, step.Links = nil, nil
		steps[i] = step.At(Move)
	}
	return steps
}

// A guide is all that this package can do for one board.
type guide interface {
	Referee
	Hinter
	Grader
}

// guideOf returns a built-in game's guide, or else the general one.
func guideOf(b puzzle.Board, o Options) (guide, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	colours := mapped(palette.Of(b, o.Colours), func(s palette.Swatch) string { return s.Name })
	g := &logicGuide{solution: solution{board: b}, split: splitMarks}
	switch b := b.(type) {
	case *puzzle.Queens:
		g.build = func() *ladder { return queensLadder(b, colours) }
	case *puzzle.Tango:
		g.build = func() *ladder { return tangoLadder(b) }
	case *puzzle.Sudoku:
		g.build = func() *ladder { return sudokuLadder(b) }
	case *puzzle.Zip:
		g.build, g.split = func() *ladder { return zipLadder(b, o.FromStart) }, splitPath
	case *puzzle.Patches:
		g.build, g.split = func() *ladder { return patchesLadder(b, colours) }, splitPatches
	case *puzzle.Wend:
		return &wendGuide{solution: g.solution, wend: b}, nil
	default:
		return &generalGuide{g.solution}, nil
	}
	return g, nil
}

// Judge says whether a position is solved, fine so far, or has mistakes. On a board
// with several solutions, marks are fine if any one solution has them all.
//
// The error matches solvers.ErrNoSolution for a board with none, [ErrBadPosition] for
// marks that the game can't have, and errors.ErrUnsupported if they can't be judged.
func Judge(ctx context.Context, b puzzle.Board, p puzzle.Position) (Judgement, error) {
	g, err := guideOf(b, Options{})
	if err != nil {
		return Judgement{}, err
	}
	return g.JudgePosition(ctx, p)
}

// Next returns the next move from a position, and no step if it is solved. Its errors are those of [Judge].
func Next(ctx context.Context, b puzzle.Board, p puzzle.Position, o Options) (Advice, error) {
	g, err := guideOf(b, o)
	if err != nil {
		return Advice{}, err
	}
	judgement, err := g.JudgePosition(ctx, p)
	if err != nil || judgement.Verdict == Solved {
		return Advice{Judgement: judgement}, err
	}
	steps, err := g.NextSteps(ctx, p, max(o.Moves, 1))
	tellApart(steps)
	return Advice{judgement, steps}, err
}

// Grade returns the difficulty of a board that has a solution, from its untouched
// state. For a game that is not graded, the error matches errors.ErrUnsupported.
func Grade(ctx context.Context, b puzzle.Board) (Difficulty, error) {
	g, err := guideOf(b, Options{})
	if err != nil {
		return "", err
	}
	return g.Difficulty(ctx)
}
