// Package prompts words the task that a model is given.
//
// A [Prompt] is one template file that serves every game. [Builtin] returns
// an embedded one and [Load] reads a user's, reporting any fault with its line.
// [Prompt.Render] fills it in for a [Task], and adds whatever the model needs
// that the template leaves out, so a few lines of plain text make a prompt.
//
// The folder builtin holds the embedded prompts. The folder games holds a file
// for each game, with its rules, its puzzle's layout and its answer's format.
// How to call a tool depends on the protocol, and is package agent's to say.
package prompts
