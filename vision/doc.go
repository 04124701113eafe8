// Package vision turns a screenshot into a puzzle, with the place of each cell
// and the marks that the player has made.
//
// [Decode] turns a file into a picture, and [Read] finds and reads the game in
// it. Read prefers a [Refusal] to a guess. It needs cgo and OpenCV, and without
// them returns [ErrUnavailable].
//
// A grid game passes through these files:
//
//   - opencv.go reduces the picture and maps its lines.
//   - internal/lattice proposes grids of cells, knowing nothing of the games.
//   - board.go lays a lattice on the full picture and samples it in units of
//     one cell. colour.go, palette.go and ink.go measure what it finds.
//   - games.go lists the readers, one file a game. A reader says whether the
//     board is its game, and records what it saw, doubts included, as a
//     sighting (sighting.go).
//   - accept.go solves the plausible readings of a sighting and accepts one
//     only if it alone makes a proper puzzle, and cover.go finds nothing on top.
//   - search.go chooses among the lattices.
//
// Pinpoint and Crossclimb have rows of text rather than a grid. They are read
// by clues_read.go and the files of their names, with Tesseract.
package vision
