package library

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"reflect"
	"sort"
	"strings"

	"agentsolve/tools/sandbox/internal/machine"
)

// overrides returns the symbols of a package that are ours, not the standard library's.
func (l *Library) overrides(importPath string) Symbols {
	switch importPath {
	case "fmt":
		return l.fmtSymbols()
	case "os":
		return l.osSymbols()
	case "log":
		return l.logSymbols()
	case "errors":
		return Symbols{"Is": machine.Is, "As": l.machine.As, "Unwrap": machine.Unwrap}
	case "sort":
		return sortSymbols()
	case "encoding/json":
		return jsonSymbols()
	case "io":
		return Symbols{"Copy": machine.Copy}
	case "context":
		return Symbols{"WithDeadline": withDeadline, "WithTimeout": withTimeout}
	case "time":
		return Symbols{"After": after}
	}
	return nil
}

// A File is one of the three standard streams, which are all the files there are.
type File struct{ writer io.Writer }

// Read finds nothing: a program has no input.
func (*File) Read([]byte) (int, error) { return 0, io.EOF }

// Write implements io.Writer.
func (f *File) Write(p []byte) (int, error) { return f.writer.Write(p) }

// WriteString implements io.StringWriter.
func (f *File) WriteString(s string) (int, error) { return io.WriteString(f.writer, s) }

// Sync does nothing, since nothing is buffered.
func (*File) Sync() error { return nil }

func (l *Library) osSymbols() Symbols {
	return Symbols{
		"File":   reflect.TypeFor[File](),
		"Stdin":  new(&File{io.Discard}),
		"Stdout": new(&File{l.world.Stdout}),
		"Stderr": new(&File{l.world.Stderr}),
		"Args":   &[]string{"main"},
		"Exit":   l.world.Exit,
	}
}

func (l *Library) fmtSymbols() Symbols {
	stdout, stdin := l.world.Stdout, strings.NewReader("")
	fprint := func(w io.Writer, a ...any) (int, error) { return w.Write([]byte(machine.Sprint(a...))) }
	fprintf := func(w io.Writer, format string, a ...any) (int, error) {
		return w.Write([]byte(machine.Sprintf(format, a...)))
	}
	fscan := func(r io.Reader, a ...any) (int, error) { return fmt.Fscan(r, machine.ScanTargets(a)...) }
	fscanln := func(r io.Reader, a ...any) (int, error) { return fmt.Fscanln(r, machine.ScanTargets(a)...) }
	fscanf := func(r io.Reader, format string, a ...any) (int, error) {
		return fmt.Fscanf(r, format, machine.ScanTargets(a)...)
	}
	return Symbols{
		"Sprint": machine.Sprint, "Sprintf": machine.Sprintf, "Errorf": machine.Errorf,
		"Fprint": fprint, "Fprintf": fprintf, "Fscan": fscan, "Fscanln": fscanln, "Fscanf": fscanf,
		"Print":   func(a ...any) (int, error) { return fprint(stdout, a...) },
		"Printf":  func(format string, a ...any) (int, error) { return fprintf(stdout, format, a...) },
		"Println": func(a ...any) (int, error) { return fmt.Fprintln(stdout, a...) },
		"Append":  func(b []byte, a ...any) []byte { return append(b, machine.Sprint(a...)...) },
		"Appendf": func(b []byte, format string, a ...any) []byte { return append(b, machine.Sprintf(format, a...)...) },
		"Scan":    func(a ...any) (int, error) { return fscan(stdin, a...) },
		"Scanln":  func(a ...any) (int, error) { return fscanln(stdin, a...) },
		"Scanf":   func(format string, a ...any) (int, error) { return fscanf(stdin, format, a...) },
		"Sscan":   func(s string, a ...any) (int, error) { return fscan(strings.NewReader(s), a...) },
		"Sscanln": func(s string, a ...any) (int, error) { return fscanln(strings.NewReader(s), a...) },
		"Sscanf":  func(s, format string, a ...any) (int, error) { return fscanf(strings.NewReader(s), format, a...) },
	}
}

func (l *Library) logSymbols() Symbols {
	logger := log.New(l.world.Stderr, "", log.LstdFlags)
	symbols := Symbols{"SetFlags": logger.SetFlags, "SetPrefix": logger.SetPrefix, "SetOutput": logger.SetOutput}
	for name, then := range map[string]func(text string){
		"Print": func(string) {},
		"Fatal": func(string) { l.world.Exit(1) },
		"Panic": func(text string) { panic(text) },
	} {
		emit := func(text string) {
			logger.Print(text)
			then(text)
		}
		symbols[name] = func(a ...any) { emit(machine.Sprint(a...)) }
		symbols[name+"ln"] = func(a ...any) { emit(fmt.Sprintln(a...)) }
		symbols[name+"f"] = func(format string, a ...any) { emit(machine.Sprintf(format, a...)) }
	}
	return symbols
}

func sortSymbols() Symbols {
	type less = func(i, j int) bool
	return Symbols{
		"Slice":         func(x any, f less) { sort.Slice(machine.Unbox(x), f) },
		"SliceStable":   func(x any, f less) { sort.SliceStable(machine.Unbox(x), f) },
		"SliceIsSorted": func(x any, f less) bool { return sort.SliceIsSorted(machine.Unbox(x), f) },
	}
}

// Decoder is json.Decoder for targets that may be boxes.
type Decoder struct{ decoder }

type decoder = *json.Decoder

// Decode reads the next JSON value into v.
func (d *Decoder) Decode(v any) error { return machine.DecodeJSON(v, d.decoder.Decode) }

func jsonSymbols() Symbols {
	return Symbols{
		"Unmarshal": func(data []byte, v any) error {
			return machine.DecodeJSON(v, func(target any) error { return json.Unmarshal(data, target) })
		},
		"Decoder":    reflect.TypeFor[Decoder](),
		"NewDecoder": func(r io.Reader) *Decoder { return &Decoder{json.NewDecoder(r)} },
	}
}
