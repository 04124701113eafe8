// Package console makes up for what a Windows console and shell leave to each program:
// colours, UTF-8, wildcards, and a start by double click. On other systems it changes nothing.
//
//	defer console.Prepare()()
//	paths := console.Expand([]string{`shots\*.png`})
package console

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/inconshreveable/mousetrap"
)

// Clicked reports whether the program was started from Explorer, by a double click or
// by dropping files on it. Its window then closes as soon as it ends.
func Clicked() bool { return mousetrap.StartedByExplorer() }

// Expand replaces each path that has wildcards by the files that it matches, if the
// system's shells don't. A path that matches nothing stays, so that opening it fails.
func Expand(paths []string) []string {
	if runtime.GOOS != "windows" {
		return paths
	}
	return expand(paths)
}

// HasWildcards reports whether [Expand] takes a path for a pattern.
func HasWildcards(path string) bool { return runtime.GOOS == "windows" && isPattern(path) }

// isPattern passes over the volume, since a long path starts with \\?\.
func isPattern(path string) bool {
	return strings.ContainsAny(path[len(filepath.VolumeName(path)):], "*?")
}

func expand(paths []string) (expanded []string) {
	for _, path := range paths {
		found := glob(path)
		if len(found) == 0 {
			found = []string{path}
		}
		expanded = append(expanded, found...)
	}
	return expanded
}

// glob is filepath.Glob by the rules of Windows: only * and ? are special, and case
// plays no part. Like a Unix shell, it passes over names that start with a dot.
func glob(pattern string) (found []string) {
	if !isPattern(pattern) {
		if _, err := os.Stat(pattern); pattern != "" && err != nil {
			return nil
		}
		return []string{pattern}
	}
	folders, last := filepath.Split(filepath.Clean(pattern))
	last = strings.ReplaceAll(strings.ToLower(last), "[", "[[]")
	for _, folder := range glob(folders) {
		entries, _ := os.ReadDir(filepath.Clean(folder)) // What is no folder has no matches.
		for _, entry := range entries {
			hidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(last, ".")
			if matches, _ := filepath.Match(last, strings.ToLower(entry.Name())); matches && !hidden {
				found = append(found, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return found
}
