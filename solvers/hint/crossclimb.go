package hint

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/words"
)

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// The rows of Crossclimb that have a clue each, and those with the two ends.
	cluedRows = 5
	allRows   = 7
	// mostWordsSaid is how many of the words that fit are put in a sentence.
	mostWordsSaid = 12
)

// A wordSet holds the words that may fill a row.
type wordSet map[string]bool

// A climb is a Crossclimb ladder with gaps.
type climb struct {
	// rows hold words or patterns, in upper case, with ? for a letter that is not known.
	rows []string
	// neighbours remembers the words that are one letter from a word.
	neighbours map[string][]string
}

// Climb says what fits the gaps of a Crossclimb ladder, from the word list alone.
//
// Known holds words, or patterns such as "c?r?". Up to five are the clued rows, in any
// order, and any that are left out may be any word. Seven are the whole ladder, from
// top to bottom. The steps are one for each gap, the one with fewest words first, or
// for each end once the five are known. Whether a word fits its clue is not judged.
func Climb(ctx context.Context, known []string, o Options) (Advice, error) {
	c, err := newClimb(known)
	if err != nil {
		return Advice{}, err
	}
	fits, orders := c.search(ctx)
	if err := ctx.Err(); err != nil {
		return Advice{}, err
	}
	if len(orders) == 0 {
		const why = "No words in the word list join these into a ladder that changes one letter at a time."
		return Advice{Judgement{Verdict: Mistakes, Count: 1, Reason: why}, []Step{{
			Technique: Mistake, Where: "Look again at the words that you have.", Why: why, Move: "Change the one that you are least sure of.",
		}}}, nil
	}
	gaps := filtered(upTo(len(c.rows)), func(row int) bool { return isGap(c.rows[row]) })
	slices.SortStableFunc(gaps, func(a, b int) int { return len(fits[a]) - len(fits[b]) })
	steps := mapped(gaps[:min(len(gaps), max(o.Moves, 1))], func(row int) Step { return c.gapStep(row, fits[row]) })
	if gaps == nil && len(c.rows) == cluedRows {
		steps = c.endSteps(orders)
	}
	return Advice{Judgement{Verdict: Fine}, steps}, nil
}

func isGap(pattern string) bool { return strings.Contains(pattern, "?") }

func newClimb(known []string) (*climb, error) {
	c := &climb{neighbours: map[string][]string{}}
	for _, word := range known {
		word = strings.NewReplacer(".", "?", "_", "?").Replace(strings.ToUpper(strings.TrimSpace(word)))
		switch {
		case word == "" || strings.Trim(word, alphabet+"?") != "":
			return nil, badPosition("%q is no word or pattern; use the letters A to Z, and ? for one that you don't know", plain.Clip(word, 30))
		case len(c.rows) > 0 && len(word) != len(c.rows[0]):
			return nil, badPosition("%s and %s differ in length", plain.Clip(c.rows[0], 30), plain.Clip(word, 30))
		}
		c.rows = append(c.rows, word)
	}
	switch {
	case strings.Trim(strings.Join(c.rows, ""), "?") == "":
		return nil, badPosition("a hint for Crossclimb starts from a word or a pattern that you know, such as c?r?")
	case len(c.rows) > cluedRows && len(c.rows) != allRows:
		return nil, badPosition("there are %d words; give up to %d clued rows, or all %d from top to bottom", len(c.rows), cluedRows, allRows)
	}
	for len(c.rows) < cluedRows {
		c.rows = append(c.rows, strings.Repeat("?", len(c.rows[0])))
	}
	return c, nil
}

// near returns the listed words, and the player's own, that are one letter from a word.
func (c *climb) near(word string) []string {
	near, ok := c.neighbours[word]
	if ok {
		return near
	}
	for i := range len(word) {
		for _, letter := range alphabet {
			other := word[:i] + string(letter) + word[i+1:]
			if _, listed := words.Rank(other); other != word && (listed || slices.Contains(c.rows, other)) {
				near = append(near, other)
			}
		}
	}
	c.neighbours[word] = near
	return near
}

// allows reports whether a word can fill a row. A gap takes no word that another row has.
func (c *climb) allows(row int, word string) bool {
	pattern := c.rows[row]
	for i := range len(pattern) {
		if pattern[i] != '?' && pattern[i] != word[i] {
			return false
		}
	}
	return !isGap(pattern) || !slices.Contains(c.rows, word)
}

// search returns the words that each row has in some ladder, and the orders of rows that make one.
func (c *climb) search(ctx context.Context) (fits []wordSet, orders [][]int) {
	fits = mapped(c.rows, func(string) wordSet { return wordSet{} })
	// Ladders grow both ways from the row of which most is known.
	anchor := slices.MinFunc(upTo(len(c.rows)), func(a, b int) int { return strings.Count(c.rows[a], "?") - strings.Count(c.rows[b], "?") })
	seeds := []string{c.rows[anchor]}
	if isGap(seeds[0]) {
		seeds = nil
		for word := range words.OfLength(len(c.rows[0])) {
			if c.allows(anchor, word) {
				seeds = append(seeds, word)
			}
		}
	}
	for _, order := range c.orders() {
		if ctx.Err() != nil {
			break
		}
		if c.fill(order, slices.Index(order, anchor), seeds, fits) {
			orders = append(orders, order)
		}
	}
	// Rows that are written alike can trade places, unless the order is fixed.
	for row, pattern := range c.rows {
		if first := slices.Index(c.rows, pattern); len(c.rows) == cluedRows && first != row {
			maps.Copy(fits[first], fits[row])
			fits[row] = fits[first]
		}
	}
	return fits, orders
}

// orders lists the orders of the rows, without those that only turn one upside down
// or swap rows that are written alike.
func (c *climb) orders() (orders [][]int) {
	if len(c.rows) == allRows {
		return [][]int{upTo(allRows)}
	}
	met := map[string]bool{}
	var extend func(order []int)
	extend = func(order []int) {
		for _, row := range without(upTo(cluedRows), order) {
			extend(append(slices.Clip(order), row))
		}
		if written := c.written(order); len(order) == cluedRows && !met[fmt.Sprint(written)] {
			met[fmt.Sprint(written)], orders = true, append(orders, order)
			slices.Reverse(written)
			met[fmt.Sprint(written)] = true
		}
	}
	extend(nil)
	return orders
}

func (c *climb) written(order []int) []string {
	return mapped(order, func(row int) string { return c.rows[row] })
}

// fill adds to fits the words of the ladders that have the rows in this order, and
// one of the seeds at a place. It reports whether there is such a ladder.
func (c *climb) fill(order []int, place int, seeds []string, fits []wordSet) (found bool) {
	// Each place first keeps only the words that have a neighbour above and below.
	options := make([]wordSet, len(order))
	options[place] = setOfWords(seeds)
	narrow := func(to, from int) {
		reached := wordSet{}
		for word := range options[from] {
			for _, next := range c.near(word) {
				if options[to][next] || options[to] == nil && c.allows(order[to], next) {
					reached[next] = true
				}
			}
		}
		options[to] = reached
	}
	for i := place + 1; i < len(order); i++ {
		narrow(i, i-1)
	}
	for i := len(order) - 2; i >= 0; i-- {
		narrow(i, i+1)
	}
	for i := 1; i < len(order); i++ {
		narrow(i, i-1)
	}
	// What is left fails only by using a word twice.
	for i, row := range order {
		for word := range options[i] {
			if found && fits[row][word] {
				continue
			}
			if c.extends([]string{word}, i, options) {
				fits[row][word], found = true, true
			}
		}
	}
	return found
}

func setOfWords(list []string) wordSet {
	set := wordSet{}
	for _, word := range list {
		set[word] = true
	}
	return set
}

// extends reports whether a run of words, whose first is at the place top, can grow
// into a whole ladder of different words.
func (c *climb) extends(run []string, top int, options []wordSet) bool {
	switch below := top + len(run); {
	case below < len(options):
		return slices.ContainsFunc(c.near(run[len(run)-1]), func(next string) bool {
			return options[below][next] && !slices.Contains(run, next) && c.extends(append(slices.Clip(run), next), top, options)
		})
	case top > 0:
		return slices.ContainsFunc(c.near(run[0]), func(next string) bool {
			return options[top-1][next] && !slices.Contains(run, next) && c.extends(append([]string{next}, run...), top-1, options)
		})
	}
	return true
}

func (c *climb) gapStep(row int, fits wordSet) Step {
	return wordsStep("fits-gap", fmt.Sprintf("Look at word %d, %s.", row+1, c.rows[row]),
		"It must join the others in a ladder that changes one letter at a time.", fits)
}

// endSteps lists the words that can stand beyond each end of the five.
func (c *climb) endSteps(orders [][]int) []Step {
	var steps []Step
	for _, order := range orders {
		ladder := c.written(order)
		for _, end := range [...]string{ladder[0], ladder[cluedRows-1]} {
			where := fmt.Sprintf("Look at %s, which %s an end of the ladder.", end, oneOrMany(len(orders), "is", "can be"))
			if slices.ContainsFunc(steps, func(s Step) bool { return s.Where == where }) {
				continue
			}
			why := fmt.Sprintf("The five words %s in the order %s. The word beyond %s differs from it in one letter.",
				oneOrMany(len(orders), "go", "can go"), strings.Join(ladder, ", "), end)
			steps = append(steps, wordsStep("fits-end", where, why, setOfWords(without(c.near(end), c.rows))))
		}
	}
	return steps
}

func wordsStep(technique, where, why string, fits wordSet) Step {
	rank := func(word string) int { rank, _ := words.Rank(word); return rank }
	list := slices.SortedFunc(maps.Keys(fits), func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) })
	step := Step{Technique: technique, Where: where, Words: list}
	step.Why = why + " " + sentence(fmt.Sprintf("%s in the word list %s", counted(len(list), "word"), oneOrMany(len(list), "fits", "fit")))
	switch {
	case len(list) > mostWordsSaid:
		step.Move = "The commonest are " + plain.List(list[:mostWordsSaid], "and") + "."
	case len(list) > 0:
		step.Move = "Try " + plain.List(list, "or") + "."
	}
	return step
}
