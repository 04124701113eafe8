package cli

import (
	"context"
	"fmt"
	"sync"
	"time"

	"agentsolve/agent/llm"
	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
)

// readyModel completes a command's model settings: it picks Ollama's model if
// none is named, and has a reply's progress shown.
func (a *App) readyModel(ctx context.Context, o *config.Model) error {
	o.Progress = (&replyMeter{App: a, redraws: isTerminal(a.Stderr) && a.Env.Get("TERM") != "dumb"}).show
	return Usage(a.Env.PickModel(ctx, o, a.notify))
}

// A replyMeter shows on standard error how much of a reply has come: in one line
// that a terminal redraws, or else in a line now and then.
type replyMeter struct {
	*App
	redraws bool

	mutex sync.Mutex
	shown time.Time // zero before a reply's first report
}

func (m *replyMeter) show(p llm.Progress) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	text := "  writing, " + plain.Count(p.Reply, "character")
	if p.Reply == 0 {
		text = "  thinking, " + plain.Count(p.Reasoning, "character")
	}
	switch {
	case p.Done:
		if m.shown = (time.Time{}); m.redraws {
			fmt.Fprint(m.Stderr, eraseLine)
		}
		return
	case m.redraws && time.Since(m.shown) >= barInterval:
		fmt.Fprint(m.Stderr, eraseLine+text)
	case m.shown.IsZero(): // a short reply needs no line
	case time.Since(m.shown) >= lineInterval:
		m.notify(text)
	default:
		return
	}
	m.shown = time.Now()
}
