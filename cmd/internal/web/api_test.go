package web

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"agentsolve"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
)

type reference struct {
	Ref string `json:"$ref"`
}

func (r reference) name() string { return r.Ref[strings.LastIndex(r.Ref, "/")+1:] }

type response struct {
	reference
	Content map[string]struct{ Schema map[string]any }
}

// A spec is the parts of the OpenAPI file that the tests hold the server to.
type spec struct {
	Paths map[string]struct {
		Post struct {
			Parameters []reference
			Responses  map[string]response
		}
	}
	Components struct {
		Responses map[string]response
		Schemas   map[string]any
	}
}

func loadSpec(t *testing.T, s *site) (file spec) {
	t.Helper()
	text := strings.ReplaceAll(s.send(t, "GET /api/v1/openapi.json", "").body, "#/components/schemas/", "#/$defs/")
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	closeObjects(file.Components.Schemas)
	return file
}

// closeObjects makes each schema refuse a field that it doesn't list. The file itself
// allows them, so that a later release may add some.
func closeObjects(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			closeObjects(child)
		}
	case map[string]any:
		if node["type"] == "object" && node["additionalProperties"] == nil {
			node["additionalProperties"] = false
		}
		closeObjects(slices.Collect(maps.Values(node)))
	}
}

// hold fails the test unless the file describes the reply.
func (file spec) hold(t *testing.T, path string, got reply) {
	t.Helper()
	path, _, _ = strings.Cut(path, "?")
	responses := file.Paths[path].Post.Responses
	described, ok := responses[strconv.Itoa(got.status)]
	if !ok {
		described = responses[fmt.Sprintf("%dXX", got.status/100)]
	}
	if described.Ref != "" {
		described = file.Components.Responses[described.name()]
	}
	content, ok := described.Content[got.header.Get("Content-Type")]
	if !ok {
		t.Fatalf("the file has no reply %d of type %s for %s", got.status, got.header.Get("Content-Type"), path)
	}
	var schema jsonschema.Schema
	if err := json.Unmarshal([]byte(asJSON(t, map[string]any{"allOf": []any{content.Schema}, "$defs": file.Components.Schemas})), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(got.body) {
		var value any
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatal(err)
		}
		if err := resolved.Validate(value); err != nil {
			t.Errorf("the file doesn't describe %s: %v", line, err)
		}
	}
}

// An exchange is a request, and the status and a part of the reply that it must get.
type exchange struct {
	path, body string
	status     int
	want       string
}

func (s *site) exchange(t *testing.T, exchanges []exchange) {
	t.Helper()
	file := loadSpec(t, s)
	for _, e := range exchanges {
		t.Run(e.path, func(t *testing.T) {
			got := s.send(t, "POST /api/v1/"+e.path, e.body)
			if got.status != e.status || !strings.Contains(got.body, e.want) {
				t.Errorf("got %d %s, want %d with %s", got.status, got.body, e.status, e.want)
			}
			file.hold(t, "/api/v1/"+e.path, got)
		})
	}
}

const (
	crossclimb = `{"game": "crossclimb", "length": 3, "clues": ["a", "b", "c", "d", "e"]}`
	pinpoint   = `{"game": "pinpoint", "clues": ["Oak", "Ash"]}`
)

func TestRepliesFollowTheOpenAPIFile(t *testing.T) {
	t.Parallel()
	queens, answer := generated(t, puzzle.GameQueens, 5, 1)
	beside := func(key string, value any) string {
		return asJSON(t, map[string]any{"id": 7, "puzzle": queens, key: value})
	}
	wrong := puzzle.Entry{Cell: puzzle.Cell{Row: 0, Col: slices.Index(answer[0], 0)}, Value: 1}
	exchanges := []exchange{
		{"read", queens.Text(), 200, `{"game":"queens","puzzle":{`},
		{"solve?engine=ilp&timeout=1m", queens.Text(), 200, `"solved_by":"ilp"`},
		{"solve?game=hitori", "3 3 1\n1 2 3\n2 1 1\n", 200, `"checked_by":"game_file"`},
		{"solve", "sudoku\n" + strings.Repeat(". . . .\n", 4), 200, `"solutions":"several"`},
		{"solve?lengths=3,4&extra-words=dogz", "wend\nC A T\n# # D\nZ G O\n", 200, `"DOGZ"`},
		{"solve?word=cat&word=dog&word=cot&word=dot&word=bat", crossclimb, 200, `"ladder":[`},
		{"check", beside("answer", answer), 200, `{"id":7,"game":"queens","verdict":"solved"`},
		{"check", beside("answer", slices.Repeat(answer[:1], 5)), 200, `"violation":{"rule":`},
		{"check", beside("marks", []puzzle.Entry{wrong}), 200, `"verdict":"mistakes","cells":[` + asJSON(t, wrong.Cell)},
		{"hint?level=3", queens.Text(), 200, `"sets":[`},
		{"hint?word=cat&word=c?t&level=3", crossclimb, 200, `"steps":[{`},

		{"solve", "", 400, "the input is empty"},
		{"solve", "queens\n1 1\n1", 400, `"kind":"bad_input"`},
		{"solve", "wend\nC A T\n# # D\nS G O\n", 400, "lengths=3,4,5"},
		{"solve", pinpoint, 400, "start the server with --model NAME"},
		{"solve?agent=true", queens.Text(), 400, "this server has no model"},
		{"solve", "queens\n1 2\n1 2\n", 422, `"kind":"no_solution"`},
		{"solve?engin=ilp", queens.Text(), 400, "did you mean"},
		{"solve?engine=cp", queens.Text(), 400, "unknown engine"},
		{"hint?level=4", queens.Text(), 400, "from 1 to 3"},
		{"solve?game=hitorri", queens.Text(), 400, "hitori"},
		{"solve?game=../../../games/bundled/hitori.game", queens.Text(), 400, "unknown game"},
		{"solve?base_url=x", queens.Text(), 400, "a request can't set base_url"},
		{"solve?out=answer.png", queens.Text(), 400, "unknown parameter"},
		{"solve", strings.Repeat(" ", maxBody+1), 413, "over 16 MiB"},
		{"solve", asPNG(t, image.NewGray(image.Rect(0, 0, 4001, 4000))), 413, "4001x4000"},
	}
	for _, game := range puzzle.Games() {
		if game.IsGrid() {
			board, answer := generated(t, game, 0, 2)
			exchanges = append(exchanges,
				exchange{"solve", asJSON(t, board), 200, `"answer":` + asJSON(t, answer)},
				exchange{"hint?all", asJSON(t, board), 200, `"technique":`})
		}
	}
	startSite(t, Config{}).exchange(t, exchanges)
}

func TestPicturesFollowTheOpenAPIFile(t *testing.T) {
	t.Parallel()
	tango, answer := generated(t, puzzle.GameTango, 0, 1)
	half := screenshot(t, tango, mock.Options{Entries: mock.HalfPlayed(tango, answer)})
	loose, _, _ := withoutOneGiven(t)
	startSite(t, Config{}).exchange(t, []exchange{
		{"solve", half, 200, `"answer":` + asJSON(t, answer)},
		{"check", half, 200, `"verdict":"fine"`},
		{"read?game=zip", half, 422, "name that game in game="},
		{"solve", screenshot(t, loose, mock.Options{}), 422, `"reading":"sudoku`},
		{"solve", asPNG(t, image.NewGray(image.Rect(0, 0, 300, 300))), 422, `"kind":"no_board"`},
		{"solve", half[:len(half)/2], 400, "truncated"},
		{"solve", "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", 400, "HEIC files can't be read"},
	})
}

func TestTheModelIsAskedOnlyWhenNeededOrRequested(t *testing.T) {
	t.Parallel()
	queens, answer := generated(t, puzzle.GameQueens, 5, 1)
	model := llmtest.New(t,
		llmtest.Text(`{"guesses": [{"category": "Trees", "why": "both grow"}]}`),
		llmtest.Text(asJSON(t, answer)),
		llmtest.Text(asJSON(t, answer)),
		llmtest.Status(http.StatusUnauthorized, `{"error": {"message": "Incorrect API key: `+fakeKey+`"}}`))
	startSite(t, withModel(t, model)).exchange(t, []exchange{
		{"solve", queens.Text(), 200, `"solved_by":"native"`},
		{"solve?wrong=plants", pinpoint, 200, `"category":"Trees"`},
		{"solve?agent=true", queens.Text(), 200, `"solved_by":"agent"`},
		{"solve?agent&stream", queens.Text(), 200, `{"event":{"kind":"end"`},
		{"solve?agent&no_fallback", queens.Text(), 502, `"kind":"service"`},
	})
}

func TestTheOpenAPIFileListsEachParameter(t *testing.T) {
	t.Parallel()
	s := startSite(t, Config{})
	for path, item := range loadSpec(t, s).Paths {
		var listed, taken []string
		for _, parameter := range item.Post.Parameters {
			listed = append(listed, parameter.name())
		}
		for name := range new(query).setters() {
			if !strings.Contains(s.send(t, "POST "+path+"?"+name+"=1", "").body, "unknown parameter") {
				taken = append(taken, name)
			}
		}
		if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(taken))) {
			t.Errorf("%s takes %v, and the file lists %v", path, taken, listed)
		}
	}
}

func TestAReplyIsTheSolvingLayersLine(t *testing.T) {
	t.Parallel()
	zip, _ := generated(t, puzzle.GameZip, 0, 3)
	result, err := agentsolve.Solve(t.Context(), []byte(zip.Text()), agentsolve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	times := regexp.MustCompile(`"timing_us":\{.*?\}`)
	got := startSite(t, Config{}).send(t, "POST /api/v1/solve", zip.Text()).body
	if want := asJSON(t, result) + "\n"; times.ReplaceAllString(got, "") != times.ReplaceAllString(want, "") {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestThePageGetsNoMoreThanItAsksFor(t *testing.T) {
	t.Parallel()
	s := startSite(t, Config{})
	sudoku, answer := generated(t, puzzle.GameSudoku, 6, 1)
	cell := puzzle.Cell{Row: 0, Col: slices.Index(sudoku.(*puzzle.Sudoku).Grid[0], 0)}
	wrong := puzzle.Position{Marks: []puzzle.Entry{{Cell: cell, Value: answer[0][cell.Col]%6 + 1}}}
	for _, test := range []struct {
		question   map[string]any
		has, lacks string
	}{
		{map[string]any{"ask": "check", "position": wrong}, "1 mistake", `"cells"`},
		{map[string]any{"ask": "mistakes", "position": wrong}, `"cells":[` + asJSON(t, cell), `"sets"`},
		{map[string]any{"ask": "hint", "level": 2}, `"image":"data:image/jpeg`, `"sets"`},
		{map[string]any{"ask": "answer", "answer": answer[1:]}, "bad_input", `"image"`},
		{map[string]any{"ask": "hint", "view": view{dataURL(image.NewGray(image.Rect(0, 0, 9, 9))), [4]int{0, 0, 1e9, 1e9}}}, "outside its picture", `"steps"`},
	} {
		test.question["puzzle"] = sudoku
		if got := s.send(t, "POST /page/help", asJSON(t, test.question)).body; !strings.Contains(got, test.has) || strings.Contains(got, test.lacks) {
			t.Errorf("%v gave %.300s; want %s and no %s", test.question["ask"], got, test.has, test.lacks)
		}
	}
}
