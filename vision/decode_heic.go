package vision

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"agentsolve/internal/plain"
)

// converterTimeout is many times what a phone's largest photograph takes.
const converterTimeout = time.Minute

var errNoConverter = errors.New("HEIC files can't be read without a converter: install one " +
	"(apt install libheif-examples, or brew install libheif), or save the picture as PNG or JPEG")

// convertHEIC has the first converter on the PATH make a JPEG of a HEIC file.
func convertHEIC(ctx context.Context, data []byte) ([]byte, error) {
	const in, out = "in.heic", "out.jpg"
	for _, command := range [][]string{
		{"heif-dec", "-q", "95", in, out},
		{"heif-convert", "-q", "95", in, out}, // its name in older releases of libheif
		{"sips", "-s", "format", "jpeg", in, "--out", out},
		{"magick", "heic:" + in + "[0]", "-quality", "95", out},
	} {
		if program, err := exec.LookPath(command[0]); err == nil {
			return convert(ctx, data, in, program, command[1:])
		}
	}
	return nil, errNoConverter
}

// convert runs a program in a folder that holds only the data, under the name in,
// and returns the first JPEG that it leaves there.
func convert(ctx context.Context, data []byte, in, program string, args []string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "agentsolve-heic-")
	if err != nil {
		return nil, fmt.Errorf("converting the HEIC file: %w", err)
	}
	defer os.RemoveAll(folder)
	if err := os.WriteFile(filepath.Join(folder, in), data, 0o600); err != nil {
		return nil, fmt.Errorf("converting the HEIC file: %w", err)
	}
	limited, cancel := context.WithTimeout(ctx, converterTimeout)
	defer cancel()
	cmd := exec.CommandContext(limited, program, args...)
	cmd.Dir, cmd.WaitDelay = folder, time.Second
	said, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// A file of several pictures gives out-1.jpg, out-2.jpg and so on.
	made, _ := os.ReadDir(folder) // a folder that can't be listed holds no result
	for _, file := range made {
		if err == nil && filepath.Ext(file.Name()) == ".jpg" {
			return os.ReadFile(filepath.Join(folder, file.Name()))
		}
	}
	const enough = 200
	return nil, fmt.Errorf("%s could not convert the HEIC file (%s): save the picture as PNG or JPEG",
		filepath.Base(program), plain.Clip(plain.Line(string(said)), enough))
}
