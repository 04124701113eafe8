package words_test

import (
	"fmt"
	"testing"

	"agentsolve/puzzle/words"
)

func TestRank(t *testing.T) {
	for word, want := range map[string]int{
		"THE": 10, "A": 10, "COLOR": 10, "COLOUR": 10, "AJAR": 35, "SEAWATER": 60,
		"CAFE": 20, "OHIO": 70, "APP": 40, "LIGHTBULB": 40,
		"": 0, "the": 0, "HOUS": 0, "DON'T": 0, "CAFÉ": 0, "QQQ": 0, "[": 0, "@": 0,
	} {
		if got, ok := words.Rank(word); got != want || ok != (want != 0) {
			t.Errorf("Rank(%q) = %d, %t; want %d", word, got, ok, want)
		}
	}
}

func TestOfLengthIsSortedAndAgreesWithRank(t *testing.T) {
	total := 0
	for n := -1; n < 50; n++ {
		previous := ""
		for word, rank := range words.OfLength(n) {
			if got, _ := words.Rank(word); got != rank || len(word) != n || word <= previous {
				t.Fatalf("OfLength(%d) gave %q, %d after %q; Rank gives %d", n, word, rank, previous, got)
			}
			previous = word
			total++
		}
	}
	if total < 120_000 {
		t.Errorf("the list has only %d words", total)
	}
}

func Example() {
	fmt.Println(words.Rank("HOUSE"))
	for word, rank := range words.OfLength(4) {
		if rank == 10 {
			fmt.Println(word)
			break
		}
	}
	// Output:
	// 10 true
	// ABLE
}
