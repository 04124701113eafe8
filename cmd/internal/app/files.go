package app

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const stdinName = "-"

// open opens a file, or standard input for "-".
func (a *App) open(path string) (io.ReadCloser, error) {
	if path == stdinName {
		return io.NopCloser(a.Stdin), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("open", path, err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, fmt.Errorf("%s is a folder; name the files in it", path)
	}
	return file, nil
}

// readFile returns the whole of a file, or of standard input for "-".
func (a *App) readFile(path string, limitMiB int64) ([]byte, error) {
	file, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file, path, limitMiB)
}

func readAll(r io.Reader, path string, limitMiB int64) ([]byte, error) {
	limit := limitMiB << 20
	tooLarge := fmt.Errorf("the file is over the limit of %d MiB", limitMiB)
	var data bytes.Buffer
	if info, err := os.Stat(path); err == nil && path != stdinName {
		if info.Size() > limit {
			return nil, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(r, limit+1)); err != nil {
		return nil, fileError("read", path, err)
	}
	if int64(data.Len()) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// asText decodes a file by its byte order mark, if it has one. Windows
// PowerShell's > writes UTF-16.
func asText(data []byte) string {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return string(data)
	}
	return string(text)
}

func looksLikePath(name string) bool { return strings.ContainsAny(name, `./\`) }

// An output is a file that a flag names, written once for each puzzle.
type output struct {
	flag, path string
	inputs     []string
	written    int
}

// check fails early, before any work is spent, if the file can't be written or
// is one of the inputs.
func (o *output) check() error {
	if o.path == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(o.path)); err != nil || !info.IsDir() {
		return usagef("%s: there is no folder %s; make it first", o.flag, filepath.Dir(o.path))
	}
	return o.checkTarget(o.path)
}

func (o *output) checkTarget(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil
	}
	if target.IsDir() {
		return usagef("%s: %s is a folder; name a file", o.flag, path)
	}
	for _, input := range o.inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
			return usagef("%s would overwrite the input %s; choose another name", o.flag, input)
		}
	}
	return nil
}

// write saves the next puzzle's file and returns its name: the flag's for the
// first, then NAME-2.EXT and so on.
func (o *output) write(data []byte) (string, error) {
	path := o.path
	if o.written++; o.written > 1 {
		extension := filepath.Ext(path)
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), o.written, extension)
	}
	if err := o.checkTarget(path); err != nil {
		return "", err
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return "", Usage(fileError("write", path, err))
	}
	return path, nil
}
