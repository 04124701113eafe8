package solvers_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// allAs returns a board on which one word can be traced in countless ways.
func allAs(n int) *puzzle.Wend {
	return &puzzle.Wend{
		Grid:    slices.Repeat([]string{strings.Repeat("A", n)}, n),
		Lengths: slices.Repeat([]int{2 * n}, n/2),
		Extra:   []string{strings.Repeat("A", 2*n)},
	}
}

func TestWendPrefersCommonWords(t *testing.T) {
	for _, test := range []struct {
		row   string
		extra []string
		want  string
	}{
		{"RAJA", nil, "AJAR"},
		{"AJAR", []string{"AJAR"}, "AJAR"},
		{"SPAN", nil, "SPAN"},
		{"SNIP", []string{"SNIP"}, "PINS"}, // an added word is an everyday one, not the commonest
		{"SLEEK", nil, "SLEEK"},            // KEELS is as common, but a plural
	} {
		b := &puzzle.Wend{Grid: []string{test.row}, Lengths: []int{len(test.row)}, Extra: test.extra}
		for _, engine := range engines {
			got, err := solvers.Solve(t.Context(), b, engine)
			if err != nil || got.Unique || b.Words(got.Answer)[0] != test.want {
				t.Errorf("%s, %s: %v, unique %t, error %v; want %s", test.row, engine, b.Words(got.Answer), got.Unique, err, test.want)
			}
		}
	}
}

func TestWendWithAnUnlistedWord(t *testing.T) {
	for _, engine := range engines {
		b := &puzzle.Wend{Grid: []string{"HOUSE", "ZYXQV", "#FOX#"}, Lengths: []int{3, 5, 5}}
		_, err := solvers.Solve(t.Context(), b, engine)
		var partial *solvers.PartialError
		if !errors.Is(err, solvers.ErrNoSolution) || !errors.As(err, &partial) {
			t.Fatalf("%s: %v", engine, err)
		}
		want := &solvers.PartialError{
			Paths: [][]int{{11, 12, 13}, {0, 1, 2, 3, 4}}, Words: []string{"FOX", "HOUSE"},
			Leftover: []puzzle.Cell{{Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}, {Row: 1, Col: 4}},
			Letters:  "ZYXQV",
		}
		if !reflect.DeepEqual(partial, want) || !strings.Contains(err.Error(), "FOX, HOUSE, which leaves the letters ZYXQV") {
			t.Errorf("%s: got %#v, which reads %q", engine, partial, err)
		}

		b.Extra = []string{"VQXYZZ", "VQ", "", "VQXYZ", "VQXYZ"}
		got, err := solvers.Solve(t.Context(), b, engine)
		if err != nil || !got.Unique || !slices.Equal(b.Words(got.Answer), []string{"FOX", "HOUSE", "VQXYZ"}) {
			t.Errorf("%s with the word added: %+v, %v", engine, got, err)
		}
	}
}

func TestPartialTilingKeepsLeftoversTogether(t *testing.T) {
	// THE is commoner than HEX, but would leave a letter on either side.
	_, err := solvers.Solve(t.Context(), &puzzle.Wend{Grid: []string{"QQQTHEX"}, Lengths: []int{3, 4}}, solvers.Native)
	if partial, ok := errors.AsType[*solvers.PartialError](err); !ok || partial.Letters != "QQQT" {
		t.Errorf("got %v; want QQQT left over", err)
	}
}

func TestCandidates(t *testing.T) {
	b := &puzzle.Wend{Grid: []string{"QUIZ", "###Z", "#XOB"}, Lengths: []int{3, 4}, Extra: []string{"ZZB", "QUIZZ"}}
	got, err := solvers.Candidates(t.Context(), b)
	want := []solvers.Candidate{{"BOX", []int{11, 10, 9}, 10}, {"QUIZ", []int{0, 1, 2, 3}, 20}, {"ZZB", []int{3, 7, 11}, 35}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := solvers.Candidates(t.Context(), new(puzzle.Wend)); err == nil {
		t.Error("an empty board was accepted")
	}
	if _, err := solvers.Candidates(t.Context(), allAs(10)); err == nil || !strings.Contains(err.Error(), "too many") {
		t.Errorf("a board of countless paths gave %v", err)
	}
}
