package llm_test

import (
	"net/http"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

// message is a completion that holds exactly this JSON as its message.
func message(json string) llmtest.Reply {
	return llmtest.Status(http.StatusOK, `{"choices":[{"finish_reason":"stop","message":`+json+`}]}`)
}

func TestThinkBlocksAreSetAside(t *testing.T) {
	tests := []struct{ name, text, said, thought string }{
		{"block", "<think>Final Answer: [[0]]</think>\nFinal Answer: [[1]]", "Final Answer: [[1]]", "Final Answer: [[0]]"},
		{"two blocks", "<think>a</think>one <think>b</think>two", "one two", "a\nb"},
		{"opened by the template", "maybe 0\n</think>\n\n1", "1", "maybe 0"},
		{"closed twice", "maybe 0\n</think>\n</think>\n1", "1", "maybe 0"},
		{"cut off", "<think>Final Answer: [[0]]", "", "Final Answer: [[0]]"},
		{"cut off later", "Well.\n<think>perhaps", "Well.", "perhaps"},
		{"another tag", "<thought>hm</thought>1", "1", "hm"},
		{"only mentioned", `fmt.Println("<think>")` + "\n", `fmt.Println("<think>")` + "\n", ""},
	}
	for _, test := range tests {
		choice := connect(t, llmtest.New(t, llmtest.Text(test.text)), llm.Config{}).send(question()).Choices[0]
		equal(t, test.name, choice.Content, test.said)
		equal(t, test.name+", reasoning", choice.ReasoningContent, test.thought)
	}
}

func TestIrregularRepliesAreRead(t *testing.T) {
	tests := []struct {
		name          string
		reply         llmtest.Reply
		content, stop string
		refusal       any
	}{
		{"empty", llmtest.Reply{}, "", "stop", nil},
		{"null content", message(`{"content":null,"tool_calls":null}`), "", "stop", nil},
		{"parts", message(`{"content":[{"type":"thinking","thinking":[]},{"type":"text","text":"a"},{"text":"b"}]}`), "ab", "stop", nil},
		{"cut off", llmtest.Reply{Content: "[[1,", FinishReason: "length"}, "[[1,", "length", nil},
		{"cut off, in other words", llmtest.Reply{FinishReason: "MAX_TOKENS"}, "", "length", nil},
		{"cut off before a message", llmtest.Status(200, `{"choices":[{"finish_reason":"length"}]}`), "", "length", nil},
		{"refused", llmtest.Reply{Refusal: "No."}, "", "stop", "No."},
		{"filtered", llmtest.Reply{FinishReason: "content_filter"}, "", "content_filter", "the provider's content filter withheld the reply"},
		{"odd usage", llmtest.Status(200, `{"usage":{"prompt_tokens":"many","completion_tokens":3.5},"choices":[{"message":{"content":"a"}}]}`), "a", "", nil},
		{"odd fields", llmtest.Status(200, "\ufeff"+`{"id":7,"created":1.5,"error":null,"usage":null,"choices":[{"message":{"content":"a"}}]}`), "a", "", nil},
	}
	for _, test := range tests {
		choice := connect(t, llmtest.New(t, test.reply), llm.Config{}).send(question()).Choices[0]
		equal(t, test.name, choice.Content, test.content)
		equal(t, test.name+", stop reason", choice.StopReason, test.stop)
		equal(t, test.name+", refusal", choice.GenerationInfo["Refusal"], test.refusal)
	}
}

func TestMalformedRepliesAreNamed(t *testing.T) {
	tests := []struct{ name, body, want string }{
		{"no choices", `{"choices":[]}`, "no choices"},
		{"null choice", `{"choices":[null]}`, "no choices"},
		{"HTML", "\n<!DOCTYPE html><title>Sign in</title>", "a web page"},
		{"nothing", "", "not a JSON object"},
		{"half", `{"choices":[{"mess`, "not a JSON object"},
		{"deep", strings.Repeat("[", 100_000), "not a JSON object"},
		{"huge", `{"choices":[{"message":{"content":"` + strings.Repeat("a", 9<<20) + `"}}]}`, "larger than 8 MB"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			reply := llmtest.Status(http.StatusOK, test.body)
			failure := connect(t, llmtest.New(t, reply, reply), llm.Config{}).fail()
			equal(t, "kind", failure.Kind, llm.Unavailable)
			contains(t, failure.Message, test.want)
		})
	}
}

func TestIrregularCallsAreRepairedAndReplayedAsJSON(t *testing.T) {
	server := llmtest.New(t, message(`{"tool_calls":[
		{"function":{"name":"run_go","arguments":{"code":"a"}}},
		{"id":"same","function":{"name":"run_go","arguments":"{\"code\": \"b"}},
		{"id":"same","function":{"name":"run_go"}}]}`),
		message(`{"tool_calls":[{"id":"same","function":{"name":"run_go","arguments":"{}"}}]}`))
	s := connect(t, server, llm.Config{})
	first := s.send(question(), withRunGo())
	second := s.send(answered(question(), first, ""), withRunGo())

	sent := server.Requests()[1].Messages
	for i, want := range []struct{ id, received, replayed string }{
		{"call00000", `{"code":"a"}`, `{"code":"a"}`},
		{"same", `{"code": "b`, `{"malformed_arguments":"{\"code\": \"b"}`},
		{"call00002", ``, `{}`},
	} {
		equal(t, "arguments received", first.Choices[0].ToolCalls[i].FunctionCall.Arguments, want.received)
		equal(t, "call replayed", sent[2].Calls[i], llmtest.Call{ID: want.id, Name: "run_go", Arguments: want.replayed})
		equal(t, "result's ID", sent[3+i].ToolCallID, want.id)
		equal(t, "empty result", sent[3+i].Content, "(no output)")
	}
	equal(t, "ID from an earlier turn", second.Choices[0].ToolCalls[0].ID, "call00003")
}

func TestOlderFunctionCallIsRead(t *testing.T) {
	server := llmtest.New(t, message(`{"function_call":{"name":"run_go","arguments":"{}"}}`))
	calls := connect(t, server, llm.Config{}).send(question(), withRunGo()).Choices[0].ToolCalls
	if len(calls) != 1 || calls[0].FunctionCall.Name != "run_go" {
		t.Errorf("got calls %v, want one of run_go", calls)
	}
}

func TestEmptyReplyIsReplayedWithContent(t *testing.T) {
	server := llmtest.New(t, llmtest.Reply{}, llmtest.Text("ok"))
	s := connect(t, server, llm.Config{})
	s.send(answered(question(), s.send(question()), ""))
	equal(t, "content", server.Requests()[1].Last().Content, "(empty)")
}

func TestProviderFieldsAreReplayed(t *testing.T) {
	server := llmtest.New(t, message(`{"reasoning_content":"hm","annotations":[],"tool_calls":[
		{"id":"","extra_content":{"google":{"thought_signature":"c2ln"}},"function":{"name":"run_go","arguments":"{}"}},
		{"id":"","function":{"name":"run_go","arguments":"{}"}}]}`), llmtest.Text("ok"))
	s := connect(t, server, llm.Config{})
	s.send(answered(question(), s.send(question(), withRunGo()), "42"), withRunGo())

	contains(t, server.Requests()[1].Field("messages"), `{"reasoning_content":"hm","role":"assistant","tool_calls":[`+
		`{"extra_content":{"google":{"thought_signature":"c2ln"}},"function":{"arguments":"{}","name":"run_go"},"id":"call00000","type":"function"},`+
		`{"function":{"arguments":"{}","name":"run_go"},"id":"call00001","type":"function"}]}`)
}
