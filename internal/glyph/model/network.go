package model

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// The digit network's classes are 0 to 9 and then these.
const (
	DigitPair = 10 + iota // two digits side by side
	DigitJunk
	DigitClasses
)

// The letter network's classes are A to Z and then these.
const (
	LetterJunk = 26 + iota
	LetterClasses
)

// The hidden layers are as wide as keeps one glyph to some ten microseconds.
const firstHidden, secondHidden = 128, 64

// A Layer is fully connected. Weights holds a row for each input, so that an
// input of zero, as about half are, costs nothing.
type Layer struct {
	Weights, Bias []float32
}

// Row returns the weights that lead from one input.
func (l Layer) Row(input int) []float32 {
	return l.Weights[input*len(l.Bias):][:len(l.Bias)]
}

// A Network is a perceptron with two rectified hidden layers.
type Network [3]Layer

// NewNetwork returns a network whose weights are all zero.
func NewNetwork(classes int) *Network {
	var n Network
	inputs := Inputs
	for i, outputs := range [...]int{firstHidden, secondHidden, classes} {
		n[i] = Layer{make([]float32, inputs*outputs), make([]float32, outputs)}
		inputs = outputs
	}
	return &n
}

// Forward returns each layer's output. The last holds the classes' logits.
func (n *Network) Forward(f *Features) [3][]float32 {
	var outputs [3][]float32
	in := f[:]
	for i, layer := range n {
		out := slices.Clone(layer.Bias)
		for j, v := range in {
			if v > 0 { // also the rectifier of the layer before
				AddScaled(out, layer.Row(j), v)
			}
		}
		outputs[i], in = out, out
	}
	return outputs
}

// Classify returns the probability of each class.
func (n *Network) Classify(f *Features) []float32 {
	return Softmax(n.Forward(f)[len(n)-1], 1)
}

// Softmax turns logits into probabilities, flatter at a higher temperature.
func Softmax(logits []float32, temperature float32) []float32 {
	top := slices.Max(logits)
	p := make([]float32, len(logits))
	var sum float32
	for i, logit := range logits {
		p[i] = float32(math.Exp(float64((logit - top) / temperature)))
		sum += p[i]
	}
	for i := range p {
		p[i] /= sum
	}
	return p
}

// AddScaled adds scale times src to dst, which is no longer than src. Nearly
// all the time of reading and training is spent here, hence the unrolling.
func AddScaled(dst, src []float32, scale float32) {
	src = src[:len(dst)]
	i := 0
	for ; i+4 <= len(dst); i += 4 {
		d, s := (*[4]float32)(dst[i:i+4]), (*[4]float32)(src[i:i+4])
		d[0] += scale * s[0]
		d[1] += scale * s[1]
		d[2] += scale * s[2]
		d[3] += scale * s[3]
	}
	for ; i < len(dst); i++ {
		dst[i] += scale * src[i]
	}
}

// weightUnit is the step of a stored weight. It leaves an int16 a range of ±8.
const weightUnit = 1.0 / 4096

// Encode returns the weights and biases, layer by layer, as little-endian
// fixed-point numbers.
func (n *Network) Encode() []byte {
	var data []byte
	for _, layer := range n {
		for _, w := range slices.Concat(layer.Weights, layer.Bias) {
			fixed := min(max(math.Round(float64(w)/weightUnit), math.MinInt16), math.MaxInt16)
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(fixed)))
		}
	}
	return data
}

// Decode reverses Encode. The data is built into the program, so it panics if
// that does not fit the network.
func Decode(data []byte, classes int) *Network {
	n := NewNetwork(classes)
	for _, layer := range n {
		for _, values := range [][]float32{layer.Weights, layer.Bias} {
			for i := range values {
				values[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) * weightUnit
			}
			data = data[2*len(values):]
		}
	}
	if len(data) != 0 {
		panic(fmt.Sprintf("glyph: %d bytes of weights left over: run go generate", len(data)))
	}
	return n
}
