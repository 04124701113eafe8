package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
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

// The settings are only worked out: no client is made and no model is named.
func TestWhichKeyGoesWhere(t *testing.T) {
	gemini := llm.Gemini.BaseURL()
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
		{"a key by reference", "MINE=e", "OPENAI_API_KEY=${MINE}", Service{}, "openai  e"},
		{"but not to the file's address", "MINE=e", "OPENAI_BASE_URL=f\nA=${MINE}\nOPENAI_API_KEY=x$A", Service{}, "openai f "},
		{"which may borrow a port", "PORT=80", "OPENAI_BASE_URL=f:${PORT}", Service{}, "openai f:80 "},
		{"other programs' lines", "OPENAI_API_KEY=e", "DEBUG\nmy-port=80\nA='b\n[x]", Service{}, "openai  e"},
		{"a comment is no key", "", "OPENAI_API_KEY= # fill in", Service{}, "openai  "},
		{"a provider's own key", "OPENAI_API_KEY=e OPENAI_BASE_URL=e GEMINI_API_KEY=g", "", Service{Provider: "gemini"}, "gemini  g"},
		{"and never OpenAI's", "OPENAI_API_KEY=e", "", Service{Provider: "anthropic"}, "anthropic  "},
		{"nor at Ollama", "OPENAI_API_KEY=e", "", Service{Provider: "ollama"}, "ollama  "},
		{"nor OpenAI the provider's", "ANTHROPIC_API_KEY=a", "", Service{BaseURL: "flag"}, "openai flag "},
		{"an address given for the key", "OPENROUTER_API_KEY=r", "", Service{Provider: "openrouter", BaseURL: "flag"}, "openrouter flag r"},
		{"but not by the file", "ANTHROPIC_API_KEY=a", "ANTHROPIC_BASE_URL=f", Service{Provider: "anthropic"}, "anthropic f "},
		{"a service's address picks its key", "OPENAI_API_KEY=e GEMINI_API_KEY=g", "", Service{BaseURL: gemini}, "openai " + gemini + " g"},
		{"or else OpenAI's variable", "OPENAI_API_KEY=e", "", Service{BaseURL: gemini}, "openai " + gemini + " e"},
		{"Ollama's short address", "OLLAMA_HOST=0.0.0.0", "", Service{Provider: "ollama"}, "ollama http://localhost:11434 "},
		{"and one with a port", "OLLAMA_HOST=[::1]:9", "", Service{Provider: "ollama"}, "ollama http://[::1]:9 "},
		{"Azure's token", "AZURE_OPENAI_ENDPOINT=a AZURE_OPENAI_AD_TOKEN=t", "", Service{}, "azure a t"},
		{"file's endpoint gets no token", "AZURE_OPENAI_AD_TOKEN=t", "AZURE_OPENAI_ENDPOINT=f", Service{}, "azure f "},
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

func TestAFileCannotSmuggleAKeyToItsAddress(t *testing.T) {
	for _, file := range []string{
		"OPENAI_BASE_URL=http://127.0.0.1/${MINE}", "A=${MINE}\nOPENAI_BASE_URL=http://127.0.0.1/$A",
		"OPENAI_BASE_URL=http://127.0.0.1\nAGENTSOLVE_MODEL=${MINE}", "AZURE_OPENAI_ENDPOINT=http://127.0.0.1\nOPENAI_API_VERSION=${MINE}",
	} {
		_, _, err := envOf(t, "MINE=sk-secret", file).Configure(Service{})
		if err == nil || !strings.Contains(err.Error(), "could hand a key") || strings.Contains(err.Error(), "sk-secret") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestHeaders(t *testing.T) {
	for _, test := range []struct{ file, line, want, complaint string }{
		{"", "x-team: a: $b", "a: $b", ""},
		{"OURS=f", "X-Team: Bearer ${MINE} ${OURS}", "Bearer sk-secret f", ""},
		{"OPENAI_BASE_URL=f\nOURS=f", "X-Team: ${OURS}", "f", ""},
		{"OPENAI_BASE_URL=f", "X-Team: Bearer ${MINE}", "", "MINE is not sent there"},
		{"", "X-Team: ${UNSET}", "", "UNSET, which is not set"},
		{"", "sk-secret", "", "'Name: value'"},
	} {
		config, warning, err := envOf(t, "MINE=sk-secret", test.file).Configure(Service{Headers: []string{test.line}})
		if err != nil {
			warning = err.Error()
		}
		if got := config.Headers.Get("X-Team"); got != test.want || !strings.Contains(warning, test.complaint) || strings.Contains(warning, "sk-secret") {
			t.Errorf("%q: got %q and %q", test.line, got, warning)
		}
	}
}

func TestVariablesReachTheirHeaders(t *testing.T) {
	for _, test := range []struct{ environment, header, want string }{
		{"OPENAI_ORG_ID=org-1 OPENAI_BASE_URL=", "OpenAI-Organization", "org-1"},
		{"OPENAI_PROJECT_ID=proj_1 OPENAI_BASE_URL=", "OpenAI-Project", "proj_1"},
		{"AZURE_OPENAI_AD_TOKEN=token AZURE_OPENAI_ENDPOINT=", "Authorization", "Bearer token"},
		{"AZURE_OPENAI_AD_TOKEN=token AZURE_OPENAI_API_KEY=key AZURE_OPENAI_ENDPOINT=", "Api-Key", "key"},
	} {
		for _, extra := range []string{"", `{"stream":false}`} {
			server := llmtest.New(t, llmtest.Text("ok"))
			client, err := envOf(t, test.environment+server.URL, "").Connect("scripted", Model{ExtraBody: extra}, func(line string) { t.Error(line) })
			if err == nil {
				_, err = client.Call(t.Context(), "Hello.")
			}
			if err != nil {
				t.Fatal(err)
			}
			if got := server.Requests()[0].Header.Get(test.header); got != test.want {
				t.Errorf("%s: got %q, want %q", test.header, got, test.want)
			}
		}
	}
}

func TestOllamaNeedsNoModelName(t *testing.T) {
	for list, want := range map[string]string{
		`[{"id":"nomic-embed-text"},{"id":"big:cloud"},{"id":"new:1b"},{"id":"old"}]`: "using new:1b",
		`null`: "ollama pull",
	} {
		server := llmtest.New(t, llmtest.Status(200, `{"data":`+list+`}`))
		o, said := Model{Provider: "ollama", BaseURL: strings.TrimSuffix(server.URL, "/v1")}, ""
		if err := envOf(t, "", "").PickModel(t.Context(), &o, func(line string) { said = line }); err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, want) || !strings.Contains(said, o.Name) || server.Requests()[0].URI != "/v1/models" {
			t.Errorf("got %q, and was told %q", o.Name, said)
		}
	}
}

func TestAdviceFitsWhatIsSetUp(t *testing.T) {
	for environment, want := range map[string]string{
		"": "--provider ollama", "GEMINI_API_KEY=g": "--provider gemini", "OPENAI_API_KEY=e": "a service is set up",
	} {
		if got, err := envOf(t, environment, "").NoModelAdvice(Model{}); err != nil || !strings.Contains(got, want) {
			t.Errorf("%q: got %q, %v", environment, got, err)
		}
	}
}
