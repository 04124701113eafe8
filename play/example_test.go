package play_test

import (
	"fmt"
	"image"
	"log"

	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// Planning needs no screen. Here one queen is right, and one is wrong.
func ExampleNewPlan() {
	const queen = vision.EntryQueen
	reading := &vision.Reading{
		Puzzle:  &puzzle.Queens{Grid: [][]int{{1, 1, 2, 2}, {1, 2, 2, 2}, {3, 3, 4, 2}, {3, 4, 4, 4}}},
		Bounds:  image.Rect(100, 100, 300, 300),
		Entries: [][]int{{0, queen, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {queen, 0, 0, 0}},
	}
	plan, err := play.NewPlan(reading, [][]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}})
	if err != nil {
		log.Fatal(err)
	}
	for _, gesture := range plan {
		fmt.Println(gesture)
	}
	// Output:
	// click [3,0] at 125,275
	// click [1,3] twice at 275,175
	// click [2,0] twice at 125,225
	// click [3,2] twice at 225,275
}
