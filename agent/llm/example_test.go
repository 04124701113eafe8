package llm_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"

	"agentsolve/agent/llm"
)

func Example() {
	// A stand-in for a local server such as Ollama's.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `{"choices":[{"message":{"content":"<think>One a row.</think>Eight."}}]}`)
	}))
	defer server.Close()

	client, err := llm.New(llm.Config{Model: "scripted", BaseURL: server.URL + "/v1", Temperature: new(0.0)})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(client.Call(context.Background(), "How many queens does an 8x8 board take?"))
	// Output: Eight. <nil>
}
