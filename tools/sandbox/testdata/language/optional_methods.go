package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
)

type loud struct{ bytes.Buffer }

type terse struct{ io.Reader }

func (l *loud) Write(p []byte) (int, error) { return l.Buffer.Write(bytes.ToUpper(p)) }

func (terse) WriteTo(w io.Writer) (int64, error) {
	n, err := fmt.Fprint(w, "short cut ")
	return int64(n), err
}

func main() {
	var l loud
	fmt.Fprint(&l, "write ")
	io.WriteString(&l, "string ")
	io.Copy(&l, terse{strings.NewReader("unread")})
	io.Copy(&l, struct{ io.Reader }{strings.NewReader("read from ")})
	both := bufio.NewReadWriter(bufio.NewReader(&l), bufio.NewWriter(os.Stdout))
	defer both.Flush()
	line, err := both.ReadString('\n')
	fmt.Fprintln(both, line, err == io.EOF)
}
