package cli

import (
	"fmt"
	"iter"
)

// joinScreenshots makes one job of each run of Crossclimb pictures, since the
// game shows one clue at a time. Other jobs pass unchanged.
func (a *App) joinScreenshots(jobs iter.Seq[*job]) iter.Seq[*job] {
	return func(yield func(*job) bool) {
		var joined *job
		flush := func() bool {
			j := joined
			if joined = nil; j == nil {
				return true
			}
			if j.err == nil {
				a.showWarnings(j, j.Warnings())
			}
			return yield(j)
		}
		for j := range jobs {
			switch {
			case j.err != nil || j.sighting != nil || !j.Joinable():
				if !flush() || !yield(j) {
					return
				}
			case joined == nil:
				joined = j
			case joined.err == nil:
				joined.source = ""
				if in, err := joined.Join(&j.Input); err != nil {
					joined.err = fmt.Errorf("%s%w", j.prefix(), err)
				} else {
					joined.Input = *in
				}
			}
		}
		flush()
	}
}
