package llm_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

func complaint(status int, text string) llmtest.Reply {
	return llmtest.Status(status, fmt.Sprintf(`{"error":{"message":%q}}`, text))
}

// Each script has one reply, so a retry fails the test.
func TestErrorsThatAreNotRetried(t *testing.T) {
	tests := []struct {
		name  string
		reply llmtest.Reply
		kind  llm.ErrorKind
		cure  string
	}{
		{"OpenAI key", complaint(401, "Incorrect API key provided"), llm.BadKey, "check OPENAI_API_KEY"},
		{"Gemini key", llmtest.Status(400, `[{"error":{"code":400,"message":"API key not valid."}}]`), llm.BadKey, "OPENAI_API_KEY"},
		{"forbidden", llmtest.Status(403, "<html>Forbidden</html>"), llm.BadKey, "HTTP 403: Forbidden"},
		{"OpenAI model", llmtest.Status(403, `{"error":{"message":"No access","code":"model_not_found"}}`), llm.UnknownModel, "check the model's name"},
		{"Ollama model", complaint(404, `model "x" not found, try pulling it first`), llm.UnknownModel, "try pulling it"},
		{"model as a 400", complaint(400, "The model x does not exist"), llm.UnknownModel, "model's name"},
		{"wrong path", llmtest.Status(404, "404 page not found"), llm.UnknownModel, "ends in /v1"},
		{"OpenAI quota", llmtest.Status(429, `{"error":{"message":"No.","code":"insufficient_quota"}}`), llm.Quota, "billing"},
		{"quota without a code", complaint(429, "You exceeded your current quota"), llm.Quota, "billing"},
		{"Gemini daily quota", llmtest.Status(429, `[{"error":{"message":"You exceeded your current quota",
			"details":[{"violations":[{"quotaId":"RequestsPerDayPerProject"}]},{"retryDelay":"3s"}]}}]`), llm.Quota, "billing"},
		{"Anthropic credit", complaint(400, "Your credit balance is too low"), llm.Quota, "billing"},
		{"payment", llmtest.Status(402, ""), llm.Quota, "billing"},
		{"error sent as success", llmtest.Status(200, `{"error":{"code":401,"message":"No auth"}}`), llm.BadKey, "No auth"},
		{"error in a choice", llmtest.Status(200, `{"choices":[{"error":{"code":402},"message":{}}]}`), llm.Quota, "billing"},
		{"OpenAI overflow", complaint(400, "This model's maximum context length is 8192 tokens."), llm.ContextOverflow, "context length"},
		{"llama.cpp overflow", complaint(400, "request (9000 tokens) exceeds the available context size (8192 tokens)"), llm.ContextOverflow, "too long"},
		{"llama.cpp overflow as a 500", complaint(500, "Context size has been exceeded."), llm.ContextOverflow, "too long"},
		{"Anthropic overflow", complaint(400, "prompt is too long: 210000 tokens > 200000 maximum"), llm.ContextOverflow, "too long"},
		{"over the minute's allowance", complaint(429, "Request too large for it on tokens per min"), llm.ContextOverflow, "tokens a minute"},
		{"proxy's size limit", llmtest.Status(413, "<html></html>"), llm.ContextOverflow, "too large"},
		{"Ollama tools", complaint(400, "library/gemma:2b does not support tools"), llm.ToolsRefused, "ReAct protocol"},
		{"tools, error as text", llmtest.Status(400, `{"error":"x does not support tools"}`), llm.ToolsRefused, "ReAct protocol"},
		{"llama.cpp tools", complaint(500, "tools param requires --jinja flag"), llm.ToolsRefused, "--jinja"},
		{"older llama.cpp tools", complaint(500, "Unsupported param: tools"), llm.ToolsRefused, "ReAct protocol"},
		{"vLLM tools", llmtest.Status(400, `{"object":"error","code":400,
			"message":"\"auto\" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set"}`), llm.ToolsRefused, "ReAct protocol"},
		{"OpenRouter tools", complaint(404, "No endpoints found that support tool use."), llm.ToolsRefused, "ReAct protocol"},
		{"Groq's unreadable call", llmtest.Status(400, `{"error":{"message":"Failed to call a function.","code":"tool_use_failed"}}`), llm.ToolsRefused, "ReAct protocol"},
		{"Ollama's unreadable call", complaint(500, "error parsing tool call: raw='// context length', err=EOF"), llm.ToolsRefused, "ReAct protocol"},
		{"bad tool message", complaint(400, "messages with role 'tool' must follow 'tool_calls'"), llm.BadRequest, "must follow"},
		{"validation", llmtest.Status(422, `{"detail":[{"msg":"field required"}]}`), llm.BadRequest, "field required"},
	}
	permanent := map[llm.ErrorKind]bool{llm.BadKey: true, llm.UnknownModel: true, llm.Quota: true}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			failure := connect(t, llmtest.New(t, test.reply), llm.Config{APIKey: testKey}).fail(withRunGo())
			equal(t, "kind", failure.Kind, test.kind)
			equal(t, "permanent", failure.Permanent(), permanent[test.kind])
			contains(t, failure.Error(), test.cure)
		})
	}
}

func TestKindDependsOnWhatWasSent(t *testing.T) {
	s := connect(t, llmtest.New(t, complaint(401, "Unauthorized"), complaint(400, "x does not support tools")), llm.Config{})
	equal(t, "401 with no key", s.fail().Kind, llm.NoKey)
	equal(t, "tools refused with none sent", s.fail().Kind, llm.BadRequest)
}

func TestAzureErrorsNameAzureSettings(t *testing.T) {
	server := llmtest.New(t, llmtest.Status(404, `{"error":{"code":"DeploymentNotFound","message":"No."}}`))
	failure := connect(t, server, llm.Config{Provider: llm.Azure, APIKey: testKey}).fail()
	contains(t, failure.Message, `has no deployment "scripted"`)
	contains(t, failure.Message, "AZURE_OPENAI_ENDPOINT")
}

func TestServerTextIsShortAndInert(t *testing.T) {
	server := llmtest.New(t, llmtest.Status(400, "\x1b[2Jline\nline "+strings.Repeat("é", 1<<20)))
	text := connect(t, server, llm.Config{}).fail().Message
	if strings.ContainsAny(text, "\x1b\n") || len(text) > 1000 {
		t.Errorf("got %d bytes: %.200q", len(text), text)
	}
}

func TestEchoedKeyIsRemoved(t *testing.T) {
	escaped := strings.ReplaceAll(testKey, "s", `\u0073`)
	replies := []llmtest.Reply{
		complaint(401, "Incorrect API key provided: "+testKey),
		complaint(401, "Incorrect API key provided: "+testKey[:12]+"*******"+testKey[len(testKey)-4:]),
		complaint(401, "shortened: "+testKey[:20]),
		complaint(400, strings.Repeat("x", 285)+testKey),
		llmtest.Status(400, `{"error":{"message":"`+escaped+`"}}`),
		llmtest.Status(400, "key="+url.QueryEscape(testKey)),
		llmtest.Status(503, "Bearer "+testKey),
		{Content: "<think>" + testKey + "</think>" + testKey, Refusal: testKey, FinishReason: testKey},
		llmtest.Text(testKey[:10] + "<think></think>" + testKey[10:]),
		{Calls: []llmtest.Call{{ID: testKey, Name: testKey, Arguments: `{"code":"` + testKey + `"}`}}},
		message(`{"content":"` + escaped + `","extra_content":"` + testKey + `"}`),
	}
	for i, reply := range replies {
		s := connect(t, llmtest.New(t, reply, llmtest.Text("ok")), llm.Config{APIKey: testKey})
		response, err := s.GenerateContent(t.Context(), question())
		seen := fmt.Sprint(err, s.notices)
		if err == nil {
			seen += fmt.Sprint(*response.Choices[0])
			for _, call := range response.Choices[0].ToolCalls {
				seen += fmt.Sprint(*call.FunctionCall)
			}
		}
		if strings.Contains(strings.ToLower(seen), strings.ToLower(testKey[:10])) || !strings.Contains(seen, "[redacted]") {
			t.Errorf("reply %d came back as %s", i, seen)
		}
	}
}

func TestPlaceholderKeyLeavesProgramsAlone(t *testing.T) {
	s := connect(t, llmtest.New(t, llmtest.Text("x := max(1, 2)"), complaint(401, "expired key x")), llm.Config{APIKey: "x"})
	equal(t, "content", s.send(question()).Choices[0].Content, "x := max(1, 2)")
	contains(t, s.fail().Message, "expired key [redacted]")
}

func redirect(status int, to string) llmtest.Reply {
	return llmtest.Reply{Code: status, Header: http.Header{"Location": {to}}}
}

func TestRedirectsStayOnTheHost(t *testing.T) {
	elsewhere := llmtest.New(t) // any request fails the test
	for _, provider := range []llm.Provider{llm.OpenAI, llm.Azure} {
		for _, status := range []int{http.StatusFound, http.StatusTemporaryRedirect, http.StatusPermanentRedirect} {
			server := llmtest.New(t, redirect(status, elsewhere.URL))
			failure := connect(t, server, llm.Config{Provider: provider, APIKey: testKey}).fail()
			contains(t, failure.Message, "a redirect to "+elsewhere.URL+", which is not followed")
		}
	}

	server := llmtest.New(t, redirect(http.StatusTemporaryRedirect, "/moved"), llmtest.Text("ok"))
	connect(t, server, llm.Config{APIKey: testKey}).send(question())
	equal(t, "redirected body", server.Requests()[1].Body, server.Requests()[0].Body)

	loop := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply { return redirect(http.StatusTemporaryRedirect, "/again") })
	contains(t, connect(t, loop, llm.Config{}).fail().Message, "HTTP 307")
}

func TestDroppedConnectionIsRetried(t *testing.T) {
	short := llmtest.Reply{Code: http.StatusOK, Body: `{"cho`, Header: http.Header{"Content-Length": {"100"}}}
	for _, dropped := range []llmtest.Reply{{Drop: true}, short} {
		s := connect(t, llmtest.New(t, dropped, llmtest.Text("ok")), llm.Config{})
		equal(t, "content", s.send(question()).Choices[0].Content, "ok")
		contains(t, strings.Join(s.notices, "\n"), "the connection was dropped")
	}
}

func TestUntrustedCertificateIsNotRetried(t *testing.T) {
	server := httptest.NewTLSServer(http.NotFoundHandler())
	defer server.Close()
	s := connect(t, &llmtest.Server{URL: server.URL}, llm.Config{})
	contains(t, s.fail().Message, "certificate")
	equal(t, "notices", len(s.notices), 0)
}
