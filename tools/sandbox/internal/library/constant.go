package library

import (
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
)

// A typed is a constant with a type, such as time.Second.
type typed struct{ value any }

// An untyped is a constant without one, such as math.Pi.
type untyped struct {
	kind  types.BasicKind
	value constant.Value
}

func untypedInt(v int64) untyped { return untyped{types.UntypedInt, constant.MakeInt64(v)} }

func untypedUint(v uint64) untyped { return untyped{types.UntypedInt, constant.MakeUint64(v)} }

func untypedRune(v rune) untyped { return untyped{types.UntypedRune, constant.MakeInt64(int64(v))} }

func untypedString(v string) untyped { return untyped{types.UntypedString, constant.MakeString(v)} }

// untypedFloat takes a literal, since a float64 would lose digits.
func untypedFloat(literal string) untyped {
	return untyped{types.UntypedFloat, constant.MakeFromLiteral(literal, token.FLOAT, 0)}
}

// exact returns the value. Every typed constant in the tables is an integer.
func (c typed) exact() constant.Value {
	v := reflect.ValueOf(c.value)
	if v.CanUint() {
		return constant.MakeUint64(v.Uint())
	}
	return constant.MakeInt64(v.Int())
}
