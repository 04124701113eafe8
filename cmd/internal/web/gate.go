package web

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// The limits. docs/serve.md and openapi.json state them too.
const (
	maxBody = 16 << 20
	// maxPixels admits a 5K screen, and a phone's usual photograph.
	maxPixels = 16_000_000
	// transferTime bounds the sending of a request, and of each part of a reply.
	transferTime = 30 * time.Second
	// workTime bounds a request's wait for a core and its work, but not a model's run.
	workTime = 20 * time.Second
	// maxRequests may be in flight, from the first byte of the body to the reply.
	maxRequests = 8
	// maxAgents are runs of the model, which count apart since they mostly wait.
	maxAgents  = 2
	maxWorkers = 4
)

// MemoryTarget is a soft limit for the Go heap. It has garbage collected in time for
// the whole process to stay under 500 MB.
const MemoryTarget = 256 << 20

// A gate bounds the work in flight, and so the memory.
type gate struct {
	requests, agents *semaphore.Weighted
	// pixels is what decoded pictures may hold at once. Each piece of work takes at
	// least one core's share of it.
	pixels *semaphore.Weighted
	share  int64
}

func newGate() *gate {
	return &gate{
		requests: semaphore.NewWeighted(maxRequests),
		agents:   semaphore.NewWeighted(maxAgents),
		pixels:   semaphore.NewWeighted(maxPixels),
		share:    maxPixels / int64(min(runtime.GOMAXPROCS(0), maxWorkers)),
	}
}

// admit takes a place for a request, without waiting. Like the methods below, it
// returns a function that gives the place back, and may be called more than once.
func (g *gate) admit() (leave func(), err error) {
	if !g.requests.TryAcquire(1) {
		return nil, failf(kindBusy, "the server is busy with %d requests; try again in a second", maxRequests)
	}
	return releaser(g.requests, 1), nil
}

// admitAgent takes a place for a run of the model, without waiting.
func (g *gate) admitAgent() (leave func(), err error) {
	if !g.agents.TryAcquire(1) {
		return nil, failf(kindBusy, "the model is busy with %d puzzles; stop one, or try again when one ends", maxAgents)
	}
	return releaser(g.agents, 1), nil
}

// await waits for a core, and for room for a picture of up to maxPixels.
func (g *gate) await(ctx context.Context, pixels int64) (leave func(), err error) {
	weight := max(pixels, g.share)
	if err := g.pixels.Acquire(ctx, weight); err != nil {
		return nil, err
	}
	return releaser(g.pixels, weight), nil
}

func releaser(s *semaphore.Weighted, weight int64) func() {
	return sync.OnceFunc(func() { s.Release(weight) })
}
