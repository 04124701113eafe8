package main

import (
	"fmt"
	"strings"
)

func lines(blocks []int, width int, prefix string, emit func(string)) {
	if len(blocks) == 0 {
		emit((prefix + strings.Repeat(".", width+1))[:width])
		return
	}
	for gap := 0; len(prefix)+gap+blocks[0] <= width; gap++ {
		lines(blocks[1:], width, prefix+strings.Repeat(".", gap)+strings.Repeat("#", blocks[0])+".", emit)
	}
}

func main() {
	var known []byte
	var all strings.Builder
	lines([]int{4, 2}, 8, "", func(line string) {
		all.WriteString(line + "\n")
		if known == nil {
			known = append(known, line...)
		}
		for i := range known {
			if known[i] != line[i] {
				known[i] = '?'
			}
		}
	})
	fmt.Print(all.String(), string(known), "\n")
}
