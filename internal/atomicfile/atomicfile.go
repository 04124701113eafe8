// Package atomicfile writes a file so that a failure leaves the old one whole.
//
//	if err := atomicfile.Check(path); err != nil { ... } // before costly work
//	...
//	err := atomicfile.Write(path, data)
//
// Errors read "can't write PATH: cause", and wrap the system's error.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"agentsolve/internal/textfile"
)

// Write replaces the file at path with data, or leaves it as it was. The file
// keeps its permissions, and a symbolic link keeps pointing at it.
//
// What can't be replaced is written in place: a device or pipe, such as
// /dev/stdout, and a writable file in a folder that takes no new files.
func Write(path string, data []byte) error {
	draft, target, err := prepare(path)
	switch {
	case err != nil:
	case draft == nil:
		err = os.WriteFile(path, data, 0o666)
	default:
		err = commit(draft, target, data)
	}
	return describe(path, err)
}

// Check returns the error that Write would meet on opening path. It changes nothing.
func Check(path string) error {
	draft, _, err := prepare(path)
	if draft != nil {
		err = errors.Join(draft.Close(), os.Remove(draft.Name()))
	}
	return describe(path, err)
}

func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return textfile.Error("write", path, err)
}

// prepare makes an empty draft beside target, the file that path leads to. The
// draft is nil if path has to be written in place.
func prepare(path string) (draft *os.File, target string, err error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		old = nil
	case err != nil:
		return nil, "", err
	case old.IsDir():
		return nil, "", errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return nil, "", nil
	default:
		// A rename would replace even a file that its owner has made read-only.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, "", err
		}
		file.Close()
	}
	target = followLinks(path)
	folder, _ := filepath.Split(target)
	draft, err = os.OpenFile(folder+".agentsolve-"+rand.Text()[:12]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if old != nil && errors.Is(err, fs.ErrPermission) {
		return nil, "", nil
	}
	if old != nil && err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return draft, target, err
}

// followLinks returns where a chain of symbolic links ends, even if no file is there yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.Split(path) // Join would resolve ".." without regard to links
			next = folder + next
		}
		path = next
	}
	return path
}

// commit fills the draft and puts it in target's place, or else removes it.
func commit(draft *os.File, target string, data []byte) error {
	_, err := draft.Write(data)
	if err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first failure is the one to report
	}
	return err
}
