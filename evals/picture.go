package evals

import (
	"bytes"
	"fmt"
	"image/png"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

// An Input is the form in which a model is given a board.
type Input string

// The inputs.
const (
	InputText Input = "text"
	// InputPicture sends the program's own drawing of the board, and never a
	// case's screenshot. It is for the grid games only.
	InputPicture Input = results.InputPicture
)

func parseInput(name string) (Input, error) {
	if input := Input(name); input == InputText || input == InputPicture {
		return input, nil
	}
	return "", fmt.Errorf("use %s or %s, not %q", InputText, InputPicture, name)
}

// pictureOf draws an unsolved board as a PNG file.
func pictureOf(b puzzle.Board) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, render.Picture(b, nil))
	return file.Bytes(), err
}

// pictureDigest changes whenever the board's picture does, and is quicker to make.
func pictureDigest(b puzzle.Board) string { return digest(render.SVG(b, nil, nil)) }
