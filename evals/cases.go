package evals

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// ErrBadCase is wrapped by the error for a case that can't be read or judged.
var ErrBadCase = errors.New("bad case")

// sniffBytes is enough of a file to tell a picture.
const sniffBytes = 16

// A PictureReader reads the puzzles in screenshots.
type PictureReader interface {
	// IsPicture reports whether a file that starts with head is a picture.
	IsPicture(head []byte) bool
	ReadPicture(ctx context.Context, path string) (puzzle.Puzzle, error)
}

// A source is an entry of a suite's cases. It has a game to generate, or else a
// pattern, a gameName or both.
type source struct {
	origin string // PATH:LINE, for messages

	game         puzzle.Game
	sizes        []int
	difficulties []hint.Difficulty
	count        int // for each size and difficulty
	seed         uint64

	dir, pattern string
	builtin      bool
	limit        int // 0: none
	skipBad      bool
	gameName     string // of the files' game, or the path of its game file

	// These are for TaskLearn.
	rules     string // a path; "": those of the game file
	learnFrom int    // 0: defaultLearnFrom
}

// checkFor refuses a source that doesn't suit the suite's task.
func (s source) checkFor(task Task) error {
	switch {
	case task != TaskLearn && (s.rules != "" || s.learnFrom > 0):
		return errors.New("rules and learn_from need task: learn")
	case task == TaskLearn && s.rules == "" && s.gameName == "":
		return errors.New("name the game to learn with game, or give its rules and a file of boards")
	}
	return nil
}

// loadCases makes the cases of all the sources, each with an ID of its own.
func loadCases(ctx context.Context, suite *Suite, o Options) ([]results.Case, error) {
	var cases []results.Case
	for _, s := range suite.sources {
		files := &fileLoader{source: s, options: o}
		load := files.load
		if s.game != "" {
			load = s.generate
		} else if suite.Task == TaskLearn {
			load = files.loadLesson
		}
		more, err := load(ctx)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.origin, err)
		}
		cases = append(cases, more...)
	}
	uses := map[string]int{}
	for i := range cases {
		id := &cases[i].ID
		for uses[*id]++; uses[*id] > 1; uses[*id]++ {
			*id = fmt.Sprintf("%s~%d", *id, uses[*id])
		}
	}
	return cases, nil
}

// generate makes the puzzles that "agentsolve generate" does, on all cores.
func (s source) generate(ctx context.Context) ([]results.Case, error) {
	sizes, difficulties := orZero(s.sizes), orZero(s.difficulties)
	cases := make([]results.Case, len(sizes)*len(difficulties)*s.count)
	group, work := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(cases) && work.Err() == nil; i++ {
		group.Go(func() error {
			kind, seed := i/s.count, s.seed+uint64(i%s.count)
			difficulty := difficulties[kind%len(difficulties)]
			b, err := hint.Generate(work, s.game, sizes[kind/len(difficulties)], seed, difficulty)
			if err != nil {
				return err
			}
			cases[i], err = newCase(b)
			cases[i].Difficulty = string(difficulty)
			cases[i].ID = fmt.Sprintf("%s-%s-%d", s.game, strings.TrimSuffix(cases[i].Size+"-"+string(difficulty), "-"), seed)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return cases, ctx.Err()
}

// orZero returns the choices, or with none, only the zero value.
func orZero[T any](choices []T) []T {
	if choices == nil {
		return make([]T, 1)
	}
	return choices
}

func newCase(p puzzle.Puzzle) (c results.Case, err error) {
	c.Game = p.Game()
	if b, ok := p.(puzzle.Board); ok {
		rows, cols := b.Size()
		c.Size = fmt.Sprintf("%dx%d", rows, cols)
	}
	if c.File = fileOf(p); c.File != nil {
		c.GameFile = digest(string(c.File.Bytes()))
	}
	c.Puzzle, err = puzzle.Marshal(p)
	return c, err
}

// A fileLoader gathers the cases in the files of one source.
type fileLoader struct {
	source
	options    Options
	known      []puzzle.Definition // besides the catalogue's games
	definition puzzle.Definition   // of the source's gameName, if it has one
	cases      []results.Case
}

func (l *fileLoader) load(ctx context.Context) ([]results.Case, error) {
	var paths []string
	err := l.findGames()
	if err == nil && l.pattern == "" {
		err = l.addExamples(ctx)
	} else if err == nil {
		paths, err = l.paths()
	}
	for i := 0; err == nil && i < len(paths) && !l.full(); i++ {
		err = l.readFile(ctx, paths[i])
	}
	if err == nil && len(l.cases) == 0 {
		err = fmt.Errorf("%w: nothing in %s can be used", ErrBadCase, cmp.Or(l.pattern, l.gameName))
	}
	return l.cases, err
}

func (l *fileLoader) full() bool { return l.limit > 0 && len(l.cases) >= l.limit }

// paths returns the file that the pattern names, or else the files it matches.
func (l *fileLoader) paths() ([]string, error) {
	literal := beside(l.dir, l.pattern)
	if info, err := os.Stat(literal); l.builtin || (err == nil && !info.IsDir()) {
		return []string{literal}, nil
	} else if err == nil {
		return nil, fmt.Errorf("%s is a folder; name its files, as in %s", literal, filepath.Join(l.pattern, "*.png"))
	}
	dir := strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(l.dir)
	matches, err := filepath.Glob(beside(dir, l.pattern))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.pattern, err)
	}
	var paths []string
	for _, path := range matches {
		// As in a shell, a pattern passes over hidden files.
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !strings.HasPrefix(info.Name(), ".") {
			paths = append(paths, path)
		}
	}
	if paths == nil {
		return nil, fmt.Errorf("no file matches %s; paths are relative to the suite", literal)
	}
	return paths, nil
}

func (l *fileLoader) open(path string) (fs.File, error) {
	if l.builtin {
		return builtinFiles.Open("suites/" + path)
	}
	return os.Open(path)
}

func (l *fileLoader) readFile(ctx context.Context, path string) error {
	file, err := l.open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if l.rules != "" {
		return l.readTestBoards(ctx, path, file)
	}
	buffered := bufio.NewReader(file)
	head, _ := buffered.Peek(sniffBytes) // a read error comes back below
	if pictures := l.options.Pictures; pictures != nil && pictures.IsPicture(head) {
		p, err := pictures.ReadPicture(ctx, path)
		if err == nil && l.gameName != "" && p.Game() != l.definition.Game {
			err = fmt.Errorf("the picture was read as %s, not %s", p.Game(), l.definition.Game)
		}
		if err == nil {
			err = l.add(ctx, filepath.Base(path), puzzle.Record{Puzzle: p})
		}
		return l.forgive(ctx, path, err)
	}
	reader := puzzle.NewReader(buffered, l.definition.Game)
	for reader.Games = l.known; !l.full(); {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = l.add(ctx, idOf(record), record)
		}
		if err := l.forgive(ctx, path, err); err != nil {
			return err
		}
	}
	return nil
}

// idOf returns a record's own ID, or "".
func idOf(record puzzle.Record) string {
	var id string
	if json.Unmarshal(record.ID, &id) != nil {
		id = string(record.ID)
	}
	return plain.Line(id)
}

func (l *fileLoader) add(ctx context.Context, id string, record puzzle.Record) error {
	c, err := newCase(record.Puzzle)
	if err != nil {
		return err
	}
	// An ID made from the puzzle outlasts changes to the lines around it.
	if c.ID = id; id == "" {
		c.ID = fmt.Sprintf("%s-%.8s", c.Game, digest(c.Puzzle))
	}
	if c.Answer, err = judgeOf(c.Game).admit(ctx, record); err != nil {
		return fmt.Errorf("%s: %w", c.ID, err)
	}
	l.cases = append(l.cases, c)
	return nil
}

// forgive returns the error for a bad case, or nil if the source skips them.
func (l *fileLoader) forgive(ctx context.Context, path string, err error) error {
	switch {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case l.skipBad:
		l.options.notice("skipping a case in %s: %v", path, err)
		return nil
	}
	return fmt.Errorf("%w in %s: %w (skip_bad: true leaves such cases out)", ErrBadCase, path, err)
}
