package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/image/draw"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

const (
	clients  = 50
	loadTime = time.Minute
	// retryPause is far shorter than the second that a 429 asks for.
	retryPause = 100 * time.Millisecond
	mostMemory = 500 // MB
)

// A request is an input for the server, and the answer that it must give.
type request struct {
	body   []byte
	answer [][]int
}

// A server is a running "agentsolve serve".
type server struct {
	*exec.Cmd
	url string
}

// serving times the server when it is idle, and then holds it to its limits under load.
func serving() (err error) {
	phones, err := pictureRequests(mock.Phone, image.Pt(1170, 2532), puzzle.Games()...)
	if err != nil {
		return err
	}
	large, err := pictureRequests(mock.Desktop, image.Pt(3840, 2160), puzzle.GameQueens)
	if err != nil {
		return err
	}
	s, err := startServer()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Process.Signal(os.Interrupt), s.Wait()) }()
	if err := s.timeIdle(phones); err != nil {
		return err
	}
	return s.holdLoad(append(phones, large...))
}

// pictureRequests draws a generated board of each grid game on a screen of a size.
func pictureRequests(layout mock.Layout, size image.Point, games ...puzzle.Game) (requests []request, err error) {
	for _, game := range games {
		if !game.IsGrid() {
			continue
		}
		board, err := solvers.Generate(context.Background(), game, 0, 1)
		if err != nil {
			return nil, err
		}
		solution, err := solvers.Solve(context.Background(), board, solvers.Native)
		if err != nil {
			return nil, err
		}
		page, _ := mock.Screenshot(board, mock.Options{Layout: layout})
		var file bytes.Buffer
		if err := png.Encode(&file, onScreen(page, size)); err != nil {
			return nil, err
		}
		requests = append(requests, request{file.Bytes(), solution.Answer})
	}
	return requests, nil
}

// onScreen scales a page to fit a screen of the given size.
func onScreen(page *image.RGBA, size image.Point) *image.RGBA {
	screen := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(screen, screen.Rect, image.NewUniform(page.At(0, 0)), image.Point{}, draw.Src)
	width := min(size.X, page.Rect.Dx()*size.Y/page.Rect.Dy())
	draw.BiLinear.Scale(screen, image.Rect(0, 0, width, page.Rect.Dy()*width/page.Rect.Dx()), page, page.Rect, draw.Src, nil)
	return screen
}

func startServer() (*server, error) {
	s := &server{Cmd: exec.Command(program, "serve", "--port", "0", "--json")}
	out, err := s.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.Start(); err != nil {
		return nil, err
	}
	var first struct{ URL string }
	if err := json.NewDecoder(out).Decode(&first); err != nil {
		return nil, errors.Join(err, s.Process.Kill(), s.Wait())
	}
	s.url = first.URL + "/api/v1/solve"
	return s, nil
}

// ask fails unless the reply is the right answer or a 429.
func (s *server) ask(r request) (busy bool, err error) {
	post, err := http.NewRequestWithContext(context.Background(), http.MethodPost, s.url, bytes.NewReader(r.body))
	if err != nil {
		return false, err
	}
	response, err := http.DefaultClient.Do(post)
	if err != nil {
		return false, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests {
		return true, nil
	}
	reply, err := io.ReadAll(response.Body)
	var got struct{ Answer [][]int }
	if err != nil || json.Unmarshal(reply, &got) != nil || !reflect.DeepEqual(got.Answer, r.answer) {
		return false, errors.Join(err, fmt.Errorf("want %v, got %s %s", r.answer, response.Status, reply))
	}
	return false, nil
}

func (s *server) timeIdle(requests []request) error {
	const rounds = 7
	var times, spent []time.Duration
	for _, r := range slices.Repeat(requests, rounds) {
		start, before := time.Now(), s.processorTime()
		if _, err := s.ask(r); err != nil {
			return err
		}
		times, spent = append(times, time.Since(start)), append(spent, s.processorTime()-before)
	}
	fmt.Printf("A phone screenshot to an idle server, %d requests: median %.0f ms, slowest %.0f ms; the server's processor time: median %.0f ms\n",
		len(times), ms(median(times)), ms(slices.Max(times)), ms(median(spent)))
	return nil
}

func (s *server) holdLoad(requests []request) error {
	var answered, refused atomic.Int64
	var group sync.WaitGroup
	failures := make([]error, clients)
	end := time.Now().Add(loadTime)
	for client := range clients {
		group.Go(func() {
			for turn := client; time.Now().Before(end) && failures[client] == nil; turn++ {
				var busy bool
				if busy, failures[client] = s.ask(requests[turn%len(requests)]); busy {
					refused.Add(1)
					time.Sleep(retryPause)
				} else {
					answered.Add(1)
				}
			}
		})
	}
	const parts = 6
	var levels [parts]int
	for i := range levels {
		for time.Until(end) > loadTime*time.Duration(parts-1-i)/parts {
			levels[i] = max(levels[i], s.megabytes("VmRSS"))
			time.Sleep(50 * time.Millisecond)
		}
	}
	group.Wait()
	if err := errors.Join(failures...); err != nil {
		return err
	}
	peak := s.megabytes("VmHWM")
	fmt.Printf("%d clients for %v: %d right answers, %d times 429, and nothing else\n", clients, loadTime, answered.Load(), refused.Load())
	fmt.Printf("  the most memory in each %v: %v MB; peak %d MB\n", loadTime/parts, levels, peak)
	if peak == 0 || peak > mostMemory {
		return fmt.Errorf("the peak must be read from /proc, and be under %d MB", mostMemory)
	}
	return nil
}

// processorTime returns what the server has used so far, to a hundredth of a second.
func (s *server) processorTime() (total time.Duration) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.Process.Pid))
	const userField = 13 // The system's time follows it.
	if fields := strings.Fields(string(stat)); len(fields) > userField+1 {
		for _, field := range fields[userField : userField+2] {
			ticks, _ := strconv.Atoi(field)
			total += time.Duration(ticks) * 10 * time.Millisecond
		}
	}
	return total
}

// megabytes reads a measure of the server's memory, and returns 0 if it can't.
func (s *server) megabytes(name string) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	_, rest, _ := strings.Cut(string(status), name+":")
	var kilobytes int
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes * 1024 / 1e6
}
