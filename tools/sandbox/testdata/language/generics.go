package main

import (
	"fmt"
	"time"
)

type number interface{ ~int | ~float64 }

type celsius float64

type stack[T any] []T

type option[T any] struct {
	value T
	ok    bool
}

type pairOf[T any] = [2]T

type linked[T any] struct {
	value T
	next  *linked[T]
}

func (s *stack[T]) push(v ...T) { *s = append(*s, v...) }

func (s *stack[T]) pop() (top option[T]) {
	if n := len(*s); n > 0 {
		top, *s = option[T]{(*s)[n-1], true}, (*s)[:n-1]
	}
	return
}

func (c celsius) String() string { return fmt.Sprintf("%.1f°", float64(c)) }

func mean[T number](v ...T) (sum T) {
	for _, x := range v {
		sum += x
	}
	return sum / T(len(v))
}

func texts[T fmt.Stringer](v []T) (out []string) {
	for _, x := range v {
		out = append(out, x.String())
	}
	return
}

func kind[T any]() string {
	var zero T
	switch any(zero).(type) {
	case int:
		return "int"
	case nil:
		return "interface"
	}
	return fmt.Sprintf("%T", zero)
}

func size[T ~string | ~[]byte](v T) int { return len(append([]byte(nil), v[1:]...)) }

func main() {
	var s stack[pairOf[string]]
	s.push(pairOf[string]{"a", "b"})
	fmt.Println(s.pop(), s.pop(), mean(1, 2), mean(1, 2.0), mean[celsius](1, 2), texts([]celsius{3}), texts([]time.Month{1}), size("abc"), size([]byte{1}))
	fmt.Println(kind[int](), kind[error](), kind[stack[celsius]](), kind[map[byte]*option[rune]](), (&linked[int]{1, &linked[int]{value: 2}}).next.value)
}
