package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"agentsolve/internal/plain"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// PlayOptions say whether and how an answer is entered on screen.
type PlayOptions struct {
	Play, DryRun bool
	Pace         play.Pace // "": not given
}

// The outcomes of play that are no failure.
const (
	playPlanned     = "planned"
	playConfirmed   = "confirmed"
	playUnconfirmed = "unconfirmed"
)

// played is the part of a result that --play adds.
type played struct {
	Outcome  string   `json:"outcome"`
	Gestures int      `json:"gestures"`
	Mended   bool     `json:"mended"`
	Plan     []string `json:"plan,omitzero"`
	// Category is what a finished Pinpoint shows.
	Category string `json:"category,omitempty"`

	// text says the same to a person.
	text string
}

// preparePlay checks that play is possible before a model is paid for an answer.
func (s *solver) preparePlay() error {
	o := s.flags.Play
	switch {
	case !o.Play && (o.DryRun || o.Pace != ""):
		return usagef("--dry-run and --pace go with --play")
	case o.Play && s.flags.Clues.Interactive:
		return usagef("give --play or --interactive, not both")
	case !o.Play || o.DryRun:
		return nil
	case len(s.Paths) > 1:
		return usagef("--play enters one answer; give one INPUT, or none to read the screen")
	}
	screen, err := s.openScreen()
	if err != nil {
		return err
	}
	s.player = play.Player{Screen: screen, Pace: o.Pace, Notice: func(line string) { s.note("%s", line) }}
	return screen.Desktop.CheckControl()
}

// answerAndPlay is answer, followed by play or by its plan. If only play fails, the
// result comes with the error.
func (s *solver) answerAndPlay(ctx context.Context, j *job) (*result, error) {
	if _, ok := j.Puzzle.(puzzle.Board); !ok {
		return s.playClues(ctx, j)
	}
	r, err := s.answer(ctx, j)
	if err != nil {
		return nil, err
	}
	if s.flags.Play.DryRun {
		plan, err := play.NewPlan(cmp.Or(j.Reading, &vision.Reading{Puzzle: j.Puzzle}), r.Answer)
		r.addPlan(plan)
		return r, err
	}
	report, err := s.enter(ctx, j, r.Answer)
	if err == nil {
		r.addReport(report)
	}
	return r, err
}

func (s *solver) enter(ctx context.Context, j *job, answer [][]int) (play.Report, error) {
	seen, err := s.sight(ctx, j)
	if err != nil {
		return play.Report{}, err
	}
	if seen.Reading.Puzzle.(puzzle.Board).Check(answer) != nil {
		return play.Report{}, kindNotPlayed.Wrap(errors.New("the board on screen is not the one that was solved, so nothing was played"))
	}
	s.note(playingNotice)
	report, err := s.player.Enter(ctx, seen, answer)
	return report, kindNotPlayed.Wrap(err)
}

const playingNotice = "Playing. Move the mouse or press Ctrl-C to stop."

// sight returns the job's game on screen, and looks for it if it came from elsewhere.
func (s *solver) sight(ctx context.Context, j *job) (*play.Sighting, error) {
	if j.sighting != nil {
		return j.sighting, nil
	}
	screen := s.player.Screen
	screen.Options.Game = j.Puzzle.Game()
	return s.find(ctx, screen)
}

// addPlan puts a dry run's plan after the answer.
func (r *result) addPlan(plan play.Plan) {
	r.play = &played{Outcome: playPlanned, Gestures: len(plan), Plan: []string{}}
	text := fmt.Sprintf("A dry run, so nothing was touched. --play would make %s.\n", plain.Count(len(plan), "move"))
	for i, gesture := range plan {
		r.play.Plan = append(r.play.Plan, gesture.String())
		text += fmt.Sprintf("%3d. %s\n", i+1, cellsFromOne(gesture.String(), ""))
	}
	r.play.text = text
}

// addReport says after the answer whether it stands.
func (r *result) addReport(report play.Report) {
	r.play = &played{Outcome: playUnconfirmed, Gestures: report.Gestures, Mended: report.Mended, Category: report.Category}
	verdict := "The game could not be read back, as happens when a page covers a win. Check it yourself."
	switch {
	case report.Confirmed:
		r.play.Outcome, verdict = playConfirmed, "The game was read back, and shows the answer."
	case report.Category != "":
		verdict = fmt.Sprintf("The category was %q. The screen does not show whether the last guess counted.", plain.Line(report.Category))
	}
	r.play.text = fmt.Sprintf("Made %s. %s\n", plain.Count(report.Gestures, "move"), verdict)
}
