package sandbox

import (
	"fmt"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/tools/sandbox/internal/confine"
)

// A Kind is a class of failure.
type Kind string

// The kinds of failure.
const (
	KindCompile     Kind = "compile"     // not valid Go, too long, or an import that is not on offer
	KindUnsupported Kind = "unsupported" // valid Go that the sandbox can't run faithfully
	KindPanic       Kind = "panic"       // in any goroutine
	KindExit        Kind = "exit"        // os.Exit or log.Fatal, with a status other than 0
	KindDeadlock    Kind = "deadlock"
	KindTimeout     Kind = "timeout"
	KindMemory      Kind = "memory"
	KindStack       Kind = "stack"
	KindOutput      Kind = "output"
	KindCrash       Kind = "crash" // any other end of the child, such as a concurrent map write
)

// maxMessage keeps a failure short, whatever value a program panics with.
const maxMessage = 2000

// A Failure is why a program did not run to its end.
type Failure struct {
	Kind Kind
	// Message is a few lines for the program's author: the cause, its line where
	// that is known, and the cure. It may quote the program.
	Message string
}

// Error returns the message.
func (f *Failure) Error() string { return f.Message }

func newFailure(kind Kind, message string) *Failure {
	return &Failure{kind, plain.Clip(message, maxMessage)}
}

// memoryFailure names recursion too, since the interpreter keeps a call's variables on the heap.
func memoryFailure() *Failure {
	return newFailure(KindMemory, fmt.Sprintf(
		"out of memory: the program needed more than %d MB: store less, or look for an endless loop or recursion", confine.Memory>>20))
}

func outputFailure() *Failure {
	return newFailure(KindOutput, fmt.Sprintf("too much output: the program printed more than %d MB: print only the answer", maxOutput>>20))
}

// crashFailure explains the end of a child from what the Go runtime wrote as it died.
func crashFailure(lastWords string, status error) *Failure {
	mentions := func(text string) bool { return strings.Contains(lastWords, text) }
	switch {
	case mentions("stack overflow"):
		return newFailure(KindStack, "stack overflow: the recursion is endless or too deep: check its base case")
	case mentions("out of memory"), mentions("cannot allocate memory"), mentions("pthread_create failed"):
		return memoryFailure()
	case mentions("SIGSEGV: segmentation violation"): // How Go's collector meets a mapping that the limit refused.
		return memoryFailure()
	}
	for line := range strings.Lines(lastWords) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "fatal error: ") {
			return newFailure(KindCrash, line)
		}
		if cause, ok := strings.CutPrefix(line, "panic: "); ok { // In a goroutine that a library started.
			cause, _, _ = strings.Cut(cause, " [recovered")
			if !strings.HasPrefix(cause, "line ") {
				cause = "panic: " + cause
			}
			return newFailure(KindPanic, cause)
		}
	}
	first, _, _ := strings.Cut(lastWords, "\n")
	return newFailure(KindCrash, strings.TrimSpace(fmt.Sprintf("the sandbox ended unexpectedly (%v) %s", status, first)))
}
