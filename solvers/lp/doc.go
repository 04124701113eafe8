// Package lp states and solves linear programs whose variables are 0 or 1.
//
// A [Model] hands out variables ([Model.Bool], [Model.Grid]). [Sum] and
// [Expr.Plus] combine them into weighted sums, which [Model.Eq], [Model.Le]
// and [Model.Ge] constrain and [Model.Minimize] makes the objective. After
// [Model.Solve], [Model.Value] reads the solution. A model may be given more
// variables and constraints and solved again.
//
// Misuse, such as reading a value before solving or mixing the variables of
// two models, panics with a message that starts with "lp:" and gives the cure.
//
// One model is for one goroutine at a time. Different models share nothing,
// and may be solved at the same time.
package lp
