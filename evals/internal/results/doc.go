// Package results keeps the folder that an evaluation writes.
//
// The folder holds a [Manifest] of what was planned, in plan.json, and a [Trial]
// a line in results.jsonl. Lines that no longer belong there move to
// superseded.jsonl, so none is ever lost. A [Folder] is the one writer, and a
// [Set] reads the trials of one or more folders back, one at a time.
package results

import "fmt"

// FormatVersion is in every file. It changes when one does, other than by growing.
const FormatVersion = 1

const (
	manifestName   = "plan.json"
	trialsName     = "results.jsonl"
	supersededName = "superseded.jsonl"
	lockName       = ".lock"
)

func checkVersion(path string, version int) error {
	if version > FormatVersion {
		return fmt.Errorf("%s has format version %d, and this program reads up to %d; update agentsolve", path, version, FormatVersion)
	}
	return nil
}
