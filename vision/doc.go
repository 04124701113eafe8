// Package vision turns a screenshot into a puzzle, with the place of each cell
// and the marks that the player has made.
//
// [Decode] turns a file into a picture, and [Read] finds and reads the game in
// it. Read prefers a [Refusal] to a guess. A build with cgo uses OpenCV, and one
// without does the same work in Go.
//
//	img, err := vision.Decode(file)
//	...
//	reading, err := vision.Read(ctx, img, vision.Options{Solve: solve})
//	if refusal, ok := errors.AsType[*vision.Refusal](err); ok {
//		fmt.Println(refusal.Reason, refusal.Reading.Puzzle.Text()) // the likeliest reading
//	}
package vision
