package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"agentsolve/internal/atomicfile"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// inputFiles are the files that a command reads.
type inputFiles struct {
	// puzzles are the paths of those that hold its puzzles.
	puzzles []string
	// all holds those that exist, by their names in messages.
	all map[string]fs.FileInfo
}

// inputFiles finds the loader's files and the others that are named. Standard
// input is among them if it is a file.
func (l *loader) inputFiles(others ...string) inputFiles {
	files := map[string]fs.FileInfo{}
	for _, path := range slices.Concat(l.Paths, others, []string{l.WordsFile, l.gameFile}) {
		if info, err := os.Stat(path); err == nil {
			files[path] = info
		}
	}
	if stdin, ok := l.Stdin.(*os.File); ok {
		if info, err := stdin.Stat(); err == nil && info.Mode().IsRegular() {
			files["on standard input"] = info
		}
	}
	return inputFiles{l.Paths, files}
}

// checkApart refuses two outputs that name one file.
func checkApart(outputs ...*output) error {
	flags := map[string]string{}
	for _, o := range outputs {
		path, err := filepath.Abs(o.path)
		if o.path == "" || o.isFolder() || err != nil {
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
	// extension, if set, lets path be a folder. Its files end so, and are named after their inputs.
	extension string
	inputs    inputFiles
	// stems holds the name in the folder of each input's first file, less the extension.
	stems map[string]string
	// taken counts how often each name was asked for. Names are in lower case, since
	// some file systems take no notice of case.
	taken map[string]int
	// used holds the names that have been given out, since one job may write several files.
	used map[string]bool
}

// isFolder reports a path that ends in a slash, or is a folder already.
func (o *output) isFolder() bool {
	if o.extension == "" || o.path == "" {
		return false
	}
	info, err := os.Stat(o.path)
	return os.IsPathSeparator(o.path[len(o.path)-1]) || (err == nil && info.IsDir())
}

// check fails early, before any work is spent, if a file can't be written or is one
// of the inputs. It has to come before write.
func (o *output) check() error {
	o.stems, o.taken, o.used = map[string]string{}, map[string]int{}, map[string]bool{}
	switch {
	case o.path == "":
		return nil
	case o.isFolder():
		return o.checkFolder()
	}
	if info, err := os.Stat(filepath.Dir(o.path)); err != nil || !info.IsDir() {
		return usagef("%s: there is no folder %s; make it first", o.flag, filepath.Dir(o.path))
	}
	return o.checkWritable(o.path)
}

// checkFolder makes the folder, and sets a name aside for each input.
func (o *output) checkFolder() error {
	if err := os.MkdirAll(o.path, 0o777); err != nil {
		return usagef("%s: %w", o.flag, textfile.Error("make the folder", o.path, err))
	}
	for _, input := range o.inputs.puzzles {
		if input == stdinName || o.stems[input] != "" {
			continue
		}
		o.stems[input] = o.takeName(strings.TrimSuffix(filepath.Base(input), filepath.Ext(input)))
		if err := o.checkWritable(filepath.Join(o.path, o.stems[input]+o.extension)); err != nil {
			return err
		}
	}
	if len(o.stems) > 0 {
		return nil
	}
	return o.checkWritable(filepath.Join(o.path, "puzzle"+o.extension))
}

func (o *output) checkWritable(path string) error {
	if err := o.checkTarget(path); err != nil {
		return err
	}
	if err := atomicfile.Check(path); err != nil {
		return usagef("%s: %w", o.flag, err)
	}
	return nil
}

func (o *output) checkTarget(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil
	}
	if target.IsDir() {
		return usagef("%s: %s is a folder; name a file", o.flag, path)
	}
	for input, info := range o.inputs.all {
		if os.SameFile(info, target) {
			return usagef("%s would overwrite the input %s; choose another name", o.flag, input)
		}
	}
	return nil
}

// takeName returns a name that is still free: NAME, and then NAME-2, NAME-3 and so on.
func (o *output) takeName(stem string) string {
	key := strings.ToLower(stem)
	if o.taken[key]++; o.taken[key] == 1 {
		return stem
	}
	return o.takeName(fmt.Sprintf("%s-%d", stem, o.taken[key]))
}

// pathFor returns the file for a job. A folder's files are named after the input, or the
// game if there is no file, and then by the puzzle's id or its place in the input.
func (o *output) pathFor(j *job, game string) string {
	if !o.isFolder() {
		extension := filepath.Ext(o.path)
		return o.takeName(strings.TrimSuffix(o.path, extension)) + extension
	}
	stem, setAside := o.stems[j.file]
	switch stem = cmp.Or(stem, game); {
	case j.ID != nil:
		stem = o.takeName(stem + "-" + safeName(strings.Trim(string(j.ID), `"`)))
	case j.place > 0:
		stem = o.takeName(fmt.Sprintf("%s-%d", stem, j.place+1))
	case !setAside || o.used[stem]:
		stem = o.takeName(stem)
	}
	o.used[stem] = true
	return filepath.Join(o.path, stem+o.extension)
}

// safeName makes part of a file's name from any text.
func safeName(text string) string {
	const longest = 40
	name := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }), "-"))
	return string(name[:min(len(name), longest)])
}

// write saves a job's file and returns its path. A failure leaves any old file whole.
func (o *output) write(j *job, game puzzle.Game, data []byte) (string, error) {
	path := o.pathFor(j, string(game))
	if err := o.checkTarget(path); err != nil {
		return "", err
	}
	return path, Usage(atomicfile.Write(path, data))
}
