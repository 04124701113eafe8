// Package practice holds the boards on which the games are played in a browser, and
// makes rounds for them.
//
// The boards, in page/, look and take input like the published games, and judge a
// win by their own code, which shares nothing with this module's. The page of
// "agentsolve serve" shows them to a person. The tests here show them on a bare
// page, through a [Server], and have the built program play them in a real browser.
//
// A game has a board if page/games holds a script of its name. The file game.d.ts
// there says what that script exports.
package practice

import (
	"embed"
	"io/fs"

	"agentsolve/puzzle"
)

//go:embed page
var files embed.FS

// Boards returns the boards' scripts and styles, which must be served under /boards/.
func Boards() fs.FS {
	page, _ := fs.Sub(files, "page") // Sub fails only for an invalid name.
	return page
}

// HasBoard reports whether the game can be played in a browser.
func HasBoard(game puzzle.Game) bool {
	_, err := fs.Stat(files, "page/games/"+string(game)+".js")
	return err == nil
}
