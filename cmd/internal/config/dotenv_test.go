package config

import (
	"strings"
	"testing"
)

func onlyMine(name string) (string, bool) { return "secret", name == "MINE" }

var dotenvCases = map[string]string{
	"A=b":                          "b",
	"  export A = b c  # why\r\n":  "b c",
	"A= # fill in":                 "",
	"A=#b":                         "#b",
	"A=b#c":                        "b#c",
	"'A'=b":                        "b",
	"DEBUG\nmy-port=80\n[x]\nA=b":  "b",
	"A=b\n#A=c":                    "b",
	"A=b\nA=c":                     "c",
	`A="b # c\n\"d\"" # why`:       "b # c\n\"d\"",
	`A='b\n\'c'`:                   `b\n'c`,
	"A=b\nB=\"x\nA=c\n\"":          "b",
	"B=\"x\nA=b":                   "b",
	"A=${MINE}":                    "secret",
	"MINE=own\nA=${MINE}":          "secret",
	"B=b\nA=\"${B}${C}${C:-c}\"":   "bc",
	"A=pa$MINE":                    "pa$MINE",
	"B=b\nA=$B/c":                  "b/c", // these two forms are not python-dotenv's
	"A: http://localhost:8080/v1 ": "http://localhost:8080/v1",
}

func TestDotenvReadsAsPythonDoes(t *testing.T) {
	for text, want := range dotenvCases {
		if got := parseDotenv(text, onlyMine)["A"]; got.text != want || got.badLine != 0 {
			t.Errorf("%q: got %+v, want %q", text, got, want)
		}
	}
}

func TestDotenvCountsLinesInsideQuotes(t *testing.T) {
	if got := parseDotenv("B='x\ny'\n\nA=\"b\"c", onlyMine)["A"]; got.badLine != 4 {
		t.Errorf("got %+v", got)
	}
}

func FuzzDotenv(f *testing.F) {
	for text := range dotenvCases {
		f.Add(text)
	}
	f.Add("A=${MINE}\n" + strings.Repeat("A=${A}${A}\n", 60))
	f.Fuzz(func(t *testing.T, text string) {
		for name, value := range parseDotenv(text, func(name string) (string, bool) { return "☃", name == "MINE" }) {
			unmarked := strings.Contains(value.text, "☃") && len(value.borrowed) == 0 && !strings.Contains(text, "\xe2")
			if unmarked || len(value.text) > len(text)+maxValueBytes {
				t.Errorf("%s is %.80q, with %d borrowed parts", name, value.text, len(value.borrowed))
			}
		}
	})
}
