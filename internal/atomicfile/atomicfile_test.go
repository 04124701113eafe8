//go:build unix

package atomicfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"agentsolve/internal/atomicfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFolder(t *testing.T, path, content string, entries int) {
	t.Helper()
	data, _ := os.ReadFile(path)
	all, _ := os.ReadDir(filepath.Dir(path))
	if string(data) != content || len(all) != entries {
		t.Errorf("got %q among %v, want %q among %d", data, all, content, entries)
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, os.Symlink("file", link))
	must(t, atomicfile.Write(link, []byte("old")))
	must(t, os.Chmod(file, 0o600))
	must(t, atomicfile.Check(link))
	wantFolder(t, file, "old", 2)
	must(t, atomicfile.Write(link, []byte("new")))
	wantFolder(t, file, "new", 2)
	if info, _ := os.Stat(file); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, atomicfile.Write(file, []byte("old")))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := atomicfile.Write(file, make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if !errors.Is(err, syscall.EFBIG) || !strings.HasPrefix(err.Error(), "can't write "+file) {
		t.Errorf("got %v", err)
	}
	wantFolder(t, file, "old", 1)
}

func TestCheckFindsWhatCannotBeWritten(t *testing.T) {
	dir := t.TempDir()
	if err := atomicfile.Check(filepath.Join(dir, "none", "file")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
	for _, path := range []string{dir, filepath.Join(dir, strings.Repeat("a", 300))} {
		if atomicfile.Check(path) == nil {
			t.Errorf("%s passed", path)
		}
	}
	locked := filepath.Join(dir, "locked")
	must(t, os.WriteFile(locked, nil, 0o444))
	if err := atomicfile.Check(locked); os.Geteuid() != 0 && !errors.Is(err, fs.ErrPermission) {
		t.Errorf("a read-only file gave %v", err)
	}
}

func TestAPipeIsWrittenInPlace(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	must(t, atomicfile.Check(pipe))
	done := make(chan error)
	go func() { done <- atomicfile.Write(pipe, []byte("data")) }()
	wantFolder(t, pipe, "data", 1)
	must(t, <-done)
}
