// Command examples draws the bundled screenshots, examples/GAME.png, and the
// README's picture, docs/before-after.png. Each shows a generated board on a
// mock page. Its argument is the root of the repository.
package main

//go:generate go run . ../../..

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

const (
	seed = 1
	// boardWidth is about that of a board in a desktop browser, in pixels.
	boardWidth = 400
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: examples ROOT")
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, root string) error {
	for _, game := range puzzle.Games() {
		if !game.IsGrid() {
			continue
		}
		board, err := solvers.Generate(ctx, game, 0, seed)
		if err != nil {
			return fmt.Errorf("generating %s: %w", game, err)
		}
		shot, _ := screenshot(board)
		if err := save(filepath.Join(root, "examples", string(game)+".png"), shot); err != nil {
			return err
		}
	}
	picture, err := beforeAndAfter(ctx)
	if err != nil {
		return err
	}
	return save(filepath.Join(root, "docs", "before-after.png"), picture)
}

func screenshot(board puzzle.Board) (*image.RGBA, image.Rectangle) {
	_, cols := board.Size()
	return mock.Screenshot(board, mock.Options{Cell: boardWidth / cols, Layout: mock.Desktop})
}

// beforeAndAfter returns the board of examples/queens.png beside the same with
// its answer, and an arrow from one to the other.
func beforeAndAfter(ctx context.Context) (*image.RGBA, error) {
	board, err := solvers.Generate(ctx, puzzle.GameQueens, 0, seed)
	if err != nil {
		return nil, fmt.Errorf("generating the README's board: %w", err)
	}
	solution, err := solvers.Solve(ctx, board, solvers.Native)
	if err != nil {
		return nil, fmt.Errorf("solving the README's board: %w", err)
	}
	before, bounds := screenshot(board)
	after := render.Overlay(before, bounds, board, solution.Answer)

	const margin, gap = 16, 72 // round the board, and between the two, in pixels
	card := bounds.Inset(-margin)
	card.Max.Y += boardWidth / 9 // down to the buttons
	left := card.Sub(card.Min)
	right := left.Add(image.Pt(left.Dx()+gap, 0))
	img := image.NewRGBA(left.Union(right))
	draw.Draw(img, left, before, card.Min, draw.Src)
	draw.Draw(img, right, after, card.Min, draw.Src)

	middle := image.Rect(0, 0, gap, gap).Add(image.Pt(left.Max.X, margin+(bounds.Dy()-gap)/2))
	tip := canvas.Pt(0.76, 0.5)
	arrow := append(canvas.Line(canvas.Pt(0.24, 0.5), tip), canvas.Line(canvas.Pt(0.56, 0.3), tip, canvas.Pt(0.56, 0.7))...)
	canvas.NewRaster(img, middle, 1, 1).Draw(arrow, canvas.Paint{Stroke: canvas.RGB(0x8a919c), Width: 0.08})
	return img, nil
}

func save(path string, img image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, img); err != nil {
		return fmt.Errorf("encoding %s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o600)
}
