package clues

import (
	"image"
	"testing"

	"agentsolve/vision/internal/ocr"
)

// In small type, clues of one size differ by a pixel, and labels by more.
func TestSmallCluesAreNotTakenForLabels(t *testing.T) {
	texts := []ocr.Text{{Words: "Oak", Sure: true}, {Words: "Ash", Sure: true}, {Words: "42", Sure: true}, {Words: "cwed"}, {Words: "cwes"}}
	for want, heights := range map[int][]int{3: {6, 5, 5, 4, 4}, 5: {6, 5, 5, 5, 5}} {
		var bands []passage
		for _, height := range heights {
			bands = append(bands, passage{ink: &image.Gray{}, capHeight: height, tallest: height})
		}
		if got := shownClues(texts, bands); got != want {
			t.Errorf("heights %v: %d clues are shown, want %d", heights, got, want)
		}
	}
}
