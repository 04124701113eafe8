package mcp

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/image/draw"
)

// A picture goes into a model's context, and some clients refuse a result of over 1 MB.
const (
	maxPictureSide  = 1400
	maxPictureBytes = 600 << 10
)

// imageContent returns a picture as a PNG, or as a JPEG if it is too like a photograph for that.
func imageContent(picture image.Image) *sdk.ImageContent {
	size := picture.Bounds().Size()
	if longer := max(size.X, size.Y); longer > maxPictureSide {
		smaller := image.NewRGBA(image.Rectangle{Max: size.Mul(maxPictureSide).Div(longer)})
		draw.BiLinear.Scale(smaller, smaller.Rect, picture, picture.Bounds(), draw.Src, nil)
		picture = smaller
	}
	// Neither encoder can fail on a buffer, with a picture of this size.
	var file bytes.Buffer
	if _ = png.Encode(&file, picture); file.Len() <= maxPictureBytes {
		return &sdk.ImageContent{MIMEType: "image/png", Data: file.Bytes()}
	}
	file.Reset()
	_ = jpeg.Encode(&file, picture, nil)
	return &sdk.ImageContent{MIMEType: "image/jpeg", Data: file.Bytes()}
}
