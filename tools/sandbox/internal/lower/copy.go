package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// This file saves copies, each of which costs the interpreter more than an addition.

// load reads what a pointer points to. If that can't change before it is used, its
// uses name it where it is.
func (f *function) load(v *ssa.UnOp) {
	place := f.place(v.X)
	_, isNamed := f.registers[v] // A phi's edge may have asked for it already.
	if !isNamed && (token.IsIdentifier(place) || isOneOperand(v)) && usedWithin(v, f.untilWrite(v)) {
		f.registers[v] = []string{place}
		return
	}
	f.set(v, "%s", place)
}

// isOneOperand reports whether v is an int that will be written just once, beside an operator.
func isOneOperand(v ssa.Value) bool {
	uses := *v.Referrers()
	if len(uses) != 1 || v.Type() != types.Typ[types.Int] {
		return false
	}
	operation, ok := uses[0].(*ssa.BinOp)
	return ok && !slices.Contains([]token.Token{token.QUO, token.REM, token.SHL, token.SHR}, operation.Op)
}

// untilWrite returns the current block's instructions after from, up to and with
// the first that may change a variable.
func (f *function) untilWrite(from ssa.Instruction) []ssa.Instruction {
	rest := f.block.Instrs[slices.Index(f.block.Instrs, from)+1:]
	return rest[:slices.IndexFunc(rest, mayWrite)+1]
}

// mayWrite is also true of the instruction that ends a block.
func mayWrite(instruction ssa.Instruction) bool {
	switch i := instruction.(type) {
	case *ssa.BinOp, *ssa.Field, *ssa.FieldAddr, *ssa.Index, *ssa.IndexAddr, *ssa.Lookup, *ssa.Convert, *ssa.ChangeType, *ssa.Extract:
		return false
	case *ssa.UnOp:
		return i.Op == token.ARROW
	case *ssa.Call:
		return lengthOf(i) == nil
	}
	return true
}

// usedWithin reports whether only the given instructions name v, or an expression made from it.
func usedWithin(v ssa.Value, instructions []ssa.Instruction) bool {
	return !slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool {
		switch use := use.(type) {
		case *ssa.Phi:
			return true
		case *ssa.FieldAddr, *ssa.IndexAddr:
			if !usedWithin(use.(ssa.Value), instructions) {
				return true
			}
		}
		return !slices.Contains(instructions, use)
	})
}

// counterOf returns the loop counter whose variable can take v, its next value, or nil.
func (f *function) counterOf(v ssa.Value) *ssa.Phi {
	step, ok := v.(*ssa.BinOp)
	if !ok || step.Type() != types.Typ[types.Int] {
		return nil
	}
	counter, ok := step.X.(*ssa.Phi)
	if !ok {
		return nil
	}
	if isRangeStep(step) && len(*counter.Referrers()) == 1 { // The step is all that reads it.
		return counter
	}
	// Otherwise the step must be the last thing before the counter takes its value.
	block, uses := f.blockOf(step), *step.Referrers()
	isLast := len(block.Succs) == 1 && block.Succs[0] == counter.Block() && block.Instrs[len(block.Instrs)-2] == step
	feedsPhi := slices.ContainsFunc(*counter.Referrers(), func(use ssa.Instruction) bool {
		_, isPhi := use.(*ssa.Phi)
		return isPhi
	})
	if isLast && !feedsPhi && len(uses) == 1 && uses[0] == counter && counter.Edges[slices.Index(counter.Block().Preds, block)] == step {
		return counter
	}
	return nil
}
