package mcp

import (
	"context"
	"encoding/json"
	"image"
	"math/rand/v2"

	"agentsolve"
	"agentsolve/cmd/internal/config"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

func (s *server) addTools() {
	addTool(s, "read_puzzle", "Read a puzzle",
		"Returns the puzzle in a picture or text, unsolved. If a picture is refused, the error may hold the likeliest reading, to correct and give as puzzle.",
		s.readPuzzle)
	addTool(s, "solve_puzzle", "Solve a puzzle",
		"Returns the whole answer, checked against the rules, and whether it is the only one. It spoils the puzzle.",
		s.solvePuzzle)
	addTool(s, "check_answer", "Check an answer or a game in progress",
		`Judges an answer or, without one, the player's marks in the picture or text. The verdict is "solved", "fine" or "mistakes", with the wrong cells and the broken rule.`,
		s.checkAnswer)
	addTool(s, "hint", "Get a hint",
		"Explains the next deduction from the board as it stands, mistakes first. Start at level 1, and go higher only if the player wants more.",
		s.hint)
	addTool(s, "generate_puzzle", "Generate a puzzle",
		"Returns a fresh puzzle of a built-in grid game, as JSON that the other tools take as puzzle.",
		s.generatePuzzle)
	addTool(s, "list_games", "List the games",
		"Lists the built-in, bundled and learned games.",
		s.listGames)
	addTool(s, "cp_reference", "Read how to write a program",
		"Returns the reference of cp, the constraint library that run_go offers. Given a puzzle, it adds the rules, the answer's format and the Go package that holds the board.",
		s.reference)
	addTool(s, "run_go", "Run a Go program",
		"Runs a Go program in a sandbox with no files or network. Given a puzzle, the program can import the board, and its last line is checked as the answer. Call cp_reference first.",
		s.runGo)
}

// drawing is the argument of every tool that can return a picture.
type drawing struct {
	Draw bool `json:"draw,omitempty" jsonschema:"Also return the result drawn as an image, on the user's own picture if there is one."`
}

// ifAsked returns draw, or nil if the caller wants no picture.
func (d drawing) ifAsked(draw func() image.Image) func() image.Image {
	if !d.Draw {
		return nil
	}
	return draw
}

// refused is the reply to a puzzle that could not be read: what was seen, if anything.
func (d drawing) refused(err error) (reply, error) {
	if seen := agentsolve.AsError(err).Seen; seen != nil {
		return reply{draw: d.ifAsked(seen.Draw)}, err
	}
	return reply{}, err
}

type readArguments struct {
	source
	drawing
}

func (s *server) readPuzzle(ctx context.Context, a readArguments) (reply, error) {
	in, _, err := s.read(ctx, a.source)
	if err != nil {
		return a.refused(err)
	}
	return reply{data: in, texts: []string{in.Puzzle.Text()}, draw: a.ifAsked(in.Draw)}, nil
}

type solveArguments struct {
	source
	Words []string `json:"words,omitempty" jsonschema:"Crossclimb's five words, in the clues' order, to have them put in a ladder."`
	drawing
}

func (s *server) solvePuzzle(ctx context.Context, a solveArguments) (reply, error) {
	in, o, err := s.read(ctx, a.source)
	if err != nil {
		return a.refused(err)
	}
	o.Words = a.Words
	result, err := in.Solve(ctx, o)
	if err != nil {
		return reply{}, err
	}
	return reply{data: result, draw: a.ifAsked(result.Draw)}, nil
}

type checkArguments struct {
	source
	Answer any `json:"answer,omitempty" jsonschema:"A whole answer in the form that solve_puzzle returns: rows of integers for a grid game."`
	drawing
}

func (s *server) checkAnswer(ctx context.Context, a checkArguments) (reply, error) {
	in, o, err := s.read(ctx, a.source)
	if err != nil {
		return a.refused(err)
	}
	if a.Answer != nil {
		if in.Answer, err = json.Marshal(a.Answer); err != nil {
			return reply{}, err
		}
		if text, quoted := a.Answer.(string); quoted { // Models often quote their JSON.
			in.Answer = json.RawMessage(text)
		}
	}
	result, err := in.Check(ctx, o)
	if err != nil {
		return reply{}, err
	}
	return reply{data: result, draw: a.ifAsked(result.Draw)}, nil
}

type hintArguments struct {
	source
	Level int      `json:"level,omitempty" jsonschema:"1, the default, says where to look; 2 adds the reason; 3 adds the move."`
	Moves int      `json:"moves,omitempty" jsonschema:"How many moves to explain. The default is 1."`
	All   bool     `json:"all,omitempty" jsonschema:"Walk to the end of the game."`
	Words []string `json:"words,omitempty" jsonschema:"For Crossclimb, the words that are known, or patterns such as c?r?."`
	drawing
}

func (s *server) hint(ctx context.Context, a hintArguments) (reply, error) {
	in, o, err := s.read(ctx, a.source)
	if err != nil {
		return a.refused(err)
	}
	o.Words = a.Words
	result, err := in.Hint(ctx, o, agentsolve.HintOptions{Level: hint.Level(a.Level), Moves: a.Moves, All: a.All})
	if err != nil {
		return reply{}, err
	}
	return reply{data: result, draw: a.ifAsked(result.Draw)}, nil
}

type generateArguments struct {
	Game       string  `json:"game" jsonschema:"A built-in grid game, such as queens, tango, zip or sudoku."`
	Size       int     `json:"size,omitempty" jsonschema:"Cells along a side. The default is the game's usual size."`
	Seed       *uint64 `json:"seed,omitempty" jsonschema:"The same seed gives the same puzzle. The default is random."`
	Difficulty string  `json:"difficulty,omitempty" jsonschema:"easy, medium, hard or expert. The default is any."`
	drawing
}

func (s *server) generatePuzzle(ctx context.Context, a generateArguments) (reply, error) {
	if a.Seed == nil {
		a.Seed = new(rand.Uint64())
	}
	b, err := agentsolve.Generate(ctx, gameNamed(a.Game), a.Size, *a.Seed, hint.Difficulty(a.Difficulty))
	if err != nil {
		return reply{}, err
	}
	line, err := puzzle.Marshal(b)
	return reply{data: json.RawMessage(line), texts: []string{b.Text()}, draw: a.ifAsked((&agentsolve.Input{Puzzle: b}).Draw)}, err
}

func (s *server) listGames(context.Context, struct{}) (reply, error) {
	type line struct {
		Game    puzzle.Game   `json:"game"`
		Source  config.Source `json:"source"`
		Summary string        `json:"summary"`
	}
	var lines []line
	for _, game := range s.games {
		lines = append(lines, line{game.Game, game.Source, game.Summary})
	}
	return reply{data: map[string][]line{"games": lines}}, nil
}
