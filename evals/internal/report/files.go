package report

import (
	"encoding/json"
	"io"

	"agentsolve/evals/internal/results"
)

// A file is one of a folder's reports.
type file struct {
	name  string
	write func(io.Writer, *results.Set, *Summary) error
}

func files() []file {
	return []file{{"summary.json", writeJSON}, {"results.csv", writeCSV}, {"junit.xml", writeJUnit}, {"report.html", writeHTML}}
}

// Names lists the files that [Save] writes.
func Names() []string {
	var names []string
	for _, file := range files() {
		names = append(names, file.name)
	}
	return names
}

// Save writes the reports of a set into a folder.
func Save(folder *results.Folder, set *results.Set, s *Summary) error {
	for _, file := range files() {
		if err := folder.Write(file.name, func(w io.Writer) error { return file.write(w, set, s) }); err != nil {
			return err
		}
	}
	return nil
}

// Discard removes a folder's reports, so that a run which is killed does not
// leave an earlier run's verdict to be taken for its own.
func Discard(folder *results.Folder) error {
	for _, name := range Names() {
		if err := folder.Remove(name); err != nil {
			return err
		}
	}
	return nil
}

func writeJSON(w io.Writer, _ *results.Set, s *Summary) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}
