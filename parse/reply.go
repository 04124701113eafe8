package parse

import (
	"regexp"
	"strings"
	"sync"
)

// A Reply is the parts of a model's message. Which of them counts is for the
// caller to say, since that depends on the tools it offered.
type Reply struct {
	// Thought is the text before the first of the other parts. A bare JSON answer has none.
	Thought string
	// Call is the first tool call that is written in the text, or nil.
	Call *Call
	// Program is the last Go program in the text, or nil. It has no Name.
	Program *Call
	// Final is the text after the last "Final Answer:", or else all of it.
	Final string
	// HasFinal reports whether the text says "Final Answer:".
	HasFinal bool
}

// A Call is a request for a tool, written as text.
type Call struct {
	Name string
	// Input is the tool's input without its code fence. It may still be a JSON
	// object of arguments; see [Argument].
	Input string
	// End is the length of the text up to the end of the call. Whatever comes
	// after was written without the tool's result.
	End int
	// Closed reports whether the text shows where the input ends, so that the
	// call is whole even if the reply was cut off.
	Closed bool
}

// label matches "NAME:" with a step's number, and whatever Markdown a model puts
// around it.
func label(name string) string {
	return `[*_]{0,2}(?:` + name + `)(?: \d+)?[*_]{0,2}[ \t]*:[*_]{0,2}`
}

// lineStart allows a heading's or a list item's mark before a label. It allows
// less indentation than code has, where "action:" may be a struct's field.
const lineStart = `(?im)^ {0,3}(?:(?:#+|-|\d+\.)[ \t]*)?`

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	actionLabel  = lazy(`(?i)(?:` + lineStart + `|\. +)` + label("action") + "\\s*[`*\"'\\[]*([\\w.-]+)[`*\"'\\]]*")
	inputLabel   = lazy(`(?i)^[^\n]*?\s*(?:#+|-|\d+\.)?[ \t]*` + label("action[ _]input"))
	nextLabel    = lazy(lineStart + label("observation|final answer|thought|action"))
	thoughtLabel = lazy(`(?i)^\s*` + label("thought"))
	fencedBlock  = lazy("(?s)```+(?:[A-Za-z]*(?: +\\w+=\\S+)*[ \t]*\r?\n|(?:json|go)\\b)?(.*?)(```+|$)")
	bareProgram  = lazy(`(?m)^package main\b`)
	mainFunction = lazy(`\bfunc\s+main\s*\(`)
	declaration  = lazy(`(?m)^\s*(?:func|var|const|type)\b`)
)

// Split finds the parts of a model's message. A call may be ReAct's "Action:"
// and "Action Input:", or a native tool call that the server left in the text
// as JSON or as tags. Split never fails: a text with no parts is all Final.
func Split(text string) Reply {
	reply := Reply{Final: text}
	thoughtEnd := len(text)
	if isJSON(text) {
		thoughtEnd = 0
	} else if final, start, found := findFinal(text); found {
		reply.Final, reply.HasFinal, thoughtEnd = final, true, start
	}
	for _, find := range []func(string) (*Call, int){findAction, findTaggedCall, findJSONCall} {
		if call, start := find(text); call != nil {
			reply.Call, thoughtEnd = call, min(thoughtEnd, start)
			break
		}
	}
	if program, start := findProgram(text); program != nil {
		reply.Program, thoughtEnd = program, min(thoughtEnd, start)
	}
	reply.Thought = strings.TrimSpace(thoughtLabel().ReplaceAllString(text[:thoughtEnd], ""))
	return reply
}

// findAction returns the first ReAct action and its offset. "Action:" counts
// only with an input, since models also write "Action: None" and plain prose.
func findAction(text string) (*Call, int) {
	for _, match := range actionLabel().FindAllStringSubmatchIndex(text, -1) {
		name, rest := text[match[2]:match[3]], match[1]
		if input := inputLabel().FindStringIndex(text[rest:]); input != nil {
			rest += input[1]
		} else if !strings.Contains(name, "_") || !strings.HasPrefix(strings.TrimSpace(text[rest:]), fence) {
			continue
		}
		switch strings.ToLower(name) {
		case "none", "n", "no", "final", "final_answer": // "N/A", "No action", "Final Answer"
			continue
		}
		call := readInput(text, rest)
		call.Name = name
		return call, skip(text, match[0], ".") // the full stop ends the thought
	}
	return nil, 0
}

// readInput reads an action's input, which starts at offset. It is the first
// fenced block before the next label, or else the text up to that label.
func readInput(text string, offset int) *Call {
	rest := text[offset:]
	end, closed := len(rest), false
	if next := nextLabel().FindStringIndex(rest); next != nil {
		end, closed = next[0], true
	}
	isObject := strings.HasPrefix(strings.TrimSpace(rest), "{") // its strings may hold a fence
	if block := fencedBlock().FindStringSubmatchIndex(rest); block != nil && block[0] < end && !isObject {
		if input := strings.TrimSpace(rest[block[2]:block[3]]); input != "" {
			return &Call{Input: input, End: offset + block[1], Closed: block[5] > block[4]}
		}
		end = block[0] // a stray fence after the input
	}
	input := strings.TrimRight(withoutAfterword(rest[:end]), jsonSpace)
	return &Call{Input: strings.TrimSpace(input), End: offset + len(input), Closed: closed}
}

// withoutAfterword drops the prose that follows a program with no fence.
func withoutAfterword(input string) string {
	end := strings.LastIndex(input, "\n}") + len("\n}")
	if end < len("\n}") || !mainFunction().MatchString(input[:end]) {
		return input
	}
	rest, after, _ := strings.Cut(input[end:], "\n")
	if strings.TrimSpace(rest) != "" || strings.ContainsAny(after, "{}") || declaration().MatchString(after) {
		return input
	}
	return input[:end]
}

// findProgram returns the last fenced Go program, which is the one a model
// settled on, or else a bare one. The offset is that of the first.
func findProgram(text string) (program *Call, start int) {
	for _, block := range fencedBlock().FindAllStringSubmatchIndex(text, -1) {
		code, closed := text[block[2]:block[3]], block[5] > block[4]
		if !mainFunction().MatchString(code) || program != nil && !closed {
			continue
		}
		if program == nil {
			start = block[0]
		}
		program = &Call{Input: strings.TrimSpace(code), End: block[1], Closed: closed}
	}
	if program != nil {
		return program, start
	}
	if bare := bareProgram().FindStringIndex(text); bare != nil && mainFunction().MatchString(text[bare[0]:]) {
		return readInput(text, bare[0]), bare[0]
	}
	return nil, 0
}
