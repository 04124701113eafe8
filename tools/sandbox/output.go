package sandbox

import (
	"bytes"
	"encoding/json"
	"time"

	"agentsolve/tools/sandbox/internal/confine"
)

// maxLastWords is enough of a crash for its cause, which comes before the stacks.
const maxLastWords = 1 << 10

// A cappedBuffer keeps what is written up to a limit, and past that stops the child.
type cappedBuffer struct {
	kept       []byte
	limit      int
	stop       func()
	overflowed bool
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.add(p)
	return len(p), nil
}

func (b *cappedBuffer) add(p []byte) {
	room := b.limit - len(b.kept)
	b.kept = append(b.kept, p[:min(room, len(p))]...)
	if len(p) > room {
		b.overflowed = true
		b.stop()
	}
}

func (b *cappedBuffer) String() string { return string(b.kept) }

// An outcome is all that is known of a child that has ended.
type outcome struct {
	Result
	layers []confine.Layer
}

// A collector gathers a child's output. Its own Write takes the events.
type collector struct {
	stdout, stderr, lastWords cappedBuffer

	partial []byte // the line being received
	ended   bool
	solving solveClock
	seen    outcome
}

func newCollector(stop func()) *collector {
	return &collector{
		stdout:    cappedBuffer{limit: maxOutput, stop: stop},
		stderr:    cappedBuffer{limit: maxOutput, stop: stop},
		lastWords: cappedBuffer{limit: maxLastWords, stop: stop},
	}
}

func (c *collector) Write(p []byte) (int, error) {
	for piece := range bytes.Lines(p) {
		c.partial = append(c.partial, piece...)
		if bytes.HasSuffix(piece, []byte("\n")) || len(c.partial) > maxOutput {
			c.handle(c.partial)
			c.partial = c.partial[:0]
		}
	}
	return len(p), nil
}

func (c *collector) handle(line []byte) {
	var e event
	if json.Unmarshal(line, &e) != nil {
		c.lastWords.add(line)
		return
	}
	c.stderr.add(e.Stderr)
	c.seen.layers = append(c.seen.layers, e.Layers...)
	c.solving.note(e, time.Now())
	if e.Solving != nil {
		c.seen.UsedLP = c.seen.UsedLP || e.Solving.Library == "lp"
		c.seen.UsedCP = c.seen.UsedCP || e.Solving.Library == "cp"
	}
	if e.Report != nil {
		c.seen.Report = e.Report
	}
	if e.Ended {
		c.ended, c.seen.Failure = true, e.Failure
	}
}

// outcome sums up, with the given failure if the child never said how it ended.
func (c *collector) outcome(otherwise *Failure) outcome {
	o := c.seen
	o.Stdout, o.Stderr = c.stdout.String(), c.stderr.String()
	if c.stdout.overflowed || c.stderr.overflowed {
		o.Failure = outputFailure()
	} else if !c.ended {
		o.Failure = otherwise
	}
	return o
}
