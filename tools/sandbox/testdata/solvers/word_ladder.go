package main

import (
	"container/list"
	"fmt"
	"slices"
	"strings"
)

func main() {
	words := strings.Split("cold cord card ward warm word worm wold", " ")
	parent := map[string]*string{"cold": nil}
	queue := list.New()
	queue.PushBack("cold")
	for queue.Len() > 0 {
		word := queue.Remove(queue.Front()).(string)
		for i := range word {
			letters := []byte(word)
			for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
				next := string(letters)
				if _, seen := parent[next]; !seen && slices.Contains(words, next) {
					parent[next] = &word
					queue.PushBack(next)
				}
			}
		}
	}
	var ladder []string
	for at := new("warm"); at != nil; at = parent[*at] {
		ladder = slices.Insert(ladder, 0, *at)
	}
	fmt.Printf("%q\n", ladder)
}
