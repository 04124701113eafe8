package solvers

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
)

// climbOf runs Ladder on lists such as "COLD COOL|CORD|..." and "BOLD WARM|...".
func climbOf(ctx context.Context, candidates, ends string) (puzzle.Climb, error) {
	var lists [][]string
	for list := range strings.SplitSeq(candidates, "|") {
		lists = append(lists, strings.Fields(list))
	}
	var pairs [][2]string
	for pair := range strings.SplitSeq(ends, "|") {
		if pair != "" {
			pairs = append(pairs, [2]string(strings.Fields(pair)))
		}
	}
	return Ladder(ctx, &puzzle.Crossclimb{Length: 4, Clues: make([]string, 5)}, lists, pairs)
}

func TestLadder(t *testing.T) {
	for _, test := range []struct{ name, candidates, ends, words, ladder string }{
		{"orders five words", "word|COLD|WARM|CORD|WARD", "", "WORD COLD WARM CORD WARD", "COLD CORD WORD WARD WARM"},
		{"keeps an order that holds", "BAND|HAND|LAND|SAND|WAND", "", "BAND HAND LAND SAND WAND", "BAND HAND LAND SAND WAND"},
		{"skips what can't fit", "TERM WORD|CHILLY CO-D COLD|WARM|CORD|WARD", "", "WORD COLD WARM CORD WARD", "COLD CORD WORD WARD WARM"},
		{"prefers better ranks", "WORD|COLD CORK|WARM WARP|CORD|WARD", "", "WORD COLD WARM CORD WARD", "COLD CORD WORD WARD WARM"},
		{"takes the ends either way up", "WORD|COLD|WARM|CORD|WARD", "HEAT FIRE|farm bold", "WORD COLD WARM CORD WARD", "FARM WARM WARD WORD CORD COLD BOLD"},
		{"lets the ends choose a word", "WORD|COLD CORK|WARM|CORD|WARD", "PORK FARM", "WORD CORK WARM CORD WARD", "PORK CORK CORD WORD WARD WARM FARM"},
		{"lets the ends choose the order", "BAND|HAND|LAND|SAND|WAND", "LEND HIND", "BAND HAND LAND SAND WAND", "LEND LAND BAND SAND WAND HAND HIND"},
		{"allows unlisted words", "QQQA|QQAA|QAAA|AAAA|AAAB", "", "QQQA QQAA QAAA AAAA AAAB", "QQQA QQAA QAAA AAAA AAAB"},
	} {
		got, err := climbOf(t.Context(), test.candidates, test.ends)
		want := puzzle.Climb{Words: strings.Fields(test.words), Ladder: strings.Fields(test.ladder)}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", test.name, got, err, want)
		}
	}
}

func TestLadderExplainsFailure(t *testing.T) {
	for _, test := range []struct{ name, candidates, ends, partial, says string }{
		{"a gap in the middle", "COLD|CORD|TERM|WARD|WARM", "", "COLD CORD", "clue 3 would fit as WORD or CARD"},
		{"a gap at an end", "COLD|CORD|WORD|WARD|HEAT", "", "COLD CORD WORD WARD", "clue 5 would fit as ?ARD or W?RD"},
		{"a word used twice", "COLD|CORD|WORD|WARD|CORD", "", "COLD CORD WORD WARD", "clue 5 would fit as ?ARD"},
		{"two gaps", "COLD|CORD|WORD||HEAT", "", "COLD CORD WORD", "clue 4 would fit as ?OLD or C?LD or CO?D or COL? or ?ORD"},
		{"ends that miss", "COLD|CORD|WORD|WARD|WARM", "BOLD HEAT", "COLD CORD WORD WARD WARM", "one must match ?OLD or C?LD or CO?D or COL?, and the other ?ARM"},
		{"an end already used", "COLD|CORD|WORD|WARD|WARM", "BOLD WARD", "COLD CORD WORD WARD WARM", "no pair of end words"},
		{"the same end twice", "BAND|HAND|LAND|SAND|WAND", "RAND RAND", "BAND HAND LAND SAND WAND", "no pair of end words"},
		{"nothing usable", "A|B|C|D|CAFÉ", "", "", "no candidate is a word of the right length"},
	} {
		_, err := climbOf(t.Context(), test.candidates, test.ends)
		failure, ok := errors.AsType[*LadderError](err)
		if !ok || !errors.Is(err, ErrNoSolution) || strings.Join(failure.Partial, " ") != test.partial || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%s: got %v; want the run %s and %q", test.name, err, test.partial, test.says)
		}
	}
}

func TestLadderRefusesBadCalls(t *testing.T) {
	if _, err := climbOf(t.Context(), "COLD|CORD", ""); err == nil || errors.Is(err, ErrNoSolution) {
		t.Errorf("two lists for five clues gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := climbOf(ctx, "COLD|CORD|WORD|WARD|WARM", ""); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

type publishedClimb struct {
	ID     string
	Puzzle *puzzle.Crossclimb
	Answer puzzle.Climb
}

func publishedClimbs(t *testing.T) []publishedClimb {
	t.Helper()
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "puzzles", "crossclimb.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var climbs []publishedClimb
	for line := range bytes.Lines(data) {
		var climb publishedClimb
		if err := json.Unmarshal(line, &climb); err != nil {
			t.Fatal(err)
		}
		climbs = append(climbs, climb)
	}
	if len(climbs) == 0 {
		t.Fatal("the corpus has no Crossclimb puzzles")
	}
	return climbs
}

// withDecoys gives each word four common words of its length as rivals. For one
// clue, a decoy comes first.
func withDecoys(answers []string, random *rand.Rand) [][]string {
	var common []string
	for word, rank := range words.OfLength(len(answers[0])) {
		if rank <= 35 && !slices.Contains(answers, word) {
			common = append(common, word)
		}
	}
	candidates := make([][]string, len(answers))
	for i, answer := range answers {
		candidates[i] = []string{answer}
		for range 4 {
			candidates[i] = append(candidates[i], common[random.IntN(len(common))])
		}
	}
	misled := candidates[random.IntN(len(candidates))]
	misled[0], misled[1] = misled[1], misled[0]
	return candidates
}

func TestLadderOnCorpus(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, published := range publishedClimbs(t) {
		want := published.Answer
		alone := slices.Collect(slices.Chunk(want.Words, 1))
		if _, err := Ladder(t.Context(), published.Puzzle, alone, nil); err != nil {
			t.Errorf("%s, without its ends: %v", published.ID, err)
		}
		top, bottom := want.Ladder[0], want.Ladder[len(want.Ladder)-1]
		for _, candidates := range [][][]string{alone, withDecoys(want.Words, random)} {
			got, err := Ladder(t.Context(), published.Puzzle, candidates, [][2]string{{bottom, top}})
			slices.Reverse(got.Ladder)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, from %v: got %v, %v; want %v", published.ID, candidates, got, err, want)
			}
		}
	}
}

// BenchmarkLadder has the worst case: every word is a step from every other,
// and no pair of ends fits.
func BenchmarkLadder(b *testing.B) {
	dense := strings.Repeat("|BAIL FAIL HAIL JAIL MAIL NAIL PAIL RAIL SAIL TAIL", 5)[1:]
	for name, test := range map[string][2]string{
		"usual": {"TERM WORD|COLD COOL|WARM MILD|ROPE CORD|WARD", "FARM BOLD"},
		"worst": {dense, "FARM BOLD"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := climbOf(b.Context(), test[0], test[1]); (err != nil) != (name == "worst") {
					b.Fatal(err)
				}
			}
		})
	}
}
