package results

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"agentsolve/games"
	"agentsolve/puzzle"
)

// A Case is a puzzle of a suite, or a game to learn. It is kept as JSON, which
// takes the least memory.
type Case struct {
	ID         string          `json:"id"`
	Game       puzzle.Game     `json:"game"`
	Size       string          `json:"size,omitempty"`       // of a grid, such as "8x8"
	Difficulty string          `json:"difficulty,omitempty"` // of a board that was generated to have one
	Puzzle     json.RawMessage `json:"puzzle"`               // all that the model is given
	Answer     json.RawMessage `json:"answer,omitempty"`     // what the judge needs besides the rules
	// Learn says that Puzzle holds rules and boards to learn the game from.
	Learn bool `json:"learn,omitempty"`
	// GameFile is the key in [Manifest.GameFiles] of the file that judges the case, if one does.
	GameFile string `json:"game_file,omitempty"`

	File *games.Game `json:"-"` // that file
}

// Decode returns the case's puzzle, or nil for a game to learn.
func (c Case) Decode() (puzzle.Puzzle, error) {
	switch {
	case c.Learn:
		return nil, nil
	case c.File == nil:
		return puzzle.Unmarshal(c.Puzzle, c.Game)
	}
	reader := puzzle.NewReader(bytes.NewReader(c.Puzzle), c.Game)
	reader.Games = []puzzle.Definition{c.File.Definition()}
	record, err := reader.Next()
	return record.Puzzle, err
}

func (c Case) equal(other Case) bool {
	return c.ID == other.ID && c.GameFile == other.GameFile && slices.Equal(c.Puzzle, other.Puzzle) && slices.Equal(c.Answer, other.Answer)
}

// SetCases gives the manifest its cases, and a copy of their game files, so that
// a folder can be read when those have changed or gone.
func (m *Manifest) SetCases(cases []Case) {
	m.Cases, m.GameFiles = cases, map[string]string{}
	for _, c := range cases {
		if c.File != nil && m.GameFiles[c.GameFile] == "" {
			m.GameFiles[c.GameFile] = string(c.File.Bytes())
		}
	}
}

// parseGameFiles gives each case its File.
func (m *Manifest) parseGameFiles() (err error) {
	parsed := map[string]*games.Game{"": nil}
	for i, c := range m.Cases {
		if _, done := parsed[c.GameFile]; !done {
			if parsed[c.GameFile], err = games.Parse([]byte(m.GameFiles[c.GameFile])); err != nil {
				return fmt.Errorf("the game file of %s: %w", c.Game, err)
			}
		}
		m.Cases[i].File = parsed[c.GameFile]
	}
	return nil
}
