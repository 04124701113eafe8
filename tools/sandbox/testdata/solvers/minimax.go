package main

import (
	"fmt"
	"math"
	"slices"
)

type player int8

type game struct {
	cells [9]player
	turn  player
}

func (g game) winner() player {
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if sum := g.cells[l[0]] + g.cells[l[1]] + g.cells[l[2]]; sum*sum == 9 {
			return sum / 3
		}
	}
	return 0
}

func (g game) best() (score player, move int) {
	if w := g.winner(); w != 0 || !slices.Contains(g.cells[:], 0) {
		return w * g.turn, -1
	}
	score = math.MinInt8
	for i, c := range g.cells {
		if c != 0 {
			continue
		}
		next := g
		next.cells[i], next.turn = g.turn, -g.turn
		if s, _ := next.best(); -s > score {
			score, move = -s, i
		}
	}
	return
}

func main() { fmt.Println(game{[9]player{1, -1, 0, 0, 1, 0, 0, 0, -1}, 1}.best()) }
