package sat

const (
	// fade is how much a conflict counts beside the next one.
	fade = 0.95
	// maxActivity is where activities are scaled down, well before they overflow.
	maxActivity = 1e100
	absent      = -1
)

// An order is a heap of variables, with the one most active in recent conflicts on top.
type order struct {
	heap     []int32
	place    []int32   // by variable: its index in heap, or absent
	activity []float64 // by variable
	step     float64   // what a conflict adds to an activity
}

func (o *order) grow() {
	o.place, o.activity = append(o.place, absent), append(o.activity, 0)
	o.insert(int32(len(o.place) - 1))
}

func (o *order) insert(v int32) {
	if o.place[v] == absent {
		o.heap = append(o.heap, v)
		o.raise(v, int32(len(o.heap)-1))
	}
}

func (o *order) bump(v int32) {
	if o.activity[v] += o.step; o.activity[v] > maxActivity {
		for i := range o.activity {
			o.activity[i] /= maxActivity
		}
		o.step /= maxActivity
	}
	if o.place[v] != absent {
		o.raise(v, o.place[v])
	}
}

// before breaks ties in favour of the older variable: a model makes its cells
// first, and its helper variables follow from them.
func (o *order) before(a, b int32) bool {
	return o.activity[a] > o.activity[b] || o.activity[a] == o.activity[b] && a < b
}

func (o *order) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *order) raise(v, at int32) {
	for ; at > 0 && o.before(v, o.heap[(at-1)/2]); at = (at - 1) / 2 {
		o.put(o.heap[(at-1)/2], at)
	}
	o.put(v, at)
}

// pop removes and returns the top variable. The heap must not be empty.
func (o *order) pop() int32 {
	size := int32(len(o.heap) - 1)
	top, last, at := o.heap[0], o.heap[size], int32(0)
	for child := int32(1); child < size; at, child = child, 2*child+1 {
		if child+1 < size && o.before(o.heap[child+1], o.heap[child]) {
			child++
		}
		if !o.before(o.heap[child], last) {
			break
		}
		o.put(o.heap[child], at)
	}
	o.put(last, at)
	o.heap, o.place[top] = o.heap[:size], absent
	return top
}
