package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxGuesses is several games' worth, since a game allows five.
	maxGuesses = 20
	// maxCategory keeps a guess short enough to type.
	maxCategory = 80
)

// A Guess is one guess at a Pinpoint category.
type Guess struct {
	Category string `json:"category"`
	Why      string `json:"why"` // how it fits the clues, on one line
}

// Pinpoint reads {"guesses": [{"category": "...", "why": "..."}, ...]}, bare or
// in one code fence. There is at least one guess, each category is one short
// line, and "why" may be left out. Its errors are of type [*Error].
func Pinpoint(text string) ([]Guess, error) {
	c, err := newCursor(text, '{', "a JSON object")
	if err != nil {
		return nil, err
	}
	var guesses []Guess
	err = c.object([]string{"guesses"}, func(string) (err error) {
		guesses, err = list(c, count{1, maxGuesses, "guesses"}, func(int) (Guess, error) { return c.guess() })
		return err
	})
	if err != nil {
		return nil, err
	}
	return guesses, nil
}

func (c *cursor) guess() (Guess, error) {
	var guess Guess
	err := c.object([]string{"category", "why"}, func(key string) (err error) {
		if key == "category" {
			guess.Category, err = c.category()
		} else {
			guess.Why, err = c.string()
		}
		return err
	})
	guess.Why = strings.Join(strings.Fields(guess.Why), " ")
	return guess, err
}

func (c *cursor) category() (string, error) {
	category, err := c.string()
	switch {
	case err != nil:
		return "", err
	case !strings.ContainsFunc(category, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }):
		return "", c.errorf("the category has no word in it")
	case strings.ContainsFunc(category, unicode.IsControl):
		return "", c.errorf("the category must be one line of plain text")
	case utf8.RuneCountInString(category) > maxCategory:
		return "", c.errorf("the category is too long to type: use at most %d characters", maxCategory)
	}
	return category, nil
}
