package lower

import (
	"fmt"
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"
)

func (f *function) builtin(builtin *ssa.Builtin, operands []ssa.Value, targets []string) {
	name, arguments := builtin.Name(), mapped(operands, f.name)
	switch name {
	case "len", "cap", "real", "imag", "complex":
		f.assign(targets, name+"("+join(arguments)+")")
	case "append":
		f.assign(targets, fmt.Sprintf("append(%s, %s...)", arguments[0], f.asSlice(operands[1])))
	case "copy":
		f.assign(targets, fmt.Sprintf("copy(%s, %s)", arguments[0], f.asSlice(operands[1])))
	case "min", "max":
		f.extreme(name, operands[0].Type(), arguments, targets[0])
	case "clear", "close", "delete", "print", "println":
		f.markLine()
		f.emit("rt.%s(%s)", capitalised(name), join(arguments))
	case "panic":
		f.emit("rt.Panic(%d, %s)", f.line, arguments[0])
	case "recover":
		if f.claim != "" { // Otherwise it is itself deferred, and recovers nothing.
			f.assign(targets, "rt.Recover("+f.claim+")")
		}
	case "ssa:deferstack":
		if f.frame != "" {
			f.assign(targets, f.frame)
		}
	case "ssa:wrapnilchk":
		f.failIf(arguments[0]+" == nil", nilReceiver(operands[1], operands[2]))
		f.assign(targets, arguments[0])
	default:
		f.refuse(builtin.Pos(), "the sandbox has no built-in function %s: write your own", name)
	}
}

// nilReceiver words the panic of calling a value's method through a nil pointer in an interface.
func nilReceiver(receiver, method ssa.Value) string {
	text := func(v ssa.Value) string { return constant.StringVal(v.(*ssa.Const).Value) }
	_, short, _ := strings.Cut(text(receiver), ".")
	return fmt.Sprintf("value method %s.%s called using nil *%s pointer", text(receiver), text(method), short)
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// asSlice returns the variable for a slice, or for the bytes of a string.
func (f *function) asSlice(v ssa.Value) string {
	if !isBasic(v.Type(), types.IsString) {
		return f.name(v)
	}
	bytes := f.temporary(types.NewSlice(types.Typ[types.Byte]))
	f.emit("rt.Convert(&%s, %s)", bytes, f.name(v))
	return bytes
}

// extreme is min or max. Floats go to the machine, for NaN and the two zeros.
func (f *function) extreme(name string, t types.Type, arguments []string, target string) {
	better := map[string]string{"min": "<", "max": ">"}[name]
	f.emit("%s = %s", target, arguments[0])
	for _, argument := range arguments[1:] {
		if isBasic(t, types.IsFloat) {
			f.emit("%[1]s = %[2]s(rt.%[3]s(float64(%[1]s), float64(%[4]s)))", target, f.spell(t), capitalised(name), argument)
		} else {
			f.emit("if %[2]s %[3]s %[1]s {\n%[1]s = %[2]s\n}", target, argument, better)
		}
	}
}
