package parse

import (
	"strings"
	"testing"
)

const program = "package main\n\nfunc main() {\n\t// the answer is: printed\n\tprintln([][]int{{1}})\n}"

// calls are replies that hold a call. A "¦" marks where it ends, and PROGRAM
// stands for the program.
var calls = []struct {
	reply, name, input string
	closed             bool
}{
	{"Thought: try\nAction: run_go\nAction Input:\n```go\nPROGRAM\n```¦", "run_go", program, true},
	{"Action: run_go\nAction Input: PROGRAM¦\n", "run_go", program, false},
	{"Action: run_go\r\nAction Input:\r\n```go\r\nPROGRAM\r\n```¦\r\n", "run_go", program, true},
	{"Action: run_go\nAction Input:\nPROGRAM¦\nObservation: [[1]]\nFinal Answer: [[1]]", "run_go", program, true},
	{"Action: run_go\nAction Input: ```\nPROGRAM\n```¦\nIt works.\nFinal Answer: [[1]]", "run_go", program, true},
	{"Final Answer: [[1]]\nAction: run_go\nAction Input: PROGRAM¦", "run_go", program, false},
	{"**Action:** `run_go`\n\n**Action Input**:\nHere it is:\n```golang\nPROGRAM\n```¦", "run_go", program, true},
	{"### Action:\nrun_go\n### Action Input:\n```go\nPROGRAM¦", "run_go", program, false},
	{"Action: run_go\n```go\nPROGRAM\n```¦", "run_go", program, true},
	{"Action: run_go\nAction Input: PROGRAM¦\n```", "run_go", program, false},
	{"Action: run_go\nAction Input: m := move{\n\taction: up, // Final Answer: 1\n}¦", "run_go", "m := move{\n\taction: up, // Final Answer: 1\n}", false},
	{"1. Action: near_words\n   Action Input: COLD¦\n   Observation: BOLD", "near_words", "COLD", true},
	{"action: near_words, action input: COLD¦", "near_words", "COLD", false},
	{"Action: Think hard\nAction: near_words\nAction Input: COLD¦\nAction: near_words\nAction Input: WARM", "near_words", "COLD", true},
	{"Action: check_answer\nAction Input: [[1]]¦\nFinal Answer:\n```json\n[[0]]\n```", "check_answer", "[[1]]", true},
	{"Action: run_go\nAction Input: {\"code\": \"```go\\nx\\n```\"}¦", "run_go", "{\"code\": \"```go\\nx\\n```\"}", false},
	{"<tool_call>\n{\"name\": \"run_go\", \"arguments\": {\"code\": \"x\"}}\n</tool_call>¦ ok", "run_go", `{"code": "x"}`, true},
	{"```json\n{\"name\": \"run_go\", \"parameters\": {\"code\": \"}\n\"}}\n```¦", "run_go", `{"code": "}\u000a"}`, true},
	{`{"name": "run_go", "arguments": "{\"code\": \"x\"}"}¦`, "run_go", `{"code": "x"}`, true},
	{"<tool_call>\n<function=run_go>\n<parameter=code>\nPROGRAM\n</parameter>\n</function>\n</tool_call>¦", "run_go", program, true},
	{`<function=run_go>{"code": "{}"}</function>¦`, "run_go", `{"code": "{}"}`, true},
	{`{"type": "function", "name": "run_go", "parameters": {"code": "x"}}¦`, "run_go", `{"code": "x"}`, true},
	{"Action:\n```json\n{\"action\": \"near_words\", \"action_input\": \"COLD\"}\n```¦\nFinal Answer: [[1]]", "near_words", "COLD", true},
	{"Thought: I look. Action: near_words\nAction Input: COLD¦\nObservation: BOLD\nFinal Answer: [[1]]", "near_words", "COLD", true},
	{"Action 2: [near_words]\nAction Input 2: COLD¦\nObservation 2: BOLD\nFinal Answer: [[1]]", "near_words", "COLD", true},
	{"Action: run_go\nAction Input:\n````go\nPROGRAM\n````¦", "run_go", program, true},
	{"Action: run_go\nAction Input:\n```go title=\"main.go\"\nPROGRAM\n```¦", "run_go", program, true},
	{"Action: run_go\nAction Input: PROGRAM¦\n\nThis prints the answer.", "run_go", program, false},
	{"Action: run_go\nAction Input: PROGRAM\nvar n = 1¦", "run_go", program + "\nvar n = 1", false},
	{"Action: run_go\nAction Input: func main() {\nfor {\n}\nprintln() }¦", "run_go", "func main() {\nfor {\n}\nprintln() }", false},
}

// expand returns the reply that a table's entry stands for, and where its call ends.
func expand(entry string) (text string, end int) {
	before, after, _ := strings.Cut(strings.ReplaceAll(entry, "PROGRAM", program), "¦")
	return before + after, len(before)
}

func TestSplitFindsCalls(t *testing.T) {
	for _, test := range calls {
		text, end := expand(test.reply)
		want := Call{Name: test.name, Input: test.input, End: end, Closed: test.closed}
		if got := Split(text).Call; got == nil || *got != want {
			t.Errorf("%q:\n got %#v\nwant %#v", test.reply, got, want)
		}
	}
}

func TestSplitFindsPrograms(t *testing.T) {
	for _, entry := range []string{
		"Here:\n```go\nPROGRAM\n```¦\nIt prints:\n```\n[[1]]\n```",
		"```go\nfunc main() {}\n```\nNo, better:\n```\nPROGRAM\n```¦",
		"```go\nPROGRAM\n```¦\nAgain:\n```go\nfunc main() {",
		"Here:\nPROGRAM¦\nFinal Answer: [[1]]",
		"PROGRAM¦\nIt prints this.\nFinal Answer: [[1]]",
	} {
		text, end := expand(entry)
		want := Call{Input: program, End: end, Closed: true}
		if got := Split(text); got.Call != nil || got.Program == nil || *got.Program != want {
			t.Errorf("%q: got the call %+v and the program %+v", entry, got.Call, got.Program)
		}
	}
}

func TestSplitFindsFinalAnswers(t *testing.T) {
	for text, want := range map[string]Reply{
		"Thought: easy\nFinal Answer: [[1]]":      {Thought: "easy", Final: "[[1]]", HasFinal: true},
		"Easy. **Final answer:**\n```[[1]]```":    {Thought: "Easy.", Final: "```[[1]]```", HasFinal: true},
		"## Final Answer:\nFinal Answer: [[1]] x": {Final: "[[1]] x", HasFinal: true},
		"Action: None\nAction Input: None\nFinal Answer: [[1]]": {
			Thought: "Action: None\nAction Input: None", Final: "[[1]]", HasFinal: true,
		},
		"Easy.\n### Final Answer\n[[1]]":                  {Thought: "Easy.", Final: "[[1]]", HasFinal: true},
		"Easy.\r\n**Final Answer**\r\n\r\n[[1]]":          {Thought: "Easy.", Final: "[[1]]", HasFinal: true},
		"Easy. The final answer is: [[1]]":                {Thought: "Easy.", Final: "[[1]]", HasFinal: true},
		"**Final Answer: [[1]]**":                         {Final: "[[1]]", HasFinal: true},
		"Final Answer: [[1]]**":                           {Final: "[[1]]**", HasFinal: true},
		"Action: Final Answer\nAction Input: [[1]]":       {Final: "[[1]]", HasFinal: true},
		"Action: final_answer\nAction Input: [[1]]":       {Final: "[[1]]", HasFinal: true},
		"Final Answer: [[0]]\nNo. Final Answer: [[1]]":    {Final: "[[1]]", HasFinal: true},
		`Final Answer: {"why": "final answer: a phrase"}`: {Final: `{"why": "final answer: a phrase"}`, HasFinal: true},
		`{"why": "final answer: a phrase"}`:               {Final: `{"why": "final answer: a phrase"}`},
		"I seek the final answer\n[[1]]":                  {Thought: "I seek the final answer\n[[1]]", Final: "I seek the final answer\n[[1]]"},
		"It is [[1]]":                                     {Thought: "It is [[1]]", Final: "It is [[1]]"},
		`{"name": "Ada"}`:                                 {Final: `{"name": "Ada"}`},
		"":                                                {},
	} {
		if got := Split(text); got != want {
			t.Errorf("%q:\n got %+v\nwant %+v", text, got, want)
		}
	}
}

func TestArgument(t *testing.T) {
	for arguments, want := range map[string]string{
		`{"code": "a\n\"b\\"}`:         "a\n\"b\\",
		"{\"code\": \"a\n\tb\"}":       "a\n\tb",
		`{"program": "a"}`:             "a",
		`{"why": "b", "code": "a"}`:    "a",
		`{"code": [[1, 2]]}`:           "[[1, 2]]",
		`"{\"code\": \"a\"}"`:          "a",
		`"a"`:                          "a",
		" package main ":               "package main",
		`{"code": "a"} trailing words`: "a",
	} {
		if got, err := Argument(arguments, "code"); err != nil || got != want {
			t.Errorf("Argument(%q) = %q, %v; want %q", arguments, got, err, want)
		}
	}
	for arguments, want := range map[string]string{
		``:                     "missing or empty",
		`{}`:                   `"code" is missing or empty`,
		`{"code": null}`:       "missing or empty",
		`{"a": "x", "b": "y"}`: `"code" is missing or empty`,
		`{"code": "a`:          "not valid JSON",
		`{code: 'a'}`:          "not valid JSON",
	} {
		if got, err := Argument(arguments, "code"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Argument(%q) = %q, %v; want the error %q", arguments, got, err, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, test := range calls {
		text, _ := expand(test.reply)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reply := Split(text)
		if !strings.Contains(text, reply.Final) {
			t.Fatalf("%q: the final answer %q is not in the text", text, reply.Final)
		}
		for _, call := range []*Call{reply.Call, reply.Program} {
			if call != nil && (call.End <= 0 || call.End > len(text)) {
				t.Fatalf("%q: %+v ends outside the text", text, call)
			}
		}
		if input, err := Argument(text, "code"); err == nil && strings.TrimSpace(input) == "" {
			t.Fatalf("%q: an empty argument was accepted", text)
		}
	})
}
