// Package engine takes a program from source to its end, inside the sandbox
// child: check it, lower it, and have yaegi run it. It is the only importer of yaegi.
package engine

import (
	"embed"
	"fmt"
	"io"
	"strings"

	"github.com/traefik/yaegi/interp"

	"agentsolve/tools/sandbox/internal/check"
	"agentsolve/tools/sandbox/internal/lower"
	"agentsolve/tools/sandbox/internal/machine"
)

// Compile returns the function that runs a program on m. The error is a
// *lower.UnsupportedError if the program is valid Go.
func Compile(source string, m *machine.Machine, o check.Options) (start func(), err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = unsupported(fault)
		}
	}()
	unit, err := check.Check(source, o)
	if err != nil {
		return nil, err
	}
	program, err := lower.Lower(unit, o.Library, m)
	if err != nil {
		return nil, err
	}
	start, err = load(program)
	if err != nil {
		return nil, unsupported(err)
	}
	return start, nil
}

func unsupported(cause any) error {
	return &lower.UnsupportedError{Message: fmt.Sprintf("the interpreter can't run this program (%v): write it with simpler types", cause)}
}

func load(program *lower.Program) (func(), error) {
	interpreter := interp.New(interp.Options{
		Stdin: strings.NewReader(""), Stdout: io.Discard, Stderr: io.Discard,
		SourcecodeFilesystem: embed.FS{}, // Empty, so that no import is looked for on disk.
	})
	if err := interpreter.Use(interp.Exports{lower.Import + "/" + lower.Import: program.Symbols}); err != nil {
		return nil, fmt.Errorf("exporting symbols: %w", err)
	}
	if _, err := interpreter.Eval(program.Source); err != nil {
		return nil, fmt.Errorf("compiling: %w", err)
	}
	entry, err := interpreter.Eval(lower.Package + "." + lower.Entry)
	if err != nil {
		return nil, fmt.Errorf("finding the entry: %w", err)
	}
	return entry.Interface().(func()), nil
}
