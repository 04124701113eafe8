package main

import (
	"errors"
	"fmt"
	"slices"
)

type found struct{ digits []int }

func search(digits []int, value int) {
	if len(digits) == 6 {
		panic(found{digits})
	}
	for d := 1; d <= 6; d++ {
		if next := value*10 + d; !slices.Contains(digits, d) && next%(len(digits)+1) == 0 {
			search(append(digits, d), next)
		}
	}
}

func solve() (digits []int, err error) {
	defer func() {
		switch r := recover().(type) {
		case found:
			digits, err = r.digits, nil
		case nil:
		default:
			panic(r)
		}
	}()
	search(nil, 0)
	return nil, errors.New("no solution")
}

func main() { fmt.Println(solve()) }
