package llm

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tmc/langchaingo/llms"
)

// Client calls one model. It is safe for concurrent use, and keeps no
// conversation: only what it has learnt about the requests the model accepts.
type Client struct {
	config   Config
	endpoint endpoint
	http     *http.Client
	secret   redactor
	extra    object // Config.ExtraBody

	learnt                  atomic.Uint32 // a set of quirks
	cutWarning, seedWarning sync.Once
}

var _ llms.Model = (*Client)(nil)

// New checks the settings and returns a client, without touching the network.
// A missing key is no error until a call, which then fails with [NoKey].
func New(config Config) (*Client, error) {
	config.APIKey = strings.TrimSpace(config.APIKey)
	if err := config.validate(); err != nil {
		return nil, err
	}
	endpoint, err := config.endpoint()
	if err != nil {
		return nil, err
	}
	extra, err := extraFields(config.ExtraBody)
	if err != nil {
		return nil, err
	}
	if stream, set := extra["stream"]; set { // the client has more to change than this field
		config.NoStream = stream != true
		delete(extra, "stream")
	}
	c := &Client{
		extra:    extra,
		config:   config,
		endpoint: endpoint,
		http:     &http.Client{CheckRedirect: stayOnHost},
		secret:   newRedactor(config.APIKey, config.Headers),
	}
	if endpoint.owner == OpenAI || endpoint.owner == Azure {
		c.learnt.Store(uint32(newLimitName))
	}
	return c, nil
}

// GenerateContent sends a conversation and returns exactly one choice, which
// may be empty. Of the options it honours tools, stop words (where the model
// accepts them) and the token limit. A user's message may hold pictures.
//
// The choice's text has no <think> blocks; they are in ReasoningContent. Each
// tool call has an ID that is unique in the conversation, and arguments as the
// model wrote them, valid or not. StopReason is "length" for a reply that was
// cut off. GenerationInfo holds "PromptTokens" and "CompletionTokens" (int) and
// the rest of what [UsageOf] reads, "Refusal" (string) when the model or a filter
// declined, and "Unreadable" (string) when the server could not read the reply.
//
// To go on with a conversation, append the response's AssistantMessage: it
// carries fields that some providers insist on getting back.
//
// A failure of the service is an [*Error]. If ctx ends first, the error wraps
// ctx.Err(). An error comes with a response only if the service counted tokens
// for it, and that response is good for [UsageOf] alone.
func (c *Client) GenerateContent(ctx context.Context, messages []llms.MessageContent, options ...llms.CallOption) (*llms.ContentResponse, error) {
	if c.endpoint.owner != "" && c.lacksKey() {
		return nil, c.explain(noKey, "")
	}
	var o llms.CallOptions
	for _, option := range options {
		option(&o)
	}
	turns, err := flatten(messages)
	if err != nil {
		return nil, err
	}
	req := request{
		turns:       turns,
		tools:       functions(o.Tools),
		stop:        o.StopWords,
		temperature: c.config.Temperature,
		maxTokens:   cmp.Or(o.MaxTokens, c.config.MaxTokens),
		topP:        c.config.TopP,
		seed:        c.config.Seed,
		effort:      c.config.ReasoningEffort,
		stream:      !c.config.NoStream,
	}
	answer, err := c.persist(ctx, req)
	if err != nil {
		return nil, err
	}
	c.warnIfCut(req.textBytes(), answer.usage.InputTokens)
	response := &llms.ContentResponse{Choices: []*llms.ContentChoice{answer.choice(turns, c.secret)}}
	if answer.unreadable == "" || len(req.tools) == 0 {
		return response, nil
	}
	if answer.usage.InputTokens == 0 {
		response = nil
	}
	return response, c.explain(unreadable, c.secret.quote(answer.unreadable))
}

func (c *Client) lacksKey() bool {
	return c.endpoint.header.Get("Authorization") == "" && c.endpoint.header.Get("Api-Key") == ""
}

// Models lists the names of the models that the server offers, in its order.
// It makes one attempt. A failure of the service is an [*Error].
func (c *Client) Models(ctx context.Context) ([]string, error) {
	var names []string
	_, err := c.api(exchange{repair: func(body object) object {
		for _, model := range asList(body["data"]) {
			names = append(names, c.secret.line(asText(asObject(model)["id"])))
		}
		return object{}
	}}).ListModels(ctx)
	if err != nil {
		f := c.diagnose(err, request{})
		return nil, c.explain(f.cause, f.detail)
	}
	return names, nil
}

func (c *Client) report(progress Progress) {
	if c.config.Progress != nil {
		c.config.Progress(progress)
	}
}

// Call sends one prompt and returns the reply's text.
func (c *Client) Call(ctx context.Context, prompt string, options ...llms.CallOption) (string, error) {
	return llms.GenerateFromSinglePrompt(ctx, c, prompt, options...)
}

func (c *Client) notify(format string, args ...any) {
	if c.config.Notice != nil {
		c.config.Notice(c.secret.line(fmt.Sprintf(format, args...)))
	}
}

// Prose averages about four bytes a token, and code and grids fewer.
const (
	// implausibleBytesPerToken is more than any tokenizer gets from a prompt.
	implausibleBytesPerToken = 7
	// smallestContext is the smallest that servers use by default. A prompt far
	// below it has not been cut, whatever the figures say.
	smallestContext = 2048
)

// warnIfCut warns, once, when the server counted fewer tokens than the prompt
// can have had, or exactly a context's worth. Ollama cuts a prompt to fit and
// reports no error.
func (c *Client) warnIfCut(promptBytes, promptTokens int) {
	if promptTokens <= 0 || promptBytes < smallestContext/2 {
		return
	}
	tooFew := promptBytes/promptTokens >= implausibleBytesPerToken
	if tooFew || (c.endpoint.owner == "" && fillsContext(promptTokens)) {
		c.cutWarning.Do(func() {
			c.notify("the server counted %d tokens in a prompt of %d bytes, so it may have cut the prompt: "+
				"raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)", promptTokens, promptBytes)
		})
	}
}

// fillsContext reports whether a count is a usual context length, a power of
// two, or leaves room in one for a single token.
func fillsContext(tokens int) bool {
	return bits.OnesCount(uint(tokens+tokens%2)) == 1 && tokens+1 >= smallestContext
}
