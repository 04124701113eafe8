package console

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestExpand(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.png", "B.PNG", "._a.png", "c [1].txt", "c 1.txt", "Mes écrans/É.png", "Mes écrans/f.txt", "other/f.txt"} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	here, _ := os.Getwd()
	for pattern, want := range map[string]string{
		"*.png":            "B.PNG|a.png",
		"?.png":            "B.PNG|a.png",
		"c [1]*":           "c [1].txt",
		"Mes écrans/é.*":   "Mes écrans/É.png",
		"*/f.txt":          "Mes écrans/f.txt|other/f.txt",
		"o*/":              "other",
		".*":               "._a.png",
		here + "/oth??/*":  here + "/other/f.txt",
		"*.jpg":            "*.jpg",
		"missing/*.png":    "missing/*.png",
		"-":                "-",
		"":                 "",
		"./other/../a.png": "./other/../a.png",
	} {
		got := expand([]string{"first", filepath.FromSlash(pattern)})
		if !slices.Equal(got, strings.Split(filepath.FromSlash("first|"+want), "|")) {
			t.Errorf("%q gave %q, want %q", pattern, got[1:], want)
		}
	}
}
