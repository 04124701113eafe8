package category

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (c Category) wins(guess string, clues []string) bool { return c.Miss(guess, clues) == "" }

func TestWins(t *testing.T) {
	clues := []string{"Oak", "Apple tree (in an orchard)", "Bagel"}
	for _, test := range []struct {
		category     Category
		wins, misses string
	}{
		{Category{Name: "Parts of a tree"}, "tree|TREES!|Things you might find on a tall tree|tree anatomy",
			"|?|things|parts|parts of a|street|treetop|Apple tree|apple trees|cats, dogs, trees|cat dog fish tree|cats or dogs or trees"},
		{Category{Name: "Words that come before “pin”"}, "pin|___ pins|Words that can precede 'pin'", "words|words that come before|pine|spin"},
		{Category{Name: `Words after "can"`}, "can|words that follow can", "words|things that can fly"},
		{Category{Name: `Words before "thing"`}, "thing", "words|things with teeth"},
		{Category{Name: `Words after \"Mount / Mt.\" on maps`}, "mount|Mt", "maps"},
		{Category{Name: "Things you can drop"}, "dropped|dropping things", "can|you|drip"},
		{Category{Name: "Things with knives"}, "knife", "with"},
		{Category{Name: "Bicycle brands (past and present)"}, "bicycles|bicycle makers", "brands|car brands|present"},
		{Category{Name: "A baker's dozen of cafés"}, "cafe|baker dozen", "baker"},
		{Category{Name: "Things that come in threes"}, "threes|groups of three|3", "four"},
		{Category{Name: "Things that are red and green"}, "red and green things|green", "and|red"},
		{Category{Name: "Kinds of bread", Accepted: []string{"baked goods", "bagel", "things"}}, "bread|Baked goods|baked good types", "goods|things|bagel|types of bagels"},
	} {
		for want, guesses := range map[bool]string{true: test.wins + "|" + test.category.Name, false: test.misses} {
			for guess := range strings.SplitSeq(guesses, "|") {
				if got := test.category.wins(guess, clues); got != want {
					t.Errorf("%q for %q: wins is %v", guess, test.category.Name, got)
				}
			}
		}
	}
}

type published struct {
	ID     string
	Puzzle struct{ Clues []string }
	Answer Category
}

func readCorpus(t *testing.T) (records []published) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "puzzles", "pinpoint.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var record published
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
	return records
}

func TestPublishedPuzzles(t *testing.T) {
	records := readCorpus(t)
	for _, r := range records {
		key := strings.Join(r.Answer.keys()[0], " ")
		list := []string{"animals", "planets", "sports", key, "fruit", "metals"}
		for _, guess := range []string{r.Answer.Name, strings.ToUpper(r.Answer.Name) + ".", key, "Things related to " + key} {
			if !r.Answer.wins(guess, r.Puzzle.Clues) {
				t.Errorf("%s: %q misses %q", r.ID, guess, r.Answer.Name)
			}
		}
		for _, guess := range append([]string{
			"things", "words", "types", "Types of things", "Words that come before", "Things that are common",
			strings.Join(list, " "), strings.Join(list[1:4], ", "), strings.Join(r.Puzzle.Clues, ", "),
		}, r.Puzzle.Clues...) {
			if r.Answer.wins(guess, r.Puzzle.Clues) {
				t.Errorf("%s: %q wins %q", r.ID, guess, r.Answer.Name)
			}
		}
	}
	t.Logf("checked %d puzzles", len(records))
}

// Where a record lists its accepted wordings, they show whether the key word
// is one that the game takes.
func TestKeyWordsAreAcceptedOnes(t *testing.T) {
	var listed, agreed, wordings, won int
	for _, r := range readCorpus(t) {
		if len(r.Answer.Accepted) == 0 {
			continue
		}
		listed++
		if slices.ContainsFunc(r.Answer.Accepted, func(wording string) bool { return split(wording).equals(r.Answer.keys()[0]) }) {
			agreed++
		} else {
			t.Logf("%s: the key of %q is %v", r.ID, r.Answer.Name, r.Answer.keys())
		}
		for _, wording := range r.Answer.Accepted {
			if wordings++; r.Answer.wins(wording, r.Puzzle.Clues) {
				won++
			} else {
				t.Logf("%s: the accepted %q misses", r.ID, wording)
			}
		}
	}
	t.Logf("%d of %d key words are accepted; %d of %d accepted wordings win", agreed, listed, won, wordings)
	if 100*agreed < 95*listed || 100*won < 98*wordings {
		t.Error("the rule strays too far from the game's")
	}
}
