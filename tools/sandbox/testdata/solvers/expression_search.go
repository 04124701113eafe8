package main

import (
	"fmt"
	"math"
)

type expr interface {
	fmt.Stringer
	eval() float64
}

type number float64

type binary struct {
	op          rune
	left, right expr
}

var ops = map[rune]func(a, b float64) float64{
	'+': func(a, b float64) float64 { return a + b },
	'-': func(a, b float64) float64 { return a - b },
	'/': func(a, b float64) float64 { return a / b },
	'^': math.Pow,
}

func (n number) eval() float64 { return float64(n) }

func (n number) String() string { return fmt.Sprint(float64(n)) }

func (b binary) eval() float64 { return ops[b.op](b.left.eval(), b.right.eval()) }

func (b binary) String() string { return fmt.Sprintf("(%v %c %s)", b.left, b.op, b.right) }

func all(numbers []number) (out []expr) {
	if len(numbers) == 1 {
		return []expr{numbers[0]}
	}
	for i := 1; i < len(numbers); i++ {
		for _, l := range all(numbers[:i]) {
			for _, r := range all(numbers[i:]) {
				for _, op := range "+-/^" {
					out = append(out, binary{op, l, r})
				}
			}
		}
	}
	return
}

func main() {
	for _, e := range all([]number{3, 3, 6, 2}) {
		if math.Abs(e.eval()-24) < 1e-9 {
			fmt.Println(e)
		}
	}
}
