package main

import (
	"fmt"
	"math"
)

type point struct{ x, y float64 }

func same(x float64) float64 { return x }

func (p point) flip() point { return point{p.y, p.x} }

func main() {
	zero := 0.0
	nan, negative := zero/zero, -zero
	fmt.Println(1/zero, -1/zero, nan == nan, nan != nan, nan < 1, !(nan >= 1), negative, same(negative), point{negative, 0}.flip(), negative == zero)
	fmt.Println(min(nan, 1), max(negative, zero), min(negative, zero), max(float32(zero), 1.5), min("b", "a"))
	defer func(x float64) { fmt.Println(x) }(negative)
	var f float32 = 0.1
	for range 10 {
		f = f*1.1 + 0.3
	}
	fmt.Println(f, float64(f), int(f), int(-f), uint8(f), float32(16777217+zero), math.Pi, math.MaxFloat64, math.SmallestNonzeroFloat64, math.MaxFloat32, math.Sqrt2*math.Sqrt2, math.Log2E)
	c := complex(1, zero+2)
	fmt.Println(c*c, real(c), imag(c), -c, c/(1i), c == 1+2i, complex64(c))
	counts := map[float64]int{nan: 1}
	counts[nan]++
	counts[zero]++
	counts[negative]++
	fmt.Printf("%d %6.2f %e %g %v\n", len(counts), f, f, 1e21, point{nan, 1} == point{nan, 1})
}
