package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func envOf(t *testing.T, environment, file string) *Env {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return LoadEnv(func(name string) (string, bool) {
		for setting := range strings.FieldsSeq(environment) {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value, true
			}
		}
		return "", false
	}, path)
}

func TestWhichKeyGoesWhere(t *testing.T) {
	t.Setenv("SECRET", "from-the-process")
	for _, test := range []struct {
		name, environment, file string
		flags                   Service
		want                    string // provider, address and key
	}{
		{"environment beats file", "OPENAI_API_KEY=e", "OPENAI_API_KEY=f", Service{}, "openai  e"},
		{"an empty value hides the file's", "OPENAI_API_KEY=", "OPENAI_API_KEY=f", Service{}, "openai  "},
		{"a file from Windows", "", "\uFEFFOPENAI_API_KEY=f\r\n", Service{}, "openai  f"},
		{"file's key to environment's address", "OPENAI_BASE_URL=e", "OPENAI_API_KEY=f", Service{}, "openai e f"},
		{"file's address gets no other key", "OPENAI_API_KEY=e", "OPENAI_BASE_URL=f", Service{}, "openai f "},
		{"file's address gets the file's key", "OPENAI_API_KEY=e", "OPENAI_BASE_URL=f\nOPENAI_API_KEY=k", Service{}, "openai f k"},
		{"file can't expand the environment", "", "OPENAI_BASE_URL=f\nOPENAI_API_KEY=${SECRET}", Service{}, "openai f "},
		{"nor get a suite's key", "MINE=e", "OPENAI_BASE_URL=f", Service{KeyName: "MINE"}, "openai f "},
		{"flag beats both", "OPENAI_API_KEY=e", "OPENAI_BASE_URL=f", Service{BaseURL: "flag"}, "openai flag e"},
		{"Azure when alone", "AZURE_OPENAI_ENDPOINT=a AZURE_OPENAI_API_KEY=k", "", Service{}, "azure a k"},
		{"OpenAI when both", "AZURE_OPENAI_ENDPOINT=a OPENAI_API_KEY=e", "", Service{}, "openai  e"},
		{"OpenAI with a base URL", "AZURE_OPENAI_ENDPOINT=a AZURE_OPENAI_API_KEY=k", "", Service{BaseURL: "flag"}, "openai flag "},
		{"provider overrides", "AZURE_OPENAI_ENDPOINT=a OPENAI_API_KEY=e", "", Service{Provider: "azure"}, "azure a "},
		{"file's endpoint gets no other key", "AZURE_OPENAI_API_KEY=e", "AZURE_OPENAI_ENDPOINT=f", Service{}, "azure f "},
	} {
		config, _, err := envOf(t, test.environment, test.file).Configure(test.flags)
		if got := string(config.Provider) + " " + config.BaseURL + " " + config.APIKey; err != nil || got != test.want {
			t.Errorf("%s: got %q, %v; want %q", test.name, got, err, test.want)
		}
	}
}

func TestABrokenFileIsReportedWithoutItsKeys(t *testing.T) {
	_, _, err := envOf(t, "", "OPENAI_API_KEY=\"sk-secret\n").Configure(Service{})
	if err == nil || strings.Contains(err.Error(), "sk-secret") {
		t.Errorf("got %v", err)
	}
}

func TestAnEnvFileMayHaveAByteOrderMark(t *testing.T) {
	for _, content := range []string{"\uFEFFA=b\r\n", "\xFF\xFEA\x00=\x00b\x00\r\x00\n\x00"} {
		if env := envOf(t, "", content); env.Get("A") != "b" {
			t.Errorf("%q gave A=%q, %v", content, env.Get("A"), env.err)
		}
	}
}
