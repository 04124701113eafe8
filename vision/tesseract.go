package vision

import "agentsolve/vision/internal/ocr"

// ErrNoTesseract means that a picture shows Pinpoint or Crossclimb, but the
// tesseract program that reads their clues is not installed.
var ErrNoTesseract = ocr.ErrNoTesseract
