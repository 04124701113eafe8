// Package config holds the settings that the front ends share: the environment
// with its .env file, and the choice of a model and of its Service.
//
//	env := config.LoadEnv(os.LookupEnv, ".env")
//	options, err := env.AgentOptions(config.Model{Name: "gpt-4o"}, notify)
//
// Every error here is one of configuration, which the user can mend.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"agentsolve/internal/textfile"
)

// Env is the environment laid over a .env file. The file's values never enter
// the process's own environment, so no child inherits them.
type Env struct {
	lookup func(string) (string, bool)
	path   string
	file   dotenv
	// err says why a file that exists was left out.
	err error
}

// LoadEnv joins an environment, such as os.LookupEnv, with the file at path,
// which need not exist.
func LoadEnv(lookup func(string) (string, bool), path string) *Env {
	env := &Env{lookup: lookup, path: path}
	// Python's virtual environments are often folders of this name.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || (err == nil && info.IsDir()) {
		return env
	}
	data, err := os.ReadFile(path)
	if err != nil {
		env.err = textfile.Error("read", path, err)
		return env
	}
	env.file = parseDotenv(textfile.Decode(data), lookup)
	return env
}

// Get returns a variable's value. One that is set, even to "", hides the file's.
func (e *Env) Get(name string) string {
	if value, ok := e.lookup(name); ok {
		return value
	}
	return e.file[name].text
}

// inFile returns the file's value of a variable, unless the environment hides it.
func (e *Env) inFile(name string) fileValue {
	if _, set := e.lookup(name); set {
		return fileValue{}
	}
	return e.file[name]
}

// fileOnly returns the file's value of a variable, even a hidden one, if no part
// of it comes from the environment.
func (e *Env) fileOnly(name string) string {
	if len(e.file[name].borrowed) > 0 {
		return ""
	}
	return e.file[name].text
}

// checkFile returns an error if the file, or its line for one of the variables,
// can't be read. The error quotes none of the file, which holds keys.
func (e *Env) checkFile(names ...string) error {
	for _, name := range names {
		if line := e.inFile(name).badLine; line != 0 {
			return fmt.Errorf("can't parse %s on line %d, for %s: close the quote, and put nothing after it", e.path, line, name)
		}
	}
	return e.err
}
