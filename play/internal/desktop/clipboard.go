package desktop

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// ErrNoPicture means that the clipboard is empty, or holds something else.
var ErrNoPicture = errors.New("the clipboard holds no picture; copy a screenshot first")

// pasteTimeout bounds the wait for a clipboard's owner, which may be frozen.
const pasteTimeout = 15 * time.Second

// Copied is what the clipboard holds. Package play's Copied describes the fields.
type Copied struct {
	Picture []byte
	Files   []string
	Text    string
}

// Paste returns what the clipboard holds. An empty clipboard is no error.
func Paste(ctx context.Context) (Copied, error) {
	ctx, cancel := context.WithTimeout(ctx, pasteTimeout)
	defer cancel()
	copied, err := paste(ctx)
	if copied.Files == nil {
		copied.Files = filesNamed(copied.Text)
	}
	return copied, err
}

// filesNamed returns the paths in a text that lists only files which exist, as a
// file manager's "Copy as path" writes it.
func filesNamed(text string) (paths []string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		path := strings.Trim(strings.TrimSpace(line), `"'`)
		if local, ok := localPath(path); ok {
			path = local
		}
		// Merely looking for a Windows network path would send the user's name to its host.
		if !filepath.IsAbs(path) || len(filepath.VolumeName(path)) > len("C:") {
			return nil
		}
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return nil
		}
		paths = append(paths, path)
	}
	return paths
}

// localPath returns the path of a file: address, if that is on this machine.
func localPath(uri string) (string, bool) {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" || u.Path == "" {
		return "", false
	}
	host, _ := os.Hostname()
	return u.Path, u.Host == "" || u.Host == "localhost" || u.Host == host
}

// pasteInterrupted says why a paste's context has ended.
func pasteInterrupted(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return unavailable("the program that holds the clipboard does not answer; copy the screenshot again")
	}
	return fmt.Errorf("reading the clipboard: %w", ctx.Err())
}
