package library_test

import (
	"go/types"
	"io"
	"os"
	"testing"

	"agentsolve/tools/sandbox/internal/library"
	"agentsolve/tools/sandbox/internal/machine"
)

// The order matters, since a type is declared by the first package that mentions it.
func TestEveryPackageImportsFirstOrLast(t *testing.T) {
	fresh := func() *library.Library {
		return library.New(&machine.Machine{}, library.World{Stdout: io.Discard, Stderr: io.Discard, Exit: os.Exit})
	}
	shared := fresh()
	for _, path := range shared.Paths() {
		alone, err := fresh().Import(path)
		if err != nil {
			t.Fatal(err)
		}
		together, err := shared.Import(path)
		if err != nil || alone.Scope().Len() == 0 {
			t.Fatalf("%s is empty, or: %v", path, err)
		}
		for _, name := range alone.Scope().Names() {
			a, b := types.ObjectString(alone.Scope().Lookup(name), nil), types.ObjectString(together.Scope().Lookup(name), nil)
			if a != b {
				t.Errorf("imported alone: %s\nimported after others: %s", a, b)
			}
		}
	}
}
