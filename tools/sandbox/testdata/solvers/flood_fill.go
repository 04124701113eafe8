package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func fill(grid [][]byte, r, c int, label byte) int {
	if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) || grid[r][c] != '.' {
		return 0
	}
	grid[r][c] = label
	return 1 + fill(grid, r-1, c, label) + fill(grid, r+1, c, label) + fill(grid, r, c-1, label) + fill(grid, r, c+1, label)
}

func main() {
	grid := bytes.Fields([]byte("..#.. .#..# #.##. ..#.."))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	label := byte('a')
	for r := range grid {
		for c := range grid[r] {
			if size := fill(grid, r, c, label); size > 0 {
				fmt.Fprintf(out, "%c=%d ", label, size)
				label++
			}
		}
	}
	fmt.Fprintf(out, "\n%s\n", bytes.Join(grid, []byte{'\n'}))
}
