package console

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/windows"
)

const utf8CodePage = 65001

// Prepare turns on the console's escape sequences and UTF-8, and returns a function that
// puts them back, since the shell shares the console. If the console has no escape
// sequences, it sets TERM to dumb. It also adds Tesseract's usual folders to the PATH,
// which its installer does not do.
func Prepare() (restore func()) {
	var undo []func() error
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		handle := windows.Handle(stream.Fd())
		var mode uint32
		if windows.GetConsoleMode(handle, &mode) != nil {
			continue // It is a file or a pipe.
		}
		if windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil {
			_ = os.Setenv("TERM", "dumb") // It fails only for a bad name.
		}
		undo = append(undo, func() error { return windows.SetConsoleMode(handle, mode) })
	}
	if page, err := windows.GetConsoleOutputCP(); err == nil && windows.SetConsoleOutputCP(utf8CodePage) == nil {
		undo = append(undo, func() error { return windows.SetConsoleOutputCP(page) })
	}
	for _, programs := range []string{os.Getenv("ProgramFiles"), filepath.Join(os.Getenv("LOCALAPPDATA"), "Programs")} {
		if filepath.IsAbs(programs) {
			_ = os.Setenv("PATH", os.Getenv("PATH")+";"+filepath.Join(programs, "Tesseract-OCR"))
		}
	}
	return func() {
		for _, step := range slices.Backward(undo) {
			_ = step() // The console may have closed.
		}
	}
}
