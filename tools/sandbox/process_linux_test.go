package sandbox_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"agentsolve/tools/sandbox"
)

const parentRole = "SANDBOX_TEST_PARENT"

// TestChildHasNoSecretsAndDiesWithItsParent runs this test binary as a parent
// whose program never ends, and signals that parent.
func TestChildHasNoSecretsAndDiesWithItsParent(t *testing.T) {
	if os.Getenv(parentRole) != "" {
		_, err := sandbox.Run(context.Background(), "func main() { time.Sleep(time.Hour) }", sandbox.Options{Timeout: time.Hour})
		t.Fatal("the program ended:", err)
	}
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		parent.Env = append(os.Environ(), parentRole+"=1", "OPENAI_API_KEY=not-a-real-key")
		if err := parent.Start(); err != nil {
			t.Fatal(err)
		}
		var child string
		eventually(t, "the child starts", func() bool {
			child = sandboxChildOf(parent.Process.Pid)
			return child != ""
		})
		for variable := range strings.SplitSeq(read(t, child+"/environ"), "\x00") {
			if variable != "" && !strings.Contains(variable, "_LIBRARY_PATH=") {
				t.Errorf("the child has %s", strings.Split(variable, "=")[0])
			}
		}
		if err := parent.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = parent.Wait() // It reports the signal.
		eventually(t, "the child ends after "+signal.String(), func() bool { return !isSandboxChild(child) })
	}
}

// sandboxChildOf returns the /proc folder of a process's sandbox child, or "".
func sandboxChildOf(parent int) string {
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		status, _ := os.ReadFile(path) // The process may have ended.
		if bytes.Contains(status, fmt.Appendf(nil, "\nPPid:\t%d\n", parent)) && isSandboxChild(filepath.Dir(path)) {
			return filepath.Dir(path)
		}
	}
	return ""
}

// isSandboxChild is false for a process that has ended, reaped or not.
func isSandboxChild(folder string) bool {
	command, _ := os.ReadFile(folder + "/cmdline")
	return bytes.Contains(command, []byte("__sandbox-child"))
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}
