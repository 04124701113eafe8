package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"agentsolve/internal/plain"
)

// A summary counts how a command's jobs ended.
type summary struct {
	total, solved, failed int
	// failures names the first jobs that failed.
	failures []string
}

func (s *summary) add(j *job, failed bool) {
	const mostNamed = 5
	s.total++
	switch {
	case failed:
		if s.failed++; s.failed <= mostNamed {
			name := strings.TrimSuffix(j.prefix(), ": ")
			var unopened string // its own message names it, so it has no prefix
			if errors.Is(j.err, fs.ErrNotExist) || errors.Is(j.err, fs.ErrPermission) {
				unopened = j.file
			}
			s.failures = append(s.failures, plain.Line(cmp.Or(name, unopened, fmt.Sprintf("number %d", s.total))))
		}
	case j.solved:
		s.solved++
	}
}

// String returns a line such as "3 puzzles: 2 solved, 1 failed (b.png)".
func (s *summary) String() string {
	done, verb := s.total-s.failed, "done"
	if s.solved == done && done > 0 {
		verb = "solved"
	}
	line := fmt.Sprintf("%s: %d %s", plain.Count(s.total, "puzzle"), done, verb)
	if s.failed == 0 {
		return line
	}
	names := strings.Join(s.failures, ", ")
	if s.failed > len(s.failures) {
		names += ", ..."
	}
	return fmt.Sprintf("%s, %d failed (%s)", line, s.failed, names)
}
