package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"
	"slices"
	"strings"
)

type node struct {
	Move     string `json:"move"`
	Score    *int   `json:"score,omitempty"`
	Children []node `json:"children,omitempty"`
}

func (n node) value(maximize bool) int {
	if n.Score != nil {
		return *n.Score
	}
	var values []int
	for _, c := range n.Children {
		values = append(values, c.value(!maximize))
	}
	if maximize {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func main() {
	var root node
	text := `{"move":"<start>","children":[{"move":"a","children":[{"score":3},{"score":5}]},{"move":"b","score":2}]}`
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&root); err != nil {
		log.Fatal(err)
	}
	root.Children = append(root.Children, node{Move: "c", Score: new(4)})
	fmt.Println(root.value(true), reflect.DeepEqual(root, root.Children[0]), reflect.DeepEqual(root.Children[2], node{"c", new(4), nil}))
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", " ")
	encoder.Encode(root)
}
