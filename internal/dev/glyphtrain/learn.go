package main

import (
	"image"
	"math"
	"math/rand/v2"

	"agentsolve/internal/glyph/model"
)

const (
	// epochs keeps the training of both networks within two minutes.
	epochs    = 7
	startRate = 0.012
	// negligible is an error too small to be worth the time of learning from.
	negligible = 0.002
)

type example struct {
	features *model.Features
	class    int
}

// collect gathers n examples that have some ink.
func collect(n int, next func() (*image.Gray, int)) []example {
	examples := make([]example, 0, n)
	for len(examples) < n {
		img, class := next()
		if mark, ok := model.Find(img); ok {
			examples = append(examples, example{mark.Features(), class})
		}
	}
	return examples
}

// learn fits a network by stochastic gradient descent on the cross-entropy,
// at a rate that falls linearly to zero.
func learn(rng *rand.Rand, examples []example, classes int) *model.Network {
	n := model.NewNetwork(classes)
	for _, layer := range n {
		spread := math.Sqrt(2 * float64(len(layer.Bias)) / float64(len(layer.Weights))) // He initialisation
		for i := range layer.Weights {
			layer.Weights[i] = float32(rng.NormFloat64() * spread)
		}
	}
	for epoch := range epochs {
		for i, pick := range rng.Perm(len(examples)) {
			done := (float32(epoch) + float32(i)/float32(len(examples))) / epochs
			descend(n, examples[pick], startRate*(1-done))
		}
	}
	return n
}

// descend moves the weights one step towards the example's class.
func descend(n *model.Network, e example, rate float32) {
	outputs := n.Forward(e.features)
	gradient := model.Softmax(outputs[len(n)-1], 1)
	if gradient[e.class]--; gradient[e.class] > -negligible {
		return
	}
	inputs := [...][]float32{e.features[:], outputs[0], outputs[1]}
	for i := len(n) - 1; i >= 0; i-- {
		below := make([]float32, len(inputs[i]))
		for j, v := range inputs[i] {
			if v <= 0 {
				continue
			}
			if i > 0 {
				below[j] = dot(n[i].Row(j), gradient)
			}
			model.AddScaled(n[i].Row(j), gradient, -rate*v)
		}
		model.AddScaled(n[i].Bias, gradient, -rate)
		gradient = below
	}
}

func dot(a, b []float32) (sum float32) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// A fit describes how a network does on some examples.
type fit struct {
	temperature    float32
	loss, accuracy float64
}

// calibrate softens the network's probabilities by the temperature that fits
// the examples best. It never sharpens them.
func calibrate(n *model.Network, examples []example) fit {
	logits := make([][]float32, len(examples))
	for i, e := range examples {
		logits[i] = n.Forward(e.features)[len(n)-1]
	}
	best := fit{loss: math.Inf(1)}
	for temperature := float32(1); temperature < 4; temperature += 0.05 {
		f := fit{temperature: temperature}
		for i, e := range examples {
			p := float64(model.Softmax(logits[i], temperature)[e.class])
			f.loss -= math.Log(p) / float64(len(examples))
			f.accuracy += math.Round(p) / float64(len(examples))
		}
		if f.loss < best.loss {
			best = f
		}
	}
	last := n[len(n)-1]
	for _, values := range [][]float32{last.Weights, last.Bias} {
		for i := range values {
			values[i] /= best.temperature
		}
	}
	return best
}
