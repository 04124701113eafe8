// Gen writes words.dawg and NOTICE, in the current folder, from Debian's scowl
// package and recent.txt. Package words describes the format.
package main

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	listFolder = "/usr/share/dict/scowl"
	noticeFile = "/usr/share/doc/scowl/copyright"

	formatVersion = 1
	alphabet      = 26
	rankStep      = 5
	largestSize   = 70 // beyond it SCOWL is mostly words that nobody sets
	largestNames  = 50 // beyond it the names are obscure
	recentRank    = 40 // SCOWL's own for LAPTOP and WEBSITE
)

// recent holds everyday words that SCOWL lacks: new ones, loans, and compounds
// that have closed up.
//
//go:embed recent.txt
var recent string

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	notice, err := os.ReadFile(noticeFile)
	if err != nil {
		return fmt.Errorf("install the scowl package: %w", err)
	}
	root, err := readLists()
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile("words.dawg", encode(root), 0o644), os.WriteFile("NOTICE", notice, 0o644))
}

// readLists returns the trie of all the lists.
func readLists() (*node, error) {
	root := new(node)
	var errs []error
	for size := rankStep; size <= largestSize; size += rankStep {
		for _, spelling := range []string{"english", "american", "british", "variant_1"} {
			errs = append(errs, root.addList(fmt.Sprintf("%s-words.%d", spelling, size), size))
			if size <= largestNames {
				errs = append(errs, root.addList(fmt.Sprintf("%s-upper.%d", spelling, size), largestSize))
			}
		}
	}
	for word := range strings.FieldsSeq(recent) {
		root.add(strings.ToUpper(word), recentRank)
	}
	return root, errors.Join(errs...)
}

type node struct {
	rank     int
	children [alphabet]*node
}

// addList adds the words of one list. SCOWL has no list for some sizes.
func (n *node) addList(name string, rank int) error {
	data, err := os.ReadFile(listFolder + "/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for entry := range strings.FieldsSeq(string(data)) {
		word := strings.Map(plainCapital, norm.NFD.String(entry))
		if !strings.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' }) {
			n.add(word, rank)
		}
	}
	return err
}

// plainCapital drops accents and raises letters.
func plainCapital(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return unicode.ToUpper(r)
}

func (n *node) add(word string, rank int) {
	for _, letter := range word {
		child := &n.children[letter-'A']
		if *child == nil {
			*child = new(node)
		}
		n = *child
	}
	if n.rank == 0 || rank < n.rank {
		n.rank = rank
	}
}

// merge returns the one node, among those seen, that stands for n's subtree.
func (n *node) merge(seen map[node]*node) *node {
	for i, child := range n.children {
		if child != nil {
			n.children[i] = child.merge(seen)
		}
	}
	if seen[*n] == nil {
		seen[*n] = n
	}
	return seen[*n]
}

func encode(root *node) []byte {
	e := encoder{units: []uint32{formatVersion}, placed: map[*node]uint32{}}
	e.place(root.merge(map[node]*node{}))
	var data []byte
	for _, unit := range e.units {
		data = binary.LittleEndian.AppendUint32(data, unit)
	}
	return data
}

type encoder struct {
	units  []uint32
	placed map[*node]uint32
}

// place appends n and its subtree, unless they are there, and returns n's unit number.
func (e *encoder) place(n *node) uint32 {
	if at, ok := e.placed[n]; ok {
		return at
	}
	header := uint32(n.rank/rankStep) << alphabet
	var children []*node
	for i, child := range n.children {
		if child != nil {
			header |= 1 << i
			children = append(children, child)
		}
	}
	at := len(e.units)
	e.placed[n] = uint32(at)
	e.units = append(append(e.units, header), make([]uint32, len(children))...)
	for i, child := range children {
		childAt := e.place(child)
		e.units[at+1+i] = childAt
	}
	return uint32(at)
}
