package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// pythonStart is what every Python solver pays before it starts.
const pythonStart = "import cv2,sys; cv2.imread(sys.argv[1])"

// screenshots times each picture to its answer, and Python's start beside it.
func screenshots(corpus string) error {
	pattern := "examples/*.png"
	if corpus != "" {
		pattern = filepath.Join(corpus, "screenshots", "*-*")
	}
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		return fmt.Errorf("no pictures match %s", pattern)
	}
	var ours, theirs []time.Duration
	var closest float64
	var closestFile string
	for _, file := range files {
		our, err := timed(nil, program, commandFor(file), file)
		if err != nil {
			return err
		}
		their, err := timed(nil, python, "-c", pythonStart, file)
		if err != nil {
			return err
		}
		ours, theirs = append(ours, our), append(theirs, their)
		if share := ms(our) / ms(their); share > closest {
			closest, closestFile = share, filepath.Base(file)
		}
	}
	fmt.Printf("Screenshot to answer, %d pictures: median %.1f ms, slowest %.0f ms\n", len(files), ms(median(ours)), ms(slices.Max(ours)))
	fmt.Printf("  Python's import and imread: median %.0f ms, %.1f times as long\n", ms(median(theirs)), ms(median(theirs))/ms(median(ours)))
	fmt.Printf("  closest picture: %s, where Python takes %.1f times as long\n", closestFile, 1/closest)
	return nil
}

// commandFor only reads a clue game's picture, since solving it needs a model.
func commandFor(file string) string {
	name, _, _ := strings.Cut(filepath.Base(file), "-")
	if game, err := puzzle.ParseGame(name); err == nil && !game.IsGrid() {
		return "read"
	}
	return "solve"
}

// morePixels times one page at 4K and at a tenth of the pixels.
func morePixels(scratch string) error {
	board, err := solvers.Generate(context.Background(), puzzle.GameQueens, 0, 1)
	if err != nil {
		return err
	}
	page, _ := mock.Screenshot(board, mock.Options{Layout: mock.Desktop})
	file := filepath.Join(scratch, "page.png")
	var times []time.Duration
	for _, size := range []image.Point{{1214, 683}, {3840, 2160}} {
		if err := writeScaled(file, page, size); err != nil {
			return err
		}
		took, err := timed(nil, program, "solve", file)
		if err != nil {
			return err
		}
		times = append(times, took)
	}
	// A child's peak would include this process's, so a small one measures it.
	peak := filepath.Join(scratch, "peak")
	if _, err := output(nil, "/usr/bin/time", "-o", peak, "-f", "%M", program, "solve", file); err != nil {
		return err
	}
	var kilobytes int
	text, err := os.ReadFile(peak)
	if err == nil {
		_, err = fmt.Sscan(string(text), &kilobytes)
	}
	if err != nil {
		return fmt.Errorf("the 4K page was not solved: %w", err)
	}
	fmt.Printf("Ten times the pixels: %.1f ms to %.1f ms at 4K, %.1f times as long; peak memory %d MB\n",
		ms(times[0]), ms(times[1]), ms(times[1])/ms(times[0]), kilobytes*1024/1e6)
	return nil
}

// writeScaled saves the page as on a screen of the given size.
func writeScaled(file string, page *image.RGBA, size image.Point) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, onScreen(page, size)); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o600)
}
