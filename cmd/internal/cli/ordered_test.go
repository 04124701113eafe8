package cli

import (
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestJobsComeInOrderWithFewUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const total = 200
		var started atomic.Int64
		var tasks []task
		for i := range total {
			tasks = append(tasks, func(context.Context) *job {
				started.Add(1)
				time.Sleep(time.Duration(total-i) * time.Second) // later ones end sooner
				return &job{source: strconv.Itoa(i)}
			})
		}
		done := 0
		for j := range inOrder(t.Context(), slices.Values(tasks)) {
			if j.source != strconv.Itoa(done) {
				t.Fatalf("job %s came in place %d", j.source, done)
			}
			done++
			if ahead := int(started.Load()) - done; ahead > runtime.GOMAXPROCS(0)+1 {
				t.Fatalf("%d jobs are under way", ahead)
			}
		}
		if done != total {
			t.Errorf("got %d jobs", done)
		}
	})
}

func TestAPanicCostsOneJob(t *testing.T) {
	tasks := func(yield func(task) bool) {
		_ = yield(func(context.Context) *job { panic("boom") }) && yield(finished(&job{}))
	}
	var jobs []*job
	for j := range inOrder(t.Context(), tasks) {
		jobs = append(jobs, j)
	}
	if len(jobs) != 2 || !strings.Contains(jobs[0].err.Error(), "internal error: boom") || jobs[1].err != nil {
		t.Errorf("got %+v", jobs)
	}
}
