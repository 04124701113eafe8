package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
)

type byLetter []rune

func (s byLetter) Len() int { return len(s) }

func (s byLetter) Less(i, j int) bool { return s[i] < s[j] }

func (s byLetter) Swap(i, j int) { s[i], s[j] = s[j], s[i] }

func main() {
	groups := map[string][]string{}
	for _, word := range regexp.MustCompile(`\pL+`).FindAllString("Ajar, raja; café éfac stop POTS tops", -1) {
		letters := byLetter(strings.Map(unicode.ToLower, word))
		sort.Sort(sort.Reverse(letters))
		groups[string(letters)] = append(groups[string(letters)], word)
	}
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		fmt.Printf("%-6s|%6v|\n", key, groups[key])
	}
}
