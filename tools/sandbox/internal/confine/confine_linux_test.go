package confine

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

const (
	roleVariable = "CONFINE_TEST_LAYER"
	// missingLayer is a helper's exit status when the kernel lacks the layer.
	missingLayer = 77
)

func TestMain(m *testing.M) {
	if layer := os.Getenv(roleVariable); layer != "" {
		os.Exit(tryUnder(layer, os.Args[1], os.Args[2]))
	}
	os.Exit(m.Run())
}

// tryUnder applies one layer, and prints what still works with the test's own
// file and listener, from a thread that was there before.
func tryUnder(layer, file, address string) int {
	locked, restricted, done := make(chan struct{}), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		close(locked)
		<-restricted
		_, readErr := os.ReadFile(file)
		_, dialErr := net.Dial("tcp", address) //nolint:noctx // The process is about to end.
		_, startErr := os.StartProcess(os.Args[0], []string{os.Args[0], "-test.run=^$"}, &os.ProcAttr{Env: []string{}})
		for name, err := range map[string]error{"read": readErr, "write": os.WriteFile(file+".new", nil, 0o600), "dial": dialErr, "start": startErr} {
			if !errors.Is(err, os.ErrPermission) {
				fmt.Println(name)
			}
		}
		startThreads()
	}()
	<-locked
	restrict := map[string]func() error{"none": func() error { return nil }, "landlock": restrictFiles, "seccomp": restrictSystemCalls}[layer]
	if restrict() != nil {
		return missingLayer
	}
	close(restricted)
	<-done
	return 0
}

// startThreads makes the runtime start more threads, which must still work.
func startThreads() {
	const count = 8
	var locked sync.WaitGroup
	locked.Add(count)
	for range count {
		go func() {
			runtime.LockOSThread()
			locked.Done()
			select {}
		}()
	}
	locked.Wait()
}

func TestEachLayerHoldsByItself(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	file := filepath.Join(t.TempDir(), "private")
	if err := os.WriteFile(file, []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	all := []string{"read", "write", "start", "dial"}
	for layer, denied := range map[string]int{"none": 0, "landlock": 3, "seccomp": 4} { // Older Landlock leaves the network alone.
		t.Run(layer, func(t *testing.T) {
			helper := exec.CommandContext(t.Context(), os.Args[0], file, listener.Addr().String())
			helper.Env, helper.Stderr = append(os.Environ(), roleVariable+"="+layer), t.Output()
			allowed, err := helper.Output()
			if helper.ProcessState.ExitCode() == missingLayer {
				t.Skip("this kernel has no", layer)
			}
			if err != nil {
				t.Fatal(err)
			}
			for i, action := range all {
				if works := strings.Contains(string(allowed), action); works && i < denied || !works && denied == 0 {
					t.Errorf("%s works: %t", action, works)
				}
			}
		})
	}
}
