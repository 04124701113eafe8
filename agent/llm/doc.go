// Package llm reaches a language model at OpenAI, Azure OpenAI or any
// compatible server, and presents it as a langchaingo llms.Model. It carries
// requests and replies; what a reply means is the caller's business.
//
// A call passes through these files:
//
//	config.go        settings, and the address they lead to
//	client.go        the entry point, and the warning about a cut prompt
//	conversation.go  langchaingo's messages, in a form that both APIs can send
//	retry.go         when to try again, and how long to wait
//	quirks.go        what a model turns out to need, learnt from its complaints
//	chat.go          the Chat Completions API
//	responses.go     the Responses API, for reasoning models that require it
//	exchange.go      one HTTP round trip beneath go-openai
//	reply.go         a reply, made regular and turned into langchaingo's form
//	complaint.go     a server's error, read from its many shapes
//	diagnose.go      from a complaint to an [Error] that says what to change
//	json.go          readers for JSON of uncertain shape
//	redact.go        keeps the key out of everything that is returned
package llm
