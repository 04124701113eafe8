package machine

import (
	"bytes"
	"runtime"
	"sync"
)

// A frame holds the deferred calls of one running function.
type frame struct {
	deferred []deferred
	raised   *panicking
}

type deferred struct {
	call func()
	// mayRecover is false when the function called is known not to call recover itself.
	mayRecover bool
}

func deferCall(f any, call func(), mayRecover bool) {
	owner := f.(*frame)
	owner.deferred = append(owner.deferred, deferred{call, mayRecover})
}

// protect runs the body of a function that defers, and then its deferred
// calls. It returns if there was no panic or one of them recovered it.
func (m *Machine) protect(body func(frame any)) {
	f := &frame{}
	f.raised = m.try(func() { body(f) })
	m.runDefers(f)
}

// runDefers runs the deferred calls, last first. A panic in one replaces the one before.
func (m *Machine) runDefers(owner *frame) {
	for len(owner.deferred) > 0 {
		last := len(owner.deferred) - 1
		next := owner.deferred[last]
		owner.deferred = owner.deferred[:last]
		if next.mayRecover {
			m.offers.set(owner.raised)
		}
		raised := m.try(next.call)
		m.offers.set(nil)
		if raised != nil || owner.raised != nil && owner.raised.recovered {
			owner.raised = raised
		}
	}
	if owner.raised != nil {
		panic(owner.raised)
	}
}

// offers hands a panic to the deferred function that is about to start, since
// only that function may recover it. A function that calls recover claims its
// goroutine's offer on entry.
type offers struct {
	mu          sync.Mutex
	byGoroutine map[string]*panicking
}

// set replaces this goroutine's offer, and returns the old one.
func (o *offers) set(raised *panicking) any {
	o.mu.Lock()
	defer o.mu.Unlock()
	if raised == nil && len(o.byGoroutine) == 0 {
		return nil
	}
	if o.byGoroutine == nil {
		o.byGoroutine = map[string]*panicking{}
	}
	id := goroutineID()
	old := o.byGoroutine[id]
	delete(o.byGoroutine, id)
	if raised != nil {
		o.byGoroutine[id] = raised
	}
	return old
}

func (o *offers) claim() any { return o.set(nil) }

// recoverPanic is recover() in a function that made the claim.
func recoverPanic(claim any) any {
	raised, _ := claim.(*panicking)
	if raised == nil || raised.recovered {
		return nil
	}
	raised.recovered = true
	return raised.value
}

// goroutineID reads the number from a stack trace's "goroutine 7 [running]:".
// That is slow, and needed only while a panic is under way.
func goroutineID() string {
	var header [32]byte
	return string(bytes.Fields(header[:runtime.Stack(header[:], false)])[1])
}
