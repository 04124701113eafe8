package results

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// A Folder is a results folder that this process alone may write. The system
// frees its lock if the process is killed. It is not safe for concurrent use.
type Folder struct {
	dir    string
	lock   *flock.Flock
	trials *os.File // opened by the first Append
}

// Open makes the folder if need be, and locks it. Reports names the files that
// the caller will write there. A folder in which something else wrote one of
// those, or of its own files, is refused.
func Open(dir string, reports []string) (*Folder, error) {
	if err := checkOwner(dir, reports); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("can't make the results folder: %w", err)
	}
	f := &Folder{dir: dir, lock: flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o666))}
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("can't lock the results folder: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("another run is writing to %s; wait for it, or name another folder", dir)
	}
	return f, nil
}

// Close unlocks the folder.
func (f *Folder) Close() error {
	var err error
	if f.trials != nil {
		err = f.trials.Close()
	}
	return errors.Join(err, f.lock.Unlock())
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Resume makes m the folder's manifest, and offers keep every saved trial,
// superseded ones last. Those that it takes become the folder's results. Resume
// returns the number of lines that it set aside. Call it before any Append.
func (f *Folder) Resume(m *Manifest, keep func(*Trial) bool) (int, error) {
	return f.replace(m, func(write func(line []byte) error) error {
		return eachSaved(f.dir, func(t *Trial, line []byte) error {
			if !keep(t) {
				return nil
			}
			return write(line)
		})
	})
}

// Preview shows visit the trials that [Folder.Resume] would offer, and refuses
// the folders that [Open] would. It writes nothing, and dir need not exist.
func Preview(dir string, reports []string, visit func(*Trial)) error {
	if err := checkOwner(dir, reports); err != nil {
		return err
	}
	return eachSaved(dir, func(t *Trial, _ []byte) error {
		visit(t)
		return nil
	})
}

// eachSaved visits a folder's trials, and then its superseded ones, but for the
// service errors among those.
func eachSaved(dir string, visit func(t *Trial, line []byte) error) error {
	for _, name := range []string{trialsName, supersededName} {
		err := eachTrial(filepath.Join(dir, name), func(t *Trial, line []byte, _ int64) error {
			if name == supersededName && t.Errored() {
				return nil
			}
			return visit(t, line)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Adopt makes a set's manifest and trials the folder's own. If the set was read
// from this folder, it is of no use afterwards.
func (f *Folder) Adopt(s *Set) error {
	_, err := f.replace(s.Manifest, func(write func(line []byte) error) error {
		return s.eachLine(func(_ Slot, line []byte) error { return write(line) })
	})
	return err
}

type digest = [sha256.Size]byte

// replace swaps the results for the lines that fill writes. A kill at any point
// loses nothing: the lines that go are set aside before the swap.
func (f *Folder) replace(m *Manifest, fill func(write func(line []byte) error) error) (setAside int, err error) {
	err = f.Write(trialsName, func(w io.Writer) error {
		kept := map[digest]bool{}
		err := fill(func(line []byte) error {
			kept[sha256.Sum256(line)] = true
			_, err := w.Write(append(line, '\n'))
			return err
		})
		if err == nil {
			setAside, err = f.supersede(kept)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return setAside, f.Write(manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(m) })
}

// supersede adds the results that are not kept to superseded.jsonl, unless it
// has them already, and returns their number.
func (f *Folder) supersede(kept map[digest]bool) (int, error) {
	going := map[digest]bool{}
	err := eachLine(f.path(trialsName), func(line []byte, _ int64) error {
		if sum := sha256.Sum256(line); !kept[sum] && json.Valid(line) {
			going[sum] = true
		}
		return nil
	})
	count := len(going)
	if err != nil || count == 0 {
		return 0, err
	}
	return count, f.Write(supersededName, func(w io.Writer) error {
		for _, name := range []string{supersededName, trialsName} {
			err := eachLine(f.path(name), func(line []byte, _ int64) error {
				sum := sha256.Sum256(line)
				if name == trialsName && !going[sum] {
					return nil
				}
				delete(going, sum)
				_, err := w.Write(append(line, '\n'))
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Append saves a trial in one write, which outlives a kill of the process.
func (f *Folder) Append(t *Trial) (err error) {
	if f.trials == nil {
		f.trials, err = os.OpenFile(f.path(trialsName), os.O_WRONLY|os.O_APPEND, 0)
	}
	if err == nil {
		err = json.NewEncoder(f.trials).Encode(t)
	}
	if err != nil {
		return fmt.Errorf("can't save a trial: %w", err)
	}
	return nil
}

// Write replaces one of the folder's files with what fill writes, or leaves it
// as it was. The writer is buffered and remembers its first error, so fill need
// not check each write.
func (f *Folder) Write(name string, fill func(io.Writer) error) error {
	draft, err := os.Create(f.path("." + name + ".tmp"))
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	buffered := bufio.NewWriter(draft)
	if err = fill(buffered); err == nil {
		err = errors.Join(buffered.Flush(), draft.Sync())
	}
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), f.path(name))
}

// Remove removes one of the folder's files, if it is there.
func (f *Folder) Remove(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
