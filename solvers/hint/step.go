package hint

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A Level says how much of a step is given away.
type Level int

// Each level adds to the one before.
const (
	Where Level = 1 // where to look
	Why   Level = 2 // the reason
	Move  Level = 3 // the move
)

// The techniques that all games share. docs/hints.md lists each game's own.
const (
	// WhatIf is a supposition that breaks a rule within four forced moves.
	WhatIf = "what-if"
	// Trial is a step whose only reason is a search.
	Trial = "trial"
	// Mistake is the taking back of wrong marks.
	Mistake = "mistake"
)

// A Step is one deduction.
type Step struct {
	// Technique is the deduction's fixed name, such as "last-cell".
	Technique string `json:"technique"`
	// Look holds the cells to look at.
	Look []puzzle.Cell `json:"look"`
	// Text joins Where, Why and Move. [Step.At] sets it.
	Text string `json:"text"`
	// Sets holds the entries of the answer grid that the step settles, Links the
	// cells that a path must join, and Moves the rows of an answer that is a list.
	// A step that only narrows the candidates has none of them.
	Sets  []puzzle.Entry `json:"sets,omitempty"`
	Links []puzzle.Pair  `json:"links,omitempty"`
	Moves [][]int        `json:"moves,omitempty"`
	// Words holds the words that fit a row of Crossclimb, commonest first.
	Words []string `json:"words,omitempty"`

	// Where, Why and Move are the sentences that each level adds. They count rows
	// and columns from 1.
	Where string `json:"-"`
	Why   string `json:"-"`
	Move  string `json:"-"`
	// Figure is the step's picture. A [Hinter] may leave it empty.
	Figure figure.Figure `json:"-"`

	// groundwork says that the player can't enter the step, and that the next move rests on it.
	groundwork bool
}

// At returns the step with its Text, and without all that the level must not show.
func (s Step) At(level Level) Step {
	if level < Move {
		s.Move, s.Sets, s.Links, s.Moves, s.Words = "", nil, nil, nil, nil
		s.Figure.Conclusion = figure.Layer{}
	}
	if level < Why {
		s.Why, s.Figure = "", figure.Figure{Known: s.Figure.Known}
	}
	if s.Look == nil {
		s.Look = []puzzle.Cell{}
	}
	s.Figure.Look = s.Look
	s.Text = strings.Join(slices.DeleteFunc([]string{s.Where, s.Why, s.Move}, func(text string) bool { return text == "" }), " ")
	return s
}

// A Difficulty grades a puzzle by the hardest step on the way to its answer.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

// ParseDifficulty returns the difficulty of that name, in any letter case.
func ParseDifficulty(name string) (Difficulty, error) {
	if d := Difficulty(strings.ToLower(strings.TrimSpace(name))); d.rank() >= 0 {
		return d, nil
	}
	return "", fmt.Errorf("unknown difficulty %q; use %s", plain.Clip(name, 30), plain.List(Difficulties(), "or"))
}

func (d Difficulty) rank() int { return slices.Index(Difficulties(), d) }
