//go:build cgo

package cv

import (
	"image"
	"image/color"
	"runtime"

	"agentsolve/internal/perspective"

	"gocv.io/x/gocv"
)

// Grey returns a picture's brightness, as JPEG defines it.
func Grey(img *image.RGBA) *image.Gray {
	grey := image.NewGray(img.Rect)
	apply(rgbaPixels(img), greyPixels(grey), func(src gocv.Mat, dst *gocv.Mat) { gocv.CvtColor(src, dst, gocv.ColorRGBAToGray) })
	return grey
}

// Shrink divides a picture's width and height by 1 or 2 each, averaging pixels.
// It drops an odd last row or column. The result's origin is (0, 0).
func Shrink(img *image.Gray, across, down int) *image.Gray {
	size := image.Pt(img.Rect.Dx()/across, img.Rect.Dy()/down)
	return filter(img, image.Rectangle{Max: size}, func(src gocv.Mat, dst *gocv.Mat) {
		even := src.Region(image.Rect(0, 0, size.X*across, size.Y*down))
		defer release(even)
		gocv.Resize(even, dst, size, 0, 0, gocv.InterpolationLinear)
	})
}

// Resize returns a picture at another size, with the same origin. It averages
// areas to reduce, and enlarges with a Lanczos filter.
func Resize(img *image.Gray, size image.Point) *image.Gray {
	method := gocv.InterpolationLanczos4
	if size.X < img.Rect.Dx() || size.Y < img.Rect.Dy() {
		method = gocv.InterpolationArea
	}
	return filter(img, image.Rectangle{Max: size}.Add(img.Rect.Min), func(src gocv.Mat, dst *gocv.Mat) {
		gocv.Resize(src, dst, size, 0, 0, method)
	})
}

// Halve averages each square of four pixels. It drops an odd last row or column. The
// result's origin is (0, 0).
func Halve(img *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: img.Rect.Size().Div(2)})
	apply(rgbaPixels(img), rgbaPixels(half), func(src gocv.Mat, dst *gocv.Mat) {
		even := src.Region(image.Rectangle{Max: half.Rect.Max.Mul(2)})
		defer release(even)
		gocv.Resize(even, dst, half.Rect.Max, 0, 0, gocv.InterpolationLinear)
	})
	return half
}

// Warp returns a picture of some size, at the origin, whose every point shows the
// place that a map gives for it, counted from the source's top left. It interpolates
// bicubically. Beyond the source, the source's rim repeats.
func Warp(img *image.RGBA, toSource perspective.Map, size image.Point) *image.RGBA {
	warped := image.NewRGBA(image.Rectangle{Max: size})
	warp(rgbaPixels(img), rgbaPixels(warped), toSource, gocv.InterpolationCubic)
	return warped
}

// WarpGrey is like Warp, but interpolates linearly.
func WarpGrey(img *image.Gray, toSource perspective.Map, size image.Point) *image.Gray {
	warped := image.NewGray(image.Rectangle{Max: size})
	warp(greyPixels(img), greyPixels(warped), toSource, gocv.InterpolationLinear)
	return warped
}

func warp(from, to pixels, toSource perspective.Map, method gocv.InterpolationFlags) {
	// OpenCV counts from the middle of the first pixel, and not from its corner.
	toCorner := perspective.Scaling(1, perspective.Point{X: 0.5, Y: 0.5})
	matrix := gocv.NewMatWithSize(3, 3, gocv.MatTypeCV64F)
	defer release(matrix)
	for i, v := range toCorner.Then(toSource).Then(toCorner.Inverse()).Inverse() {
		matrix.SetDoubleAt(i/3, i%3, v)
	}
	apply(from, to, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.WarpPerspectiveWithParams(src, dst, matrix, to.size, method, gocv.BorderReplicate, color.RGBA{})
	})
}

// Transpose makes a picture's rows its columns. The result's origin is (0, 0).
func Transpose(img *image.Gray) *image.Gray {
	return filter(img, image.Rect(0, 0, img.Rect.Dy(), img.Rect.Dx()), gocv.Transpose)
}

// Morph applies an operation with a window centred on each pixel. An even side
// of the window is made one longer. What lies outside the picture is ignored.
func Morph(img *image.Gray, op Morphology, width, height int) *image.Gray {
	kinds := [...]gocv.MorphType{
		Dilate: gocv.MorphDilate, Open: gocv.MorphOpen, Gradient: gocv.MorphGradient, TopHat: gocv.MorphTophat, BlackHat: gocv.MorphBlackhat,
	}
	window := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(width|1, height|1))
	defer release(window)
	return filter(img, img.Rect, func(src gocv.Mat, dst *gocv.Mat) { gocv.MorphologyEx(src, dst, kinds[op], window) })
}

// Blur applies a Gaussian blur, with the picture mirrored at its edges.
func Blur(img *image.Gray, sigma float64) *image.Gray {
	return filter(img, img.Rect, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.GaussianBlur(src, dst, image.Point{}, sigma, sigma, gocv.BorderDefault)
	})
}

// Blobs returns the connected parts of a mask's pixels that are not 0, in no set order.
func Blobs(mask *image.Gray) []Blob {
	src, err := greyPixels(mask).borrow()
	if err != nil { // the mask is empty
		return nil
	}
	labels, stats, centroids := gocv.NewMat(), gocv.NewMat(), gocv.NewMat()
	defer release(src, labels, stats, centroids)
	blobs := make([]Blob, gocv.ConnectedComponentsWithStats(src, &labels, &stats, &centroids)-1)
	runtime.KeepAlive(mask)
	for i := range blobs {
		stat := func(s gocv.ConnectedComponentsTypes) int { return int(stats.GetIntAt(i+1, int(s))) } // 0 is the background
		corner := mask.Rect.Min.Add(image.Pt(stat(gocv.CC_STAT_LEFT), stat(gocv.CC_STAT_TOP)))
		size := image.Pt(stat(gocv.CC_STAT_WIDTH), stat(gocv.CC_STAT_HEIGHT))
		blobs[i] = Blob{Box: image.Rectangle{Min: corner, Max: corner.Add(size)}, Area: stat(gocv.CC_STAT_AREA)}
	}
	return blobs
}

// pixels are a Go image's memory, as OpenCV is told of it.
type pixels struct {
	pix  []byte
	size image.Point
	kind gocv.MatType
}

func greyPixels(img *image.Gray) pixels { return pixels{img.Pix, img.Rect.Size(), gocv.MatTypeCV8U} }
func rgbaPixels(img *image.RGBA) pixels { return pixels{img.Pix, img.Rect.Size(), gocv.MatTypeCV8UC4} }

// borrow returns a Mat that shares the pixels, which must be kept alive while it
// is used. It fails if there are none.
func (p pixels) borrow() (gocv.Mat, error) {
	return gocv.NewMatFromBytes(p.size.Y, p.size.X, p.kind, p.pix)
}

// apply has an OpenCV function write straight into Go's memory, as it does when
// its destination already has the right size. It does nothing for an empty picture.
func apply(from, to pixels, operation func(src gocv.Mat, dst *gocv.Mat)) {
	src, err := from.borrow()
	if err != nil {
		return
	}
	defer release(src)
	dst, err := to.borrow()
	if err != nil {
		return
	}
	defer release(dst)
	operation(src, &dst)
	runtime.KeepAlive(from.pix)
	runtime.KeepAlive(to.pix)
}

// filter returns the grey picture, with the given bounds, that an operation makes of another.
func filter(img *image.Gray, bounds image.Rectangle, operation func(src gocv.Mat, dst *gocv.Mat)) *image.Gray {
	result := image.NewGray(bounds)
	apply(greyPixels(img), greyPixels(result), operation)
	return result
}

// release frees Mats, which the garbage collector does not.
func release(mats ...gocv.Mat) {
	for _, m := range mats {
		_ = m.Close() // always nil
	}
}
