package machine

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// typeVerb replaces the verb of %T, which fmt answers without asking the operand.
// It is a private-use character, so no program means anything else by it.
const typeVerb = '\uE000'

// Sprint is fmt.Sprint for operands that may be boxes, which fmt would not know for strings.
func Sprint(operands ...any) string {
	isString := func(i int) bool { return reflect.ValueOf(Unbox(operands[i])).Kind() == reflect.String }
	var text []byte
	for i, operand := range operands {
		if i > 0 && !isString(i) && !isString(i-1) {
			text = append(text, ' ')
		}
		text = fmt.Append(text, operand)
	}
	return string(text)
}

// Sprintf is fmt.Sprintf for operands that may be boxes.
func Sprintf(format string, operands ...any) string {
	format, operands = prepare(format, operands)
	text := fmt.Sprintf(format, operands...)
	return renameExtras(text, operands)
}

// Errorf is fmt.Errorf for operands that may be boxes.
func Errorf(format string, operands ...any) error {
	format, operands = prepare(format, operands)
	return fmt.Errorf(format, operands...)
}

// prepare adapts the uses of an operand that bypass its Format method: %T, %p,
// and a width or precision given by a star.
func prepare(format string, operands []any) (string, []any) {
	operands = slices.Clone(operands)
	var out strings.Builder
	inDirective, next := false, 0
	for i, r := range format {
		switch {
		case !inDirective || r == '%':
			inDirective = !inDirective && r == '%'
		case r == '[':
			digits, _, _ := strings.Cut(format[i+1:], "]")
			if position, err := strconv.Atoi(digits); err == nil && position > 0 {
				next = position - 1
			}
		case strings.ContainsRune("+-# .]0123456789", r):
		default:
			inDirective = r == '*'
			if next < len(operands) {
				_, boxed := operands[next].(Box)
				if boxed && r == 'T' {
					out.WriteRune(typeVerb)
					next++
					continue
				}
				if r == '*' || r == 'p' {
					operands[next] = Unbox(operands[next])
				}
			}
			next++
		}
		out.WriteString(firstRune(format[i:]))
	}
	return out.String(), operands
}

// firstRune returns the bytes of the first character, valid UTF-8 or not.
func firstRune(text string) string {
	for i := range text {
		if i > 0 {
			return text[:i]
		}
	}
	return text
}

// renameExtras corrects the type names in fmt's complaint about unused operands,
// which are the last ones.
func renameExtras(text string, operands []any) string {
	start := strings.LastIndex(text, "%!(EXTRA ")
	if start < 0 {
		return text
	}
	boxName := fmt.Sprintf("%T=", Box{})
	for _, operand := range slices.Backward(operands) {
		at := strings.LastIndex(text, boxName)
		if _, boxed := operand.(Box); boxed && at > start {
			text = text[:at] + dynamicName(operand) + "=" + text[at+len(boxName):]
		}
	}
	return text
}
