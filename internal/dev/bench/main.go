// Command bench times the built program as a user runs it, beside Python. It
// prints the whole-process figures of docs/performance.md; "make bench" runs it
// from the repository's root.
//
// It uses the screenshots and Queens boards under $AGENTSOLVE_CORPUS, or
// without that the bundled examples and generated boards.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"time"
)

const (
	program = "bin/agentsolve"
	// python is Debian's, which has python3-opencv and python3-pulp.
	python = "/usr/bin/python3"
	// runs is how often a command is timed; the median counts.
	runs = 3
	// exitUnreadable is a refusal, which is a result like any other here.
	exitUnreadable = 3
)

func main() {
	log.SetFlags(0)
	ortools := flag.String("ortools", "", "a `PYTHON` that has OR-tools, to time game files beside CP-SAT")
	onlyGames := flag.Bool("games", false, "time only the game files")
	onlyServer := flag.Bool("serve", false, "measure only the server")
	flag.Parse()
	if err := run(os.Getenv("AGENTSOLVE_CORPUS"), *ortools, *onlyGames, *onlyServer); err != nil {
		log.Fatal(err)
	}
}

func run(corpus, ortools string, onlyGames, onlyServer bool) error {
	scratch, err := os.MkdirTemp("", "agentsolve-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	// An empty value also hides a model that a .env file names.
	if err := os.Setenv("AGENTSOLVE_MODEL", ""); err != nil {
		return err
	}
	if onlyGames {
		return gameFiles(corpus, ortools)
	} else if onlyServer {
		return serving()
	}
	return errors.Join(startUp(), screenshots(corpus), morePixels(scratch), morePuzzles(), linearModels(corpus), gameFiles(corpus, ortools), serving())
}

// startUp times a start alone, and a small program's round trip through the sandbox.
func startUp() error {
	const short = 41 // runs of a command that takes milliseconds
	start, err := timedOver(short, nil, program, "--version")
	if err != nil {
		return err
	}
	trip, err := timedOver(short, nil, program, "exec", "tools/sandbox/testdata/programs/bfs.go")
	if err != nil {
		return err
	}
	fmt.Printf("Start-up: %.1f ms; exec of a small program: %.1f ms, which is %.1f ms more\n", ms(start), ms(trip), ms(trip-start))
	return nil
}

// output runs a command on stdin, and returns what it prints.
func output(stdin []byte, command ...string) ([]byte, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = bytes.NewReader(stdin)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		if exit.ExitCode() == exitUnreadable {
			return out, nil
		}
		return nil, fmt.Errorf("%v: %w: %s", command, err, exit.Stderr)
	}
	return out, err
}

// timed returns a command's median time from start to exit.
func timed(stdin []byte, command ...string) (time.Duration, error) {
	return timedOver(runs, stdin, command...)
}

func timedOver(runs int, stdin []byte, command ...string) (time.Duration, error) {
	times := make([]time.Duration, runs)
	for i := range times {
		start := time.Now()
		if _, err := output(stdin, command...); err != nil {
			return 0, err
		}
		times[i] = time.Since(start)
	}
	return median(times), nil
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
