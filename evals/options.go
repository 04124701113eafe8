package evals

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"agentsolve/agent/llm"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// DefaultConcurrency is within the rate limits of a new account with most services.
const DefaultConcurrency = 4

// Options say how a suite is run. The zero value runs all of it, with no limits.
type Options struct {
	// Service returns a model's provider, address, key and API version. If it is
	// nil, the entry's own provider and address are used, with no key.
	Service func(Model) (llm.Config, error)
	// Pictures reads the cases that are screenshots. If it is nil, none can be.
	Pictures PictureReader

	// Games are known by name besides the built-in and bundled ones. Of the games
	// that are not in the catalogue, only those of game files can be used.
	Games []puzzle.Definition

	// Version is the program's version, which each trial records.
	Version string
	// Baseline is the folder of an earlier run to compare with, or "".
	Baseline string

	Shard Shard
	// RetryErrors runs again the trials that ended in a service error.
	RetryErrors bool
	// Concurrency bounds the trials in flight. 0 means DefaultConcurrency.
	Concurrency int
	// RequestsPerMinute bounds the requests to all models together, retries too.
	RequestsPerMinute int
	// No trial starts once the folder's results have used TokenCap tokens, or
	// cost CostCap dollars. Those in flight finish.
	TokenCap int
	CostCap  float64

	// OnProgress is called at the start and after each trial, one call at a time.
	OnProgress func(Progress)
	// Notice is given lines that the user should see, perhaps concurrently.
	Notice func(string)
}

// Progress is how far a run has got. Its counts include earlier runs' trials.
type Progress struct {
	Done, Total    int
	Passed, Errors int
	Tokens         int
	Cost           float64
	Left           time.Duration // an estimate; 0 if there is none yet
}

// A Shard is one of Count parts of a suite, numbered from 1. The zero Shard is
// the whole suite.
type Shard struct{ Number, Count int }

// ParseShard reads a shard in the form "2/8".
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	number, err1 := strconv.Atoi(before)
	count, err2 := strconv.Atoi(after)
	if s := (Shard{number, count}); err1 == nil && err2 == nil && s.valid() {
		return s, nil
	}
	return Shard{}, errors.New("give a part and the number of parts, from 1/8 to 8/8 for eight")
}

func (s Shard) valid() bool { return s.Number >= 1 && s.Number <= s.Count }

// has deals the rounds of a plan out in turn.
func (s Shard) has(round int) bool { return s.Count == 0 || round%s.Count == s.Number-1 }

func (o Options) check() error {
	if o.Shard != (Shard{}) && !o.Shard.valid() {
		return fmt.Errorf("there is no shard %d of %d", o.Shard.Number, o.Shard.Count)
	}
	if min(o.Concurrency, o.RequestsPerMinute, o.TokenCap) < 0 || o.CostCap < 0 {
		return errors.New("a run's limits can't be negative")
	}
	return nil
}

func (o Options) service(m Model) (llm.Config, error) {
	if o.Service == nil {
		return llm.Config{Provider: m.Provider, BaseURL: m.BaseURL}, nil
	}
	return o.Service(m)
}

func (o Options) notice(format string, args ...any) {
	if o.Notice != nil {
		o.Notice(plain.Line(fmt.Sprintf(format, args...)))
	}
}
