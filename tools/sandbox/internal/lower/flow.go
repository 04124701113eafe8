package lower

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// This file writes a function's control flow. A goto, a label and the end of an if
// statement each cost the interpreter a step. So what follows a test is written
// inside the if statement, and only blocks with several ways in have labels.

// maxNesting bounds the if statements around a statement, since the interpreter
// looks for each name in all of their scopes.
const maxNesting = 24

// blocks writes each block after those that dominate it, so a folded address is
// known before it is used.
func (f *function) blocks(source *ssa.Function) {
	if callsRecover(source) {
		f.claim = f.variable(types.NewInterfaceType(nil, nil))
		f.emit("%s = rt.Claim()", f.claim)
	}
	for _, block := range source.DomPreorder() {
		if block == source.Recover || f.written[block] {
			continue
		}
		if len(block.Preds) > 0 {
			f.emit("B%d:", block.Index)
		}
		f.write(block)
	}
}

// write writes a block, and the blocks that can go inside it.
func (f *function) write(block *ssa.BasicBlock) {
	outer, nesting := f.block, f.nesting
	clear(f.inUse)
	f.block, f.written[block] = block, true
	for _, instruction := range block.Instrs {
		if line := f.program.line(instruction.Pos()); line > 0 {
			f.line = line
		}
		f.instruction(instruction)
	}
	for ; f.nesting > nesting; f.nesting-- {
		f.emit("}")
	}
	f.block = outer
}

// guard runs a statement that panics if the condition holds. It may leave an else
// branch open for the rest of the block.
func (f *function) guard(condition, format string, operands ...any) {
	failure := fmt.Sprintf(format, operands...)
	if f.block == nil || f.nesting >= maxNesting {
		f.emit("if %s {\n%s\n}", condition, failure)
		return
	}
	f.emit("if %s {\n%s\n} else {", condition, failure)
	f.nesting++
}

func (f *function) branch(i *ssa.If) {
	if comparison, ok := i.Cond.(*ssa.BinOp); ok && onlyDecidesBranch(comparison) {
		f.emit("if %s {", f.binary(comparison))
	} else {
		f.emit("if %s {", f.name(i.Cond))
	}
	f.nesting++ // The block's end closes it.
	line := f.line
	f.jump(i.Block(), 0)
	f.emit("} else {")
	f.line = line
	f.jump(i.Block(), 1)
}

// onlyDecidesBranch reports whether v can be written in the if statement that follows it.
func onlyDecidesBranch(v *ssa.BinOp) bool {
	uses, block := *v.Referrers(), v.Block().Instrs
	if len(uses) != 1 || uses[0] != block[len(block)-1] || block[len(block)-2] != v {
		return false
	}
	_, ok := uses[0].(*ssa.If)
	return ok
}

// jump leaves a block for its successor, setting that one's phi nodes all at once.
func (f *function) jump(from *ssa.BasicBlock, successor int) {
	to := from.Succs[successor]
	edge := slices.Index(to.Preds, from)
	var assignments []string
	for _, instruction := range to.Instrs {
		phi, ok := instruction.(*ssa.Phi)
		if !ok || f.name(phi.Edges[edge]) == f.name(phi) {
			continue
		}
		source := f.name(phi.Edges[edge])
		if other, ok := phi.Edges[edge].(*ssa.Phi); ok && other.Block() == to {
			saved := f.temporary(phi.Type())
			f.emit("%s = %s", saved, source)
			source = saved
		}
		assignments = append(assignments, f.name(phi)+" = "+source+"\n")
	}
	f.statements.WriteString(strings.Join(assignments, ""))
	if len(to.Preds) == 1 && f.nesting < maxNesting {
		f.write(to)
	} else {
		f.emit("goto B%d", to.Index)
	}
}
