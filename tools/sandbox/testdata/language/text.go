package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type letter rune

type word string

func main() {
	s := "aé世\xff😀"
	for i, r := range s {
		fmt.Print(i, ":", r, " ")
	}
	for i := range word(s) {
		fmt.Print(i)
	}
	fmt.Println(len(s), s[1], []byte(s[:3]), []rune(s), string([]rune{0x4e16, -1}), string(rune(65)), string(s[0]), []letter(word("ab")), word([]letter{'x'}), utf8.RuneCountInString(s))
	b := []byte(s)
	b[0] = 'A'
	fmt.Println(s[:1], string(b[:1]), copy(b, "xyz"), string(append(b[:3], "!"...)), "a" < "b", s > "a", s+s == strings.Repeat(s, 2), `raw\n`, "\t\u00e9\x41\101", []byte("") == nil, string([]byte(nil)) == "")
	before, after, found := strings.Cut("k=v", "=")
	fmt.Println(before, after, found, strings.FieldsFunc("a1b2", unicode.IsDigit), strings.NewReplacer("a", "b").Replace("aa"), slices.Collect(strings.Lines("a\nb")), strconv.Quote(s), 'a'+1, string('a'+rune(len(s))))
	fmt.Println(strconv.ParseInt("-ff", 16, 8))
}
