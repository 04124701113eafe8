// Package cv holds the few picture operations that vision needs. A build with cgo
// takes them from OpenCV, which no other package calls. A build without takes them
// from package twin, which gives the same pixels. A new operation needs both.
//
// Pictures go in and come out as Go images, which may have any origin but no
// padding between their rows. No function changes its argument, and all are safe
// for concurrent use. This finds the dark marks on a page:
//
//	marks := cv.Morph(cv.Grey(page), cv.BlackHat, 15, 15)
package cv

import "agentsolve/vision/internal/cv/twin"

// A Morphology is an operation on the brightest and darkest pixels of a window.
type Morphology = twin.Morphology

// The operations of [Morph].
const (
	Dilate   = twin.Dilate   // the brightest
	Open     = twin.Open     // the darkest, and then the brightest of those
	Gradient = twin.Gradient // the brightest less the darkest
	TopHat   = twin.TopHat   // what is brighter than its surroundings, and narrower than the window
	BlackHat = twin.BlackHat // the same for what is darker
)

// A Blob is a part of a mask whose pixels touch at their sides or corners.
type Blob = twin.Blob
