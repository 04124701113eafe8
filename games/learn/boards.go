package learn

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"agentsolve/internal/textfile"
)

// ReadBoards reads one board's text, or JSON Lines of {"board": TEXT, "answer": ROWS}
// in which the answer and an "id" are optional. The boards are named after the source.
func ReadBoards(source string, data []byte) ([]Board, error) {
	text := textfile.Decode(data)
	if !strings.HasPrefix(strings.Join(strings.Fields(text[:min(len(text), 200)]), ""), `{"`) {
		return []Board{{Name: source, Text: text}}, nil
	}
	var boards []Board
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		rest := text[decoder.InputOffset():]
		line := 1 + strings.Count(text[:len(text)-len(strings.TrimLeft(rest, " \t\r\n"))], "\n")
		var record struct {
			ID     json.RawMessage
			Board  string
			Puzzle struct{ Board string } // as in a result
			Answer [][]int
		}
		err := decoder.Decode(&record)
		if errors.Is(err, io.EOF) {
			return boards, nil
		}
		b := Board{Name: fmt.Sprintf("%s, line %d", source, line), Text: record.Board + record.Puzzle.Board, Answer: record.Answer}
		if err != nil || b.Text == "" {
			return nil, fmt.Errorf(`%s: expected {"board": "TEXT"}, with an optional "answer" of rows of integers`, b.Name)
		}
		if record.ID != nil {
			b.Name = fmt.Sprintf("%s, %s", source, bytes.Trim(record.ID, `"`))
		}
		boards = append(boards, b)
	}
}
