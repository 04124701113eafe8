package plain

import (
	"strings"
	"testing"
)

func TestTextCannotDriveATerminal(t *testing.T) {
	if got, want := Text("a\x1b[2J\u009b\u202e\r\n\tb\xff"), "a\uFFFD[2J\uFFFD\uFFFD\n\tb\uFFFD"; got != want {
		t.Errorf("Text gave %q, want %q", got, want)
	}
	if got := Line(" a\r\n b\a "); got != "a b\uFFFD" {
		t.Errorf("Line gave %q", got)
	}
}

func TestWording(t *testing.T) {
	options := []string{"queens", "zip", "wend"}
	for _, test := range [][2]string{
		{Clip("héllo", 3), "hé…"}, {Clip("héllo", 5), "héllo"},
		{Count(1, "row"), "1 row"}, {Count(0, "row"), "0 rows"},
		{List([]int{1}, "and"), "1"}, {List([]int{1, 2, 3}, "or"), "1, 2 or 3"},
		{Nearest("Qeuens", options), "queens"}, {Nearest("zpi", options), "zip"}, {Nearest("tango", options), ""},
		{Suggest("wnd", options), `did you mean "wend"?`}, {Suggest("chess", options), "use queens, zip or wend"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestA(t *testing.T) {
	for _, want := range []string{"a 1", "an 8", "an 11", "a 16", "an 18", "an 80", "a 110", "a 180", "a 1100", "an 8192", "an 18000"} {
		if got := A(strings.Fields(want)[1]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
