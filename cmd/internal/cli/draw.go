package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"agentsolve/puzzle"
)

// A drawing writes the pictures of --out, if that is set.
type drawing struct {
	*App
	file output
}

func (a *App) newDrawing(path string, inputs inputFiles) (*drawing, error) {
	d := &drawing{a, output{flag: "--out", path: path, extension: ".png", inputs: inputs}}
	if path != "" && !d.file.isFolder() && !strings.EqualFold(filepath.Ext(path), ".png") {
		return nil, usagef("--out writes a PNG picture, so its name must end in .png, or in / for a folder, unlike %s", path)
	}
	return d, d.file.check()
}

// save writes the picture that draw makes of a job's puzzle, if --out asks for it.
func (d *drawing) save(j *job, p puzzle.Puzzle, draw func() image.Image) error {
	if d.file.path == "" {
		return nil
	}
	picture := draw()
	if picture == nil {
		d.warn("--out has no board to draw for %s", p.Game().Title())
		return nil
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return fmt.Errorf("encoding the picture: %w", err)
	}
	path, err := d.file.write(j, p.Game(), encoded.Bytes())
	if err == nil {
		d.note("Wrote %s", path)
	}
	return err
}
