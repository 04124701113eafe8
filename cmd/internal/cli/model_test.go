package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"agentsolve/agent/llm"
)

func TestAReplysProgressIsShown(t *testing.T) {
	for redraws, want := range map[bool]string{
		true:  eraseLine + "  thinking, 5 characters" + eraseLine + "  writing, 3 characters" + eraseLine,
		false: "  writing, 3 characters\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			var stderr strings.Builder
			m := &replyMeter{App: &App{Stderr: &stderr}, redraws: redraws}
			m.show(llm.Progress{Reasoning: 5})
			m.show(llm.Progress{Reasoning: 9})
			time.Sleep(lineInterval)
			m.show(llm.Progress{Reasoning: 9, Reply: 3})
			m.show(llm.Progress{Reasoning: 9, Reply: 3, Done: true})
			if stderr.String() != want {
				t.Errorf("got %q, want %q", stderr.String(), want)
			}
		})
	}
}
