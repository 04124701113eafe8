package web

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// input waits for a core and reads the call's body. The context bounds the rest of the work.
func (c *call) input(q *query) (context.Context, *agentsolve.Input, error) {
	if strings.HasPrefix(c.r.Header.Get("Content-Type"), "multipart/") {
		return nil, nil, failf(agentsolve.KindBadInput, "the input is a form; send the file itself as the body, as curl --data-binary @FILE does")
	}
	ctx, err := c.work(c.body)
	if err != nil {
		return nil, nil, err
	}
	in, err := agentsolve.Read(ctx, c.body, q.Options)
	return ctx, in, err
}

func (s *Server) read(c *call) (any, error) {
	q, err := s.query(c, readingParameters)
	if err != nil {
		return nil, err
	}
	_, in, err := c.input(q)
	return in, err
}

func (s *Server) solve(c *call) (any, error) {
	q, err := s.query(c, readingParameters+" engine timeout wrong word ends_clue agent no_fallback stream")
	if err != nil {
		return nil, err
	}
	if q.agent && q.Agent.Model == nil {
		return nil, agentsolve.KindUsage.Wrap(setting.Mends(setting.Model, errors.New("this server has no model")))
	}
	ctx, in, err := c.input(q)
	if err != nil {
		return nil, err
	}
	if _, isBoard := in.Puzzle.(puzzle.Board); q.Agent.Model != nil && (q.agent || !isBoard) {
		return c.solveByAgent(in, q)
	}
	return in.Solve(ctx, q.withoutModel())
}

// solveByAgent trades the call's core for a place among the model's runs.
func (c *call) solveByAgent(in *agentsolve.Input, q *query) (any, error) {
	in.Picture, c.body = nil, nil // Their room is given up with the core.
	c.release()
	if err := c.hold(c.gate.admitAgent()); err != nil {
		return nil, err
	}
	longest := cmp.Or(q.Agent.Timeout, agent.DefaultTimeout)
	q.Timeout = min(cmp.Or(q.Timeout, longest), longest)
	if q.stream {
		q.Agent.OnEvent = func(e agent.Event) {
			// The system message may hold the owner's own text, from a file.
			if e.Kind != agent.EventSystem && e.Kind != agent.EventPrompt {
				c.sendLine(map[string]agent.Event{"event": e})
			}
		}
	}
	return in.Solve(c.r.Context(), q.Options)
}

func (s *Server) check(c *call) (any, error) {
	q, err := s.query(c, readingParameters+" timeout")
	if err != nil {
		return nil, err
	}
	ctx, in, err := c.input(q)
	if err != nil {
		return nil, err
	}
	return in.Check(ctx, q.withoutModel())
}

func (s *Server) hint(c *call) (any, error) {
	q, err := s.query(c, readingParameters+" timeout level moves all word")
	if err != nil {
		return nil, err
	}
	ctx, in, err := c.input(q)
	if err != nil {
		return nil, err
	}
	return in.Hint(ctx, q.withoutModel(), agentsolve.HintOptions{Level: hint.Level(q.level), Moves: q.moves, All: q.all})
}
