package results

import (
	"fmt"
	"os"
	"path/filepath"
)

// checkOwner returns an error if a run in dir would overwrite the files of
// another program, or of a later version. A manifest or a trial shows that the
// folder is ours.
func checkOwner(dir string, reports []string) error {
	if _, err := os.Stat(filepath.Join(dir, manifestName)); err == nil {
		_, err := readManifest(dir)
		return err
	}
	for _, name := range append([]string{trialsName, supersededName}, reports...) {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil || info.Size() == 0 {
			continue
		}
		if ours, err := holdsTrial(filepath.Join(dir, trialsName)); ours || err != nil {
			return err
		}
		return fmt.Errorf("%s has a %s, and is not a folder that eval wrote; remove that file, or name another folder", dir, name)
	}
	return nil
}

func holdsTrial(path string) (found bool, err error) {
	err = eachTrial(path, func(*Trial, []byte, int64) error {
		found = true
		return nil
	})
	return found, err
}
