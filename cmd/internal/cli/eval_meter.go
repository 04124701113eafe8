package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"agentsolve/evals"
	"agentsolve/internal/plain"
)

const (
	barCells = 20
	// A bar is redrawn often enough to look alive, and a log gets few lines.
	barInterval  = 100 * time.Millisecond
	lineInterval = 5 * time.Second
	eraseLine    = "\r\x1b[K"
)

// A meter shows a suite's progress on standard error: a bar on a terminal, and
// plain lines elsewhere. It is safe for concurrent use.
type meter struct {
	*App
	terminal *os.File // nil: plain lines

	mutex sync.Mutex
	bar   string // what is on the screen
	shown time.Time
}

func (a *App) newMeter() *meter {
	m := &meter{App: a}
	if isTerminal(a.Stderr) && a.Env.Get("TERM") != "dumb" {
		m.terminal, _ = a.Stderr.(*os.File)
	}
	return m
}

func (m *meter) show(p evals.Progress) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	interval := lineInterval
	if m.terminal != nil {
		interval = barInterval
	}
	if p.Total == 0 || (p.Done < p.Total && time.Since(m.shown) < interval) {
		return
	}
	m.shown = time.Now()
	if m.terminal == nil {
		m.note("%s", describeProgress(p))
		return
	}
	filled := barCells * p.Done / p.Total
	m.bar = strings.Repeat("█", filled) + strings.Repeat("░", barCells-filled) + " " + describeProgress(p)
	// A bar that wrapped could not be erased.
	if width, _, err := term.GetSize(int(m.terminal.Fd())); err == nil && width > 1 {
		m.bar = plain.Clip(m.bar, width-1)
	}
	fmt.Fprint(m.Stderr, eraseLine+m.bar)
}

func describeProgress(p evals.Progress) string {
	text := fmt.Sprintf("%d/%d trials", p.Done, p.Total)
	if p.Left >= time.Second {
		text += fmt.Sprintf(", %v left", p.Left.Round(time.Second))
	}
	text += fmt.Sprintf(", %d passed", p.Passed)
	if p.Errors > 0 {
		text += ", " + plain.Count(p.Errors, "service error")
	}
	if p.Tokens > 0 {
		text += ", " + plain.Count(p.Tokens, "token")
	}
	if p.Cost > 0 {
		text += fmt.Sprintf(", $%.2f", p.Cost)
	}
	return text
}

// notice writes a line above the bar.
func (m *meter) notice(line string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.bar != "" {
		fmt.Fprint(m.Stderr, eraseLine)
	}
	m.note("%s", line)
	fmt.Fprint(m.Stderr, m.bar)
}

// clear takes the bar away, once the run is over.
func (m *meter) clear() {
	if m.bar != "" {
		fmt.Fprint(m.Stderr, eraseLine)
	}
}
