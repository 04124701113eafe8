// Package textfile holds what every reader of a user's files needs: their text,
// whatever saved it, and plain words for a failure.
package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode decodes a file by its byte order mark, if it has one. Windows
// PowerShell's > writes UTF-16.
func Decode(data []byte) string {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return string(data)
	}
	return string(text)
}

// Error words a failure on a file without the system call's name:
// "can't open a.txt: no such file or directory".
func Error(verb, path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("can't %s %s: %w", verb, path, err)
}

// Read returns the text of a file, without the space around it.
func Read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", Error("read", path, err)
	}
	text := strings.TrimSpace(Decode(data))
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return "", fmt.Errorf("%s is not a text file", path)
	}
	return text, nil
}
