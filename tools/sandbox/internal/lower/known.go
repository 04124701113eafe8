package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// This file spares a program the checks that can't fail. SSA values never change,
// so what holds in one block holds in all that it dominates.

// A fact is something that a check has shown of a value.
type fact struct {
	value ssa.Value
	// what is notNil, notNegative, or what the value is an index of: a slice, a
	// string or an array's length.
	what any
}

const (
	notNil      = "not nil"
	notNegative = "not negative"
)

// needsCheck reports whether a fact is unknown here, and takes it as known from here on.
func (f *function) needsCheck(claim fact) bool {
	if block, ok := f.known[claim]; ok && (block == f.block || block.Dominates(f.block)) {
		return false
	}
	f.known[claim] = f.block
	return true
}

// knownBelow reports whether every way to the current block has passed a test that a
// low value is less than a high one or, with orEqual, no greater.
func (f *function) knownBelow(isLow, isHigh func(ssa.Value) bool, orEqual bool) bool {
	for block := f.block; block != nil; block = block.Idom() {
		low, high, strict := orderAt(block)
		if low != nil && (strict || orEqual) && isLow(low) && isHigh(high) {
			return true
		}
	}
	return false
}

// orderAt returns the two ints whose comparison is the only way into a block, or nils.
func orderAt(block *ssa.BasicBlock) (low, high ssa.Value, strict bool) {
	if len(block.Preds) != 1 {
		return nil, nil, false
	}
	from := block.Preds[0]
	branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If)
	if !ok {
		return nil, nil, false
	}
	test, ok := branch.Cond.(*ssa.BinOp)
	if !ok || test.X.Type() != types.Typ[types.Int] {
		return nil, nil, false
	}
	switch low, high = test.X, test.Y; test.Op {
	case token.LSS, token.LEQ:
	case token.GTR, token.GEQ:
		low, high = high, low
	default:
		return nil, nil, false
	}
	strict = test.Op == token.LSS || test.Op == token.GTR
	if from.Succs[0] == block {
		return low, high, strict
	}
	return high, low, !strict
}

// mayBeUnder reports whether an index needs a check against zero.
func (f *function) mayBeUnder(index ssa.Value) bool {
	isIndex := func(v ssa.Value) bool { return v == index }
	isNatural := func(v ssa.Value) bool { return !mayBeNegative(v, nil) }
	return mayBeNegative(index, nil) && !f.knownBelow(isNatural, isIndex, true) && f.needsCheck(fact{index, notNegative})
}

// mayBeOver reports whether an index needs a check against the length of x, whose
// type is array if that is not nil.
func (f *function) mayBeOver(index, x ssa.Value, array *types.Array) bool {
	isIndex := func(v ssa.Value) bool { return v == index }
	if array != nil {
		fits := func(v ssa.Value) bool {
			limit, ok := v.(*ssa.Const)
			return ok && limit.Int64() <= array.Len()
		}
		return !f.knownBelow(isIndex, fits, false) && f.needsCheck(fact{index, array.Len()})
	}
	isLength := func(v ssa.Value) bool { return lengthOf(v) == x }
	return !f.knownBelow(isIndex, isLength, false) && f.needsCheck(fact{index, x})
}

// lengthOf returns x if v is len(x), and otherwise nil.
func lengthOf(v ssa.Value) ssa.Value {
	if call, ok := v.(*ssa.Call); ok {
		if builtin, ok := call.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "len" {
			return call.Call.Args[0]
		}
	}
	return nil
}

// mayBeNegative is false for constants and for counters that only go up from them,
// which saves most indexes a test. It assumes as much of the values on the way to v.
func mayBeNegative(v ssa.Value, assumed []ssa.Value) bool {
	const maxDepth = 6 // Enough for a nested loop's counter, and keeps the search short.
	if slices.Contains(assumed, v) {
		return false
	}
	var operands []ssa.Value
	switch v := v.(type) {
	case *ssa.Const:
		return v.Int64() < 0
	case *ssa.Phi:
		operands = v.Edges
	case *ssa.BinOp:
		if step, ok := v.Y.(*ssa.Const); ok && v.Op == token.ADD && step.Int64() == 1 {
			operands = []ssa.Value{v.X}
		}
		if isRangeStep(v) { // It starts at -1 + 1.
			return false
		}
	}
	if operands == nil || len(assumed) == maxDepth || v.Type() != types.Typ[types.Int] {
		return true
	}
	return slices.ContainsFunc(operands, func(operand ssa.Value) bool { return mayBeNegative(operand, append(assumed, v)) })
}

// isRangeStep reports whether v moves a range over a slice or an array on to its next index.
func isRangeStep(v *ssa.BinOp) bool {
	return v.Block().Comment == "rangeindex.loop" && v.Op == token.ADD
}
