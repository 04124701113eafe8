package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/dev/llmtest"
)

// evalIn prepares "agentsolve eval" on a suite of Queens boards, in dir.
func evalIn(t testing.TB, dir string, server *llmtest.Server, size, cases, repeat int) *exec.Cmd {
	suite := fmt.Sprintf("models: [scripted]\ncases: [{generate: {game: queens, size: %d, count: %d}}]\nrepeat: %d\nmax_steps: 1\n", size, cases, repeat)
	if err := os.WriteFile(filepath.Join(dir, "suite.yaml"), []byte(suite), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "agentsolve", "eval", "suite.yaml", "--out", "out", "--json", "--base-url", server.URL)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "OPENAI_API_KEY=")
	return cmd
}

// evalTotals runs the command, and returns the scores that don't depend on time.
func evalTotals(t *testing.T, cmd *exec.Cmd) string {
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var summary struct {
		Results []struct {
			Trials, Passed int
			Outcomes       map[string]int
			Interval       [2]float64 `json:"interval_95"`
			InputTokens    int        `json:"input_tokens"`
		}
	}
	if err := json.Unmarshal(output, &summary); err != nil || summary.Results[0].Passed == 0 {
		t.Fatalf("got %s, %v", output, err)
	}
	return fmt.Sprintf("%+v", summary)
}

func TestAKilledEvalResumesToTheSameTotals(t *testing.T) {
	const trials, finished, inFlight = 60, 25, 4
	// The first run is whole. The second is killed when all its trials in flight hang.
	stuck := make(chan struct{})
	server := llmtest.Handle(t, func(r llmtest.Request) llmtest.Reply {
		hung := r.Index - trials - finished
		if hung == inFlight-1 {
			close(stuck)
		}
		// A 4x4 board has this answer or its mirror image.
		return llmtest.Reply{Content: "Final Answer: [[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", Hang: hung >= 0 && hung < inFlight}
	})
	want := evalTotals(t, evalIn(t, t.TempDir(), server, 4, 20, 3))

	dir := t.TempDir()
	victim := evalIn(t, dir, server, 4, 20, 3)
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	<-stuck
	if err := victim.Process.Kill(); err != nil || victim.Wait() == nil {
		t.Fatalf("the run was not killed: %v", err)
	}
	if got := evalTotals(t, evalIn(t, dir, server, 4, 20, 3)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	saved, err := os.ReadFile(filepath.Join(dir, "out", "results.jsonl"))
	if lines, requests := strings.Count(string(saved), "\n"), len(server.Requests()); err != nil || lines != trials || requests != 2*trials+inFlight {
		t.Errorf("got %d lines, %d requests and %v", lines, requests, err)
	}
}

// BenchmarkEval measures the whole process, from making the cases to writing
// the reports, against a scripted model that answers at once with no program.
// Its memory is read from /proc, and is 0 where there is none.
func BenchmarkEval(b *testing.B) {
	reply := strings.Repeat("Each region needs a queen. ", 40) + "\nFinal Answer: [" + strings.Repeat("[1,0,0,0,0,0,0,0],", 7) + "[1,0,0,0,0,0,0,0]]"
	for _, shape := range [][2]int{{100, 10}, {100, 100}, {10_000, 1}} {
		b.Run(fmt.Sprintf("cases=%d/repeat=%d", shape[0], shape[1]), func(b *testing.B) {
			server := llmtest.Handle(b, func(llmtest.Request) llmtest.Reply { return llmtest.Text(reply) })
			for b.Loop() {
				cmd := evalIn(b, b.TempDir(), server, 8, shape[0], shape[1])
				b.ReportMetric(peakMemory(b, cmd), "peak-MB")
				spent := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				b.ReportMetric(1000*spent.Seconds()/float64(shape[0]*shape[1]), "cpu-ms/trial")
			}
		})
	}
}

// peakMemory runs a command, and returns its peak resident size. The one that
// wait reports would include this process's own.
func peakMemory(b *testing.B, cmd *exec.Cmd) (megabytes float64) {
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	for peak := regexp.MustCompile(`VmHWM:\s*(\d+)`); ; time.Sleep(20 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		match := peak.FindSubmatch(status)
		if match == nil {
			break // the process has ended
		}
		kilobytes, _ := strconv.ParseFloat(string(match[1]), 64)
		megabytes = kilobytes / 1000
	}
	if err := cmd.Wait(); err != nil {
		b.Fatal(err)
	}
	return megabytes
}
