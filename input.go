package agentsolve

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"time"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// An Input is a puzzle and what is known of its source. To solve a puzzle that is
// already in hand, set only Puzzle. It marshals to the line that "read --json" prints.
type Input struct {
	Puzzle puzzle.Puzzle
	// ID and Answer are the "id" and "answer" beside a JSON puzzle, or nil.
	ID, Answer json.RawMessage
	// Position holds the player's marks, as typed beside the puzzle. If it is empty,
	// Check and Hint take those of the Reading.
	Position puzzle.Position
	// positionErr says why typed marks can't be read, which only Check and Hint mind.
	positionErr error
	// strayKey is a JSON key that may be a misnamed answer, which only Check minds.
	strayKey string

	// Picture and Reading are set when the puzzle came from a picture. The reading
	// has the place of each cell, and the player's marks.
	Picture image.Image
	Reading *vision.Reading
	// Doubtful lists the cells to check first, in the reading of a refused picture.
	Doubtful []puzzle.Cell

	// ReadTime is how long the reading took.
	ReadTime time.Duration
}

// MarshalJSON writes {"game": ..., "puzzle": ...}, and the ID if there is one.
func (in Input) MarshalJSON() ([]byte, error) {
	return json.Marshal(in.header())
}

// A header is the start of a JSON line about a puzzle.
type header struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Game   puzzle.Game     `json:"game"`
	Puzzle puzzleJSON      `json:"puzzle"`
}

func (in *Input) header() header {
	if in == nil || in.Puzzle == nil {
		return header{}
	}
	return header{in.ID, in.Puzzle.Game(), puzzleJSON{in.Puzzle}}
}

// puzzleJSON marshals a puzzle of any game in the form that can be read back.
type puzzleJSON struct{ puzzle.Puzzle }

func (p puzzleJSON) MarshalJSON() ([]byte, error) {
	if p.Puzzle == nil {
		return []byte("null"), nil
	}
	return puzzle.Marshal(p.Puzzle)
}

// Read returns the one puzzle in data, which is a picture, JSON or a text form,
// told apart by content. If a picture's board can't be read for certain, the
// error's Seen holds the likeliest reading.
func Read(ctx context.Context, data []byte, o Options) (in *Input, err error) {
	defer finish(nil, &err)
	if err := errors.Join(ctx.Err(), o.Validate()); err != nil {
		return nil, err
	}
	if vision.IsImage(data) {
		return readPicture(ctx, data, o)
	}
	for next, err := range ReadText(bytes.NewReader(data), o) {
		if in != nil {
			return nil, KindBadInput.Wrap(errors.New("the input holds more than one puzzle; give one at a time"))
		}
		if in = next; err != nil {
			return nil, err
		}
	}
	if in == nil {
		return nil, KindBadInput.Wrap(errors.New("the input holds no puzzle"))
	}
	return in, nil
}

// ReadText yields each puzzle of JSON, JSON Lines or a text form, reading no further
// ahead than it must. A bad line yields an error, and the lines after it still come.
func ReadText(r io.Reader, o Options) iter.Seq2[*Input, error] {
	return func(yield func(*Input, error) bool) {
		reader := puzzle.NewReader(r, o.Game)
		reader.Lengths, reader.Games = o.Lengths, o.definitions()
		for {
			in, err := readRecord(reader, o)
			if in == nil && err == nil {
				return
			}
			// After a panic, the reader may never get any further.
			if !yield(in, err) || err != nil && AsError(err).Kind == KindInternal {
				return
			}
		}
	}
}

// readRecord returns the next puzzle, or nil and no error after the last.
func readRecord(reader *puzzle.Reader, o Options) (_ *Input, err error) {
	in := new(Input)
	defer finish(in, &err)
	start := time.Now()
	record, err := reader.Next()
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	in.ID, in.Puzzle, in.Answer, in.ReadTime = record.ID, record.Puzzle, record.Answer, time.Since(start)
	in.Position, in.positionErr, in.strayKey = record.Position, record.PositionErr, record.StrayKey
	if err != nil {
		return nil, KindBadInput.Wrap(err)
	}
	if wend, ok := in.Puzzle.(*puzzle.Wend); ok {
		wend.Extra = o.ExtraWords
	}
	return in, nil
}

func readPicture(ctx context.Context, data []byte, o Options) (*Input, error) {
	if o.isReadOnlyFromText() {
		return nil, KindBadInput.Wrap(fmt.Errorf("%s can't be read from a picture; type the board, with a line of tokens for each row", o.Game.Title()))
	}
	start := time.Now()
	picture, err := decodePicture(ctx, data, o)
	if err != nil {
		return nil, badInput(err)
	}
	reading, err := vision.Read(ctx, picture, o.Vision())
	in, err := FromReading(picture, reading, err)
	if in != nil {
		in.ReadTime = time.Since(start)
	}
	return in, err
}

func decodePicture(ctx context.Context, data []byte, o Options) (image.Image, error) {
	if o.Untrusted {
		return vision.DecodeUntrusted(data)
	}
	return vision.DecodeContext(ctx, data)
}

// FromReading turns what vision.Read returned for a picture into what [Read] would return.
func FromReading(picture image.Image, reading *vision.Reading, err error) (*Input, error) {
	if err == nil {
		return &Input{Puzzle: reading.Puzzle, Picture: picture, Reading: reading}, nil
	}
	failure := AsError(badInput(err))
	if refusal, ok := errors.AsType[*vision.Refusal](err); ok && refusal.Reading != nil && refusal.Reading.Puzzle != nil {
		failure.Seen = &Input{Puzzle: refusal.Reading.Puzzle, Picture: picture, Reading: refusal.Reading, Doubtful: refusal.Doubtful}
	}
	return nil, failure
}

// validate refuses an input that a caller has put together wrongly.
func (in *Input) validate() error {
	if in == nil || in.Puzzle == nil {
		return KindUsage.Wrap(errors.New("the input has no puzzle"))
	}
	return badInput(in.Puzzle.Validate())
}
