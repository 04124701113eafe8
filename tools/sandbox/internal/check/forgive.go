package check

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"agentsolve/tools/sandbox/internal/library"
)

// unfenced blanks a Markdown fence and the prose around it. Lines keep their numbers.
func unfenced(source string) string {
	source = strings.TrimPrefix(source, "\uFEFF")
	if firstToken(source) == token.PACKAGE && !strings.HasSuffix(strings.TrimSpace(source), "\n```") {
		return source // Any fence is in a comment.
	}
	lines := strings.Split(source, "\n")
	isFence := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }
	opening := -1
	if firstToken(source) != token.PACKAGE {
		opening = slices.IndexFunc(lines, isFence)
	}
	clear(lines[:opening+1])
	if closing := slices.IndexFunc(lines, isFence); closing >= 0 {
		lines = lines[:closing]
	}
	return strings.Join(lines, "\n")
}

// withPackageClause adds a missing package clause, on the first line.
func withPackageClause(source string) string {
	if firstToken(source) == token.PACKAGE {
		return source
	}
	return "package main;" + source
}

func firstToken(source string) token.Token {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	_, first, _ := s.Scan()
	return first
}

// ownPackage returns "cp" or "puzzle" if an import path ends in that name, since a
// model may invent a host for them. Otherwise it returns "".
func ownPackage(importPath string) string {
	if name := path.Base(importPath); name == "cp" || name == "puzzle" {
		return name
	}
	return ""
}

// addForgottenImports imports each package that the program names without
// importing it, and reports whether there were any.
func (c *checker) addForgottenImports(unit *library.Unit) bool {
	paths := c.Library.Paths()
	var specs []ast.Spec
	for node := range ast.Preorder(c.file) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		name, ok := selector.X.(*ast.Ident)
		if !ok || unit.Info.Uses[name] != nil {
			continue
		}
		isIt := func(path string) bool { return library.Name(path) == name.Name }
		if i := slices.IndexFunc(paths, isIt); i >= 0 {
			literal := &ast.BasicLit{ValuePos: c.file.Package, Kind: token.STRING, Value: strconv.Quote(paths[i])}
			specs = append(specs, &ast.ImportSpec{Path: literal})
			paths = slices.DeleteFunc(paths, isIt)
		}
	}
	if specs == nil {
		return false
	}
	c.file.Decls = slices.Insert(c.file.Decls, 0, ast.Decl(&ast.GenDecl{TokPos: c.file.Package, Tok: token.IMPORT, Specs: specs}))
	return true
}

// dropNeedlessDots turns m.Same(m.Rows()...), which Go refuses, into m.Same(m.Rows()),
// and reports whether it changed anything. Package cp reads a slice as its items.
func (c *checker) dropNeedlessDots(unit *library.Unit) (changed bool) {
	anys := types.NewSlice(types.Universe.Lookup("any").Type())
	for node := range ast.Preorder(c.file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || !call.Ellipsis.IsValid() {
			continue
		}
		callee := typeutil.StaticCallee(unit.Info, call)
		if callee == nil || callee.Pkg() == nil || callee.Pkg().Path() != "cp" || !callee.Signature().Variadic() {
			continue
		}
		params, last := callee.Signature().Params(), unit.Info.TypeOf(call.Args[len(call.Args)-1])
		isLegal := len(call.Args) == params.Len() && last != nil && types.AssignableTo(last, anys)
		if !isLegal && types.Identical(params.At(params.Len()-1).Type(), anys) {
			call.Ellipsis, changed = token.NoPos, true
		}
	}
	return changed
}
