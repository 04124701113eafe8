package vision_test

import (
	"context"
	"errors"
	"image"
	"image/color"
	"reflect"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// plots is a game of regions that the catalogue does not have.
type plots struct{ puzzle.Queens }

func (*plots) Game() puzzle.Game  { return "plots" }
func (*plots) IsRegionGrid() bool { return true }

func (*plots) FromRegions(regions [][]int) (puzzle.Board, error) {
	return &plots{puzzle.Queens{Grid: regions}}, nil
}

func TestReadsTheRegionsOfANamedGame(t *testing.T) {
	queens := generate(t, puzzle.GameQueens, 8, 1).board.(*puzzle.Queens)
	img, _ := mock.Screenshot(queens, mock.Options{})
	games := []puzzle.Definition{{Game: "plots", New: func() puzzle.Puzzle { return new(plots) }}}
	for named, want := range map[puzzle.Game]puzzle.Puzzle{"plots": &plots{*queens}, "": queens} {
		reading, err := vision.Read(t.Context(), img, vision.Options{Game: named, Games: games})
		if err != nil || !reflect.DeepEqual(reading.Puzzle, want) {
			t.Errorf("named %q: got %+v, %v", named, reading, err)
		}
	}
}

// redSpot is a game whose board is a picture's red corner.
type redSpot struct{ puzzle.Queens }

func (*redSpot) Game() puzzle.Game { return "spot" }

func (s *redSpot) ReadPicture(_ context.Context, img *image.RGBA, _ vision.Options) (*vision.Reading, error) {
	if img.RGBAAt(0, 0) != (color.RGBA{R: 255, A: 255}) {
		return nil, vision.ErrNoBoard
	}
	return &vision.Reading{Puzzle: s, Bounds: image.Rect(0, 0, 10, 10)}, nil
}

func TestAGameBringsItsOwnReader(t *testing.T) {
	img := image.NewRGBA(image.Rect(5, 7, 105, 107))
	paint(img, img.Rect, color.RGBA{R: 255, A: 255})
	o := vision.Options{Games: []puzzle.Definition{{Game: "spot", New: func() puzzle.Puzzle { return new(redSpot) }}}}
	reading, err := vision.Read(t.Context(), img, o)
	if err != nil || reading.Puzzle.Game() != "spot" || reading.Bounds != image.Rect(5, 7, 15, 17) {
		t.Errorf("got %+v, %v", reading, err)
	}
	o.Game = puzzle.GameZip
	_, err = vision.Read(t.Context(), img, o)
	if wrong, ok := errors.AsType[*vision.WrongGameError](err); !ok || wrong.Seen != "spot" {
		t.Errorf("with Zip named, got %v", err)
	}
}
