package web

import (
	"context"

	"agentsolve"
	"agentsolve/games"
	"agentsolve/internal/practice"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
	"agentsolve/vision"
)

// A gameInfo says what can be done with a game.
type gameInfo struct {
	Game    puzzle.Game `json:"game"`
	Title   string      `json:"title"`
	Summary string      `json:"summary"`
	Grid    bool        `json:"grid"`
	// Pictures says that its board can be read from one.
	Pictures bool `json:"pictures"`
	// Playable says that the page has a board for it, and Practice that it has puzzles too.
	Playable     bool              `json:"playable"`
	Practice     bool              `json:"practice"`
	Sizes        []int             `json:"sizes,omitempty"`
	UsualSize    int               `json:"usual_size,omitempty"`
	Difficulties []hint.Difficulty `json:"difficulties,omitempty"`
	// Rules are a game file's. Example is a puzzle in the text form.
	Rules   string `json:"rules,omitempty"`
	Example string `json:"example,omitempty"`
}

// listGames describes the catalogue's games, and then the configured ones.
func (s *Server) listGames() []gameInfo {
	var all []gameInfo
	for _, d := range append(puzzle.Catalogue(), s.config.Options.Games...) {
		all = append(all, infoOf(context.Background(), d))
	}
	return all
}

// infoOf leaves out whatever a game can't do, so it looks at no error.
func infoOf(ctx context.Context, d puzzle.Definition) gameInfo {
	blank := d.New()
	info := gameInfo{Game: d.Game, Title: d.Game.Title(), Summary: d.Summary, Pictures: true}
	_, info.Grid = blank.(puzzle.Board)
	if board, ok := blank.(*games.Board); ok {
		regions, hasRegions := blank.(vision.RegionGame)
		info.Rules, info.Pictures = board.File().Rules(), hasRegions && regions.IsRegionGrid()
		if examples := board.File().Examples(); len(examples) > 0 {
			info.Example = examples[0].Board.Text()
		}
		return info
	}
	info.Playable = practice.HasBoard(d.Game)
	if generator, err := solvers.GeneratorOf(d.Game); err == nil {
		info.UsualSize, info.Sizes = generator.Sizes()
	}
	round, err := practice.NewRound(ctx, d.Game, 0)
	if err != nil {
		return info
	}
	info.Practice, info.Example = info.Playable, round.Puzzle.Text()
	if board, ok := round.Puzzle.(puzzle.Board); ok {
		if _, err := hint.Grade(ctx, board); err == nil {
			info.Difficulties = hint.Difficulties()
		}
	}
	return info
}

func (s *Server) setup(*call) (any, error) {
	return map[string]any{"model": s.config.Options.ModelName, "games": s.games()}, nil
}

// round makes a practice game. A seed gives the puzzle that "generate" gives.
func (s *Server) round(c *call) (any, error) {
	q, err := s.query(c, "game size difficulty seed")
	if err != nil {
		return nil, err
	}
	ctx, err := c.work(nil)
	if err != nil {
		return nil, err
	}
	if practice.Written(q.Game) > 0 {
		return practice.NewRound(ctx, q.Game, q.seed)
	}
	board, err := agentsolve.Generate(ctx, q.Game, q.size, q.seed, hint.Difficulty(q.difficulty))
	if err != nil {
		return nil, err
	}
	return practice.RoundOf(ctx, board)
}
