// Package mcp offers the solving layer to an assistant, as a server of the Model
// Context Protocol. The assistant is the only model: the server has no key, and it
// never touches the screen or the mouse.
//
// A tool's structured result is the JSON of the command that does the same.
package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"runtime"
	"slices"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"agentsolve"
	"agentsolve/cmd/internal/config"
	"agentsolve/internal/setting"
	"agentsolve/solvers/cp"
)

const (
	// callLimit ends a call before the minute after which most clients give up.
	callLimit = 45 * time.Second
	// searchLimit leaves a call the time to report a search that did not finish.
	searchLimit = 30 * time.Second
	// maxMessage holds the largest input in base64.
	maxMessage = 2 * maxInputMiB << 20

	referenceURI = "agentsolve://reference/cp"
)

const instructions = `Reads, checks and solves daily logic puzzles, such as Queens, Tango, Zip and Sudoku, from a screenshot or text.
Every answer has passed the game's rules, and a picture that can't be read for certain is refused: don't guess in its place.
A player may want no spoilers, so prefer check_answer and hint to solve_puzzle unless they ask for the answer.
To solve a puzzle yourself, call cp_reference and then run_go.
In JSON a cell is [row, col] counted from 0. People count from 1, as the texts do.`

// cures end a message with what an assistant can do about it.
var cures = map[setting.Name]string{
	setting.Lengths: `, or give the argument "lengths"`,
	setting.Words:   `, or give the argument "words"`,
	setting.Game:    `: leave out the argument "game"`,
	setting.Model:   `; get the clues with read_puzzle and answer them yourself, and for Crossclimb give your five "words" to have them put in order`,
}

// Config says what a server offers.
type Config struct {
	Version string
	// Games are all that a call may name.
	Games []config.Game
}

type server struct {
	*sdk.Server
	games []config.Game
	// turns lets one call work on each core, which also bounds the memory for pictures.
	turns chan struct{}
}

// Serve answers one client, a line of JSON for each message, until it closes in or ctx ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, c Config) error {
	s := &server{
		Server: sdk.NewServer(&sdk.Implementation{Name: "agentsolve", Version: c.Version}, &sdk.ServerOptions{Instructions: instructions}),
		games:  c.Games, turns: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	s.addTools()
	s.AddResource(&sdk.Resource{URI: referenceURI, Name: "cp", MIMEType: "text/plain", Description: "The constraint library that run_go offers."},
		func(context.Context, *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
			return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{{URI: referenceURI, MIMEType: "text/plain", Text: cp.Reference}}}, nil
		})
	// The SDK waits for the calls in flight when it closes, so they must end with ctx.
	s.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(call context.Context, method string, request sdk.Request) (sdk.Result, error) {
			call, cancel := context.WithCancel(call)
			defer cancel()
			defer context.AfterFunc(ctx, cancel)()
			return next(call, method, request)
		}
	})
	input := &endWatcher{Reader: in, ended: make(chan struct{})}
	err := s.Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(input), Writer: keptOpen{out}, MaxLineLength: maxMessage})
	select {
	case <-input.ended: // A client that leaves may do so in the middle of a call.
		return nil
	default:
	}
	if err != nil && ctx.Err() == nil {
		return agentsolve.KindBadInput.Wrap(fmt.Errorf("the client does not speak MCP, a line of JSON-RPC for each message: %w", err))
	}
	return nil
}

// An endWatcher closes ended when its reader has no more.
type endWatcher struct {
	io.Reader
	ended chan struct{}
}

func (w *endWatcher) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if errors.Is(err, io.EOF) && n == 0 {
		select {
		case <-w.ended:
		default:
			close(w.ended)
		}
	}
	return n, err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

// A reply is what a tool found. With an error, its text and picture are still shown.
type reply struct {
	// data marshals to the structured result. It is nil for a tool that has only text.
	data any
	// texts follow the data, for what the data leaves out.
	texts []string
	// draw is set if the caller asked for a picture. It may return nil.
	draw func() image.Image
}

// addTool offers a tool, whose arguments are the fields of In. No tool changes anything.
func addTool[In any](s *server, name, title, description string, work func(context.Context, In) (reply, error)) {
	tool := &sdk.Tool{
		Name: name, Title: title, Description: description, InputSchema: schemaOf[In](),
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)},
	}
	sdk.AddTool(s.Server, tool, func(ctx context.Context, _ *sdk.CallToolRequest, in In) (result *sdk.CallToolResult, _ any, _ error) {
		defer func() {
			if recovered := recover(); recovered != nil {
				result = reply{}.result(fmt.Errorf("internal error: %v; please report it, with the input", recovered))
			}
		}()
		ctx, cancel := context.WithTimeout(ctx, callLimit)
		defer cancel()
		select {
		case s.turns <- struct{}{}:
			defer func() { <-s.turns }()
		case <-ctx.Done():
			return reply{}.result(fmt.Errorf("waiting for the other calls: %w", ctx.Err())), nil, nil
		}
		r, err := work(ctx, in)
		return r.result(err), nil, nil
	})
}

// schemaOf describes the fields of In, each with one type, since some clients refuse a list of types.
func schemaOf[In any]() *jsonschema.Schema {
	schema, err := jsonschema.For[In](nil)
	if err != nil {
		panic(err) // The types are ours, and each test of the server builds them all.
	}
	for _, property := range schema.Properties {
		for p := property; p != nil; p = p.Items {
			if types := slices.DeleteFunc(p.Types, func(t string) bool { return t == "null" }); len(types) == 1 {
				p.Type, p.Types = types[0], nil
			}
		}
	}
	return schema
}

// result puts a reply, or else the error, in the protocol's form. The data comes as
// text too, since not every client shows a model the structured result.
func (r reply) result(err error) *sdk.CallToolResult {
	result := &sdk.CallToolResult{IsError: err != nil}
	if err != nil {
		failure := agentsolve.AsError(err)
		failure.Message = setting.WithCure(err, cures)
		r.data = failure
	}
	if r.data != nil {
		line, err := json.Marshal(r.data)
		if err != nil {
			return reply{}.result(err)
		}
		result.StructuredContent, r.texts = json.RawMessage(line), append([]string{string(line)}, r.texts...)
	}
	for _, text := range r.texts {
		if text != "" {
			result.Content = append(result.Content, &sdk.TextContent{Text: text})
		}
	}
	if r.draw != nil {
		if picture := r.draw(); picture != nil {
			result.Content = append(result.Content, imageContent(picture))
		}
	}
	return result
}
