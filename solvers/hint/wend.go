package hint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

// A wendGuide gives away a Wend's words bit by bit. Finding a word is no deduction,
// so its steps come from the solution.
type wendGuide struct {
	solution
	wend *puzzle.Wend
}

// A tracing is a word, or a part of one, that a player has found. It is known by its
// path, or by its cells in any order, or by its first letters.
type tracing struct {
	path, cells []int
	letters     string
}

// fits returns how many letters of a word of the answer the tracing gives from its
// start, and whether the word has the tracing at all.
func (t tracing) fits(path []int, word string) (letters int, ok bool) {
	if t.letters != "" {
		return len(t.letters), strings.HasPrefix(word, t.letters)
	}
	for start := 0; start+len(t.cells) <= len(path); start++ {
		part := path[start : start+len(t.cells)]
		if slices.Equal(part, t.path) || t.path == nil && without(part, t.cells) == nil {
			return len(part) * count(start == 0), true
		}
	}
	return 0, false
}

func (g *wendGuide) tracings(p puzzle.Position) ([]tracing, error) {
	if err := checkMarks(g.wend, p, "moves", "words"); err != nil {
		return nil, err
	}
	size := gridOf(g.wend)
	groups, _ := groupsOf(p)
	all := mapped(groups, func(cells []puzzle.Cell) tracing { return tracing{cells: mapped(cells, size.index)} })
	for _, path := range p.Moves {
		if len(path) == 0 || slices.Min(path) < 0 || slices.Max(path) >= size.area() {
			return nil, badPosition("a path needs cells numbered from 0 to %d", size.area()-1)
		}
		all = append(all, tracing{path: path, cells: path})
	}
	for _, word := range p.Words {
		if word = strings.ToUpper(word); word == "" || strings.Trim(word, alphabet) != "" {
			return nil, badPosition("a word that is found has only the letters A to Z")
		}
		all = append(all, tracing{letters: word})
	}
	return all, nil
}

// match returns how many letters of each word of an answer have been found, and the tracings that are in none.
func (g *wendGuide) match(tracings []tracing, answer [][]int) (found []int, wrong []tracing) {
	found, spelled := make([]int, len(answer)), g.wend.Words(answer)
	for _, t := range tracings {
		best, letters := unknown, 0
		for i, path := range answer {
			// Of the words that start alike, take one that is not found yet, and then the shortest.
			if n, ok := t.fits(path, spelled[i]); ok && (best == unknown || found[best] >= n || found[i] < n && len(path) < len(answer[best])) {
				best, letters = i, n
			}
		}
		if best == unknown {
			wrong = append(wrong, t)
		} else {
			found[best] = max(found[best], letters)
		}
	}
	return found, wrong
}

// sortOut matches a position with the solution, or with another that has all of it.
func (g *wendGuide) sortOut(ctx context.Context, p puzzle.Position) (found []int, wrong []tracing, err error) {
	tracings, err := g.tracings(p)
	if err == nil {
		err = g.find(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	if found, wrong = g.match(tracings, g.Answer); wrong == nil || g.Unique {
		return found, wrong, nil
	}
	for _, t := range wrong {
		other, err := g.answerWith(ctx, t)
		if err != nil {
			return nil, nil, err
		}
		if f, w := g.match(tracings, other); other != nil && len(w) < len(wrong) {
			found, wrong, g.Answer = f, w, other
		}
	}
	return found, wrong, nil
}

// answerWith returns a solution that has a tracing as a word or a part of one, or nil.
func (g *wendGuide) answerWith(ctx context.Context, t tracing) ([][]int, error) {
	candidates, err := solvers.Candidates(ctx, g.wend)
	if err != nil {
		return nil, err
	}
	for _, c := range candidates {
		if _, ok := t.fits(c.Path, c.Word); !ok {
			continue
		}
		letters, length := []byte(strings.Join(g.wend.Grid, "")), slices.Index(g.wend.Lengths, len(c.Path))
		for _, cell := range c.Path {
			letters[cell] = '#'
		}
		rest := &puzzle.Wend{Extra: g.wend.Extra, Lengths: slices.Delete(slices.Clone(g.wend.Lengths), length, length+1)}
		for row := range slices.Chunk(letters, gridOf(g.wend).cols) {
			rest.Grid = append(rest.Grid, string(row))
		}
		var solved solvers.Solution
		if len(rest.Lengths) > 0 {
			if solved, err = solvers.Solve(ctx, rest, solvers.Native); err != nil && !errors.Is(err, solvers.ErrNoSolution) {
				return nil, err
			}
		}
		if answer := append(solved.Answer, c.Path); g.wend.Check(answer) == nil {
			return answer, nil
		}
	}
	return nil, nil
}

// layer shows the letters that have been found.
func (g *wendGuide) layer(found []int) (l figure.Layer) {
	for i, n := range found {
		l.Moves = append(l.Moves, g.Answer[i][:n])
	}
	return l
}

func (g *wendGuide) JudgePosition(ctx context.Context, p puzzle.Position) (Judgement, error) {
	found, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return Judgement{}, err
	}
	plays := mapped(wrong, func(t tracing) play { return play{cells: gridOf(g.wend).cells(t.cells...)} })
	known := g.layer(found)
	j := judgementOf(nil, plays, g.wend.Check(known.Moves) == nil)
	j.Figure.Known = known
	if typed := without(mapped(wrong, func(t tracing) string { return t.letters }), []string{""}); typed != nil {
		j.Reason = "No word of the answer starts with " + strings.Join(typed, " or ") + "."
	}
	return j, nil
}

func (g *wendGuide) NextSteps(ctx context.Context, p puzzle.Position, most int) ([]Step, error) {
	found, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return nil, err
	}
	steps := mapped(wrong, func(t tracing) Step {
		if t.letters != "" {
			return Step{
				Technique: Mistake, Where: "One of your words is a mistake.", Figure: figure.Figure{Known: g.layer(found)},
				Why: "No word of the answer starts with " + t.letters + ".", Move: "Take it back.",
			}
		}
		size := gridOf(g.wend)
		step := mistakeStep(size, play{cells: size.cells(t.cells...)}, g.layer(found))
		step.Why = "What you traced through " + Place(size.cells(t.cells...)[0]) + " is not a word of the answer, nor part of one."
		return step
	})
	for moves := count(wrong != nil); moves < most; moves++ {
		open := filtered(upTo(len(found)), func(i int) bool { return found[i] < len(g.Answer[i]) })
		if open == nil {
			break
		}
		// Go on with a word that is begun, and otherwise start the shortest.
		word := slices.MinFunc(open, func(a, b int) int {
			return cmp.Or(found[b]-found[a], len(g.Answer[a])-len(g.Answer[b]))
		})
		steps = append(steps, g.nextLetter(found, word))
		found[word]++
	}
	return steps, nil
}

// nextLetter is the step that gives one more letter of a word.
func (g *wendGuide) nextLetter(found []int, i int) Step {
	size, path, word, n := gridOf(g.wend), g.Answer[i], g.wend.Words(g.Answer)[i], found[i]
	step := Step{Moves: [][]int{path[:n+1]}, Figure: figure.Figure{Known: g.layer(found)}}
	step.Figure.Conclusion = figure.Layer{Position: puzzle.Position{Moves: make([][]int, len(found))}, At: size.cell(path[n])}
	step.Figure.Conclusion.Moves[i] = path[:n+1]
	if n == 0 {
		row := size.lines()[path[0]/size.cols]
		step.Technique, step.Look = "word-start", size.cells(row.cells...)
		step.Where, step.Why = "A word starts in "+row.name+".", fmt.Sprintf("It has %s.", counted(len(path), "letter"))
		step.Move = fmt.Sprintf("It starts at the %c in %s.", word[0], size.place(path[0]))
		return step
	}
	step.Technique, step.Look, step.Figure.Reason = "next-letter", size.cells(path[n-1]), size.cells(path[:n]...)
	step.Where = fmt.Sprintf("Go on from the %c in %s.", word[n-1], size.place(path[n-1]))
	step.Why = fmt.Sprintf("The word starts with %s, and needs %s.", word[:n], counted(len(path)-n, "more letter"))
	if g.freeBeside(path[n-1], found) == 1 {
		step.Why += fmt.Sprintf(" Only one unused letter is next to the %c.", word[n-1])
	}
	step.Move = fmt.Sprintf("Next is the %c in %s.", word[n], size.place(path[n]))
	if n+1 == len(path) {
		step.Move += " The word is " + word + "."
	}
	return step
}

// freeBeside counts the letters next to a cell that no found word has used.
func (g *wendGuide) freeBeside(cell int, found []int) (free int) {
	size, used := gridOf(g.wend), slices.Concat(g.layer(found).Moves...)
	for _, other := range without(slices.Concat(g.Answer...), used) {
		a, b := size.cell(cell), size.cell(other)
		free += count(distance(a.Row, b.Row)+distance(a.Col, b.Col) == 1)
	}
	return free
}

// Difficulty goes by how rare the words are: the mean of their ranks in the word list.
func (g *wendGuide) Difficulty(ctx context.Context) (Difficulty, error) {
	if err := g.find(ctx); err != nil {
		return "", err
	}
	total := 0
	for _, word := range g.wend.Words(g.Answer) {
		rank, _ := words.Rank(word)
		total += rank
	}
	mean := total / len(g.Answer)
	return Difficulties()[count(mean > 16)+count(mean > 22)+count(mean > 27)], nil
}
