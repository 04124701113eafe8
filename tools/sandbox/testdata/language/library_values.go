package main

import (
	"bufio"
	"bytes"
	"container/list"
	"container/ring"
	"fmt"
	"io"
	"math/big"
	"math/rand"
	"os"
	"sort"
	"strconv"
	"strings"
	"time"
	"unicode"
)

type option func(*strings.Builder)

type span time.Duration

type ranked struct{ sort.IntSlice }

type shout struct{ io.Writer }

func (r ranked) Less(i, j int) bool { return r.IntSlice[i] > r.IntSlice[j] }

func (s shout) Write(p []byte) (int, error) { return s.Writer.Write(bytes.ToUpper(p)) }

func main() {
	r := ranked{sort.IntSlice{1, 3, 2}}
	sort.Stable(r)
	fmt.Fprintln(shout{os.Stdout}, "ranked", r, span(time.Second), time.Duration(span(5)))
	var sb strings.Builder
	for _, o := range []option{(*strings.Builder).Reset, func(b *strings.Builder) { b.WriteRune('é') }} {
		o(&sb)
	}
	say, upper := fmt.Println, map[string]func(string) string{"up": strings.ToUpper, "none": nil}
	say(upper["up"](sb.String()), upper["none"] == nil, len(upper))
	scanner := bufio.NewScanner(strings.NewReader("a b"))
	scanner.Split(bufio.ScanWords)
	l := list.New()
	for scanner.Scan() {
		l.PushFront([2]span{span(len(scanner.Text()))})
	}
	for e := l.Front(); e != nil; e = e.Next() {
		e.Value = fmt.Sprint(e.Value.([2]span))
		fmt.Print(e.Value)
	}
	circle := ring.New(2)
	circle.Value = span(1)
	circle.Do(func(v any) { fmt.Print(v) })
	numbers := []int{1, 2, 3, 4}
	rand.New(rand.NewSource(1)).Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
	when := time.Date(2024, time.May, 1, 0, 0, 0, 0, time.UTC).Add(36 * time.Hour)
	fmt.Println(numbers, when, when.Weekday() == time.Thursday, struct{ When time.Time }{when}, big.NewRat(2, 4), &strconv.NumError{Func: "f", Err: io.EOF})
	_, err := strconv.Atoi("x")
	err.(*strconv.NumError).Err = nil
	fmt.Println(err.(*strconv.NumError).Err == nil, unicode.Is(unicode.Upper, 'A'))
}
