package evals

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"agentsolve/evals/internal/results"
	"agentsolve/games/learn"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A Task is what a suite asks of a model.
type Task string

// The tasks.
const (
	TaskSolve Task = "solve" // each case is a puzzle
	// TaskLearn makes each entry of the cases a game to learn from its rules and
	// smallest boards. The other boards score what was learned.
	TaskLearn Task = "learn"
)

// defaultLearnFrom is the number of boards that a model learns from.
const defaultLearnFrom = 3

func parseTask(name string) (Task, error) {
	if task := Task(name); task == TaskSolve || task == TaskLearn {
		return task, nil
	}
	return "", fmt.Errorf("use %s or %s, not %q", TaskSolve, TaskLearn, name)
}

// A lesson is the Puzzle of a case to learn. It holds no answer.
type lesson struct {
	Name    puzzle.Game `json:"name,omitempty"`
	Rules   string      `json:"rules"`
	Boards  []string    `json:"boards"`
	Several bool        `json:"several,omitempty"`
}

func (l lesson) task() learn.Task {
	task := learn.Task{Name: l.Name, Rules: l.Rules, Several: l.Several}
	for _, text := range l.Boards {
		task.Boards = append(task.Boards, learn.Board{Text: text})
	}
	return task
}

// A testBoard is a board of a game to learn. A case's Answer lists those held back.
type testBoard struct {
	ID     string  `json:"id"`
	Text   string  `json:"board"`
	Answer [][]int `json:"answer,omitempty"` // needed when no game file can judge
}

// readTestBoards reads boards of a game that is known only by its rules.
func (l *fileLoader) readTestBoards(ctx context.Context, path string, r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	boards, err := learn.ReadBoards(filepath.Base(path), data)
	for i := 0; i < len(boards) && !l.full(); i++ {
		board, _ := json.Marshal(testBoard{boards[i].Name, boards[i].Text, boards[i].Answer}) // text and integers
		l.cases = append(l.cases, results.Case{ID: boards[i].Name, Puzzle: board})
	}
	return l.forgive(ctx, path, err)
}

// loadLesson makes one case of all the source's boards.
func (l *fileLoader) loadLesson(ctx context.Context) ([]results.Case, error) {
	cases, err := l.load(ctx)
	if err != nil {
		return nil, err
	}
	c, taught, err := l.subject(cases[0])
	if err != nil {
		return nil, err
	}
	boards, shown := testBoardsOf(cases), cmp.Or(l.learnFrom, defaultLearnFrom)
	if len(boards) <= shown {
		return nil, fmt.Errorf("%w: with %s and %d to learn from, none is held back; add boards, or lower learn_from",
			ErrBadCase, plain.Count(len(boards), "different board"), shown)
	}
	for _, board := range boards[:shown] {
		taught.Boards = append(taught.Boards, board.Text)
	}
	for _, board := range boards[shown:] {
		if c.File == nil && len(board.Answer) == 0 {
			return nil, fmt.Errorf(`%w: %s is held back, and with no game file to judge it, its line needs an "answer"`, ErrBadCase, board.ID)
		}
	}
	if err := taught.task().Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadCase, err)
	}
	c.Puzzle, _ = json.Marshal(taught) // text and integers
	c.Answer, _ = json.Marshal(boards[shown:])
	return []results.Case{c}, nil
}

// subject starts a case and its lesson, given the case of one of the source's boards.
func (l *fileLoader) subject(first results.Case) (results.Case, lesson, error) {
	if l.rules == "" {
		if first.File == nil {
			return first, lesson{}, errors.New("a built-in game can't be learned; name a bundled game or a game file, or give rules")
		}
		board, _ := first.File.Definition().New().(puzzle.Board)
		taught := lesson{Name: first.Game, Rules: first.File.Rules() + "\n\nThe answer: " + first.File.AnswerMeaning(), Several: puzzle.AllowsSeveral(board)}
		return results.Case{ID: string(first.Game), Game: first.Game, Learn: true, GameFile: first.GameFile, File: first.File}, taught, nil
	}
	rules, err := readSmall(beside(l.dir, l.rules))
	if err != nil {
		return first, lesson{}, fmt.Errorf("can't read the rules: %w", err)
	}
	name := strings.TrimSuffix(filepath.Base(l.rules), filepath.Ext(l.rules))
	if folder := filepath.Base(filepath.Dir(l.rules)); name == "rules" && folder != "." {
		name = folder
	}
	return results.Case{ID: plain.Line(name), Game: puzzle.Game(plain.Line(name)), Learn: true}, lesson{Rules: rules}, nil
}

// testBoardsOf returns the boards of some cases, smallest first. It drops repeats,
// since a board that is shown can't be held back too.
func testBoardsOf(cases []results.Case) (boards []testBoard) {
	seen := map[string]bool{}
	for _, c := range cases {
		board := testBoard{ID: c.ID}
		_ = json.Unmarshal(c.Puzzle, &board) // it has just been written
		if tokens := strings.Join(strings.Fields(board.Text), " "); !seen[tokens] {
			seen[tokens], boards = true, append(boards, board)
		}
	}
	slices.SortStableFunc(boards, func(a, b testBoard) int { return len(strings.Fields(a.Text)) - len(strings.Fields(b.Text)) })
	return boards
}
