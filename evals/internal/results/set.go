package results

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// A Set is the trials of one or more folders. It holds only where each one is,
// so its size doesn't depend on the transcripts.
type Set struct {
	*Manifest
	// Overlaps counts the trials that were left out because their slot was taken.
	Overlaps int
	// Reruns are those of them that had an outcome other than a service error,
	// as the trial in their slot has.
	Reruns []Rerun

	paths  []string
	places map[Slot]place
}

// A Rerun is a trial that two folders both hold.
type Rerun struct {
	Slot
	KeptDir, OtherDir       string // the set has KeptDir's trial
	KeptPassed, OtherPassed bool
}

type place struct {
	file, length    int
	offset          int64
	errored, passed bool
}

// Read joins the parts of a suite. Where two hold the same trial, the first
// stands, unless it is a service error.
func Read(dirs ...string) (*Set, error) {
	if len(dirs) == 0 {
		return nil, errors.New("name a results folder")
	}
	s := &Set{places: map[Slot]place{}}
	for _, dir := range dirs {
		m, err := readManifest(dir)
		if err != nil {
			return nil, err
		}
		if s.Manifest == nil {
			s.Manifest = m
		} else if err := s.join(m); err != nil {
			return nil, fmt.Errorf("%s and %s are not parts of one suite: %w", dirs[0], dir, err)
		}
		if err := s.index(filepath.Join(dir, trialsName)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Set) index(path string) error {
	locate, file := s.Locator(), len(s.paths)
	s.paths = append(s.paths, path)
	return eachTrial(path, func(t *Trial, line []byte, offset int64) error {
		slot, ok := locate(t)
		if !ok {
			return nil
		}
		earlier, taken := s.places[slot]
		if taken {
			s.Overlaps++
		}
		if !taken || earlier.errored {
			s.places[slot] = place{file, len(line), offset, t.Errored(), t.Passed}
		} else if !t.Errored() {
			s.Reruns = append(s.Reruns, Rerun{slot, filepath.Dir(s.paths[earlier.file]), filepath.Dir(path), earlier.passed, t.Passed})
		}
		return nil
	})
}

// Each calls visit with every trial, in order of entrant, case and repeat.
func (s *Set) Each(visit func(Slot, *Trial) error) error {
	return s.eachLine(func(slot Slot, line []byte) error {
		var t Trial
		if err := json.Unmarshal(line, &t); err != nil {
			return fmt.Errorf("the results changed while they were being read: %w", err)
		}
		t.nameRule(s.Cases[slot.Case])
		return visit(slot, &t)
	})
}

func (s *Set) eachLine(visit func(Slot, []byte) error) (err error) {
	slots := slices.SortedFunc(maps.Keys(s.places), func(a, b Slot) int {
		return cmp.Or(a.Entrant-b.Entrant, a.Case-b.Case, a.Repeat-b.Repeat)
	})
	files := make([]*os.File, len(s.paths))
	var line []byte
	for _, slot := range slots {
		at := s.places[slot]
		if files[at.file] == nil {
			if files[at.file], err = os.Open(s.paths[at.file]); err != nil {
				return err
			}
			defer files[at.file].Close()
		}
		line = slices.Grow(line[:0], at.length)[:at.length]
		if _, err := files[at.file].ReadAt(line, at.offset); err != nil {
			return fmt.Errorf("reading %s: %w", s.paths[at.file], err)
		}
		if err := visit(slot, line); err != nil {
			return err
		}
	}
	return nil
}
