package main

import (
	"slices"
	"testing"
)

func TestAStartFromExplorer(t *testing.T) {
	dropped := t.TempDir()
	for _, test := range []struct{ args, want []string }{
		{nil, []string{"serve"}},
		{[]string{dropped, dropped}, []string{"solve", dropped, dropped}},
		{[]string{"serve", "--port", "0"}, []string{"serve", "--port", "0"}},
		{[]string{"testdata"}, []string{"testdata"}},
	} {
		if got := clickedCommand(test.args); !slices.Equal(got, test.want) {
			t.Errorf("%q became %q, want %q", test.args, got, test.want)
		}
	}
}
