// Each call of main has its own variables.
package main

import "fmt"

var calls int

func main() {
	calls++
	mine := calls
	show := func() { fmt.Println(mine) }
	if calls < 3 {
		main()
	}
	show()
}
