package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

func generated(count int) ([]byte, error) {
	return output(nil, program, "generate", "queens", "--seed", "1", "--count", strconv.Itoa(count))
}

// morePuzzles times JSON Lines of 10,000 puzzles and of 100,000.
func morePuzzles() error {
	hundred, err := generated(100)
	if err != nil {
		return err
	}
	few, err := timed(bytes.Repeat(hundred, 100), program, "solve", "--json")
	if err != nil {
		return err
	}
	many, err := timed(bytes.Repeat(hundred, 1000), program, "solve", "--json")
	if err != nil {
		return err
	}
	fmt.Printf("Ten times the puzzles: %.0f ms for 10,000 to %.0f ms, %.1f times as long\n", ms(few), ms(many), ms(many)/ms(few))
	return nil
}

// linearModels times one Queens model, built and solved, in lp and in PuLP.
func linearModels(corpus string) error {
	boards, err := generated(40)
	if corpus != "" {
		boards, err = os.ReadFile(filepath.Join(corpus, "puzzles", "queens.jsonl"))
	}
	if err != nil {
		return err
	}
	ours, err := timesPrinted(boards, func(line []byte) (float64, error) {
		var result struct {
			Timing struct{ Solve float64 } `json:"timing_us"`
		}
		err := json.Unmarshal(line, &result)
		return result.Timing.Solve, err
	}, program, "queens", "--engine", "ilp", "--json")
	if err != nil {
		return err
	}
	theirs, err := timesPrinted(boards, func(line []byte) (float64, error) {
		return strconv.ParseFloat(string(bytes.TrimSpace(line)), 64)
	}, python, "scripts/bench_pulp.py")
	if err != nil {
		return err
	}
	fmt.Printf("Queens as a linear model, %d boards: median %.0f µs with --engine ilp, %.0f µs with PuLP and CBC, %.0f times as long\n",
		len(ours), median(ours), median(theirs), median(theirs)/median(ours))
	return nil
}

// timesPrinted runs a command that prints a line with a time for each board.
func timesPrinted(boards []byte, parse func([]byte) (float64, error), command ...string) ([]float64, error) {
	out, err := output(boards, command...)
	if err != nil {
		return nil, err
	}
	var times []float64
	for line := range bytes.Lines(out) {
		took, err := parse(line)
		if err != nil {
			return nil, fmt.Errorf("%v printed %q: %w", command, line, err)
		}
		times = append(times, took)
	}
	return times, nil
}
