package prompts

import (
	"text/template/parse"
)

// namedValues adds to names the values, such as "Rules", that a template's actions
// use. Words in its plain text and its comments don't count.
func namedValues(node parse.Node, names map[string]bool) {
	each := func(nodes ...parse.Node) {
		for _, inner := range nodes {
			namedValues(inner, names)
		}
	}
	switch n := node.(type) {
	case *parse.ListNode:
		if n != nil {
			each(n.Nodes...)
		}
	case *parse.PipeNode:
		if n != nil {
			for _, command := range n.Cmds {
				each(command.Args...)
			}
		}
	case *parse.ActionNode:
		each(n.Pipe)
	case *parse.TemplateNode:
		each(n.Pipe)
	case *parse.IfNode:
		each(n.Pipe, n.List, n.ElseList)
	case *parse.WithNode:
		each(n.Pipe, n.List, n.ElseList)
	case *parse.RangeNode:
		each(n.Pipe, n.List, n.ElseList)
	case *parse.ChainNode: // (.).Rules
		each(n.Node)
		names[n.Field[0]] = true
	case *parse.FieldNode: // .Rules
		names[n.Ident[0]] = true
	case *parse.VariableNode: // $.Rules
		if len(n.Ident) > 1 {
			names[n.Ident[1]] = true
		}
	}
}
