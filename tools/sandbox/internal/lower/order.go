package lower

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// reorder puts a function's instructions in the order that the Go compiler uses.
//
// The language leaves open whether count is read before or after the call in
// fmt.Println(count, solve()), or nodes in nodes[i].next = grow(). SSA reads it
// before. The compiler makes a statement's calls first and reads variables as late
// as it can, and programs depend on that unawares. So within each statement, reads
// wait until something needs them.
func (p *program) reorder(f *ssa.Function) {
	if !slices.ContainsFunc(f.Blocks, hasMarks) {
		return // It is a library's, or a wrapper.
	}
	carried := map[*ssa.BasicBlock][]ssa.Instruction{}
	for _, block := range f.DomPreorder() {
		s := schedule{waiting: carried[block]}
		ends := p.statementEnds(block)
		for _, instruction := range block.Instrs {
			switch i := instruction.(type) {
			case *ssa.DebugRef:
				if uses := i.X.Referrers(); uses != nil {
					*uses = slices.DeleteFunc(*uses, func(use ssa.Instruction) bool { return use == instruction })
				}
				if ends[i] {
					s.flush()
				}
			case *ssa.If:
				if join := logicalJoin(block); join != nil {
					carried[join] = s.carry(i, join)
				}
				s.add(i)
			default:
				s.add(i)
			}
		}
		block.Instrs = s.done
		for _, instruction := range s.done {
			if instruction.Block() != block {
				p.moved[instruction] = block
			}
		}
	}
}

func hasMarks(block *ssa.BasicBlock) bool {
	return slices.ContainsFunc(block.Instrs, func(instruction ssa.Instruction) bool {
		_, isMark := instruction.(*ssa.DebugRef)
		return isMark
	})
}

// blockOf returns the block that an instruction is in now.
func (p *program) blockOf(instruction ssa.Instruction) *ssa.BasicBlock {
	if block, ok := p.moved[instruction]; ok {
		return block
	}
	return instruction.Block()
}

// statementEnds finds the last mark of each statement that another follows in the block.
func (p *program) statementEnds(block *ssa.BasicBlock) map[*ssa.DebugRef]bool {
	ends := map[*ssa.DebugRef]bool{}
	var previous *ssa.DebugRef
	var current ast.Node
	for _, instruction := range block.Instrs {
		if mark, ok := instruction.(*ssa.DebugRef); ok {
			statement := p.enclosing[mark.Expr]
			ends[previous] = statement != current
			previous, current = mark, statement
		}
	}
	return ends
}

// statementsOf maps each node to the innermost statement or variable declaration around it.
func statementsOf(file *ast.File) map[ast.Node]ast.Node {
	statements := map[ast.Node]ast.Node{}
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		switch node.(type) {
		case *ast.File:
		case ast.Stmt, *ast.ValueSpec:
			statements[node] = node
		default:
			statements[node] = statements[stack[len(stack)-1]]
		}
		return true
	})
	return statements
}

// logicalJoin returns the block where the value of an && or || that starts in this block is known.
func logicalJoin(block *ssa.BasicBlock) *ssa.BasicBlock {
	for _, dominee := range block.Dominees() {
		if dominee.Comment == "binop.done" {
			return dominee
		}
	}
	return nil
}

// A schedule is a block's instructions in their new order.
type schedule struct {
	done, waiting []ssa.Instruction
	start         int // where in done the current statement begins
}

func (s *schedule) add(instruction ssa.Instruction) {
	switch {
	case canWait(instruction) && !copiedEarly(product(instruction)):
		s.waiting = append(s.waiting, instruction)
	case product(instruction) != nil || s.fillsMapLiteral(instruction):
		s.need(instruction)
	default:
		s.flush()
		s.done = append(s.done, instruction)
	}
}

func (s *schedule) fillsMapLiteral(instruction ssa.Instruction) bool {
	update, ok := instruction.(*ssa.MapUpdate)
	if !ok {
		return false
	}
	made, ok := update.Map.(*ssa.MakeMap)
	return ok && slices.Contains(s.done[s.start:], ssa.Instruction(made))
}

func (s *schedule) flush() {
	s.done, s.waiting = append(s.done, s.waiting...), nil
	s.start = len(s.done)
}

// need schedules an instruction now, after the waiting ones that it depends on.
func (s *schedule) need(instruction ssa.Instruction) {
	s.needOperands(instruction)
	s.done = append(s.done, instruction)
}

func (s *schedule) needOperands(instruction ssa.Instruction) {
	wanted := map[ssa.Value]bool{}
	want := func(user ssa.Instruction) {
		for _, operand := range user.Operands(nil) {
			wanted[*operand] = true
			if literal := literalAt(*operand); literal != nil {
				wanted[literal] = true
			}
		}
	}
	want(instruction)
	if len(wanted) == 0 { // Spares a long nested literal a search for each of its parts.
		return
	}
	needed := map[ssa.Instruction]bool{}
	for _, candidate := range slices.Backward(s.waiting) {
		if wanted[product(candidate)] {
			needed[candidate] = true
			want(candidate)
		}
	}
	s.waiting = slices.DeleteFunc(s.waiting, func(candidate ssa.Instruction) bool {
		if needed[candidate] {
			s.done = append(s.done, candidate)
		}
		return needed[candidate]
	})
}

// carry takes out the instructions that can go on waiting until after a branch has joined.
func (s *schedule) carry(branch *ssa.If, join *ssa.BasicBlock) []ssa.Instruction {
	s.needOperands(branch)
	for _, instruction := range s.waiting {
		if value, ok := instruction.(ssa.Value); ok && slices.ContainsFunc(*value.Referrers(), func(use ssa.Instruction) bool {
			_, isPhi := use.(*ssa.Phi)
			return !slices.Contains(s.waiting, use) && (isPhi || !join.Dominates(use.Block()))
		}) {
			return nil
		}
	}
	carried := s.waiting
	s.waiting = nil
	return carried
}
