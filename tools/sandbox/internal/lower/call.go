package lower

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"agentsolve/tools/sandbox/internal/machine"
)

// call makes a call and leaves its results in the targets, of which there may be none.
func (f *function) call(c *ssa.CallCommon, targets []string) {
	arguments := mapped(c.Args, f.name)
	if c.IsInvoke() {
		f.markLine()
		pointers := mapped(targets, func(target string) string { return "&" + target })
		receiver := []string{strconv.Itoa(f.line), f.name(c.Value), strconv.Quote(c.Method.Name())}
		f.emit("rt.Invoke(%s)", join(slices.Concat(receiver, arguments, pointers)))
		return
	}
	switch callee := c.Value.(type) {
	case *ssa.Builtin:
		f.builtin(callee, c.Args, targets)
	case *ssa.Function:
		if !isDeclared(callee) || f.program.line(callee.Pos()) == 0 {
			f.markLine()
		}
		f.assign(targets, f.callee(callee)+"("+join(arguments)+")")
	default:
		if known := f.knownFunction(callee); known != nil {
			f.assign(targets, f.callee(known)+"("+join(arguments)+")")
			return
		}
		f.checkNil(callee)
		f.assign(targets, f.name(callee)+"("+join(arguments)+")")
	}
}

// later returns a variable that holds a func() which makes the call, with the
// operands as they are now.
func (f *function) later(c *ssa.CallCommon) string {
	operands := c.Args
	switch c.Value.(type) {
	case *ssa.Builtin, *ssa.Function:
	default:
		operands = append([]ssa.Value{c.Value}, operands...)
	}
	if c.IsInvoke() {
		f.emit("if rt.Equal(%s, %s) {\nrt.Fail(%d, %q)\n}", f.name(c.Value), f.zero(c.Value.Type()), f.line, machine.NilDereference)
	}
	body := f.newFunction(f.line)
	captured := bind(body, operands)
	body.call(c, body.variables(typesOf(c.Signature().Results())))
	body.finish(nil)

	maker, signature := f.fresh("make"), types.NewSignatureType(nil, nil, nil, nil, nil, false)
	body.declareClosure(maker, captured, nil, signature)
	thunk := f.variable(signature)
	f.emit("%s = %s(%s)", thunk, maker, join(mapped(operands, f.name)))
	return thunk
}

func (f *function) deferCall(i *ssa.Defer) {
	frame := f.frame
	if i.DeferStack != nil { // In the body of a range over a function.
		frame = f.name(i.DeferStack)
	}
	callee := i.Common().StaticCallee()
	mayRecover := callee == nil || !isDeclared(callee) || callsRecover(callee)
	f.emit("rt.Defer(%s, %s, %t)", frame, f.later(i.Common()), mayRecover)
}

// isDeclared reports whether f has a body in the source, and is not a wrapper that SSA made.
func isDeclared(f *ssa.Function) bool { return f.Synthetic == "" || f.Origin() != nil }

// mayCallRecover reports whether the function that a call reaches may itself call recover.
func (p *program) mayCallRecover(c *ssa.CallCommon) bool {
	if callee := c.StaticCallee(); callee != nil {
		return callsRecover(callee)
	}
	_, isBuiltin := c.Value.(*ssa.Builtin)
	return p.recoversLoosely && !isBuiltin
}

// recoversLoosely reports whether a file has a recover anywhere but in a function
// literal that is deferred where it stands, which nothing else can call.
func recoversLoosely(node ast.Node) bool {
	found := false
	ast.PreorderStack(node, nil, func(node ast.Node, stack []ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Name == "recover" {
			found = found || !inDeferredLiteral(stack)
		}
		return !found
	})
	return found
}

func inDeferredLiteral(stack []ast.Node) bool {
	for i, node := range slices.Backward(stack) {
		if literal, ok := node.(*ast.FuncLit); ok {
			statement, ok := stack[i-2].(*ast.DeferStmt)
			return ok && statement.Call.Fun == literal
		}
	}
	return false
}

func callsRecover(f *ssa.Function) bool {
	for _, block := range f.Blocks {
		for _, instruction := range block.Instrs {
			if call, ok := instruction.(*ssa.Call); ok {
				if builtin, ok := call.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "recover" {
					return true
				}
			}
		}
	}
	return false
}
