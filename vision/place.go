package vision

import (
	"image"

	"agentsolve/internal/perspective"
)

// place moves a reading from a straightened copy of a picture to the picture.
func (r *Reading) place(toOriginal perspective.Map) {
	corners := toOriginal.Quad(perspective.Rect(r.Bounds))
	r.Corners = corners.Round()
	r.mapBoxes(func(box image.Rectangle) image.Rectangle { return toOriginal.Quad(perspective.Rect(box)).Bounds() })
}

// move displaces every place in the reading.
func (r *Reading) move(by image.Point) {
	if r.Corners != [4]image.Point{} {
		for i := range r.Corners {
			r.Corners[i] = r.Corners[i].Add(by)
		}
	}
	r.mapBoxes(func(box image.Rectangle) image.Rectangle { return box.Add(by) })
}

// mapBoxes changes each of the reading's rectangles that is not empty.
func (r *Reading) mapBoxes(change func(image.Rectangle) image.Rectangle) {
	boxes := []*image.Rectangle{&r.Bounds}
	if layout := r.Clues; layout != nil {
		boxes = append(boxes, &layout.Input)
		for _, list := range [][]image.Rectangle{layout.Rows, layout.Handles} {
			for i := range list {
				boxes = append(boxes, &list[i])
			}
		}
	}
	for _, box := range boxes {
		if !box.Empty() {
			*box = change(*box)
		}
	}
}
