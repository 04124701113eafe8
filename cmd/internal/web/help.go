package web

import (
	"context"
	"image"

	"agentsolve"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
	"agentsolve/vision"
)

// A question is what the page asks about a board as it stands.
type question struct {
	// Ask is "check", "mistakes" for where they are, "hint", or "answer" to have Answer drawn.
	Ask   string     `json:"ask"`
	Level hint.Level `json:"level"`
	// Earlier is how many moves of the hints to pass over, since they have been given.
	Earlier uint16  `json:"earlier"`
	Step    uint    `json:"step"` // which of a hint's steps to draw
	Answer  [][]int `json:"answer"`

	standing
	// Position, unless it is empty, stands in for the entries.
	Position puzzle.Position `json:"position"`
	View     *view           `json:"view"`
}

// A helpReply holds no more than was asked for.
type helpReply struct {
	Verdict hint.Verdict  `json:"verdict,omitempty"`
	Summary string        `json:"summary,omitempty"`
	Details string        `json:"details,omitempty"`
	Cells   []puzzle.Cell `json:"cells,omitempty"`
	Steps   []hint.Step   `json:"steps,omitempty"`
	Image   string        `json:"image,omitempty"`
}

// help checks, hints or shows the answer, and draws on the page's view of the board.
func (s *Server) help(c *call) (any, error) {
	var q question
	if err := c.decode(&q); err != nil {
		return nil, err
	}
	file := q.View.file()
	ctx, err := c.work(file)
	if err != nil {
		return nil, err
	}
	in, err := q.input(ctx, file, s.config.Options)
	if err != nil {
		return nil, err
	}
	switch q.Ask {
	case "check", "mistakes":
		return q.check(ctx, in)
	case "hint":
		return q.hint(ctx, in)
	case "answer":
		return q.drawAnswer(ctx, in)
	}
	return nil, failf(agentsolve.KindUsage, "the page asked for something unknown; reload it")
}

// input puts together what reading the view would give.
func (q question) input(ctx context.Context, file []byte, o agentsolve.Options) (*agentsolve.Input, error) {
	in, err := agentsolve.Read(ctx, q.Puzzle, o)
	if err != nil {
		return nil, err
	}
	in.Position = q.Position
	in.Reading = &vision.Reading{Puzzle: in.Puzzle, Entries: q.Entries, Colours: coloursOf(q.Colours)}
	if q.View == nil || q.Ask == "check" {
		return in, nil
	}
	if in.Picture, err = vision.DecodeUntrusted(file); err != nil {
		return nil, agentsolve.KindBadInput.Wrap(err)
	}
	b := q.View.Bounds
	if in.Reading.Bounds = image.Rect(b[0], b[1], b[2], b[3]); in.Reading.Bounds.Empty() || !in.Reading.Bounds.In(in.Picture.Bounds()) {
		return nil, failf(agentsolve.KindBadInput, "the board lies outside its picture; choose the picture again")
	}
	return in, nil
}

func (q question) check(ctx context.Context, in *agentsolve.Input) (any, error) {
	result, err := in.Check(ctx, agentsolve.Options{})
	if err != nil {
		return nil, err
	}
	reply := helpReply{Verdict: result.Verdict, Summary: result.Summary()}
	if q.Ask == "mistakes" {
		reply.Details, reply.Cells, reply.Image = result.Details(), result.Cells, dataURL(result.Draw())
	}
	return reply, nil
}

func (q question) hint(ctx context.Context, in *agentsolve.Input) (any, error) {
	walk := func(moves int) (*agentsolve.HintResult, error) {
		return in.Hint(ctx, agentsolve.Options{}, agentsolve.HintOptions{Level: hint.Move, Moves: moves})
	}
	result, err := walk(int(q.Earlier) + 1)
	if err != nil {
		return nil, err
	}
	steps := result.Steps
	if q.Earlier > 0 {
		given, err := walk(int(q.Earlier))
		if err != nil {
			return nil, err
		}
		steps = steps[min(len(given.Steps), len(steps)):]
	}
	reply := helpReply{Verdict: result.Verdict, Steps: hint.Advice{Steps: steps}.At(q.Level)}
	if q.Step < uint(len(reply.Steps)) {
		reply.Image = dataURL(result.DrawStep(reply.Steps[q.Step]))
	}
	return reply, nil
}

// drawAnswer draws only an answer that the rules pass.
func (q question) drawAnswer(ctx context.Context, in *agentsolve.Input) (any, error) {
	board, ok := in.Puzzle.(puzzle.Board)
	if !ok {
		return nil, failf(agentsolve.KindUsage, "%s has no board to draw on", in.Puzzle.Game().Title())
	}
	if err := puzzle.Check(ctx, board, q.Answer); err != nil {
		return nil, agentsolve.KindBadInput.Wrap(err)
	}
	if in.Picture == nil {
		in.Reading = nil
	}
	return helpReply{Image: dataURL((&agentsolve.Result{Input: in, Answer: q.Answer}).Draw())}, nil
}
