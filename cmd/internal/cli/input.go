package cli

import (
	"bufio"
	"context"
	"io"
	"iter"
	"strings"

	"agentsolve"

	"agentsolve/internal/textfile"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

const (
	// maxPictureMiB is above an 8K screenshot that didn't compress at all.
	maxPictureMiB = 160
	maxWordsMiB   = 32
	// sniffBytes is what vision.IsImage needs to see.
	sniffBytes = 16
)

// InputOptions say where the puzzles come from.
type InputOptions struct {
	Game      puzzle.Game // a name, or a game file's path. "": told from each input
	Paths     []string    // files and folders. None: standard input if it is piped, or else the screen
	Lengths   []int       // Wend's word lengths
	WordsFile string      // more words for Wend
	ScreenOptions
	// playing says that the game is on screen, and will be played there.
	playing bool
}

// A loader turns inputs into jobs.
type loader struct {
	*App
	InputOptions
	// options say how to read a puzzle.
	options agentsolve.Options
	// several says that messages have to name each job's file.
	several bool
	// gameFile is the path of the game's file, if it is a learned one.
	gameFile string
	// copied is what the clipboard held, if that is the input.
	copied play.Copied
}

func (a *App) newLoader(ctx context.Context, o InputOptions) (*loader, error) {
	if err := o.checkSource(); err != nil {
		return nil, err
	}
	l := &loader{App: a, InputOptions: o, options: agentsolve.Options{Game: o.Game, Lengths: o.Lengths}}
	if o.Game != "" {
		game, err := a.Env.FindGame(string(o.Game))
		if err != nil {
			return nil, usagef("--game: %w", err)
		}
		l.Game, l.options.Game, l.gameFile = game.Game, game.Game, game.Path
		if game.File != nil {
			l.options.Games = []puzzle.Definition{game.Definition}
		}
	}
	if o.Clipboard {
		if err := l.paste(ctx); err != nil {
			return nil, err
		}
	}
	paths, hadFolder, err := a.withoutFolders(l.Paths)
	if err != nil {
		return nil, err
	}
	l.Paths, l.several = paths, hadFolder || len(paths) > 1
	if o.WordsFile == "" {
		return l, nil
	}
	data, err := a.readFile(o.WordsFile, maxWordsMiB)
	if err != nil {
		return nil, usagef("--words: %w", err)
	}
	if l.options.ExtraWords = wordsIn(textfile.Decode(data)); len(l.options.ExtraWords) == 0 {
		return nil, usagef("--words: %s holds no words; write one a line, in the letters A to Z", o.WordsFile)
	}
	return l, nil
}

// wordsIn returns the words of a list that Wend could use, in upper case.
func wordsIn(list string) []string {
	var usable []string
	for word := range strings.FieldsFuncSeq(strings.ToUpper(list), func(r rune) bool { return strings.ContainsRune(" \t\r\n,;\"", r) }) {
		if isAToZ(word) {
			usable = append(usable, word)
		}
	}
	return usable
}

// tasks yields a task for each puzzle, reading no further ahead than it must.
func (l *loader) tasks() iter.Seq[task] {
	return func(yield func(task) bool) {
		switch {
		case len(l.Paths) > 0:
			for _, path := range l.Paths {
				if !l.fileTasks(path, yield) {
					return
				}
			}
		case l.Clipboard:
			l.clipboardTasks(yield)
		case l.Screen || l.aimed() || l.playing || !l.stdinIsPiped():
			yield(l.capture)
		default:
			l.fileTasks(stdinName, yield)
		}
	}
}

// fileTasks yields the tasks of one file, and reports whether to go on.
func (l *loader) fileTasks(path string, yield func(task) bool) bool {
	from := func(j *job, place int) *job {
		if j.file, j.place = path, place; l.several {
			j.source = path
		}
		return j
	}
	file, err := l.open(path)
	if err != nil {
		return yield(finished(&job{file: path, err: badInput(err)}))
	}
	defer file.Close()

	buffered := bufio.NewReader(file)
	if head, _ := buffered.Peek(sniffBytes); vision.IsImage(head) { // a read error comes back below
		data, err := readAll(buffered, path, maxPictureMiB)
		if err != nil {
			return yield(finished(from(&job{err: badInput(err)}, 0)))
		}
		return yield(func(ctx context.Context) *job { return from(newJob(agentsolve.Read(ctx, data, l.options)), 0) })
	}
	return l.textTasks(buffered, from, yield)
}

// textTasks yields a task for each puzzle in a text, and reports whether to go on.
// from notes the source on a job, given the count of puzzles before it.
func (l *loader) textTasks(text io.Reader, from func(j *job, place int) *job, yield func(task) bool) bool {
	place := 0
	for in, err := range agentsolve.ReadText(text, l.options) {
		if !yield(finished(from(newJob(in, err), place))) {
			return false
		}
		place++
	}
	return true
}
