//go:build unix

package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"agentsolve/puzzle"
)

type point struct{ X, Y float64 }

// A driver is a tab of a real browser.
type driver interface {
	visit(url string)
	// eval returns an expression's value as JSON, and nothing if it failed.
	eval(script string) json.RawMessage
	// drag presses at the first point and lets go at the last.
	drag(points ...point)
	// choose gives a file input the file at a path.
	choose(selector, path string)
}

// A visitor uses the page as a person would. Each method waits for what it needs.
type visitor struct {
	driver
	t   *testing.T
	url string
}

// await returns an expression's value once it has one that is not false.
func (v visitor) await(what, format string, args ...any) json.RawMessage {
	v.t.Helper()
	for deadline := time.Now().Add(longest); ; time.Sleep(25 * time.Millisecond) {
		if got := v.eval(fmt.Sprintf(format, args...)); len(got) > 0 && string(got) != "false" && string(got) != "null" {
			return got
		}
		if time.Now().After(deadline) {
			v.t.Fatalf("the page never had %s; it shows %s", what, v.eval("location.hash + document.body.innerText"))
		}
	}
}

func (v visitor) open(route string) { v.visit(v.url + "/#" + route) }

// see waits for a text, and holds the page to the window's width.
func (v visitor) see(text string) {
	v.t.Helper()
	v.await(text, "document.body.innerText.includes(%q)", text)
	if string(v.eval("document.documentElement.scrollWidth > visualViewport.width + 1")) == "true" {
		v.t.Errorf("the screen that says %q is wider than the window", text)
	}
}

func (v visitor) has(selector string) {
	v.t.Helper()
	v.await(selector, "document.querySelector(%q) !== null", selector)
}

func (v visitor) lacks(selector string) {
	v.t.Helper()
	v.await("no "+selector, "document.querySelector(%q) === null", selector)
}

// place returns the middle of an element, once nothing covers it.
func (v visitor) place(what, element string) (p point) {
	v.t.Helper()
	const script = `((element) => {
		const middle = () => { const box = element.getBoundingClientRect(); return {x: box.x + box.width / 2, y: box.y + box.height / 2}; };
		const isClear = () => element.contains(document.elementFromPoint(middle().x, middle().y));
		if (element && !isClear()) element.scrollIntoView({block: "center"});
		return element && isClear() ? middle() : null;
	})(%s)`
	if err := json.Unmarshal(v.await(what, script, element), &p); err != nil {
		v.t.Fatal(err)
	}
	return p
}

// press taps the control whose label starts with a text, and waits until it has the click.
func (v visitor) press(label string) {
	v.t.Helper()
	p := v.place(label, fmt.Sprintf(`[...document.querySelectorAll("button, a, label")].find((each) =>
		each.offsetParent && (each.ariaLabel ?? each.innerText).trim().startsWith(%q))`, label))
	v.tapAt(p)
}

// tapAt waits for the click, which follows a touch a little later.
func (v visitor) tapAt(p point) {
	v.t.Helper()
	v.eval(`window.clicked = false; addEventListener("click", () => { window.clicked = true; }, {once: true, capture: true})`)
	v.drag(p)
	v.await("a click", "window.clicked")
}

// labelled selects what a screen reader knows by a label that starts with a text.
func labelled(format string, args ...any) string {
	return fmt.Sprintf("[aria-label^=%q]", fmt.Sprintf(format, args...))
}

// cell selects a cell whose description starts with a text.
func cell(c puzzle.Cell, description string) string {
	return labelled("row %d, column %d: %s", c.Row+1, c.Col+1, description)
}

func (v visitor) placeOf(selector string) point {
	v.t.Helper()
	return v.place(selector, fmt.Sprintf("document.querySelector(%q)", selector))
}

func (v visitor) tap(cells ...puzzle.Cell) {
	v.t.Helper()
	for _, c := range cells {
		v.tapAt(v.placeOf(cell(c, "")))
	}
}

func (v visitor) trace(cells ...puzzle.Cell) {
	v.t.Helper()
	var points []point
	for _, c := range cells {
		points = append(points, v.placeOf(cell(c, "")))
	}
	v.drag(points...)
}

// upload picks a file on the home screen.
func (v visitor) upload(file string) {
	v.t.Helper()
	path := filepath.Join(v.t.TempDir(), "shot.png")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		v.t.Fatal(err)
	}
	v.open("/")
	v.has(".hero")
	v.choose("input[type=file]", path)
}

func (v visitor) reload() {
	v.t.Helper()
	v.eval("window.stale = true; location.reload()")
	v.await("been loaded again", `!window.stale && document.querySelector("main") !== null`)
}
