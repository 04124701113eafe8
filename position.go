package agentsolve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/internal/render"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
	"agentsolve/vision"
)

// Played returns what the player has put on the board, as Check and Hint take it: the
// Position, or else the marks of the Reading. It fails if typed marks could not be read.
func (in *Input) Played() (p puzzle.Position, err error) {
	defer finish(in, &err)
	if err := in.validate(); err != nil {
		return p, err
	}
	return in.position()
}

// position returns the player's marks: those that were typed, or else the reading's.
func (in *Input) position() (puzzle.Position, error) {
	if in.positionErr != nil || !in.Position.IsEmpty() || in.Reading == nil {
		return in.Position, KindBadInput.Wrap(in.positionErr)
	}
	var p puzzle.Position
	for r, row := range in.Reading.Entries {
		for c, entry := range row {
			if entry != 0 {
				p.Marks = append(p.Marks, puzzle.Entry{Cell: puzzle.Cell{Row: r, Col: c}, Value: markOf(in.Puzzle, entry)})
			}
		}
	}
	return p, nil
}

// markOf turns an entry of a reading into the value of a mark.
func markOf(p puzzle.Puzzle, entry int) int {
	_, hasRegions := p.(vision.RegionGame)
	switch game := p.Game(); {
	case game == puzzle.GameQueens, hasRegions:
		return slices.Index([]int{vision.EntryCross, vision.EntryQueen}, entry)
	case game == puzzle.GameTango:
		return slices.Index([]int{vision.EntryMoon, vision.EntrySun}, entry)
	case game == puzzle.GamePatches:
		return -entry // a patch's number in a picture is no clue's
	}
	return entry
}

// Colours returns those of the regions or clues in the input's picture, or nil.
func (in *Input) Colours() map[puzzle.Cell]color.RGBA {
	if in.Reading == nil {
		return nil
	}
	return in.Reading.Colours
}

// drawFigure shows a figure on the input's picture, or else on a clean board.
// It returns nil for a game that has no board.
func (in *Input) drawFigure(f figure.Figure) image.Image {
	b, ok := in.Puzzle.(puzzle.Board)
	if !ok {
		return nil
	}
	b = render.Coloured(b, in.Colours())
	if in.Picture == nil || in.Reading == nil {
		return render.FigurePicture(b, f)
	}
	return in.drawOnPicture(func(shot image.Image, bounds image.Rectangle) *image.RGBA {
		return render.FigureOverlay(shot, bounds, b, f)
	})
}

// printFigure lays a figure out for a terminal. It returns "" for a game that has no board.
func (in *Input) printFigure(f figure.Figure, colour bool) string {
	b, ok := in.Puzzle.(puzzle.Board)
	if !ok {
		return ""
	}
	return render.FigureText(render.Coloured(b, in.Colours()), f, colour)
}

// withinTime does some of package hint's work within o's time limit, and gives its error a kind.
func withinTime(ctx context.Context, o Options, work func(context.Context) error) error {
	timed, cancel := context.WithTimeout(ctx, o.timeout())
	defer cancel()
	switch err := work(timed); {
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		return KindTimeout.Wrap(setting.Mends(setting.Timeout, fmt.Errorf("the search did not finish in %v", o.timeout())))
	case errors.Is(err, hint.ErrBadPosition):
		return KindBadInput.Wrap(err)
	default:
		return err
	}
}

// orEmpty makes JSON show an empty list as [], not null.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }
