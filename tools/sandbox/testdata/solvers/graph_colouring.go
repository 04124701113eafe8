package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

type colour int

const (
	none colour = iota
	red
	green
	blue
)

var names = map[colour]string{red: "red", green: "green", blue: "blue"}

func (c colour) String() string { return cmp.Or(names[c], "none") }

type vertex struct {
	Name       string
	Colour     colour
	neighbours []*vertex
}

func paint(rest []*vertex) bool {
	if len(rest) == 0 {
		return true
	}
	v := rest[0]
	for c := red; c <= blue; c++ {
		if slices.IndexFunc(v.neighbours, func(o *vertex) bool { return o.Colour == c }) < 0 {
			if v.Colour = c; paint(rest[1:]) {
				return true
			}
		}
	}
	v.Colour = none
	return false
}

func main() {
	var all []*vertex
	for i := range 5 {
		all = append(all, &vertex{Name: string(rune('A' + i))})
	}
	for i, v := range all {
		v.neighbours = []*vertex{all[(i+1)%5], all[(i+4)%5]}
	}
	fmt.Println(paint(all))
	text, err := json.Marshal(all)
	fmt.Println(string(text), err, all[4].Colour)
}
