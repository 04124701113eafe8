package parse

import "strings"

// maxCandidates is more words than any clue has good answers.
const maxCandidates = 50

// A Proposal is what a model offers for a Crossclimb puzzle, in upper case.
// Whether its words have the right length and make a ladder is yet to be seen.
type Proposal struct {
	Candidates [][]string  // for each clue, best first
	Ends       [][2]string // pairs of end words, best first
}

// Crossclimb reads {"candidates": [["WORD", ...], ...], "ends": [["WORD",
// "WORD"], ...]}, bare or in one code fence. There is one list of candidates
// for each of the clues, and "ends" may be left out. Its errors are of type
// [*Error].
func Crossclimb(text string, clues int) (Proposal, error) {
	c, err := newCursor(text, '{', "a JSON object")
	if err != nil {
		return Proposal{}, err
	}
	var proposal Proposal
	err = c.object([]string{"candidates", "ends"}, func(key string) (err error) {
		if key == "ends" {
			proposal.Ends, err = c.ends(0)
			return err
		}
		proposal.Candidates, err = list(c, count{clues, clues, "lists of words, one for each clue"}, func(int) ([]string, error) {
			return c.words(count{0, maxCandidates, "words"})
		})
		return err
	})
	if err != nil {
		return Proposal{}, err
	}
	return proposal, nil
}

// CrossclimbEnds reads the answer to a request for the end words alone:
// {"ends": [["WORD", "WORD"], ...]}. A "candidates" key is checked for its type
// and ignored. Its errors are of type [*Error].
func CrossclimbEnds(text string) ([][2]string, error) {
	c, err := newCursor(text, '{', "a JSON object")
	if err != nil {
		return nil, err
	}
	var ends [][2]string
	err = c.object([]string{"ends", "candidates"}, func(key string) (err error) {
		if key == "ends" {
			ends, err = c.ends(1)
			return err
		}
		_, err = list(c, count{0, maxCandidates, "lists of words"}, func(int) ([]string, error) {
			return c.words(count{0, maxCandidates, "words"})
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	return ends, nil
}

func (c *cursor) ends(least int) ([][2]string, error) {
	return list(c, count{least, maxCandidates, "pairs of end words"}, func(int) ([2]string, error) {
		pair, err := c.words(count{2, 2, "end words"})
		if err != nil {
			return [2]string{}, err
		}
		return [2]string(pair), nil
	})
}

func (c *cursor) words(want count) ([]string, error) {
	return list(c, want, func(int) (string, error) {
		word, err := c.string()
		return strings.ToUpper(word), err
	})
}
