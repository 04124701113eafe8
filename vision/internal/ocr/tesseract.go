package ocr

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
)

// ErrNoTesseract means that the program, or its English data, is not installed.
var ErrNoTesseract = setting.Mends(setting.Clues, errors.New("reading clues from a picture needs the tesseract program with its English data: "+
	"install it (apt install tesseract-ocr, brew install tesseract, or winget install UB-Mannheim.TesseractOCR)"))

// timeout is a hundred times what a sheet of clues takes.
const timeout = 30 * time.Second

// A word is a piece of text and its place on the sheet.
type word struct {
	text       string
	box        image.Rectangle
	confidence float64
}

// recognise runs Tesseract on a sheet of bright ink.
func recognise(ctx context.Context, sheet *image.Gray) ([]word, error) {
	program, err := exec.LookPath("tesseract")
	if err != nil {
		return nil, ErrNoTesseract
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	const oneBlockOfText = "6"
	cmd := exec.CommandContext(ctx, program, "stdin", "stdout", "-l", "eng", "--psm", oneBlockOfText, "--dpi", "300",
		"-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0")
	// Its threads spin against each other, and make it slower on so little text.
	cmd.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	cmd.Stdin = bytes.NewReader(blackOnWhitePGM(sheet))
	var stderr strings.Builder
	cmd.Stderr = &stderr
	table, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return nil, fmt.Errorf("running tesseract: %w", ctx.Err())
	case err != nil && strings.Contains(stderr.String(), "Failed loading language"):
		return nil, ErrNoTesseract
	case err != nil:
		return nil, fmt.Errorf("running tesseract: %w: %s", err, plain.Line(stderr.String()))
	}
	return parseWords(string(table)), nil
}

func blackOnWhitePGM(sheet *image.Gray) []byte {
	file := fmt.Appendf(nil, "P5\n%d %d\n255\n", sheet.Rect.Dx(), sheet.Rect.Dy())
	for _, v := range sheet.Pix {
		file = append(file, 0xff-v)
	}
	return file
}

// parseWords picks the words from Tesseract's tab-separated table, whose last
// columns are left, top, width, height, confidence and text.
func parseWords(table string) []word {
	const columns, leftColumn, wordLevel = 12, 6, "5"
	var words []word
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != columns || fields[0] != wordLevel {
			continue
		}
		var n [5]float64
		for i := range n {
			n[i], _ = strconv.ParseFloat(fields[leftColumn+i], 64) // 0 puts the word outside every passage
		}
		box := image.Rect(int(n[0]), int(n[1]), int(n[0]+n[2]), int(n[1]+n[3]))
		words = append(words, word{fields[columns-1], box, n[4]})
	}
	return words
}
