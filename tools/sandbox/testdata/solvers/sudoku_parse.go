package main

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

type parseError struct {
	line  int
	cause error
}

func (e *parseError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.cause) }

func (e *parseError) Unwrap() error { return e.cause }

func parse(text string) (grid [][]int, err error) {
	lines := bufio.NewScanner(strings.NewReader(text))
	for lines.Scan() {
		var row []int
		for _, field := range strings.Fields(lines.Text()) {
			n, err := strconv.Atoi(field)
			if err != nil {
				return nil, fmt.Errorf("parsing: %w", &parseError{len(grid) + 1, err})
			}
			row = append(row, n)
		}
		grid = append(grid, row)
	}
	return grid, lines.Err()
}

func main() {
	fmt.Println(parse("1 2\n3 4"))
	_, err := parse("1 2\n3 x")
	var where *parseError
	var number *strconv.NumError
	fmt.Println(err, errors.As(err, &where), where.line, errors.As(err, &number), number.Num, errors.Is(err, strconv.ErrSyntax))
}
