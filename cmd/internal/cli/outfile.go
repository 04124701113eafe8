package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agentsolve/internal/textfile"
)

// inputFiles are the files that a command reads, by their names in messages.
type inputFiles map[string]fs.FileInfo

// inputFiles finds the loader's files and the others that are named. Standard
// input is among them if it is a file.
func (l *loader) inputFiles(others ...string) inputFiles {
	files := inputFiles{}
	for _, path := range slices.Concat(l.Paths, others, []string{l.WordsFile}) {
		if info, err := os.Stat(path); err == nil {
			files[path] = info
		}
	}
	if stdin, ok := l.Stdin.(*os.File); ok {
		if info, err := stdin.Stat(); err == nil && info.Mode().IsRegular() {
			files["on standard input"] = info
		}
	}
	return files
}

// checkApart refuses two outputs that name one file.
func checkApart(outputs ...*output) error {
	flags := map[string]string{}
	for _, o := range outputs {
		path, err := filepath.Abs(o.path)
		if o.path == "" || err != nil {
			continue
		}
		if other, taken := flags[path]; taken {
			return usagef("%s and %s both name %s; give each its own file", other, o.flag, o.path)
		}
		flags[path] = o.flag
	}
	return nil
}

// An output is a file that a flag names, written once for each puzzle.
type output struct {
	flag, path string
	inputs     inputFiles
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
	for input, info := range o.inputs {
		if os.SameFile(info, target) {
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
		return "", Usage(textfile.Error("write", path, err))
	}
	return path, nil
}
