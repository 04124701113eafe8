package main

import (
	"fmt"
	"iter"
)

func report() { fmt.Println("recovered:", recover()) }

func tooDeep() { fmt.Println("too deep:", recover()) }

type guard struct{}

func (guard) Stop() { fmt.Println("method:", recover()) }

func stubborn(yield func(int) bool) {
	yield(1)
	yield(2)
}

func forgiving(yield func(int) bool) {
	defer func() { recover() }()
	yield(1)
}

func main() {
	var stopper interface{ Stop() } = guard{}
	values := []func(){tooDeep}
	indirect := []func(){func() { values[0]() }, func() { stopper.Stop() }}
	for _, test := range []func(){
		func() {
			for range stubborn {
				break
			}
		},
		func() {
			for range forgiving {
				panic("body")
			}
		},
		func() {
			next, stop := iter.Pull(func(yield func(int) bool) { yield(1); panic("pulled") })
			defer stop()
			fmt.Println(next())
			fmt.Println(next())
		},
		func() { defer indirect[0](); panic(1) },
		func() { defer indirect[1](); panic(2) },
		func() { defer values[0](); panic(3) },
		func() { defer stopper.Stop(); panic(4) },
	} {
		func() {
			defer report()
			test()
		}()
	}
}
