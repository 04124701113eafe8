package parse

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxTries bounds the places tried as the start of a call or an answer, each of
// which may cost a pass over the whole text.
const maxTries = 8

var (
	jsonCallStart = lazy("(?:<tool_call>|```json)?" + `\s*(\{)\s*"(?:name|arguments|type|action)"\s*:`)
	taggedCall    = lazy(`(?s)(?:<tool_call>\s*)?<function=([\w.-]+)>\s*` +
		`(?:<parameter=\w+>(.*?)</parameter>(?:\s*</function>)?|(\{.*?\})\s*</function>)(?:\s*</tool_call>)?`)
	callWrapEnd = lazy("^\\s*(?:</tool_call>|```)")
)

// findJSONCall returns the first {"name": ..., "arguments": ...} and its offset.
// Llama says "parameters", and LangChain's agents "action" and "action_input".
func findJSONCall(text string) (*Call, int) {
	for _, match := range jsonCallStart().FindAllStringSubmatchIndex(text, maxTries) {
		start := match[2]
		var call struct {
			Name, Action          string
			Arguments, Parameters json.RawMessage
			ActionInput           json.RawMessage `json:"action_input"`
		}
		length, err := decodeObject(text[start:], &call)
		name, input := cmp.Or(call.Name, call.Action), cmp.Or(string(call.Arguments), string(call.Parameters), string(call.ActionInput))
		if err != nil || name == "" || input == "" {
			continue
		}
		end := start + length
		end += len(callWrapEnd().FindString(text[end:]))
		return &Call{Name: name, Input: unquote([]byte(input)), End: end, Closed: true}, match[0]
	}
	return nil, 0
}

// findTaggedCall returns the first <function=NAME> and its offset. Qwen puts
// the input in a <parameter=...> tag, and Llama writes an object of arguments.
func findTaggedCall(text string) (*Call, int) {
	match := taggedCall().FindStringSubmatchIndex(text)
	if match == nil {
		return nil, 0
	}
	from, to := max(match[4], match[6]), max(match[5], match[7]) // the form that is absent has -1
	input := strings.TrimSpace(text[from:to])
	return &Call{Name: text[match[2]:match[3]], Input: input, End: match[1], Closed: true}, match[0]
}

// Argument returns the input of a tool that has one argument, called name.
//
// The arguments should be a JSON object with that key. Also accepted are an
// object whose only key has another name, raw line breaks inside its strings,
// and the input itself, bare or as a JSON string. A value that is not a string
// is returned as its JSON text.
func Argument(arguments, name string) (string, error) {
	input := strings.TrimSpace(arguments)
	if strings.HasPrefix(input, `"`) {
		input = unquote([]byte(input))
	}
	if strings.HasPrefix(input, "{") {
		var fields map[string]json.RawMessage
		if _, err := decodeObject(input, &fields); err != nil {
			return "", fmt.Errorf("the arguments are not valid JSON: %w", err)
		}
		if _, ok := fields[name]; !ok && len(fields) == 1 {
			name = slices.Collect(maps.Keys(fields))[0]
		}
		input = unquote(fields[name])
	}
	if strings.TrimSpace(input) == "" {
		return "", fmt.Errorf("the argument %s is missing or empty", quote(name))
	}
	return input, nil
}

// unquote returns the content of a JSON string, and any other value as it is.
func unquote(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

// decodeObject decodes the JSON object at the start of text and returns its
// length. It forgives raw line breaks and tabs in strings, which is how small
// models often write code there.
func decodeObject(text string, into any) (length int, err error) {
	var escaped []byte
	depth, inString := 0, false
	for i := 0; i < len(text); i++ {
		b := text[i]
		switch {
		case inString && b == '\\' && i+1 < len(text):
			escaped = append(escaped, b)
			i++
			b = text[i]
		case inString && b < ' ':
			escaped = fmt.Appendf(escaped, `\u%04x`, b)
			continue
		case b == '"':
			inString = !inString
		case !inString && b == '{':
			depth++
		case !inString && b == '}':
			depth--
		}
		escaped = append(escaped, b)
		if depth == 0 {
			return i + 1, json.Unmarshal(escaped, into)
		}
	}
	return 0, errors.New("the object is not closed")
}
