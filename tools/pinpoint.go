package tools

import (
	"context"
	"fmt"
	"strings"

	"agentsolve/puzzle/words"
)

const (
	// minPartner leaves out most mere endings, such as S and ED.
	minPartner = 3
	// maxPartner covers all but rare halves of a compound.
	maxPartner = 8
)

// FindCompounds returns the tool find_compounds, which lists the words that
// make a listed word when put before or after a given one.
func FindCompounds() Tool {
	return Tool{
		Name:        "find_compounds",
		Description: "Lists the words that make a one-word compound before or after each given word. It knows no meanings.",
		Argument:    "words",
		Takes:       "single words, with commas between",
		Call: func(_ context.Context, input string) (Result, error) {
			return lookUpEach(input, listCompounds), nil
		},
	}
}

func listCompounds(word string) string {
	before, after := ranked{}, ranked{}
	for length := minPartner; length <= maxPartner; length++ {
		for compound, rank := range words.OfLength(len(word) + length) {
			if partner, ok := strings.CutSuffix(compound, word); ok && isWord(partner) {
				before[partner] = rank
			}
			if partner, ok := strings.CutPrefix(compound, word); ok && isWord(partner) {
				after[partner] = rank
			}
		}
	}
	return fmt.Sprintf("before it: %v; after it: %v", before, after)
}

func isWord(text string) bool {
	_, listed := words.Rank(text)
	return listed
}
