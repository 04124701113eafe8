// Package program runs a game's solver and checker in the sandbox.
//
// Neither has a main function. This package appends one, which calls the game's
// function and prints what came of it on marked lines, and reads those lines back.
package program

import (
	"context"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"agentsolve/games/internal/form"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

// marker starts the lines that are ours, among whatever else a program prints.
const marker = "@game "

// imports are those of the appended code, under names that a game's own won't have.
const imports = `import (gameFmt "fmt"; gamePuzzle "puzzle");`

// input is a board with the variables that the appended code needs too.
type input struct {
	*form.Board
	more []puzzle.Variable
}

func (in input) Variables() []puzzle.Variable { return append(in.Board.Variables(), in.more...) }
func (input) Check([][]int) error             { return nil } // the sandbox only reads a board
func (input) Contradiction() error            { return nil }

// Reference declares what a game's programs find in package "puzzle", for a prompt.
func Reference(b *form.Board) string {
	lines := slices.Collect(strings.Lines(sandbox.Reference(input{Board: b})))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "func Answer") }), "")
}

// run runs source with the main function appended, and returns its marked lines.
func run(ctx context.Context, source, main string, o sandbox.Options) ([]string, sandbox.Result, error) {
	result, err := sandbox.Run(ctx, assemble(source, main), o)
	var lines []string
	for line := range strings.Lines(result.Stdout) {
		if line, ours := strings.CutPrefix(line, marker); ours && strings.HasSuffix(line, "\n") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines, result, err
}

// assemble adds the imports and the main function, and keeps each line's number.
// A main function of the source's own is renamed, so that it never runs.
func assemble(source, main string) string {
	if at := declared(source, token.FUNC, "main"); at >= 0 {
		source = source[:at] + "_" + source[at+len("main"):]
	}
	if at := declared(source, token.PACKAGE, ""); at >= 0 {
		end := at + strings.IndexAny(source[at:]+"\n", " \t\r\n;/")
		return source[:at] + "main;" + strings.TrimSuffix(imports, ";") + source[end:] + "\n" + main
	}
	return "package main;" + imports + source + "\n" + main
}

// declared returns the offset of the name that follows a keyword, or -1. The name "" is any.
func declared(source string, keyword token.Token, name string) int {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, 0)
	for previous := token.ILLEGAL; previous != token.EOF; {
		position, next, text := s.Scan()
		if previous == keyword && next == token.IDENT && (name == "" || text == name) {
			return file.Offset(position)
		}
		previous = next
	}
	return -1
}

// lacking returns a failure if the source does not declare the function, or else nil.
func lacking(source, name, signature string) *sandbox.Failure {
	if declared(source, token.FUNC, name) >= 0 {
		return nil
	}
	return &sandbox.Failure{Kind: sandbox.KindCompile, Message: "it must declare " + signature}
}

// endedEarly is the failure of a program that exited without an error, and without a result.
func endedEarly() *sandbox.Failure {
	return &sandbox.Failure{Kind: sandbox.KindExit, Message: "it ended the program; return from the function instead"}
}
