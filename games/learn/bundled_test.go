package learn

import (
	"strings"
	"testing"

	"agentsolve/games"
	"agentsolve/games/internal/gamefile"
)

// The bundled games are held to the tests that a learned one must pass, on their two smallest boards.
func TestEachBundledGamePassesTheExam(t *testing.T) {
	for _, name := range games.BundledNames() {
		t.Run(string(name), func(t *testing.T) {
			game, _ := games.Bundled(name)
			header, parts := gamefile.Split(string(game.Bytes()))
			l := &lesson{authors: map[role]*author{formRole: {work: header}}}
			for _, part := range parts {
				l.authors[role(part.Name)] = &author{work: part.Text}
			}
			for _, example := range game.Examples()[:2] {
				_, text, _ := strings.Cut(example.Board.Text(), "\n")
				l.Boards = append(l.Boards, Board{Text: text, Answer: example.Answer})
			}
			l.samples = samplesOf(l.Boards)
			evidence, trouble, err := l.examine(t.Context())
			if trouble != nil || err != nil {
				t.Fatalf("got %+v, %v", trouble, err)
			}
			for _, board := range evidence.Boards {
				if !board.Unique || !board.MatchesGiven || board.NearMisses == 0 {
					t.Errorf("got %+v", board)
				}
			}
		})
	}
}
