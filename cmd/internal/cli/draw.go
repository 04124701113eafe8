package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

// A drawing writes the pictures of --out, if that is set.
type drawing struct {
	*App
	file output
}

func (a *App) newDrawing(path string, inputs inputFiles) (*drawing, error) {
	if path != "" && !strings.EqualFold(filepath.Ext(path), ".png") {
		return nil, usagef("--out writes a PNG picture, so its name must end in .png, unlike %s", path)
	}
	d := &drawing{a, output{flag: "--out", path: path, inputs: inputs}}
	return d, d.file.check()
}

// answer draws the answer on the job's screenshot, or else on a clean board.
func (d *drawing) answer(j *job, r *result) error {
	return d.save(j, func(b puzzle.Board) image.Image {
		answer, _ := r.Answer.([][]int)
		if j.reading == nil {
			return render.Picture(b, answer)
		}
		return render.Overlay(j.shot, j.reading.Bounds, b, answer)
	})
}

// seen draws what was read, with the doubtful cells marked.
func (d *drawing) seen(j *job, doubtful []puzzle.Cell) error {
	return d.save(j, func(b puzzle.Board) image.Image {
		if j.reading == nil {
			return render.Picture(b, nil)
		}
		return render.Seen(j.shot, j.reading.Bounds, b, doubtful)
	})
}

func (d *drawing) save(j *job, draw func(puzzle.Board) image.Image) error {
	if d.file.path == "" || j.puzzle == nil {
		return nil
	}
	b, ok := j.puzzle.(puzzle.Board)
	if !ok {
		d.warn("--out has no board to draw for %s", j.puzzle.Game().Title())
		return nil
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, draw(b)); err != nil {
		return fmt.Errorf("encoding the picture: %w", err)
	}
	path, err := d.file.write(encoded.Bytes())
	if err == nil {
		d.note("Wrote %s", path)
	}
	return err
}
