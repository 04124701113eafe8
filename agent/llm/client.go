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

	learnt     atomic.Uint32 // a set of quirks
	cutWarning sync.Once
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
	c := &Client{
		config:   config,
		endpoint: endpoint,
		http:     &http.Client{CheckRedirect: stayOnHost},
		secret:   newRedactor(config.APIKey),
	}
	if endpoint.hosted {
		c.learnt.Store(uint32(newLimitName))
	}
	return c, nil
}

// GenerateContent sends a conversation and returns exactly one choice, which
// may be empty. Of the options it honours tools, stop words (where the model
// accepts them) and the token limit.
//
// The choice's text has no <think> blocks; they are in ReasoningContent. Each
// tool call has an ID that is unique in the conversation, and arguments as the
// model wrote them, valid or not. StopReason is "length" for a reply that was
// cut off. GenerationInfo holds "PromptTokens" and "CompletionTokens" (int),
// and "Refusal" (string) when the model or a filter declined.
//
// To go on with a conversation, append the response's AssistantMessage: it
// carries fields that some providers insist on getting back.
//
// A failure of the service is an [*Error]. If ctx ends first, the error wraps
// ctx.Err().
func (c *Client) GenerateContent(ctx context.Context, messages []llms.MessageContent, options ...llms.CallOption) (*llms.ContentResponse, error) {
	if c.endpoint.hosted && c.config.APIKey == "" {
		return nil, c.explain(NoKey, "")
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
	}
	answer, err := c.persist(ctx, req)
	if err != nil {
		return nil, err
	}
	c.warnIfCut(req.textBytes(), answer.promptTokens)
	return &llms.ContentResponse{Choices: []*llms.ContentChoice{answer.choice(turns, c.secret)}}, nil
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
	if tooFew || (!c.endpoint.hosted && fillsContext(promptTokens)) {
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
