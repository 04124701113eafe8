package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"agentsolve/games"
	"agentsolve/puzzle"
)

// gameFiles times bundled games beside CP-SAT, in the Python that has OR-tools.
func gameFiles(corpus, ortools string) error {
	if ortools == "" {
		fmt.Println("Game files beside CP-SAT: skipped, since -ortools names no Python")
		return nil
	}
	for _, game := range []puzzle.Game{"akari", "kakuro", "nonogram", "starbattle"} {
		boards, err := boardsOf(corpus, game)
		if err != nil {
			return err
		}
		var ours, theirs []cost
		for _, board := range boards {
			var result struct{ Answer [][]int }
			var answer [][]int
			we, err := timedInto(&result, board, program, "solve", "-", "--game", string(game), "--json")
			if err != nil {
				return err
			}
			they, err := timedInto(&answer, board, ortools, "scripts/bench_cpsat.py", string(game))
			if err != nil {
				return err
			}
			if !reflect.DeepEqual(result.Answer, answer) {
				return fmt.Errorf("the two answers differ for this %s board:\n%s", game, board)
			}
			ours, theirs = append(ours, we), append(theirs, they)
		}
		we, they := medianCost(ours), medianCost(theirs)
		fmt.Printf("%s, median of %d boards: %.0f ms, and %.0f ms with CP-SAT (%.1f times); CPU time %.0f ms, and %.0f ms (%.1f times)\n",
			game.Title(), len(boards), ms(we.wall), ms(they.wall), ms(they.wall)/ms(we.wall), ms(we.cpu), ms(they.cpu), ms(they.cpu)/ms(we.cpu))
	}
	return nil
}

// A cost is what a process took, with its children.
type cost struct{ wall, cpu time.Duration }

func medianCost(costs []cost) cost {
	var wall, cpu []time.Duration
	for _, c := range costs {
		wall, cpu = append(wall, c.wall), append(cpu, c.cpu)
	}
	return cost{median(wall), median(cpu)}
}

// timedInto runs a command once, and decodes the JSON that it prints.
func timedInto(value any, stdin string, command ...string) (cost, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), os.Stderr
	start := time.Now()
	out, err := cmd.Output()
	if err != nil {
		return cost{}, fmt.Errorf("%v: %w", command, err)
	}
	return cost{time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}, json.Unmarshal(out, value)
}

// boardsOf returns the corpus's boards of a game, or else the bundled examples.
func boardsOf(corpus string, name puzzle.Game) (boards []string, err error) {
	if corpus == "" {
		game, _ := games.Bundled(name)
		for _, example := range game.Examples() {
			boards = append(boards, strings.TrimPrefix(example.Board.Text(), string(name)))
		}
		return boards, nil
	}
	data, err := os.ReadFile(filepath.Join(corpus, "games", string(name), "boards.jsonl"))
	for line := range bytes.Lines(data) {
		var record struct{ Board string }
		if err := json.Unmarshal(line, &record); err != nil {
			return nil, err
		}
		boards = append(boards, record.Board)
	}
	return boards, err
}
