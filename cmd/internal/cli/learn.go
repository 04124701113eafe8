package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/cmd/internal/config"
	"agentsolve/games"
	"agentsolve/games/learn"
	"agentsolve/internal/atomicfile"
	"agentsolve/internal/plain"
	"agentsolve/internal/render"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// maxLessonMiB is far above any rules, and holds the most boards that can be learned from.
const maxLessonMiB = 8

// LearnOptions configure the command "learn".
type LearnOptions struct {
	Rules   string   // a file
	Boards  []string // files, each of one board's text or of JSON Lines
	Name    string   // "": after the file that is written, or else the rules'
	Several bool
	Model   config.Model
	// Out is the game file to write; "" means one in the user's folder of games. Trace may be "".
	Out, Trace string
}

// Learn has a model learn a game, saves the game file, and prints the evidence.
func (a *App) Learn(ctx context.Context, o LearnOptions) error {
	if err := a.readyModel(ctx, &o.Model); err != nil {
		return err
	}
	agentOptions, err := a.Env.AgentOptions(o.Model, a.notify)
	if err != nil {
		return Usage(err)
	}
	if agentOptions.Model == nil {
		advice, _ := a.Env.NoModelAdvice(o.Model) // Whatever else is wrong shows once a model is named.
		return usagef("learning a game needs a language model; %s", advice)
	}
	task, err := a.readTask(o)
	if err != nil {
		return err
	}
	inputs := (&loader{App: a}).inputFiles(append([]string{o.Rules, o.Model.SystemFile}, o.Boards...)...)
	out, trace := &output{flag: "--out", path: o.Out, inputs: inputs}, &output{flag: "--trace", path: o.Trace, inputs: inputs}
	if out.path == "" {
		if out.path, err = a.placeInGamesFolder(task.Name); err != nil {
			return err
		}
	}
	if err := cmp.Or(out.checkTarget(out.path), Usage(atomicfile.Check(out.path)), checkApart(out, trace)); err != nil {
		return err
	}
	progress, err := a.newProgress(a.Env.ModelName(o.Model), trace)
	if err != nil {
		return err
	}
	defer progress.close()
	agentOptions.OnEvent = func(e agent.Event) { progress.show(&job{}, e) }
	learned, err := agentsolve.Learn(ctx, task, agentsolve.Options{Agent: agentOptions, ModelName: progress.model})
	if err != nil {
		return exitCode(a.reportJob(&job{usage: agentsolve.AsError(err).Usage}, err))
	}
	if err := atomicfile.Write(out.path, learned.Game.Bytes()); err != nil {
		a.note("The game was learned, and this is its file:\n\n%s", learned.Game.Bytes())
		return Usage(err)
	}
	return a.printLearned(learned, out.path, cmp.Or(o.Out, string(task.Name)))
}

// readTask reads the rules and the boards, and checks them before any model is paid.
func (a *App) readTask(o LearnOptions) (learn.Task, error) {
	task := learn.Task{Several: o.Several, Name: puzzle.Game(cmp.Or(o.Name, nameAfter(o.Out), nameAfter(o.Rules)))}
	rules, err := a.readFile(o.Rules, maxLessonMiB)
	if err != nil {
		return task, badInput(err)
	}
	task.Rules = textfile.Decode(rules)
	for _, path := range o.Boards {
		data, err := a.readFile(path, maxLessonMiB)
		if err != nil {
			return task, badInput(err)
		}
		boards, err := learn.ReadBoards(path, data)
		if err != nil {
			return task, badInput(err)
		}
		task.Boards = append(task.Boards, boards...)
	}
	return task, badInput(task.Validate())
}

// nameAfter returns the name that a file suggests for its game, or "" if it suggests none.
func nameAfter(path string) string {
	stem, _, _ := strings.Cut(strings.ToLower(filepath.Base(path)), ".")
	name := strings.Join(strings.FieldsFunc(stem, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_' }), "-")
	if name == "" || name[0] < 'a' || len(name) > 40 || slices.Contains([]string{"rules", "readme", "game", "out"}, name) {
		return ""
	}
	return name
}

// placeInGamesFolder returns the path at which a new game is found by its name.
func (a *App) placeInGamesFolder(name puzzle.Game) (string, error) {
	folder := a.Env.GamesFolder()
	path := filepath.Join(folder, string(name)+games.Extension)
	switch _, err := os.Stat(path); {
	case folder == "":
		return "", usagef("there is no config folder to keep the game in; name a file with --out")
	case name == "":
		return "", usagef("give the game a name with --name, or a file with --out")
	case slices.Contains(puzzle.Games(), name):
		return "", usagef("%s is built in; choose another name with --name", name.Title())
	case err == nil:
		return "", usagef("%s exists; choose another name with --name, or give that path to --out to replace it", path)
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", Usage(textfile.Error("make", folder, err))
	}
	return path, nil
}

// printLearned shows each board's answer and the evidence. The game is what --game would take.
func (a *App) printLearned(learned *agentsolve.Learned, path, game string) error {
	evidence := learned.Evidence
	if len(evidence.Boards) == 1 {
		a.warn("with one board, none could be held back from the model; more boards test a game better")
	}
	if a.JSON {
		line, err := withField(learned, "file", path)
		if err != nil {
			return err
		}
		return a.writeJSON(line)
	}
	var text bytes.Buffer
	for _, b := range evidence.Boards {
		rows, cols := b.Board.Size()
		fmt.Fprintf(&text, "%s, %dx%d\n", b.Name, rows, cols)
		if err := render.Terminal(&text, b.Board, b.Answer, a.colour()); err != nil {
			return err
		}
		fmt.Fprintf(&text, "%s\n\n", describeEvidence(b))
	}
	fmt.Fprintf(&text, "Answers: %s\n", learned.Game.AnswerMeaning())
	fmt.Fprintf(&text, "Rules that the checker enforced: %s.\n", strings.Join(evidence.Rules, ", "))
	if evidence.AlteredBoards > 0 {
		fmt.Fprintf(&text, "The solver and the checker also agreed on %s with changed clues.\n", plain.Count(evidence.AlteredBoards, "board"))
	}
	fmt.Fprintf(&text, "Learned %s in %s, and saved %s. To use it: agentsolve solve BOARD --game %s\n",
		learned.Game.Name().Title(), plain.Count(learned.Usage.Steps, "step"), plain.Line(path), plain.Line(game))
	return a.write(text.Bytes())
}

func describeEvidence(b learn.BoardEvidence) string {
	text := "One of several solutions"
	if b.Unique {
		text = "The only solution"
	}
	if b.MatchesGiven {
		text += ", which agrees with the given answer"
	}
	if b.HeldBack {
		text += ". The model never saw this board"
	}
	return fmt.Sprintf("%s.\nThe checker accepted it, and rejected %s and %d near %s.", text, plain.Count(b.SmallChanges, "small change"),
		b.NearMisses, map[bool]string{true: "miss", false: "misses"}[b.NearMisses == 1])
}
