// Package cv holds the few picture operations that vision takes from OpenCV. No
// other package calls OpenCV.
//
// Pictures go in and come out as Go images, which may have any origin but no
// padding between their rows. No function changes its argument, and all are safe
// for concurrent use. This finds the dark marks on a page:
//
//	marks := cv.Morph(cv.Grey(page), cv.BlackHat, 15, 15)
package cv

import "image"

// A Morphology is an operation on the brightest and darkest pixels of a window.
type Morphology int

// The operations of [Morph].
const (
	Dilate   Morphology = iota // the brightest
	Open                       // the darkest, and then the brightest of those
	Gradient                   // the brightest less the darkest
	TopHat                     // what is brighter than its surroundings, and narrower than the window
	BlackHat                   // the same for what is darker
)

// A Blob is a part of a mask whose pixels touch at their sides or corners.
type Blob struct {
	Box  image.Rectangle
	Area int // in pixels
}
