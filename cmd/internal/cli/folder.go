package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
)

// withoutFolders returns the paths with each folder replaced by its puzzle files.
// It reports whether there was a folder.
func (a *App) withoutFolders(paths []string) (files []string, found bool, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); path == stdinName || err != nil || !info.IsDir() {
			files = append(files, path) // opening it tells what is wrong
			continue
		}
		inside, err := a.puzzleFilesIn(path)
		if err != nil {
			return nil, true, badInput(err)
		}
		files, found = append(files, inside...), true
	}
	return files, found, nil
}

// puzzleFilesIn lists a folder's pictures and text files by name. It passes over
// hidden files in silence, and tells the user of the rest.
func (a *App) puzzleFilesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, textfile.Error("read", folder, err)
	}
	var files, skipped []string
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case mayHoldPuzzles(path) && (err != nil || info.Mode().IsRegular()):
			files = append(files, path)
		default:
			skipped = append(skipped, entry.Name())
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder %s holds no pictures, JSON or text files; name the files, or the folder that they are in", folder)
	}
	if len(skipped) > 0 {
		a.note("%s: passing over %s", folder, firstFew(skipped))
	}
	return files, nil
}

func mayHoldPuzzles(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == "" || slices.Contains(strings.Fields(".png .jpg .jpeg .webp .bmp .heic .heif .json .jsonl .ndjson .txt .csv .tsv"), extension)
}

// firstFew lists names in a sentence, and counts those that would make it too long.
func firstFew(names []string) string {
	const most = 5
	if len(names) > most+1 {
		names = append(names[:most:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return plain.Line(plain.List(names, "and"))
}
