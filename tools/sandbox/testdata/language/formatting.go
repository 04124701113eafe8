package main

import (
	"fmt"
	"io"
	"strconv"
	"time"
)

type level int

type name string

type blob []byte

type point struct{ X, y int }

type pretty struct{ n int }

type broken struct{}

type hex uint8

type record struct {
	Level, hidden level
	Name          name
	Point         *point
	Err, err      error
	Any           any
	Wait, wait    time.Duration
	Table         map[level]point
	Bytes         blob
	point
}

type box[T any] struct{ V T }

type money int

func (l level) String() string { return "L" + strconv.Itoa(int(l)) }

func (p *pretty) String() string { return fmt.Sprint("pretty", p.n) }

func (broken) String() string { panic("oops") }

func (hex) GoString() string { return "HEX" }

func (m money) Format(f fmt.State, verb rune) {
	width, _ := f.Width()
	fmt.Fprintf(f, "$%d%c%d", int(m), verb, width)
}

type embedsLevel struct {
	level
	n int
}

type twoStringers struct {
	level
	time.Month
}

func main() {
	r := record{Level: 1, hidden: 2, Name: "n", Any: level(3), Wait: time.Second, wait: 5, Table: map[level]point{2: {}, 1: {1, 2}}, Bytes: blob("hi")}
	values := []any{level(1), name("a b"), blob("hi"), point{1, 2}, &point{3, 4}, []level{1, 2}, [2]name{"x"}, pretty{1}, &pretty{2}, []*pretty{nil}, (*pretty)(nil), (*point)(nil),
		r, &r, []point(nil), map[point]bool{{2, 1}: true, {1, 9}: false}, map[name][]level(nil), box[level]{1}, box[[]box[int]]{}, []error{nil, io.EOF}[:1], []fmt.Stringer{level(1), nil},
		hex(7), []hex{1}, money(5), []money{1}, embedsLevel{1, 2}, twoStringers{1, 2}, struct{ A, b float32 }{1.5, 2}, &[]level{1}, []any{level(1), nil, point{}}, broken{}, map[string]any{"k": name("v")}, (func(int, ...string) error)(nil)}
	for _, v := range values {
		for _, format := range []string{"%v", "%+v", "%#v", "%T", "%d", "%s", "%q", "%x", "%5v", "%-4d"} {
			fmt.Printf(format+"|", v)
		}
		fmt.Println()
	}
	fmt.Println([]*pretty{{3}}, []error{io.EOF})
	fmt.Print(name("a"), name("b"), 1, level(2), "c", 3, point{}, nil, "\n")
	fmt.Printf("%[2]T %[1]v %[2]v %%T %*d|%6T|%c %U\n", level(1), name("n"), hex(4), 7, level(0), hex(65), hex(66))
	format := "%v\n"
	fmt.Printf(format, 1, level(2), 3, name("x"))
	fmt.Println(fmt.Sprintf(format+"%T", point{}), fmt.Errorf("%T: %w", point{}, io.EOF), string(fmt.Appendf(nil, "%T", r)))
	var l level
	var n name
	fmt.Println(fmt.Sscanf("4 four", "%d %s", &l, &n))
	fmt.Println(l, n)
}
