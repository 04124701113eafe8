package llm

import "testing"

// These addresses are only parsed: no client is made and no model is named.
func TestEndpoint(t *testing.T) {
	const azure = "https://resource.example"
	tests := []struct {
		config Config
		name   string
		hosted bool
	}{
		{Config{}, OpenAI.BaseURL(), true},
		{Config{BaseURL: OpenAI.BaseURL() + "/"}, OpenAI.BaseURL(), true},
		{Config{BaseURL: "http://127.0.0.1:8080/v1/chat/completions"}, "http://127.0.0.1:8080/v1", false},
		{Config{BaseURL: " http://me:secret@[::1]/v1beta/openai/ "}, "http://[::1]/v1beta/openai", false},
		{Config{Provider: Azure, BaseURL: azure + "/"}, azure, true},
		{Config{Provider: Azure, BaseURL: azure + "/gateway/openai"}, azure + "/gateway", true},
		{Config{Provider: Azure, BaseURL: azure + "/openai/deployments/d/chat/completions?api-version=1"}, azure, true},
	}
	for _, test := range tests {
		got, err := test.config.endpoint()
		if err != nil || got.name != test.name || (got.owner != "") != test.hosted {
			t.Errorf("%q: got %q, hosted %v, %v; want %q, hosted %v", test.config.BaseURL, got.name, got.owner, err, test.name, test.hosted)
		}
	}
	if _, err := (Config{Provider: Azure}).endpoint(); err == nil {
		t.Error("Azure with no endpoint was accepted")
	}
}
