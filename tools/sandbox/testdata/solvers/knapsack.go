package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
)

func main() {
	items := [...]struct {
		name          string
		weight, value int
	}{{"map", 1, 15}, {"rope", 5, 10}, {"food", 3, 9}, {"tent", 4, 5}}
	var best [len(items) + 1][9]int
	for i, it := range items {
		for w := range best[i] {
			best[i+1][w] = best[i][w]
			if w >= it.weight {
				best[i+1][w] = max(best[i][w], best[i][w-it.weight]+it.value)
			}
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 4, 1, ' ', tabwriter.AlignRight)
	for i, row := range slices.Backward(best[1:]) {
		fmt.Fprintf(table, "%s\t%v\t\n", items[i].name, row)
	}
	table.Flush()
}
