package lower

import (
	"fmt"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/machine"
)

func (f *function) instruction(instruction ssa.Instruction) {
	switch i := instruction.(type) {
	case *ssa.Phi, *ssa.Extract: // Set by jump, and named by name.
	case *ssa.Jump:
		f.jump(i.Block(), 0)
	case *ssa.If:
		f.branch(i)
	case *ssa.Return:
		f.leave(i)
	case *ssa.Panic:
		f.raise(i)
	case *ssa.Store:
		f.store(i)
	case *ssa.MapUpdate:
		f.mapUpdate(i)
	case *ssa.Send:
		f.markLine()
		f.emit("rt.Send(%s, %s)", f.name(i.Chan), f.name(i.X))
	case *ssa.Call:
		if isDeclared(i.Parent()) && f.mayCallRecover(i.Common()) {
			f.emit("rt.Claim()") // The callee is not the deferred function, so it may not have the panic.
		}
		f.noteCall(i)
		f.call(i.Common(), f.targets(i))
	case *ssa.Go:
		f.emit("rt.Go(%s)", f.later(i.Common()))
	case *ssa.Defer:
		f.deferCall(i)
	case *ssa.RunDefers: // The machine runs them when the body returns.
	case ssa.Value:
		f.value(i)
	default:
		f.refuse(i.Pos(), "the sandbox can't run %q: write it another way", i)
	}
}

// value lowers an instruction that computes something from other values.
func (f *function) value(v ssa.Value) {
	switch v := v.(type) {
	case *ssa.BinOp:
		if !onlyDecidesBranch(v) {
			f.set(v, "%s", f.binary(v))
		}
	case *ssa.UnOp:
		f.unary(v)
	case *ssa.Convert:
		f.convert(v, v.X)
	case *ssa.ChangeType:
		f.convert(v, v.X)
	case *ssa.ChangeInterface:
		f.convert(v, v.X)
	case *ssa.MakeInterface:
		f.makeInterface(v)
	case *ssa.TypeAssert:
		f.typeAssert(v)
	case *ssa.MakeClosure:
		f.makeClosure(v)
	case *ssa.Range:
		f.set(v, "rt.Range(%s)", f.name(v.X))
	case *ssa.Next:
		step := f.targets(v)
		f.emit("%s = rt.Next(%s, &%s, &%s)", step[0], f.name(v.Iter), step[1], step[2])
	case *ssa.Select:
		f.selectCases(v)
	default:
		f.memory(v)
	}
}

// set assigns an expression to v's variable.
func (f *function) set(v ssa.Value, format string, operands ...any) {
	f.assign(f.targets(v), fmt.Sprintf(format, operands...))
}

// failIf panics with a run-time error of Go's when the condition holds.
func (f *function) failIf(condition, message string) {
	f.guard(condition, "rt.Fail(%d, %q)", f.line, message)
}

// raise panics, in Go's wording where the panic is SSA's own check of an iterator.
func (f *function) raise(i *ssa.Panic) {
	switch i.Block().Comment {
	case "yield-invalid":
		f.emit("rt.Fail(%d, %q)", f.line, machine.RangeContinued)
	case "rangefunc.resume.busy":
		f.emit("rt.Fail(%d, %q)", f.line, machine.RangeRecovered)
	default:
		f.emit("rt.Panic(%d, %s)", f.line, f.name(i.X))
	}
}

// markLine tells the machine where a panic in compiled or library code belongs.
func (f *function) markLine() {
	if f.line > 0 {
		f.emit("rt.At(%d)", f.line)
	}
}

func (f *function) leave(i *ssa.Return) {
	if f.frame != "" {
		f.finish(nil) // SSA has stored the results where the caller finds them.
		return
	}
	f.finish(mapped(i.Results, f.name))
}

// binary emits an operation's checks and returns its expression.
func (f *function) binary(v *ssa.BinOp) string {
	y, constantY := v.Y.(*ssa.Const)
	switch {
	case (v.Op == token.EQL || v.Op == token.NEQ) && !is[*types.Basic](v.X.Type()):
		return f.equality(v)
	case (v.Op == token.QUO || v.Op == token.REM) && isBasic(v.Type(), types.IsInteger) && (!constantY || y.Uint64() == 0):
		f.failIf(f.name(v.Y)+" == "+f.zero(v.Y.Type()), machine.DivideByZero)
	case v.Op == token.SHL || v.Op == token.SHR:
		if !isBasic(v.Y.Type(), types.IsUnsigned) && (!constantY || y.Int64() < 0) {
			f.failIf(f.name(v.Y)+" < "+f.zero(v.Y.Type()), machine.NegativeShift)
		}
	case constantY:
		return fmt.Sprintf("%s %s %s", f.name(v.X), v.Op, f.operand(y))
	}
	return fmt.Sprintf("%s %s %s", f.name(v.X), v.Op, f.name(v.Y))
}

func (f *function) equality(v *ssa.BinOp) string {
	x, y := f.name(v.X), f.name(v.Y)
	switch v.X.Type().Underlying().(type) {
	case *types.Slice, *types.Map, *types.Signature, *types.Pointer:
		if isNil(v.Y) {
			return fmt.Sprintf("%s %s nil", x, v.Op)
		}
		if isNil(v.X) {
			return fmt.Sprintf("%s %s nil", y, v.Op)
		}
	}
	equal := f.temporary(types.Typ[types.Bool])
	if types.IsInterface(v.X.Type()) { // What it holds may not be comparable.
		f.markLine()
	}
	f.emit("%s = rt.Equal(%s, %s)", equal, x, y)
	if v.Op == token.NEQ {
		return "!" + equal
	}
	return equal
}

func isNil(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.IsNil()
}

func (f *function) unary(v *ssa.UnOp) {
	switch v.Op {
	case token.MUL:
		if !f.onlyCalledByName(v) {
			f.load(v)
		}
	case token.ARROW:
		targets := f.targets(v)
		f.assign(targets[1:], fmt.Sprintf("rt.Receive(%s, &%s)", f.name(v.X), targets[0]))
	default:
		f.set(v, "%s%s", v.Op, f.name(v.X))
	}
}

func (f *function) convert(v, from ssa.Value) {
	switch spelling := f.spell(v.Type()); {
	case spelling == f.spell(from.Type()):
		f.set(v, "%s", f.name(from))
	case isBasic(v.Type(), types.IsNumeric):
		f.set(v, "%s(%s)", spelling, f.name(from))
	default:
		f.emit("rt.Convert(&%s, %s)", f.name(v), f.name(from))
	}
}

func (f *function) makeInterface(v *ssa.MakeInterface) {
	if f.machine.Plain(v.X.Type()) {
		f.set(v, "%s", f.name(v.X))
		return
	}
	f.set(v, "rt.Box(%d, %s)", f.runtimeType(v.X.Type()), f.name(v.X))
}

func (f *function) typeAssert(v *ssa.TypeAssert) {
	targets, want := f.targets(v), f.runtimeType(v.AssertedType)
	if v.CommaOk {
		f.emit("%s = rt.Assert(&%s, %s, %d)", targets[1], targets[0], f.name(v.X), want)
		return
	}
	f.emit("rt.MustAssert(%d, &%s, %s, %d, %d)", f.line, targets[0], f.name(v.X), f.runtimeType(v.X.Type()), want)
}

func (f *function) selectCases(v *ssa.Select) {
	const outcomes = 2 // The tuple is the case chosen, whether it received, and then each value received.
	targets := f.targets(v)
	received := targets[outcomes:]
	operands := []string{fmt.Sprint(v.Blocking)}
	for _, state := range v.States {
		operands = append(operands, fmt.Sprint(int(state.Dir)), f.name(state.Chan))
		if state.Dir == types.SendOnly {
			operands = append(operands, f.name(state.Send))
		} else {
			operands, received = append(operands, "&"+received[0]), received[1:]
		}
	}
	f.markLine()
	f.assign(targets[:outcomes], "rt.Select("+join(operands)+")")
}
