// Package llm reaches a language model through OpenAI's API, at OpenAI, Azure,
// Anthropic, Gemini, OpenRouter, Ollama or any compatible server, and presents
// it as a langchaingo llms.Model. What a reply means is the caller's business.
//
//	client, err := llm.New(llm.Config{Provider: llm.Ollama, Model: "qwen3", ReasoningEffort: "low"})
//	if err != nil {
//		return err
//	}
//	text, err := client.Call(ctx, "How many queens does an 8x8 board take?")
//	if failure, ok := errors.AsType[*llm.Error](err); ok && failure.Permanent() {
//		// No call will work until the user changes a setting or the account.
//	}
//
// The client streams each reply, tries again after a passing fault, and learns
// from a server's complaints which settings and which API a model needs. It
// keeps the key and the headers' values out of everything that it returns.
package llm
