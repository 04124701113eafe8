package llm_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

// events is a stream with each text as one event's data.
func events(data ...string) llmtest.Reply {
	return llmtest.Status(200, "data: "+strings.Join(data, "\n\ndata: ")+"\n\n")
}

func delta(json string) string { return `{"choices":[{"delta":` + json + `}]}` }

const finished = `{"choices":[{"delta":{},"finish_reason":"stop"}]}`

func summary(response *llms.ContentResponse) string {
	choice := response.Choices[0]
	text := choice.Content
	for _, call := range choice.ToolCalls {
		text += " " + call.FunctionCall.Name + call.FunctionCall.Arguments
	}
	return strings.TrimSpace(text)
}

func TestIrregularStreamsAreRead(t *testing.T) {
	call := func(head, function string) string {
		return delta(`{"tool_calls":[{` + head + `"function":{` + function + `}}]}`)
	}
	for name, test := range map[string]struct {
		reply llmtest.Reply
		want  string
	}{
		"no end mark":           {events(delta(`{"content":"a"}`), finished), "a"},
		"no finish reason":      {events(delta(`{"content":"a"}`), "[DONE]"), "a"},
		"Azure's first event":   {events(`{"choices":[],"prompt_filter_results":[]}`, delta(`{"content":"a"}`), finished), "a"},
		"comments and CR LF":    {llmtest.Status(200, ": wait\r\n\r\nevent: ping\r\ndata: x\r\n\r\ndata:"+delta(`{"content":"a"}`)+"\r\n\r\ndata:[DONE]"), "a"},
		"one piece after all":   {message(`{"content":"a"}`), "a"},
		"one piece as an event": {events(message(`{"content":"a"}`).Body), "a"},
		"a tag in pieces":       {events(delta(`{"content":"<thi"}`), delta(`{"content":"nk>b</think>a"}`), finished), "a"},
		"interleaved calls": {events(call(`"index":0,"id":"1",`, `"name":"f","arguments":"{"`), call(`"index":1,"id":"2",`, `"name":"g","arguments":"{"`),
			call(`"index":0,`, `"arguments":"\"a\":1}"`), call(`"index":1,`, `"arguments":"}"`), finished), `f{"a":1} g{}`},
		"Gemini's calls with no index": {events(call("", `"name":"f","arguments":"{}"`), call("", `"name":"f","arguments":"{}"`), finished), "f{} f{}"},
		"a name in every piece": {events(call(`"index":0,`, `"name":"f","arguments":"{\"a\":"`), call(`"index":0,`, `"name":"f","arguments":"{}}"`), finished),
			`f{"a":{}}`},
	} {
		equal(t, name, summary(connect(t, llmtest.New(t, test.reply), llm.Config{}).send(question(), withRunGo())), test.want)
	}
}

func TestABrokenStreamIsADroppedConnection(t *testing.T) {
	cut := events(delta(`{"content":"Final Answer: [[1"}`))
	reset := cut
	reset.Header = http.Header{"Content-Length": {"9999"}}
	for name, broken := range map[string]llmtest.Reply{
		"closed": cut, "reset": reset, "garbled": events(delta(`{"content":"a"}`), `{"choi`, finished),
		"empty": {Code: 200, Header: http.Header{"Content-Type": {"text/event-stream"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := llmtest.New(t, broken, llmtest.Text("whole"), llmtest.Text("next"))
			s := connect(t, server, llm.Config{})
			equal(t, "content", summary(s.send(question())), "whole")
			contains(t, strings.Join(s.notices, "\n"), "the connection was dropped")
			s.send(question())
			equal(t, "the next call streams", server.Requests()[2].Streamed(), true)
		})
	}
}

func TestARefusalToStreamIsLearnt(t *testing.T) {
	for _, refusal := range []llmtest.Reply{
		complaint(400, "Your organization must be verified to stream this model."),
		complaint(400, "Unrecognized request argument supplied: stream_options"),
		complaint(500, "Cannot use tools with stream"),
		complaint(501, "streaming is not implemented"),
	} {
		server := llmtest.New(t, refusal, llmtest.Text("ok"), llmtest.Text("ok"))
		s := connect(t, server, llm.Config{})
		for range 2 {
			equal(t, "usage unknown", llm.UsageOf(s.send(question(), withRunGo())).Unknown, false)
		}
		equal(t, refusal.Body, server.Requests()[2].Streamed(), false)
	}
}

func TestProgressComesBeforeTheReplyEnds(t *testing.T) {
	seen := make(chan llm.Progress, 9)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, events(delta(`{"reasoning":"héé"}`)).Body)
		w.(http.Flusher).Flush()
		select {
		case first := <-seen:
			equal(t, "first", first, llm.Progress{Reasoning: 3})
		case <-time.After(time.Minute):
			t.Error("no progress was reported")
		}
		_, _ = io.WriteString(w, events(delta(`{"content":"ok"}`), finished).Body)
	}))
	defer server.Close()
	connect(t, &llmtest.Server{URL: server.URL}, llm.Config{Progress: func(p llm.Progress) { seen <- p }}).send(question())
	equal(t, "second", <-seen, llm.Progress{Reasoning: 3, Reply: 2})
	equal(t, "last", <-seen, llm.Progress{Reasoning: 3, Reply: 2, Done: true})
}

func TestStreamedReasoningBlocksGoBackWhole(t *testing.T) {
	block := func(fields string) string {
		return delta(`{"reasoning_details":[{"type":"reasoning.text","index":0,` + fields + `}]}`)
	}
	server := llmtest.New(t, events(block(`"text":"a"`), block(`"text":"b"`), block(`"signature":"s"`), finished), llmtest.Text("ok"))
	s := connect(t, server, llm.Config{})
	s.send(answered(question(), s.send(question()), ""))
	contains(t, server.Requests()[1].Body, `"reasoning_details":[{"index":0,"signature":"s","text":"ab","type":"reasoning.text"}]`)
}

func TestResponsesAreStreamed(t *testing.T) {
	item := `{"type":"function_call","call_id":"c","name":"run_go","arguments":"{}"}`
	for _, output := range []string{item, ""} { // some gateways leave it out of the last event
		server := llmtest.New(t, events(`{"type":"response.created","response":{"error":null}}`,
			`{"type":"response.function_call_arguments.delta","delta":"{}"}`, `{"type":"response.output_item.done","item":`+item+`}`,
			`{"type":"response.completed","response":{"status":"completed","model":"served","output":[`+output+`],"usage":{"input_tokens":20,"output_tokens":7,`+
				`"input_tokens_details":{"cached_tokens":8},"output_tokens_details":{"reasoning_tokens":4}}}}`))
		config := llm.Config{Model: responsesModel, ReasoningEffort: "high", ExtraBody: `{"reasoning":{"summary":"auto"},"store":null}`}
		response := connect(t, server, config).send(question(), withRunGo())
		equal(t, "reply", summary(response), "run_go{}")
		equal(t, "usage", llm.UsageOf(response), llm.Usage{InputTokens: 20, OutputTokens: 7, CachedTokens: 8, ReasoningTokens: 4, Model: "served"})
		equal(t, "reasoning", server.Requests()[0].Field("reasoning"), `{"effort":"high","summary":"auto"}`)
		equal(t, "a field set to null", server.Requests()[0].Field("store"), "")
	}
	failed := events(`{"type":"response.failed","response":{"error":{"code":"insufficient_quota","message":"No."}}}`)
	equal(t, "kind", connect(t, llmtest.New(t, failed), llm.Config{Model: responsesModel}).fail(withRunGo()).Kind, llm.Quota)
}

func TestPicturesGoThroughBothAPIs(t *testing.T) {
	shown := []llms.MessageContent{{Role: llms.ChatMessageTypeHuman, Parts: []llms.ContentPart{llms.TextPart("Look."), llms.BinaryPart("image/png", []byte("png"))}}}
	server := llmtest.New(t, llmtest.Text("ok"), finalResponse(), complaint(500, "image input is not supported - hint: provide the mmproj"))
	connect(t, server, llm.Config{}).send(shown)
	connect(t, server, llm.Config{Model: responsesModel}).send(shown, withRunGo())
	contains(t, server.Requests()[0].Body, `[{"text":"Look.","type":"text"},{"type":"image_url","image_url":{"url":"data:image/png;base64,cG5n"}}]`)
	contains(t, server.Requests()[1].Body, `[{"text":"Look.","type":"input_text"},{"detail":"auto","image_url":"data:image/png;base64,cG5n","type":"input_image"}]`)
	_, err := connect(t, server, llm.Config{}).GenerateContent(t.Context(), shown)
	contains(t, fmt.Sprint(err), "does not take pictures")
}

func TestSecretsInPiecesAreRemoved(t *testing.T) {
	const token = "tok-0123456789"
	server := llmtest.New(t, llmtest.Text(testKey+" "+token+" puzzle"), complaint(400, "bad "+token+" for puzzle"))
	s := connect(t, server, llm.Config{APIKey: testKey, Headers: http.Header{"X-Token": {"Bearer " + token}, "X-Team": {"puzzle"}}})
	equal(t, "content", summary(s.send(question())), "[redacted] [redacted] puzzle")
	contains(t, s.fail().Message, "bad [redacted] for [redacted]")
}
