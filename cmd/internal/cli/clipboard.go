package cli

import (
	"context"
	"errors"
	"strings"
	"unicode"

	"agentsolve"

	"agentsolve/play"
	"agentsolve/puzzle"
)

// clipboardName stands for a file's name in messages.
const clipboardName = "the clipboard"

var errNothingCopied = badInput(errors.New("the clipboard holds no picture, file or board; copy one first"))

// paste reads the clipboard. Copied files become the loader's paths, as if they had been named.
func (l *loader) paste(ctx context.Context) error {
	copied, err := play.Paste(ctx)
	if l.copied = copied; len(copied.Picture) == 0 {
		l.Paths = copied.Files
	}
	return badInput(err)
}

// clipboardTasks yields the tasks of a copied picture or text.
func (l *loader) clipboardTasks(yield func(task) bool) {
	switch text := strings.TrimSpace(l.copied.Text); {
	case len(l.copied.Picture) > 0:
		yield(l.readCopiedPicture)
	case strings.ContainsFunc(text, unicode.IsSpace) || strings.HasPrefix(text, "{"):
		l.textTasks(strings.NewReader(l.copied.Text), func(j *job, _ int) *job {
			if j.err != nil {
				j.source = clipboardName
			}
			return j
		}, yield)
	default:
		// One word may be a password or a key, so it is neither quoted nor taken for a clue.
		yield(func(ctx context.Context) *job { return l.copiedBoardOr(ctx, errNothingCopied) })
	}
}

func (l *loader) readCopiedPicture(ctx context.Context) *job {
	in, err := agentsolve.Read(ctx, l.copied.Picture, l.options)
	if err != nil { // A spreadsheet's cells come as a picture too.
		return l.copiedBoardOr(ctx, err)
	}
	return newJob(in, nil)
}

// copiedBoardOr returns the job of the copied text if that is a board, and otherwise one that has failed.
func (l *loader) copiedBoardOr(ctx context.Context, failure error) *job {
	if in, err := agentsolve.Read(ctx, []byte(l.copied.Text), l.options); err == nil {
		if _, ok := in.Puzzle.(puzzle.Board); ok {
			return newJob(in, nil)
		}
	}
	return newJob(nil, failure)
}
