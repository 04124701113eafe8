package main

import (
	"fmt"
	"puzzle"
)

func abs(x int) int {
	if x < 0 {
		return -x
	}
	return x
}

func isSafe(board [][]int, row, col int) bool {
	n := len(board)
	for i := 0; i < row; i++ {
		for j := 0; j < n; j++ {
			if board[i][j] == 1 {
				if j == col || puzzle.Grid[i][j] == puzzle.Grid[row][col] {
					return false
				}
				if abs(i-row) <= 1 && abs(j-col) <= 1 {
					return false
				}
			}
		}
	}
	return true
}

func solve(board [][]int, row int) bool {
	if row == len(board) {
		return true
	}
	for col := 0; col < len(board); col++ {
		if isSafe(board, row, col) {
			board[row][col] = 1
			if solve(board, row+1) {
				return true
			}
			board[row][col] = 0
		}
	}
	return false
}

func main() {
	board := make([][]int, puzzle.Rows)
	for i := range board {
		board[i] = make([]int, puzzle.Cols)
	}
	if solve(board, 0) {
		puzzle.Answer(board)
	} else {
		fmt.Println("none")
	}
}
