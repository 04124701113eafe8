package cli

import (
	"image"
	"slices"
	"strings"
	"testing"

	"agentsolve"

	"agentsolve/puzzle"
)

func shotOfRow(length, row int, clue string) *job {
	p := &puzzle.Crossclimb{Length: length, Clues: make([]string, climbRows)}
	if row < 0 {
		p.EndsClue = clue
	} else {
		p.Clues[row] = clue
	}
	return newJob(&agentsolve.Input{Puzzle: p, Picture: new(image.RGBA)}, nil)
}

func TestScreenshotsOfCrossclimbMakeOnePuzzle(t *testing.T) {
	var stderr strings.Builder
	jobs := slices.Collect((&App{Stderr: &stderr}).joinScreenshots(slices.Values([]*job{
		shotOfRow(3, 2, "Small bed"), shotOfRow(3, 0, "It purrs"), shotOfRow(3, 2, "Smal1 bed"),
		shotOfRow(3, -1, "Two pests"), shotOfRow(3, 4, "Cave flyer"), newJob(&agentsolve.Input{Puzzle: new(puzzle.Queens)}, nil),
	})))
	const want = "crossclimb\nlength: 3\n1. It purrs\n2.\n3. Small bed\n4.\n5. Cave flyer\nends: Two pests\n"
	if len(jobs) != 2 || jobs[0].err != nil || jobs[0].Puzzle.Text() != want {
		t.Errorf("got %d jobs, the first %q, %v", len(jobs), jobs[0].Puzzle.Text(), jobs[0].err)
	}
	if !strings.Contains(stderr.String(), "2 rows (2 and 4)") {
		t.Errorf("the missing rows are not named: %q", stderr.String())
	}
}

func TestScreenshotsOfTwoPuzzlesAreRefused(t *testing.T) {
	for _, other := range []*job{shotOfRow(4, 1, "Small bed"), shotOfRow(3, 0, "Small bed")} {
		jobs := slices.Collect(new(App).joinScreenshots(slices.Values([]*job{shotOfRow(3, 0, "It purrs"), other})))
		if len(jobs) != 1 || jobs[0].err == nil || failureOf(jobs[0].err).Kind != agentsolve.KindBadInput {
			t.Errorf("got %+v", jobs[0])
		}
	}
}
