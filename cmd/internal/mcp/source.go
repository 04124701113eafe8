package mcp

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"agentsolve"
	"agentsolve/cmd/internal/config"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// maxInputMiB holds any phone's photograph.
const maxInputMiB = 32

// A source holds the arguments of every tool that takes a puzzle.
type source struct {
	Puzzle  string `json:"puzzle,omitempty" jsonschema:"The puzzle as JSON or in a text form, in a string. Give one of puzzle, image and path."`
	Image   string `json:"image,omitempty" jsonschema:"A screenshot or photograph, in base64."`
	Path    string `json:"path,omitempty" jsonschema:"The absolute path of a picture, or of a .txt or .json file, on the user's machine."`
	Game    string `json:"game,omitempty" jsonschema:"The game's name. Only the bundled and learned games of list_games need it."`
	Lengths []int  `json:"lengths,omitempty" jsonschema:"Wend's word lengths, if the picture does not show them."`
}

// count returns how many of the three ways to give a puzzle are used.
func (from source) count() (n int) {
	for _, given := range []string{from.Puzzle, from.Image, from.Path} {
		if given != "" {
			n++
		}
	}
	return n
}

// read returns the puzzle, and the options with which to go on.
func (s *server) read(ctx context.Context, from source) (*agentsolve.Input, agentsolve.Options, error) {
	o := agentsolve.Options{
		Game: gameNamed(from.Game), Games: config.FileDefinitions(s.games), Lengths: from.Lengths, Timeout: searchLimit,
		Untrusted: from.Path == "",
	}
	if from.count() != 1 {
		return nil, o, agentsolve.KindUsage.Wrap(errors.New(`give exactly one of "puzzle", "image" and "path"`))
	}
	data, err := []byte(from.Puzzle), error(nil)
	switch {
	case from.Image != "":
		data, err = decodeImage(from.Image)
	case from.Path != "":
		data, err = readFile(from.Path)
	}
	if err != nil {
		return nil, o, agentsolve.KindBadInput.Wrap(err)
	}
	if from.Path != "" && !vision.IsImage(data) && (o.Game == puzzle.GamePinpoint || o.Game == puzzle.GameCrossclimb) {
		o.Game = "" // Any short text would pass for clues, so the file must name its game.
	}
	in, err := agentsolve.Read(ctx, data, o)
	return in, o, err
}

func gameNamed(name string) puzzle.Game { return puzzle.Game(strings.ToLower(strings.TrimSpace(name))) }

// decodeImage takes base64 with or without padding and line breaks, or a data URL.
func decodeImage(text string) ([]byte, error) {
	if _, rest, isURL := strings.Cut(text, ";base64,"); isURL {
		text = rest
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	if err != nil || !vision.IsImage(data) {
		return nil, errors.New(`"image" is not a picture's file in base64; name a file with "path", or type the board as "puzzle"`)
	}
	return data, nil
}

// readFile returns a picture, or a text file that is named as a puzzle's would be. An
// error may quote the text, so a file such as .env must not get as far as the parser.
func readFile(path string) ([]byte, error) {
	if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, textfile.Error("open", path, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; name one picture or text file", path)
	case info.Size() > maxInputMiB<<20:
		return nil, fmt.Errorf("%s is over the limit of %d MiB", path, maxInputMiB)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, textfile.Error("read", path, err)
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".txt", ".json", ".jsonl":
	default:
		if !vision.IsImage(data) {
			return nil, fmt.Errorf(`%s is not a picture, a .txt file or a .json file; give other text as "puzzle"`, path)
		}
	}
	return data, nil
}
