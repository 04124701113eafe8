package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"image"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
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
	Game      puzzle.Game // "": told from each input
	Paths     []string    // none: standard input if it is piped, or else the screen
	Lengths   []int       // Wend's word lengths
	WordsFile string      // more words for Wend
	ScreenOptions
	// playing says that the game is on screen, and will be played there.
	playing bool
}

// A job is one puzzle on its way through a command.
type job struct {
	source   string // the file, when there are several
	id       json.RawMessage
	puzzle   puzzle.Puzzle // with a refused picture, the doubtful reading
	readTime time.Duration
	// shot and reading are set when the puzzle came from a picture.
	shot    image.Image
	reading *vision.Reading
	// sighting is set when the picture is of a screen that is to be played on.
	sighting *play.Sighting
	// err says why there is no puzzle.
	err error

	// solved is the engine's work, if it was done ahead on another core.
	solved *engineResult
	// usage and partial are reported even if the job fails.
	usage   *agentUsage
	partial []string
}

// prefix names the job in a message, when there may be several.
func (j *job) prefix() string {
	var name string
	if j.source != "" {
		name = j.source + ": "
	}
	if j.id != nil {
		name += plain.Line(strings.Trim(string(j.id), `"`)) + ": "
	}
	return name
}

// A task is the costly part of making a job, which any goroutine may do.
type task func(context.Context) *job

func finished(j *job) task { return func(context.Context) *job { return j } }

func only(p puzzle.Puzzle) iter.Seq[task] { return slices.Values([]task{finished(&job{puzzle: p})}) }

// A loader turns inputs into jobs.
type loader struct {
	*App
	InputOptions
	extraWords []string
}

func (a *App) newLoader(o InputOptions) (*loader, error) {
	if err := o.checkSource(); err != nil {
		return nil, err
	}
	l := &loader{App: a, InputOptions: o}
	if o.WordsFile == "" {
		return l, nil
	}
	data, err := a.readFile(o.WordsFile, maxWordsMiB)
	if err != nil {
		return nil, usagef("--words: %w", err)
	}
	if l.extraWords = wordsIn(textfile.Decode(data)); len(l.extraWords) == 0 {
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
		if t := l.desktopTask(); t != nil {
			yield(t)
			return
		}
		paths := l.Paths
		if len(paths) == 0 {
			paths = []string{stdinName}
		}
		for _, path := range paths {
			if !l.fileTasks(path, yield) {
				return
			}
		}
	}
}

// fileTasks yields the tasks of one file, and reports whether to go on.
func (l *loader) fileTasks(path string, yield func(task) bool) bool {
	var source string
	if len(l.Paths) > 1 {
		source = path
	}
	file, err := l.open(path)
	if err != nil {
		return yield(finished(&job{err: withKind(kindBadInput, err)}))
	}
	defer file.Close()

	buffered := bufio.NewReader(file)
	if head, _ := buffered.Peek(sniffBytes); vision.IsImage(head) { // a read error comes back below
		data, err := readAll(buffered, path, maxPictureMiB)
		if err != nil {
			return yield(finished(&job{source: source, err: withKind(kindBadInput, err)}))
		}
		return yield(func(ctx context.Context) *job {
			j := l.pictureFile(ctx, data)
			j.source = source
			return j
		})
	}

	reader := puzzle.NewReader(buffered, l.Game)
	reader.Lengths = l.Lengths
	for {
		start := time.Now()
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return true
		}
		if wend, ok := record.Puzzle.(*puzzle.Wend); ok {
			wend.Extra = l.extraWords
		}
		j := &job{source: source, id: record.ID, puzzle: record.Puzzle, readTime: time.Since(start), err: withKind(kindBadInput, err)}
		if !yield(finished(j)) {
			return false
		}
	}
}

// pictureFile reads the puzzle in an encoded picture.
func (l *loader) pictureFile(ctx context.Context, data []byte) *job {
	start := time.Now()
	shot, err := vision.Decode(data)
	if err != nil {
		return &job{err: withKind(kindBadInput, err)}
	}
	reading, err := vision.Read(ctx, shot, l.visionOptions())
	j := pictureJob(shot, reading, withKind(kindBadInput, err))
	j.readTime = time.Since(start)
	return j
}

// pictureJob holds what was read in a picture, even if the reading is refused.
func pictureJob(shot image.Image, reading *vision.Reading, err error) *job {
	if refusal, ok := errors.AsType[*vision.Refusal](err); ok {
		reading = refusal.Reading
	}
	j := &job{shot: shot, reading: reading, err: err}
	if reading != nil {
		j.puzzle = reading.Puzzle
	}
	return j
}

func (l *loader) visionOptions() vision.Options {
	return vision.Options{Game: l.Game, Lengths: l.Lengths, ExtraWords: l.extraWords, Solve: vouch, WordRank: words.Rank}
}

// vouch is the solution counter that vision judges its readings by.
func vouch(ctx context.Context, b puzzle.Board) (answer [][]int, unique bool, err error) {
	solution, err := solvers.Solve(ctx, b, solvers.Native)
	if errors.Is(err, solvers.ErrNoSolution) {
		return nil, false, nil
	}
	return solution.Answer, solution.Unique, err
}
