package main

import (
	"fmt"
	"math"
	"math/bits"
	"time"
)

func ops[T int8 | uint8 | int16 | uint16 | int32 | uint32 | int64 | uint64 | int | uint | uintptr](a, b T) {
	fmt.Println(a+b, a-b, a*b, a/b, a%b, a&b, a|b, a^b, a&^b, -a, ^a, a<<3, a>>3, a < b, a >= b, min(a, b), max(a, b, 1))
	fmt.Println(int8(a), uint8(a), int16(a), uint32(a), int64(a), uint64(a), float32(a), float64(a))
	for _, s := range []int{0, 7, 8, 31, 32, 63, 64, 200} {
		fmt.Print(a<<s, a>>uint8(s), T(1)<<s, ";")
	}
	a++
	b--
	a *= a
	b <<= 2
	a ^= b
	b |= 5
	a %= b
	fmt.Println(a, b, (a+b)/2)
}

const (
	big = 1 << 100
	kb  = 1 << (10 * iota)
	mb
	_
	tb
	third  = 1.0 / 3
	letter = 'a' + 1
)

func main() {
	ops[int8](math.MinInt8, -1)
	ops[int8](127, 100)
	ops[uint8](200, 255)
	ops[int16](-32000, 999)
	ops[uint16](65535, 2)
	ops[int32](math.MaxInt32, -7)
	ops[uint32](1<<31, 3)
	ops[int64](math.MinInt64, -1)
	ops[uint64](math.MaxUint64, 1<<63)
	ops(-7, 2)
	ops[uint](3, 5)
	ops[uintptr](9, 4)
	fmt.Println(big>>98, kb, mb, tb, third*3, letter, 7/2, 7/2.0, -7%3, 0b101, 0o17, 0x_ff, 1e3, uint64(math.MaxUint64), bits.UintSize, math.MinInt)
	shift := 33
	var wide, narrow = int64(1 << shift), int32(1 << shift)
	fmt.Printf("%v %v %T %T %T %T\n", wide, narrow, letter, third, kb, 'a'*1.0)
	fmt.Println(3*time.Second/2, time.Duration(shift)*time.Millisecond, int64(time.Hour), time.March+1, min(time.Second, time.Minute))
}
