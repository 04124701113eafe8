//go:build cgo && matprofile

package vision_test

import (
	"fmt"
	"os"
	"testing"

	"gocv.io/x/gocv"
)

// TestMain fails the run if any test in the package leaves a Mat open. OpenCV's
// memory is not garbage collected, and the matprofile tag makes gocv count it.
func TestMain(m *testing.M) {
	status := m.Run()
	if open := gocv.MatProfile.Count(); open > 0 {
		fmt.Fprintf(os.Stderr, "%d Mats were not closed:\n", open)
		_ = gocv.MatProfile.WriteTo(os.Stderr, 1)
		status = 1
	}
	os.Exit(status)
}
