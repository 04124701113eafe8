package parse

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
)

var bits = Shape{Rows: 2, Cols: 2, Min: 0, Max: 1}

func TestArrayAccepts(t *testing.T) {
	for _, text := range []string{
		"[[0,1],[1,0]]",
		" \r\n[ [0, 1],\r\n\t[1, 0] ]\n",
		"```\n[[0,1],[1,0]]\n```",
		"```json\r\n[[0,1],\n[1,0]]\r\n```\n",
		"```[[0,1],[1,0]]```",
	} {
		got, err := Array(text, bits)
		if want := [][]int{{0, 1}, {1, 0}}; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("Array(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestArrayOfOpenRows(t *testing.T) {
	shape := Shape{Rows: 2, Max: 8}
	got, err := Array("[[0,1,2],[8]]", shape)
	if want := [][]int{{0, 1, 2}, {8}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if got, err := Array("[[0],[]]", shape); err == nil {
		t.Errorf("an empty row gave %v", got)
	}
}

// wantError checks that err is an *Error whose text starts with want.
func wantError(t *testing.T, text string, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*Error](err); !ok || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("%.60q:\n got %v\nwant %s", text, err, want)
	}
}

var refusedArrays = map[string]string{
	"":                                 "line 1, column 1: want a JSON array, found nothing",
	"```json\n```":                     "line 2, column 1: want a JSON array, found nothing",
	"It is [[0,1],[1,0]]":              `line 1, column 1: want a JSON array, found "It is`,
	`{"answer":[[0,1],[1,0]]}`:         "line 1, column 1: want a JSON array",
	"[[0,1],[1,0]].":                   `line 1, column 14: nothing may follow the answer, found "."`,
	"[[0,1],[1,0]]\n[[1,0],[0,1]]":     "line 2, column 1: nothing may follow the answer",
	"[0,1], [1,0]":                     "line 1, column 6: want one array, found several",
	"[0,1]\n[1,0]":                     "line 2, column 1: want one array, found several",
	"```\n[[0,1],[1,0]]":               "line 1, column 1: the code fence is not closed",
	"```\n[[0,1],[1,0]]\n```\nDone":    "line 4, column 1: nothing may follow the code fence",
	"```[[0,1],[1,0]]``` ```[[0]]```":  "line 1, column 17: nothing may follow the answer",
	"[[0 1] [1 0]]":                    "line 1, column 5: not JSON",
	"[[0,1],\n [1,0],]":                "line 2, column 8: not JSON",
	"[[0,01],[1,0]]":                   "line 1, column 6: not JSON",
	"[[0,2-1],[1,0]]":                  "line 1, column 6: not JSON",
	"[[0,１],[1,0]]":                    "line 1, column 5: not JSON",
	"[[0,1],[1,0]":                     "line 1, column 13: the JSON ends before it is complete",
	"[[0,1.0],[1,0]]":                  `line 1, column 5: want an integer from 0 to 1, found "1.0"`,
	"[[0,1e0],[1,0]]":                  "line 1, column 5: want an integer",
	"[[0,1],[null,0]]":                 `line 1, column 9: want an integer from 0 to 1, found "null"`,
	"[[0,true],[1,0]]":                 "line 1, column 5: want an integer",
	`[[0,"1"],[1,0]]`:                  "line 1, column 5: want an integer",
	"[[0,[1]],[1,0]]":                  "line 1, column 5: want an integer",
	"[[0,1],\n [1, 2]]":                `line 2, column 6: want an integer from 0 to 1, found "2"`,
	"[[0,-1],[1,0]]":                   "line 1, column 5: want an integer",
	"[[0,18446744073709551617],[1,0]]": "line 1, column 5: want an integer",
	"[0,1,1,0]":                        `line 1, column 2: want an array of 2 integers in row 0, found "0"`,
	"[[0,1]]":                          "line 1, column 1: want 2 rows, found 1",
	"[[0,1],[1,0],[0,0]]":              "line 1, column 1: want 2 rows, found 3",
	"[[0,1], [1,0,0]]":                 "line 1, column 9: want 2 integers in row 1, found 3",
}

func TestArrayRefuses(t *testing.T) {
	for text, want := range refusedArrays {
		_, err := Array(text, bits)
		wantError(t, text, err, want)
	}
	deep := strings.Repeat("[", 1<<20)
	_, err := Array(deep, bits)
	wantError(t, deep, err, "line 1")
}

// checkPosition checks that err points into text.
func checkPosition(t *testing.T, text string, err error) {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	lines := strings.Split(text, "\n")
	if !ok || e.Line < 1 || e.Line > len(lines) || e.Column < 1 || e.Column > len(lines[e.Line-1])+1 {
		t.Fatalf("%q: the error %v is outside the text", text, err)
	}
}

// FuzzArray holds Array against encoding/json, in both directions.
func FuzzArray(f *testing.F) {
	f.Add("```json\n[[0,1],[1,0]]\n```")
	for text := range refusedArrays {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Array(text, bits)
		if err != nil {
			checkPosition(t, text, err)
		} else {
			text = text[strings.Index(text, "[") : strings.LastIndex(text, "]")+1]
		}
		var want [][]int
		isBitPair := func(row []int) bool { return len(row) == 2 && (row[0]|row[1])&^1 == 0 }
		if json.Unmarshal([]byte(text), &want) != nil || strings.Contains(text, "null") ||
			len(want) != 2 || !isBitPair(want[0]) || !isBitPair(want[1]) {
			want = nil
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("Array(%q) = %v, %v; want %v", text, got, err, want)
		}
	})
}
