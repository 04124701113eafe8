package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

type code int

type many []error

type temporary interface{ Temporary() bool }

func (c code) Error() string { return fmt.Sprint("code ", int(c)) }

func (c code) Temporary() bool { return c > 1 }

func (c code) Is(target error) bool { return target == io.EOF }

func (m many) Error() string { return fmt.Sprint(len(m), " errors") }

func (m many) Unwrap() []error { return m }

type cell struct {
	Row  int  `json:"r,string"`
	Col  int  `json:",omitempty"`
	Skip bool `json:"-"`
	note string
}

type document struct {
	Cells  []cell
	ByName map[string]*cell
	ByCode map[code][2]bool
	Raw    json.RawMessage
	Any    any
	Bytes  []byte
}

func main() {
	err := fmt.Errorf("outer: %w", many{errors.New("plain"), fmt.Errorf("%w and %w", code(2), io.ErrUnexpectedEOF)})
	var c code
	var t temporary
	fmt.Println(err, errors.Is(err, code(2)), errors.Is(err, code(3)), errors.Is(err, io.EOF), errors.As(err, &c), errors.As(err, &t), errors.Unwrap(errors.Unwrap(err)), errors.Join(nil, code(1)))
	fmt.Println(c, t.Temporary(), errors.Is(many{}, many{}))
	fmt.Println(errors.AsType[code](err))
	d := document{[]cell{{1, 0, true, "x"}}, map[string]*cell{"<": nil}, map[code][2]bool{3: {true}}, json.RawMessage(`[1]`), []any{cell{Col: 2}, nil}, []byte("hi")}
	text, err := json.MarshalIndent(d, "", " ")
	fmt.Println(string(text), err)
	var back document
	err = json.Unmarshal(text, &back)
	fmt.Printf("%+v %v\n", back, err)
	err = json.Unmarshal([]byte(`{"cells":[{"col":5,"note":"n"}]}`), &back)
	fmt.Println(back.Cells, err, json.Unmarshal([]byte(`{`), &back))
}
