package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"agentsolve/cmd/internal/console"
	"agentsolve/internal/textfile"
)

const stdinName = "-"

// open opens a file, or standard input for "-".
func (a *App) open(path string) (io.ReadCloser, error) {
	if path == stdinName {
		return io.NopCloser(a.Stdin), nil
	}
	file, err := os.Open(path)
	if err != nil && console.HasWildcards(path) {
		return nil, fmt.Errorf("no file matches %s", path)
	}
	if err != nil {
		return nil, textfile.Error("open", path, err)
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
		return nil, textfile.Error("read", path, err)
	}
	if int64(data.Len()) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}
