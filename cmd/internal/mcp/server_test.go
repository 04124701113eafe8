package mcp_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"image"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"agentsolve"
	"agentsolve/cmd/internal/config"
	"agentsolve/cmd/internal/mcp"
	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

const (
	queens     = `{"game":"queens","regions":[[1,1,2,2],[1,3,2,2],[3,3,4,2],[3,4,4,4]]}`
	screenshot = "../../../examples/queens.png"
)

type arguments = map[string]any

// connect starts a server and returns a client of it.
func connect(t *testing.T) *sdk.ClientSession {
	t.Helper()
	home := t.TempDir()
	games, err := config.LoadEnv(func(name string) (string, bool) { return home, name == "XDG_CONFIG_HOME" }, filepath.Join(home, ".env")).Games()
	if err != nil {
		t.Fatal(err)
	}
	near, far := net.Pipe()
	served := make(chan error)
	go func() { served <- mcp.Serve(context.Background(), far, far, mcp.Config{Version: "test", Games: games}) }()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.IOTransport{Reader: near, Writer: near}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = session.Close()
		if err := <-served; err != nil {
			t.Errorf("after the client left: %v", err)
		}
	})
	return session
}

// call returns a tool's result, and all of its text.
func call(t *testing.T, session *sdk.ClientSession, tool string, a arguments) (*sdk.CallToolResult, string) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: a})
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, content := range result.Content {
		if text, ok := content.(*sdk.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	return result, strings.Join(texts, "\n")
}

func file(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTools(t *testing.T) {
	session := connect(t)
	secret := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(secret, []byte("OPENAI_API_KEY=sk-secret\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("my key\nsk-secret\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	inBase64 := base64.StdEncoding.EncodeToString(file(t, screenshot))
	program := func(body string) string { return "package main\nimport \"fmt\"\nfunc main() { " + body + " }" }
	climb := `{"game":"crossclimb","length":4,"clues":["a","b","c","d","e"]}`
	for _, c := range []struct {
		name, tool string
		arguments  arguments
		fails      bool
		want       string
	}{
		{"text", "solve_puzzle", arguments{"puzzle": queens}, false, `"answer":\[\[0,1,0,0\],\[0,0,0,1\],\[1,0,0,0\],\[0,0,1,0\]\]`},
		{"base64", "read_puzzle", arguments{"image": inBase64}, false, `^{"game":"queens","puzzle":`},
		{"data URL", "read_puzzle", arguments{"image": "data:image/png;base64," + inBase64}, false, `^{"game":"queens"`},
		{"path", "solve_puzzle", arguments{"path": screenshot}, false, `"unique":true`},
		{"bundled game", "solve_puzzle", arguments{"puzzle": "1 1\n2 1", "game": "Hitori"}, false, `"checked_by":"game_file"`},
		{"ladder", "solve_puzzle", arguments{"puzzle": climb, "words": strings.Fields("ward cold word warm cord")}, false, `"ladder":`},
		{"right answer", "check_answer", arguments{"puzzle": queens, "answer": [][]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}}, false, `"verdict":"solved"`},
		{"wrong answer in quotes", "check_answer", arguments{"puzzle": queens, "answer": "[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]"}, false, `"verdict":"mistakes".*"rule":"`},
		{"no marks", "check_answer", arguments{"path": screenshot}, false, `"verdict":"fine"`},
		{"hint", "hint", arguments{"puzzle": queens, "level": 3}, false, `"level":3,"steps":\[{`},
		{"generate", "generate_puzzle", arguments{"game": "tango", "seed": 0, "difficulty": "easy"}, false, `^{"game":"tango"`},
		{"games", "list_games", nil, false, `"game":"sumbreak".*"game":"masyu","source":"bundled"`},
		{"reference", "cp_reference", nil, false, `m\.AllDifferent`},
		{"task", "cp_reference", arguments{"puzzle": queens}, false, `(?s)m\.AllDifferent.*Regions.*Rule 1`},
		{"program", "run_go", arguments{"code": string(file(t, "../../../tools/sandbox/testdata/cp/queens.go")), "puzzle": queens}, false, `"solved_by":"program"`},
		{"program alone", "run_go", arguments{"code": program("fmt.Println(6*7)")}, false, `^{"output":"42\\n"}$`},
		{"much output", "run_go", arguments{"code": program(`fmt.Printf("%100000d", 1)`)}, false, `the start is cut`},

		{"broken rule", "run_go", arguments{"code": program(`fmt.Println("[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]")`), "puzzle": queens}, true, `(?s)"violation":.*Output:\n\[\[1`},
		{"no files", "run_go", arguments{"code": "package main\nimport \"os\"\nfunc main() { os.ReadFile(\"x\") }"}, true, `"kind":"program_failed"`},
		{"no puzzle", "solve_puzzle", arguments{}, true, `exactly one of`},
		{"two puzzles", "hint", arguments{"puzzle": queens, "path": screenshot}, true, `exactly one of`},
		{"not base64", "read_puzzle", arguments{"image": "shot.png"}, true, `"kind":"bad_input".*base64`},
		{"folder", "read_puzzle", arguments{"path": "."}, true, `is not a file`},
		{"secret file", "read_puzzle", arguments{"path": secret}, true, `is not a picture`},
		{"notes as clues", "read_puzzle", arguments{"path": notes, "game": "pinpoint"}, true, `"kind":"bad_input"`},
		{"wrong game", "read_puzzle", arguments{"path": screenshot, "game": "zip"}, true, `"kind":"wrong_game".*leave out`},
		{"game by path", "read_puzzle", arguments{"puzzle": "1 1\n2 1", "game": "../../../games/bundled/hitori.game"}, true, `unknown game`},
		{"clues", "solve_puzzle", arguments{"puzzle": climb}, true, `answer them yourself`},
		{"level", "hint", arguments{"puzzle": queens, "level": 9}, true, `no level 9`},
		{"unknown argument", "hint", arguments{"puzle": queens}, true, `puzle`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result, text := call(t, session, c.tool, c.arguments)
			if result.IsError != c.fails || !regexp.MustCompile(c.want).MatchString(text) || strings.Contains(text, "sk-secret") {
				t.Errorf("error %v, text %.600s\nwant error %v, and %s", result.IsError, text, c.fails, c.want)
			}
		})
	}
}

func TestStructuredResultIsTheCommandsJSON(t *testing.T) {
	result, _ := call(t, connect(t), "hint", arguments{"puzzle": queens, "all": true})
	direct, err := agentsolve.Hint(t.Context(), []byte(queens), agentsolve.Options{}, agentsolve.HintOptions{All: true})
	if err != nil {
		t.Fatal(err)
	}
	inOrder := func(value any) string {
		line, _ := json.Marshal(value)
		var plain any
		_ = json.Unmarshal(line, &plain)
		line, _ = json.Marshal(plain)
		return string(line)
	}
	if got, want := inOrder(result.StructuredContent), inOrder(direct); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPictureComesOnRequest(t *testing.T) {
	session := connect(t)
	for _, tool := range []string{"read_puzzle", "solve_puzzle", "check_answer", "hint"} {
		for _, draw := range []bool{false, true} {
			result, text := call(t, session, tool, arguments{"path": screenshot, "draw": draw})
			picture, drawn := result.Content[len(result.Content)-1].(*sdk.ImageContent)
			if drawn != draw {
				t.Fatalf("%s with draw %v: picture %v, text %s", tool, draw, drawn, text)
			}
			if !drawn {
				continue
			}
			if _, format, err := image.Decode(bytes.NewReader(picture.Data)); err != nil || picture.MIMEType != "image/"+format {
				t.Errorf("%s: a %s that decodes as %q: %v", tool, picture.MIMEType, format, err)
			}
		}
	}
}

func TestSchemasSuitStrictClients(t *testing.T) {
	session := connect(t)
	listed, err := session.ListTools(t.Context(), nil)
	if err != nil || len(listed.Tools) == 0 {
		t.Fatal(listed, err)
	}
	for _, tool := range listed.Tools {
		if schema, _ := json.Marshal(tool.InputSchema); regexp.MustCompile(`"type":\[|\$ref|"source"|"drawing"`).Match(schema) {
			t.Errorf("%s: %s", tool.Name, schema)
		}
	}
	read, err := session.ReadResource(t.Context(), &sdk.ReadResourceParams{URI: "agentsolve://reference/cp"})
	if err != nil || read.Contents[0].Text != cp.Reference {
		t.Errorf("the reference: %v, %v", read, err)
	}
}

func TestEndOfInput(t *testing.T) {
	if err := mcp.Serve(t.Context(), strings.NewReader(""), io.Discard, mcp.Config{}); err != nil {
		t.Errorf("no input: %v", err)
	}
	var out bytes.Buffer
	if err := mcp.Serve(t.Context(), strings.NewReader("hello\n"), &out, mcp.Config{}); err == nil || out.Len() > 0 {
		t.Errorf("text that is no message: error %v, output %q", err, out.String())
	}
}
