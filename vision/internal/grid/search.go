package grid

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"strings"

	"agentsolve/vision/internal/lattice"
)

const (
	// maxLattices bounds the work done on a picture full of grids.
	maxLattices = 24

	// exampleSide is the most that a how-to-play example measures, relative to
	// the board above it.
	exampleSide = 0.75

	// examplePage is the most that an example measures, relative to the shorter
	// side of a picture of its page.
	examplePage = 0.6

	// minMerit is that of a verdict on what is probably no board of its game at all.
	minMerit = 0.2
)

// Read finds the most prominent board in a picture and reads it. The picture must
// be opaque, at the origin and without padding. With no board in it, Read returns
// neither a reading nor an error.
func Read(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
	// A drawn path can hide its board or displace it, so a second search looks past paths.
	first := search{img: img, options: o}
	second := first
	second.pastPaths = true
	p := pyramid(img)
	reading, err := first.run(ctx, p)
	if err != nil || reading != nil && !first.sawPath {
		return reading, err
	}
	if reading == nil && slices.ContainsFunc(first.failures, func(f failure) bool { return f.merit > PlainBoard && !f.observation.hasPaths }) {
		p = nil // the game is known, and has no paths
	}
	if better, err := second.run(ctx, p); better != nil || err != nil {
		return better, err
	}
	if reading != nil {
		return reading, nil
	}
	if failures := append(first.failures, second.failures...); len(failures) > 0 {
		return nil, slices.MaxFunc(failures, func(a, b failure) int { return cmp.Compare(a.merit, b.merit) }).err
	}
	return nil, nil
}

// A search tries lattices until one is a board that can be trusted.
type search struct {
	img     *image.RGBA
	options Options
	// pastPaths ignores the sides of paths, and every board that has no path.
	pastPaths bool

	sawPath  bool // on the board that was accepted
	failures []failure
	coarser  int // how many of them come from coarser copies
}

// A failure is a board that could not be returned.
type failure struct {
	*recognised
	err   error
	merit float64 // see verdict
}

// run tries a reduced copy of the picture, and then finer ones. It returns a
// reading or an error that ends the search, or neither.
func (s *search) run(ctx context.Context, levels []level) (*Reading, error) {
	for _, level := range levels {
		var lattices []lattice.Lattice
		if s.pastPaths {
			lattices = level.latticesBesidePaths(s.img)
		} else {
			lattices = level.lattices()
		}
		if reading, err := s.tryAll(ctx, lattices[:min(len(lattices), maxLattices)]); reading != nil || err != nil {
			return reading, err
		}
	}
	return nil, nil
}

// tryAll returns a reading or an error that ends the search, or neither.
func (s *search) tryAll(ctx context.Context, lattices []lattice.Lattice) (*Reading, error) {
	s.coarser = len(s.failures)
	for i, l := range lattices {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if s.refitsFailure(l) || s.isSettled(l) {
			continue
		}
		for r := range recognise(s.img, l, s.options) {
			if s.pastPaths && !r.observation.showsPath() || s.isExample(r, lattices[i+1:]) {
				continue
			}
			if reading, err := s.try(ctx, r); reading != nil || err != nil {
				return reading, err
			}
			if s.isSettled(l) {
				break
			}
		}
	}
	return nil, nil
}

// isSettled reports whether a failure leaves no reason to look at a lattice. A plain
// board that is refused is what the player means, and not some smaller grid on the page.
// One that is cut off stays so, in any light and as any game. So does one that can be read
// in two ways, since enough looks would find one of them sure by chance.
func (s *search) isSettled(l lattice.Lattice) bool {
	return slices.ContainsFunc(s.failures, func(f failure) bool {
		stays := f.observation.flaw == cutOff || strings.HasPrefix(f.err.Error(), contested)
		return f.merit > PlainBoard && (l.Side() < f.board.lattice.Side()/2 || l == f.board.lattice && stays)
	})
}

// refitsFailure reports whether a lattice is just another way to divide a board
// that has failed. Enough of those would find one that is solvable by chance,
// so only the same cells, or a larger square, get a second try.
func (s *search) refitsFailure(l lattice.Lattice) bool {
	for i, f := range s.failures {
		if i < s.coarser && l.X.Cells == l.Y.Cells {
			continue // a finer copy deserves a fresh look
		}
		failed := f.board.lattice
		same := l.X.Cells == failed.X.Cells && l.Y.Cells == failed.Y.Cells && !failed.Cut
		larger := l.X.Cells == l.Y.Cells && l.Side() > failed.Side()+failed.X.Pitch/4
		if l.Bounds().Overlaps(failed.Bounds()) && !same && !larger {
			return true
		}
	}
	return false
}

// isExample reports whether there is a much larger board of the same game,
// among those that have failed or are still to be tried.
func (s *search) isExample(r *recognised, untried []lattice.Lattice) bool {
	small := r.board.lattice
	for _, f := range s.failures {
		if f.game == r.game && small.Side() < exampleSide*f.board.lattice.Side() {
			return true
		}
	}
	for _, l := range untried {
		if small.Side() < exampleSide*l.Side() && !l.Bounds().Overlaps(small.Bounds()) {
			for other := range recognise(s.img, l, s.options) {
				if other.game == r.game && other.observation.explains(other.board).merit > minMerit {
					return true
				}
			}
		}
	}
	return false
}

// try returns a reading or an error that ends the search, or records a failure.
func (s *search) try(ctx context.Context, r *recognised) (*Reading, error) {
	seen := r.observation
	page := float64(min(s.img.Rect.Dx(), s.img.Rect.Dy()))
	if r.board.rows <= r.exampleCells && r.board.lattice.Side() < examplePage*page {
		seen.flaw, seen.cure = "this small board looks like a how-to-play example: crop the picture to it if it is the puzzle", ""
	}
	v := seen.explains(r.board)
	seen.edgeless = v.edgeless
	if v.flaw != "" {
		if v.merit < minMerit {
			return nil, nil
		}
		if seen.flaw != "" { // It may well be another game.
			v.merit *= 0.9
		}
		seen.flaw, seen.flawed, seen.cure = v.flaw, v.cells, ""
	}
	reading, err := judge{seen, r.board, s.options.Solve}.accept(ctx)
	refusal, refused := errors.AsType[*Refusal](err)
	if err != nil && !refused {
		return nil, err
	}
	if refused {
		// A reading that explains the picture ranks higher, and so does a large one.
		v.merit *= min(1, r.board.lattice.Side()/(page/2))
		if v.flaw != "" {
			v.merit *= 0.8
		}
		refusal.Merit = v.merit
	}
	switch wanted := s.options.Game == "" || r.game == s.options.Game; {
	case wanted && refused:
		s.failures = append(s.failures, failure{r, refusal, v.merit})
	case wanted:
		s.sawPath = seen.showsPath()
		return reading, nil
	case v.flaw == "":
		s.failures = append(s.failures, failure{r, &WrongGameError{Seen: r.game}, v.merit * 0.99})
	}
	return nil, nil
}
