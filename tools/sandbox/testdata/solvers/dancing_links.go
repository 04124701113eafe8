package main

import (
	"fmt"
)

type node struct {
	left, right, up, down *node
	column                *column
	row                   int
}

type column struct {
	node
	size int
}

func (c *column) cover() {
	c.right.left, c.left.right = c.left, c.right
	for i := c.down; i != &c.node; i = i.down {
		for j := i.right; j != i; j = j.right {
			j.down.up, j.up.down = j.up, j.down
			j.column.size--
		}
	}
}

func (c *column) uncover() {
	for i := c.up; i != &c.node; i = i.up {
		for j := i.left; j != i; j = j.left {
			j.down.up, j.up.down = j, j
			j.column.size++
		}
	}
	c.right.left, c.left.right = &c.node, &c.node
}

func search(root *node, chosen []int) {
	if root.right == root {
		fmt.Println(chosen)
		return
	}
	c := root.right.column
	c.cover()
	defer c.uncover()
	for r := c.down; r != &c.node; r = r.down {
		for j := r.right; j != r; j = j.right {
			j.column.cover()
		}
		search(root, append(chosen, r.row))
		for j := r.left; j != r; j = j.left {
			j.column.uncover()
		}
	}
}

func link(first, n *node) { n.left, n.right = first.left, first; first.left.right, first.left = n, n }

func main() {
	root := new(node)
	root.left, root.right = root, root
	columns := make([]column, 7)
	for i := range columns {
		c := &columns[i]
		c.up, c.down, c.column = &c.node, &c.node, c
		link(root, &c.node)
	}
	for r, row := range [][]int{{2, 4, 5}, {0, 3, 6}, {1, 2, 5}, {0, 3}, {1, 6}, {3, 4, 6}, {4}} {
		var first *node
		for _, i := range row {
			c := &columns[i]
			n := &node{up: c.up, down: &c.node, column: c, row: r}
			c.up.down, c.up = n, n
			if first == nil {
				first, n.left, n.right = n, n, n
			} else {
				link(first, n)
			}
		}
	}
	search(root, nil)
}
