package machine

import (
	"fmt"
	"reflect"
	"strings"
)

// The run-time errors that have no operands, in Go's wording.
const (
	NilDereference = "runtime error: invalid memory address or nil pointer dereference"
	DivideByZero   = "runtime error: integer divide by zero"
	NegativeShift  = "runtime error: negative shift amount"
	NilMapWrite    = "assignment to entry in nil map"
	RangeContinued = "runtime error: range function continued iteration after function for loop body returned false"
	RangeRecovered = "runtime error: range function recovered a loop body panic and did not resume panicking"
)

// runtimeError implements runtime.Error.
type runtimeError string

func (e runtimeError) Error() string { return string(e) }

func (runtimeError) RuntimeError() {}

// A refusal is the panic by which a helper stops a program that it can't serve faithfully.
type refusal string

// A panicking is a panic on its way up the stack.
type panicking struct {
	value     any
	line      int
	recovered bool
}

// Error is the report of a panic that nothing recovered.
func (p *panicking) Error() string { return atLine(p.line, fmt.Sprintf("panic: %v", p.value)) }

func atLine(line int, message string) string {
	if line == 0 {
		return message
	}
	return fmt.Sprintf("line %d: %s", line, message)
}

// raise is panic(value). Line 0 stands for a library's code.
func (m *Machine) raise(line int, value any) {
	if line == 0 {
		line = m.Line()
	}
	if value == nil {
		value = runtimeError("panic called with nil argument")
	}
	raised := &panicking{value: value, line: line}
	if m.protected.Load() == 0 {
		// Nothing could recover it, and the interpreter unwinds a deep stack slowly.
		m.Stop(Panicked, raised.Error())
	}
	panic(raised)
}

// catch runs f and returns its panic, if any.
func (m *Machine) catch(f func()) (raised *panicking) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *panicking:
			raised = value
		case refusal:
			m.Stop(Unsupported, atLine(m.Line(), string(value)))
		default:
			if isInterpreterFault(value) {
				// The program must not recover from this and go on to a wrong result.
				m.Stop(Unsupported, fmt.Sprintf("the interpreter failed at or after line %d (%v): write that part with simpler types", m.Line(), value))
			}
			raised = &panicking{value: value, line: m.Line()}
		}
	}()
	f()
	return nil
}

// try is catch for a caller that may go on after the panic.
func (m *Machine) try(f func()) *panicking {
	m.protected.Add(1)
	defer m.protected.Add(-1)
	return m.catch(f)
}

func isInterpreterFault(value any) bool {
	_, misused := value.(*reflect.ValueError)
	text, _ := value.(string)
	return misused || strings.HasPrefix(text, "reflect")
}

// Run runs f as the whole of a goroutine: a panic that leaves it stops the program.
func (m *Machine) Run(f func()) {
	if raised := m.catch(f); raised != nil {
		m.Stop(Panicked, raised.Error())
	}
}

func (m *Machine) spawn(f func()) { go m.Run(f) }

func (m *Machine) fail(line int, message string) { m.raise(line, runtimeError(message)) }

func (m *Machine) failf(line int, format string, operands ...any) {
	m.fail(line, "runtime error: "+fmt.Sprintf(format, operands...))
}

func (m *Machine) badIndex(line, index, length int) {
	if index < 0 {
		m.failf(line, "index out of range [%d]", index)
	}
	m.failf(line, "index out of range [%d] with length %d", index, length)
}

// badSlice reports x[low:high] or, given a third bound, x[low:high:max]. The
// limit is x's "length" or "capacity", as measure says.
func (m *Machine) badSlice(line int, measure string, limit int, bounds ...int) {
	shown := make([]string, len(bounds))
	last, suffix := len(bounds)-1, ""
	for i := last; i >= 0; i-- {
		if bounds[i] >= 0 && bounds[i] <= limit {
			limit = bounds[i]
			continue
		}
		shown[i] = fmt.Sprint(bounds[i])
		if bounds[i] >= 0 && i == last {
			suffix = fmt.Sprintf(" with %s %d", measure, limit)
		} else if bounds[i] >= 0 {
			shown[i+1] = fmt.Sprint(limit)
		}
		break
	}
	m.failf(line, "slice bounds out of range [%s]%s", strings.Join(shown, ":"), suffix)
}

func (m *Machine) badArray(line, have, want int) {
	m.failf(line, "cannot convert slice with length %d to array or pointer to array with length %d", have, want)
}

// checkMake comes before an allocation of capacity elements of the given size.
// Linux lets one mapping through its limit, however large.
func (m *Machine) checkMake(line, length, capacity, size int) {
	if length < 0 {
		m.failf(line, "makeslice: len out of range")
	}
	if capacity < length {
		m.failf(line, "makeslice: cap out of range")
	}
	if size > 0 && capacity > m.Memory/size {
		m.Stop(OutOfMemory, "")
	}
}
