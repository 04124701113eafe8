// Package sandbox runs a Go program that is not trusted, and needs no Go
// installation to do it.
//
// [Run] starts this executable again as a child, so main must begin with [Main].
// The child gives up its files, network and processes ([Layers] says how), checks
// the program with Go's type checker, and runs it under the yaegi interpreter. A
// program prints what Go would print, or is refused with what to write instead.
// Whatever goes wrong in it comes back as a short [Failure].
//
// Besides the pure parts of the standard library, a program may import "cp" and
// "lp" (the packages under agentsolve/solvers) and "puzzle", which holds the board
// ([Reference] lists its declarations). It can't reach the native solvers.
//
// The parent's side is in sandbox.go, process.go and output.go, and the child's in
// child.go; protocol.go is what passes between them. Each game's file says what
// "puzzle" holds for it. Under internal/, check, lower and engine take a program
// from source to running, machine and library are what it runs on, and confine
// is the operating system's part.
package sandbox
