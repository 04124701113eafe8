package lp

import "agentsolve/solvers/internal/sat"

// A Var is a variable that is 0 or 1. Vars come from [Model.Bool] and
// [Model.Grid], and may be compared and used as map keys.
type Var struct {
	model *Model
	lit   sat.Lit
}

// An Expr is a weighted sum of variables, which may repeat. The zero Expr is
// the empty sum. An Expr never changes, so several may be built from one.
type Expr struct {
	last *link
}

// A link is one term of an Expr, and the terms before it.
type link struct {
	weight int
	v      Var
	before *link
}

// Sum returns the sum of vars.
func Sum(vars ...Var) Expr {
	var e Expr
	links := make([]link, len(vars))
	for i, v := range vars {
		links[i] = link{1, v, e.last}
		e.last = &links[i]
	}
	return e
}

// Plus returns e + weight*v, and leaves e as it is. The weight may be negative.
func (e Expr) Plus(weight int, v Var) Expr {
	return Expr{&link{weight, v, e.last}}
}
