package twin

import "image"

// A Blob is a part of a mask whose pixels touch at their sides or corners.
type Blob struct {
	Box  image.Rectangle
	Area int // in pixels
}

// A run is a stretch of one row that is not 0. The runs of a blob form a tree, whose
// root is its first run.
type run struct{ y, left, right, parent int32 }

// Blobs returns the connected parts of a mask's pixels that are not 0.
func Blobs(mask *image.Gray) []Blob {
	var runs []run
	root := func(i int32) int32 {
		for runs[i].parent != i {
			runs[i].parent = runs[runs[i].parent].parent
			i = runs[i].parent
		}
		return i
	}
	var above int32 // the first run of the row above that may still touch one of this row
	for y := range mask.Rect.Dy() {
		first := int32(len(runs))
		runs = appendRuns(runs, row(mask, y), int32(y))
		for i := first; i < int32(len(runs)); i++ {
			for above < first && runs[above].right < runs[i].left {
				above++
			}
			for j := above; j < first && runs[j].left <= runs[i].right; j++ {
				a, b := root(i), root(j)
				runs[max(a, b)].parent = min(a, b)
			}
		}
		above = first
	}

	var blobs []Blob
	blobOf := make([]int32, len(runs))
	for i, r := range runs {
		if blobOf[i] = blobOf[r.parent]; int(r.parent) == i { // A parent comes before its children.
			blobOf[i], blobs = int32(len(blobs)), append(blobs, Blob{})
		}
		blob := &blobs[blobOf[i]]
		blob.Box = blob.Box.Union(image.Rect(int(r.left), int(r.y), int(r.right), int(r.y)+1).Add(mask.Rect.Min))
		blob.Area += int(r.right - r.left)
	}
	return blobs
}

func appendRuns(runs []run, pix []byte, y int32) []run {
	for x := 0; x < len(pix); x++ {
		for x+word < len(pix) && load(pix, x) == 0 {
			x += word
		}
		left := x
		for x < len(pix) && pix[x] != 0 {
			x++
		}
		if x > left {
			runs = append(runs, run{y, int32(left), int32(x), int32(len(runs))})
		}
	}
	return runs
}
