package main

import (
	"bytes"
	"fmt"
	"io"
	"sort"
	"strings"
	"time"
)

type shape interface{ area() int }

type named interface {
	shape
	name() string
}

type square struct{ side int }

type labelled struct {
	*square
	label string
}

type decorated struct{ shape }

type counter int

type numbers []int

func (s square) area() int { return s.side * s.side }

func (s *square) grow(by ...int) {
	for _, b := range by {
		s.side += b
	}
}

func (l labelled) name() string { return l.label }

func (d decorated) area() int { return d.shape.area() + 1 }

func (c *counter) next() int { *c++; return int(*c) }

func (n *numbers) first() int {
	if n == nil {
		return -1
	}
	return (*n)[0]
}

type failure struct{}

func (*failure) Error() string { return "failure" }

func typedNil() error { var f *failure; return f }

func describe(v any) string {
	switch x := v.(type) {
	case nil:
		return "nil"
	case int, counter:
		return fmt.Sprintf("number %T", x)
	case named:
		return x.name()
	case shape:
		return fmt.Sprint("shape ", x.area())
	case []int:
		return "slice"
	case numbers:
		return "numbers"
	case func() int:
		return fmt.Sprint("func ", x())
	case error:
		return "error " + x.Error()
	case fmt.Stringer:
		return "stringer " + x.String()
	case map[string]any, struct{}, chan int, <-chan int:
		return fmt.Sprintf("%T", x)
	}
	return "other"
}

func main() {
	s := square{2}
	early, late, grow := s.area, (&s).area, s.grow
	grow(1, 2)
	fmt.Println(early(), late(), s.area(), square.area(s), (*square).area(&s), shape.area(decorated{s}))
	var c counter
	var none *numbers
	l := labelled{&s, "label"}
	l.grow()
	for _, v := range []any{nil, 1, c, l, &l, s, &s, decorated{l}, []int{}, numbers{}, c.next, typedNil(), io.EOF, time.Second, &bytes.Buffer{}, map[string]any{}, struct{}{}, make(<-chan int), int8(1)} {
		fmt.Print(describe(v), "; ")
	}
	fmt.Println(none.first(), typedNil() == nil, c)
	var a, b shape = s, square{5}
	_, isNamed := a.(named)
	back, isPointer := a.(*square)
	fmt.Println(a == b, a == shape(&s), a == s, isNamed, back, isPointer, any(1) == any(counter(1)), any(c) == any(counter(1)))
	seen := map[any]int{nil: 1, 1: 2, counter(1): 3, s: 4}
	delete(seen, 1)
	byShape := map[shape]error{a: nil}
	_, present := byShape[b]
	fmt.Println(seen[nil], seen[1], seen[c], seen[b], len(seen), present)
	var w io.Writer = &strings.Builder{}
	write := w.Write
	write([]byte("hi"))
	var embedded struct{ strings.Builder }
	fmt.Fprint(&embedded, w)
	fmt.Println(embedded.String(), &embedded, sort.IntSlice{2, 1}.Len(), sort.IsSorted(sort.StringSlice{"a"}))
}
