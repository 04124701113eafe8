package llm_test

import (
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

// responsesModel is a name that go-openai knows to need the Responses API for tools.
const responsesModel = "gpt-6-sol"

func finalResponse() llmtest.Reply {
	return llmtest.Status(200, `{"status":"completed","error":null,"output":[
		{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Done."}]}]}`)
}

func TestToolRoundTripThroughResponses(t *testing.T) {
	server := llmtest.New(t, llmtest.Status(200, `{"status":"completed","usage":{"input_tokens":20,"output_tokens":7},"output":[
		{"type":"reasoning","id":"rs_1","summary":[],"encrypted_content":"ZW5j","status":null},
		{"type":"message","phase":"commentary","content":[{"type":"output_text","text":"Running."}]},
		{"type":"function_call","id":"fc_1","call_id":"call_1","name":"run_go","arguments":"{}"}]}`), finalResponse())
	s := connect(t, server, llm.Config{Model: responsesModel, Temperature: new(0.0), MaxTokens: 500})
	first := s.send(question(), withRunGo())
	second := s.send(answered(question(), first, "42"), withRunGo())

	equal(t, "stop reason", first.Choices[0].StopReason, "tool_calls")
	equal(t, "prompt tokens", first.Choices[0].GenerationInfo["PromptTokens"], 20)
	equal(t, "completion tokens", first.Choices[0].GenerationInfo["CompletionTokens"], 7)
	equal(t, "content", second.Choices[0].Content, "Done.")
	request := server.Requests()[1]
	equal(t, "URI", request.URI, "/v1/responses")
	for field, want := range map[string]string{
		"store": "false", "include": `["reasoning.encrypted_content"]`, "temperature": "0", "max_output_tokens": "500",
		"tools": `[{"description":"Runs Go.","name":"run_go","parameters":{"type":"object"},"strict":false,"type":"function"}]`,
		"input": `[{"content":"Be brief.","role":"system"},{"content":"Solve it.","role":"user"},` +
			`{"encrypted_content":"ZW5j","id":"rs_1","summary":[],"type":"reasoning"},` +
			`{"content":"Running.","phase":"commentary","role":"assistant"},` +
			`{"arguments":"{}","call_id":"call_1","name":"run_go","type":"function_call"},` +
			`{"call_id":"call_1","output":"42","type":"function_call_output"}]`,
	} {
		equal(t, field, request.Field(field), want)
	}
}

func TestServerCanAskForResponses(t *testing.T) {
	const azureURI = "/openai/responses?api-version=2025-04-01-preview"
	tests := []struct {
		provider llm.Provider
		refusal  llmtest.Reply
		uri      string
	}{
		{llm.OpenAI, complaint(400, "Function tools with reasoning_effort are not supported for it in /v1/chat/completions. Please use /v1/responses instead."), "/v1/responses"},
		{llm.OpenAI, complaint(404, "This model is only supported in v1/responses and not in v1/chat/completions."), "/v1/responses"},
		{llm.OpenAI, complaint(404, "This is not a chat model and thus not supported in the v1/chat/completions endpoint."), "/v1/responses"},
		{llm.Azure, complaint(400, "The chatCompletion operation does not work with the specified model."), azureURI},
		{llm.Azure, complaint(400, "The requested operation is unsupported."), azureURI},
	}
	for _, test := range tests {
		server := llmtest.New(t, test.refusal, finalResponse(), finalResponse())
		s := connect(t, server, llm.Config{Provider: test.provider, APIKey: testKey})
		for range 2 {
			equal(t, "content", s.send(question(), withRunGo()).Choices[0].Content, "Done.")
		}
		equal(t, "URI", server.Requests()[2].URI, test.uri)
	}
}

func TestUnfinishedResponses(t *testing.T) {
	tests := []struct {
		body, stop string
		refusal    any
	}{
		{`{"status":"incomplete","incomplete_details":{"reason":"max_output_tokens"},"output":[]}`, "length", nil},
		{`{"status":"completed","output":[{"type":"message","content":[{"type":"refusal","refusal":"No."}]}]}`, "stop", "No."},
	}
	for _, test := range tests {
		s := connect(t, llmtest.New(t, llmtest.Status(200, test.body)), llm.Config{Model: responsesModel})
		choice := s.send(question(), withRunGo()).Choices[0]
		equal(t, "stop reason", choice.StopReason, test.stop)
		equal(t, "refusal", choice.GenerationInfo["Refusal"], test.refusal)
	}
}

func TestFailedResponses(t *testing.T) {
	for body, want := range map[string]llm.ErrorKind{
		`{"status":"failed","error":{"code":"context_length_exceeded","message":"Too long."}}`: llm.ContextOverflow,
		`{"status":"cancelled","output":[]}`:                                                   llm.Unavailable,
		`{}`:                                                                                   llm.Unavailable,
	} {
		server := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply { return llmtest.Status(200, body) })
		equal(t, body, connect(t, server, llm.Config{Model: responsesModel}).fail(withRunGo()).Kind, want)
	}
}
