// Package play finds a game on the screen and enters an answer with the pointer
// and the keyboard.
//
// A map of the package:
//
//   - [Open] and [Paste] reach the desktop. They fail with [ErrUnavailable],
//     and say what to do instead, where that can't work.
//   - [Screen.Find] watches the monitors for a game and returns a [Sighting].
//     Picture pixels become pointer coordinates in frame.go and nowhere else.
//   - [NewPlan] is pure: from a board as it stands and its answer, to the clicks,
//     drags and keys that are missing. Each game's moves are in the file with its
//     name, and games.go lists them.
//   - A [Player] carries plans out at a [Pace]. It acts only on a game just seen to
//     be in place, stops when the user moves the mouse or the context ends, reads
//     the board back, mends it once, and says in a [Report] what it saw.
//   - Pinpoint and Crossclimb unfold as they are played, so the player asks a
//     [Guesser] as it goes.
//
// There is one pointer, so nothing here is safe for concurrent use except planning.
package play
