package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"strconv"
	"strings"
)

// A test sheet has a row of pictures for each text, and a last row of junk.
// The package's tests know this layout.
const (
	cellWidth, cellHeight = 80, 56
	sheetColumns          = 20
)

func numberTexts() []string {
	texts := make([]string, 50)
	for i := range texts {
		texts[i] = strconv.Itoa(i)
	}
	return texts
}

func letterTexts() []string { return strings.Split(letters, "") }

func (s studio) writeSheet(path string, texts []string) error {
	sheet := image.NewGray(image.Rect(0, 0, sheetColumns*cellWidth, (len(texts)+1)*cellHeight))
	for row := range len(texts) + 1 {
		for column := range sheetColumns {
			f := s.face()
			subject := s.junk(f, f[s.pick(digits)])
			if row < len(texts) {
				subject = s.line(f, []rune(texts[row])...)
			}
			cell := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(column*cellWidth, row*cellHeight))
			draw.Draw(sheet, cell, s.shoot(subject), image.Point{}, draw.Src)
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, sheet); err != nil {
		return fmt.Errorf("encoding %s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
