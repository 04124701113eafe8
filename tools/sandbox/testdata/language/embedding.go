package main

import (
	"encoding/json"
	"fmt"
)

type Cell struct {
	Row int `json:"row"`
	Col int
}

type label string

type Count int

type hidden struct {
	Way  direction
	note string
}

type direction int

func (d direction) String() string { return "north" }

// Nothing but the embedded inner leads to shade.
type shade int

func (shade) String() string { return "dark" }

type inner struct{ Shade shade }

type Link struct{ Next *Item }

type Item struct {
	Cell
	*Link
	hidden
	label
	Count
	Col  string
	Dash int `json:"-,"`
	Odd  int `json:"it's"`
}

type Wrapped struct {
	Cell `json:"cell"`
}

type Chain struct {
	*Chain
	Depth int
}

type amount struct{ N int }

func (a amount) IsZero() bool { return true }

func (a *amount) UnmarshalJSON([]byte) error { return nil }

func main() {
	fmt.Println(struct{ inner }{})

	item := Item{Cell: Cell{1, 2}, Link: &Link{&Item{}}, label: "x", Count: 3, Col: "c"}
	text, err := json.Marshal([]any{item, Wrapped{Cell{4, 5}}, Chain{&Chain{}, 1}, amount{6}})
	fmt.Println(string(text), err)

	var back Item
	err = json.Unmarshal([]byte(`{"row":7,"col":"d","way":1,"next":{"count":8}}`), &back)
	fmt.Println(back.Cell, back.Col, back.Way, back.Next.Count, err)

	plain := struct{ Cell }(Wrapped{back.Cell})
	plain.Row++
	fmt.Printf("%+v\n", plain)
}
