package library

import "go/ast"

// Expect tells the library which program will import it, so that it can skip the
// bodies of the functions that the program doesn't use. Checking and building all
// of slices and maps would double the time that a small program takes.
func (l *Library) Expect(program *ast.File) { l.program = program }

// prune empties the functions that the program can't reach by name. Their
// signatures stay, for the advice that lists them.
func prune(source, program *ast.File) {
	unreached := map[string]*ast.FuncDecl{}
	for _, declaration := range source.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			unreached[function.Name.Name] = function
		}
	}
	var reach func(ast.Node)
	reach = func(from ast.Node) {
		for node := range ast.Preorder(from) {
			if name, ok := node.(*ast.Ident); ok && unreached[name.Name] != nil {
				body := unreached[name.Name].Body
				delete(unreached, name.Name)
				reach(body)
			}
		}
	}
	reach(program)
	for _, function := range unreached {
		function.Body.List = []ast.Stmt{&ast.ForStmt{For: function.Body.Lbrace, Body: &ast.BlockStmt{}}} // It needs no return.
	}
}
