// Package tools holds what a model may call.
//
// A [Tool] has one text argument, and gives a [Result]: what to tell the model
// and, for an attempt at the puzzle, how it went. The grid games have [RunGo]
// and [CheckAnswer], Crossclimb has [MatchWords] and [NearWords], and Pinpoint
// has [FindCompounds]. [CheckOutput] judges what a program printed.
//
// Package sandbox, below this one, runs the programs.
package tools
