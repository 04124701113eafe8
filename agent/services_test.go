package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

// These tests replay what real services are documented or reported to send.

// A delivery is a way for a service's reply to arrive.
type delivery string

const (
	onePiece  delivery = "in one piece"
	streamed  delivery = "streamed"
	midStream delivery = "with errors inside the stream"
)

// A service is a scripted server under one delivery.
type service struct {
	*testing.T
	delivery delivery
	server   *llmtest.Server
}

func eachDelivery(t *testing.T, name string, test func(s *service)) {
	for _, d := range []delivery{onePiece, streamed, midStream} {
		t.Run(name+" "+string(d), func(t *testing.T) {
			t.Parallel()
			test(&service{T: t, delivery: d})
		})
	}
}

// deliver turns a scripted body into a stream, if the request and the delivery call for one.
func (s *service) deliver(r llmtest.Request, reply llmtest.Reply) llmtest.Reply {
	var body struct{ Error map[string]any }
	switch {
	case !r.Streamed():
	case strings.HasPrefix(reply.Body, `{"choices"`):
		reply.Body = llmtest.Stream(reply.Body, true)
	case s.delivery == midStream && json.Unmarshal([]byte(reply.Body), &body) == nil && body.Error != nil:
		body.Error["status_code"] = reply.Code
		event, _ := json.Marshal(map[string]any{"error": body.Error})
		reply.Code, reply.Body = http.StatusOK, `data: {"choices":[{"delta":{"content":"So"}}]}`+"\n\ndata: "+string(event)+"\n\n"
	}
	return reply
}

// solve runs the agent against a server that gives the replies in order.
func (s *service) solve(config llm.Config, replies ...llmtest.Reply) Result {
	result := s.solveWith(config, func(r llmtest.Request) llmtest.Reply { return replies[min(r.Index, len(replies)-1)] })
	if got := len(s.server.Requests()); got != len(replies) {
		s.Fatalf("got %d requests, want %d; the run ended with: %s", got, len(replies), result.Reason)
	}
	return result
}

func (s *service) solveWith(config llm.Config, answer func(llmtest.Request) llmtest.Reply) Result {
	s.server = llmtest.Handle(s.T, func(r llmtest.Request) llmtest.Reply { return s.deliver(r, answer(r)) })
	config.Model, config.APIKey, config.NoStream = cmp.Or(config.Model, "scripted"), "key-0123456789", s.delivery == onePiece
	config.BaseURL = strings.TrimSuffix(s.server.URL, "/v1") + cmp.Or(config.BaseURL, "/v1")
	model, err := llm.New(config)
	if err != nil {
		s.Fatal(err)
	}
	result, _ := Solve(s.Context(), smallQueens(), Options{Model: model})
	return result
}

func (s *service) wantPass(result Result, steps int) {
	s.Helper()
	if result.Outcome != Passed || result.Steps != steps {
		s.Errorf("got %s in %d steps (%s), want a pass in %d", result.Outcome, result.Steps, result.Reason, steps)
	}
}

func (s *service) wantSent(request int, parts ...string) {
	s.Helper()
	r := s.server.Requests()[request]
	for _, part := range parts {
		if !strings.Contains(r.URI+" "+r.Body, part) {
			s.Errorf("request %d, to %s, lacks %s", request+1, r.URI, part)
		}
	}
}

func completion(message, finish, usage string) llmtest.Reply {
	return llmtest.Status(200, fmt.Sprintf(`{"choices":[{"message":%s,"finish_reason":%q}],"usage":%s}`, message, finish, usage))
}

func failure(status int, fields string) llmtest.Reply {
	return llmtest.Status(status, `{"error":{`+fields+`}}`)
}

const rightMessage = `{"content":"Final Answer: ` + right + `"}`

func TestServicesTokenCounts(t *testing.T) {
	for name, test := range map[string]struct {
		usage string
		want  Event
	}{
		"Gemini's thinking": {`{"prompt_tokens":900,"completion_tokens":50,"total_tokens":20950}`,
			Event{InputTokens: 900, OutputTokens: 20050, ReasoningTokens: 20000}},
		"OpenAI's details": {`{"prompt_tokens":900,"completion_tokens":50,"total_tokens":950,
			"prompt_tokens_details":{"cached_tokens":768},"completion_tokens_details":{"reasoning_tokens":32}}`,
			Event{InputTokens: 900, OutputTokens: 50, CachedTokens: 768, ReasoningTokens: 32}},
		"DeepSeek's cache": {`{"prompt_tokens":900,"completion_tokens":50,"prompt_cache_hit_tokens":640}`,
			Event{InputTokens: 900, OutputTokens: 50, CachedTokens: 640}},
		"none":  {`null`, Event{UsageUnknown: true}},
		"zeros": {`{"prompt_tokens":0,"completion_tokens":0}`, Event{UsageUnknown: true}},
	} {
		eachDelivery(t, name, func(s *service) {
			if result := s.solve(llm.Config{}, completion(rightMessage, "stop", test.usage)); result.usage() != test.want {
				s.Errorf("got %+v, want %+v", result.usage(), test.want)
			}
		})
	}
}

func TestServicesUnreadableCalls(t *testing.T) {
	for name, bad := range map[string]llmtest.Reply{
		"Gemini":         completion(`{"role":"assistant"}`, "function_call_filter: MALFORMED_FUNCTION_CALL", `{"prompt_tokens":900}`),
		"Ollama":         failure(500, `"type":"api_error","message":"failed to parse JSON: unexpected end of JSON input"`),
		"Ollama, bare":   failure(500, `"type":"api_error","message":"invalid character ']' after object key:value pair"`),
		"llama.cpp":      failure(500, `"code":500,"message":"The model produced output that does not match the expected peg-native format"`),
		"llama.cpp, pos": failure(500, `"code":500,"message":"Failed to parse input at pos 12: stop is not supported, context length"`),
		"Groq":           failure(400, `"code":"tool_use_failed","message":"Tool choice is none, but model called a tool"`),
	} {
		// The first moves the run to ReAct. The second, with no tools, is an unusable reply.
		eachDelivery(t, name, func(s *service) {
			result := s.solve(llm.Config{}, bad, bad, final(right))
			s.wantPass(result, 2)
			s.wantSent(1, "Action Input:")
			s.wantSent(2, "could not read the reply")
			if tools := s.server.Requests()[1].Tools; tools != nil || eventsOf(result.Run, EventObservation)[0].Outcome != Unparsable {
				s.Errorf("got the tools %v and the events %+v", tools, eventsOf(result.Run, EventObservation))
			}
		})
	}
}

func TestServicesErrorsNameTheirCause(t *testing.T) {
	for name, test := range map[string]struct {
		reply      llmtest.Reply
		kind       llm.ErrorKind
		says, omit string
	}{
		"OpenAI's region": {failure(403, `"code":"unsupported_country_region_territory","message":"Country, region, or territory not supported"`),
			llm.Region, "country or region", "key"},
		"Azure's filter": {failure(400, `"code":"content_filter","param":"prompt","message":"The response was filtered; the model was not found safe"`),
			llm.Filtered, "content filter", "check"},
		"Anthropic's own limit": {failure(400, `"type":"invalid_request_error","message":"You have reached your specified API usage limits."`),
			llm.Quota, "is used up", "model"},
		"Anthropic's tier limit": {failure(429, `"type":"rate_limit_error","message":"No.","details":{"error_code":"enforced_spend_limit_reached"}`),
			llm.Quota, "is used up", "tried"},
		"Groq's minute": {failure(413, `"type":"tokens","code":"rate_limit_exceeded","message":"Request too large on tokens per minute (TPM): Limit 6000"`),
			llm.ContextOverflow, "tokens a minute", "context"},
		"OpenRouter's relayed cause": {failure(400, `"code":400,"message":"Provider returned error","metadata":{"raw":"{\"error\":{\"message\":\"top_k is too high\"}}"}`),
			llm.BadRequest, "top_k is too high", "check"},
		"OpenRouter's moderation": {failure(403, `"code":403,"message":"Your input was flagged","metadata":{"reasons":["violence"]}`),
			llm.Filtered, "violence", "key"},
		"OpenRouter's empty account": {failure(402, `"code":402,"message":"Insufficient credits"`), llm.Quota, "is used up", "tried"},
		"LM Studio without v1": {llmtest.Status(200, `{"error":"Unexpected endpoint or method. (POST /chat/completions)"}`),
			llm.UnknownModel, "ends in /v1", "HTTP"},
		"an unknown error": {failure(400, `"message":"the moon is full"`), llm.BadRequest, "(HTTP 400: the moon is full)", "): "},
	} {
		eachDelivery(t, name, func(s *service) {
			result := s.solve(llm.Config{}, test.reply)
			got, ok := errors.AsType[*llm.Error](result.Err)
			if !ok || got.Kind != test.kind || !strings.Contains(got.Message, test.says) || strings.Contains(got.Message, test.omit) {
				s.Fatalf("got %#v", result.Err)
			}
			if stops := slices.Contains([]llm.ErrorKind{llm.Region, llm.Quota, llm.UnknownModel}, test.kind); got.Permanent() != stops {
				s.Errorf("Permanent is %v", !stops)
			}
		})
	}
}

func TestServicesGetTheirReasoningBack(t *testing.T) {
	for name, field := range map[string]string{"DeepSeek": "reasoning_content", "Ollama": "reasoning"} {
		eachDelivery(t, name, func(s *service) {
			text := completion(`{"content":"Final Answer: `+touching+`","`+field+`":"First thought."}`, "stop", "null")
			call := completion(`{"`+field+`":"Second thought.","tool_calls":[{"id":"c","function":{"name":"check_answer","arguments":"{}"}}]}`, "tool_calls", "null")
			s.wantPass(s.solve(llm.Config{}, text, call, final(right)), 3)
			s.wantSent(1, `"`+field+`":"First thought."`)
			s.wantSent(2, `"`+field+`":"First thought."`, `"`+field+`":"Second thought."`)
		})
	}
	eachDelivery(t, "but not Groq, which rejects it", func(s *service) {
		text := completion(`{"content":"Final Answer: `+touching+`","reasoning":"Hm."}`, "stop", "null")
		s.wantPass(s.solve(llm.Config{}, text, failure(400, `"message":"'messages.2' : property 'reasoning' is unsupported"`), final(right)), 2)
		if strings.Contains(s.server.Requests()[2].Body, "Hm.") {
			s.Error("the reasoning was sent again")
		}
	})
}

func TestServicesRequests(t *testing.T) {
	eachDelivery(t, "OpenAI's effort and account", func(s *service) {
		s.wantPass(s.solve(llm.Config{Model: "gpt-5.1", ReasoningEffort: "high", Organization: "org-1", Project: "proj_1"}, final(right)), 1)
		s.wantSent(0, `"reasoning_effort":"high"`)
		if h := s.server.Requests()[0].Header; h.Get("OpenAI-Organization") != "org-1" || h.Get("OpenAI-Project") != "proj_1" {
			s.Errorf("got the headers %v", h)
		}
	})
	eachDelivery(t, "OpenRouter's effort", func(s *service) {
		s.solve(llm.Config{Provider: llm.OpenRouter, ReasoningEffort: "low"}, final(right))
		s.wantSent(0, `"reasoning":{"effort":"low"}`)
	})
	eachDelivery(t, "a gateway with chat only", func(s *service) {
		s.wantPass(s.solve(llm.Config{Model: "gpt-6-sol"}, llmtest.Status(404, "404 page not found"), final(touching), final(right)), 2)
		s.wantSent(0, "/v1/responses ")
		s.wantSent(2, "/v1/chat/completions ", `"name":"run_go"`)
	})
	eachDelivery(t, "Azure's v1 with a token", func(s *service) {
		s.wantPass(s.solve(llm.Config{Provider: llm.Azure, BaseURL: "/openai/v1/", KeyIsToken: true}, final(right)), 1)
		s.wantSent(0, "/openai/v1/chat/completions ", `"model":"scripted"`)
		if h := s.server.Requests()[0].Header; h.Get("Authorization") != "Bearer key-0123456789" || h.Get("Api-Key") != "" {
			s.Errorf("got the headers %v", h)
		}
	})
	eachDelivery(t, "OpenRouter's budget in flight", func(s *service) {
		busy := failure(402, `"code":402,"message":"Insufficient credits for the requests in flight"`)
		busy.Header = http.Header{"Retry-After": {"0"}}
		s.wantPass(s.solve(llm.Config{}, busy, final(right)), 1)
	})
}

func TestServicesThatNeedAStream(t *testing.T) {
	unlessStreamed := func(refusal llmtest.Reply) func(llmtest.Request) llmtest.Reply {
		return func(r llmtest.Request) llmtest.Reply {
			if r.Streamed() || r.Field("enable_thinking") == "false" {
				return final(right)
			}
			return refusal
		}
	}
	eachDelivery(t, "Qwen3", func(s *service) {
		var config llm.Config
		if s.delivery == onePiece {
			config.ExtraBody = `{"enable_thinking": false}`
		}
		s.wantPass(s.solveWith(config, unlessStreamed(failure(400, `"message":"enable_thinking must be set to false for non-streaming calls"`))), 1)
	})
	eachDelivery(t, "Cloudflare", func(s *service) {
		timedOut := llmtest.Status(524, "<html>A timeout occurred</html>")
		if s.delivery != onePiece {
			s.wantPass(s.solveWith(llm.Config{}, unlessStreamed(timedOut)), 1)
			return
		}
		timedOut.Header = http.Header{"Retry-After": {"9999"}} // so that the test need not sit out the retries
		if reason := s.solve(llm.Config{}, timedOut).Reason; !strings.Contains(reason, "a proxy in front") {
			s.Errorf("got %q", reason)
		}
	})
}
