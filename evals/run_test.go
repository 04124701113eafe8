package evals

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/dev/llmtest"
)

func TestAChangeIsNeverServedAnOldResult(t *testing.T) {
	suite := strings.Replace(basicSuite, "direct", "mine.tmpl", 1)
	model := func(entry string) string { return strings.Replace(suite, "[m]", "[{"+entry+"}]", 1) }
	f := newFixture(t, suite, always(rightAnswer))
	original := map[string]string{"suite.yaml": suite, "mine.tmpl": "Solve it.", "cases.jsonl": boardA + boardB}
	f.write("mine.tmpl", original["mine.tmpl"])
	f.mustRun(Options{}, 4)
	first := f.output("results.jsonl")

	for _, change := range []struct {
		file, text       string
		requests, trials int
	}{
		{"mine.tmpl", "Solve it now.", 4, 4},
		{"cases.jsonl", boardA + strings.Replace(boardB, "[3,3,2,2]", "[3,1,2,2]", 1), 2, 4},
		{"suite.yaml", model("name: other, label: m"), 4, 4},
		{"suite.yaml", model("name: m, base_url: http://127.0.0.1/other"), 4, 4},
		{"suite.yaml", model("name: m, temperature: 0"), 4, 4},
		{"suite.yaml", model("name: m, max_tokens: 50"), 4, 4},
		{"suite.yaml", model("name: m, protocol: react"), 4, 4},
		{"suite.yaml", strings.Replace(suite, "max_steps: 1", "max_steps: 2", 1), 4, 4},
		{"suite.yaml", suite + "timeout: 1h", 4, 4},
		{"suite.yaml", suite + "run_timeout: 1h", 4, 4},
		{"suite.yaml", strings.Replace(suite, "repeat: 2", "repeat: 3", 1), 2, 6},
		// These change no result.
		{"cases.jsonl", boardB + boardA, 0, 4},
		{"cases.jsonl", boardB, 0, 2},
		{"suite.yaml", model("name: m, price: {input: 1, output: 1}") + "name: x\nthreshold: 1\ntimeout: 5m", 0, 4},
	} {
		f.write(change.file, change.text)
		if requests, err := f.run(Options{}); err != nil || requests != change.requests || len(f.trials()) != change.trials {
			t.Errorf("%q: got %d requests, %d trials and %v", change.text, requests, len(f.trials()), err)
		}
		// Undoing the change brings the first results back.
		f.write(change.file, original[change.file])
		f.mustRun(Options{}, 0)
		for line := range strings.Lines(first) {
			if strings.Count(f.output("results.jsonl"), line) != 1 || strings.Count(f.output("superseded.jsonl"), line) > 1 || len(f.trials()) != 4 {
				t.Fatalf("%q: a first result was lost or doubled", change.text)
			}
		}
	}
}

func TestARunUnderWayShowsNoEarlierVerdict(t *testing.T) {
	f := newFixture(t, basicSuite, always(rightAnswer))
	f.mustRun(Options{}, 4)
	f.write("suite.yaml", strings.Replace(basicSuite, "[m]", "[other]", 1))
	f.mustRun(Options{OnProgress: func(Progress) {
		for _, name := range []string{"summary.json", "junit.xml", "results.csv", "report.html"} {
			if _, err := os.Stat(filepath.Join(f.out, name)); err == nil {
				t.Errorf("the first run's %s is still there", name)
			}
		}
	}}, 4)
}

func TestAChangeOfProtocolIsToldOnce(t *testing.T) {
	f := newFixture(t, strings.Replace(basicSuite, "direct", "code", 1), func(r llmtest.Request) llmtest.Reply {
		if r.Index%2 == 0 {
			return llmtest.Status(400, `{"error":{"message":"m does not support tools"}}`)
		}
		return llmtest.Text(rightAnswer)
	})
	var notices []string
	f.mustRun(Options{Notice: func(line string) { notices = append(notices, line) }}, 8)
	if len(notices) != 1 || !strings.Contains(notices[0], "m: the server refused tool calls") {
		t.Errorf("got %q", notices)
	}
}

func TestAServerThatHangsIsToldOfOnce(t *testing.T) {
	f := newFixture(t, basicSuite+"timeout: 20ms\n", inTurn(llmtest.Reply{Hang: true}))
	var notices []string
	_, err := f.run(Options{Notice: func(line string) { notices = append(notices, line) }})
	if err != nil || len(notices) != 1 || !strings.Contains(notices[0], "no reply") {
		t.Errorf("got the notices %q and error %v", notices, err)
	}
}

func TestNoticesThatDifferInFiguresAreOne(t *testing.T) {
	count := 0
	notice := withoutRepeats(func(string) { count++ })
	for _, line := range []string{"busy; trying again in 300ms", "busy; trying again in 1.4s", "cut off"} {
		notice(line)
	}
	if count != 2 {
		t.Errorf("%d lines were passed on", count)
	}
	for i := range 100 {
		notice(strings.Repeat("x", i))
	}
	if count != maxNotices {
		t.Errorf("%d lines were passed on", count)
	}
}

func TestATornLineCostsOneTrial(t *testing.T) {
	f := newFixture(t, basicSuite, always(rightAnswer))
	f.mustRun(Options{}, 4)
	for cut, requests := range map[int64]int{1: 0, 30: 1} {
		check(t, os.Truncate(filepath.Join(f.out, "results.jsonl"), int64(len(f.output("results.jsonl")))-cut))
		f.mustRun(Options{}, requests)
		if len(f.trials()) != 4 {
			t.Errorf("there are %d trials", len(f.trials()))
		}
	}
}

func TestLaterFormatsAndStrangersFilesAreLeftAlone(t *testing.T) {
	for name, text := range map[string]string{
		"results.jsonl": `{"format_version": 2}`, "plan.json": `{"format_version": 2}`, "./plan.json": `{"trip": "Rome"}`,
		"./results.jsonl": `{"score": 1}`, "junit.xml": "<testsuites/>", "report.html": "<p>Mine",
	} {
		f := newFixture(t, basicSuite, always(rightAnswer))
		check(t, os.WriteFile(filepath.Join(f.out, name), []byte(text), 0o600))
		if requests, err := f.run(Options{}); err == nil || requests > 0 || f.output(name) != text {
			t.Errorf("%s: got %d requests and %v", name, requests, err)
		}
	}
}

func TestResultsResumeWithoutTheirPlan(t *testing.T) {
	f := newFixture(t, basicSuite, always(rightAnswer))
	f.mustRun(Options{}, 4)
	check(t, os.Remove(filepath.Join(f.out, "plan.json")))
	f.mustRun(Options{}, 0)
}

func TestServiceErrorsStayUntilRetried(t *testing.T) {
	f := newFixture(t, basicSuite+"threshold: 1", inTurn(refusedRequest(), llmtest.Text(rightAnswer)))
	for _, want := range []int{4, 0} {
		if requests, err := f.run(Options{}); requests != want || !errors.Is(err, ErrService) || f.summary().Rows[0].PassRate != 0.75 {
			t.Fatalf("got %d requests and %v", requests, err)
		}
	}
	f.mustRun(Options{RetryErrors: true}, 1)
	if len(f.trials()) != 4 || !strings.Contains(f.output("superseded.jsonl"), "service_error") {
		t.Errorf("the results are\n%s", f.output("results.jsonl"))
	}
}

func TestABadKeyStopsTheRunAndLeavesNoMark(t *testing.T) {
	f := newFixture(t, basicSuite, inTurn(llmtest.Status(401, `{"error":{"message":"bad key"}}`), llmtest.Text(rightAnswer)))
	if requests, err := f.run(Options{}); requests != 1 || !errors.Is(err, ErrService) {
		t.Fatalf("got %d requests and %v", requests, err)
	}
	f.mustRun(Options{}, 4)
}

func TestAServiceThatKeepsFailingStopsTheRun(t *testing.T) {
	f := newFixture(t, strings.Replace(basicSuite, "repeat: 2", "repeat: 100", 1), inTurn(refusedRequest()))
	if requests, err := f.run(Options{}); requests != maxErrorsInARow || !errors.Is(err, ErrService) {
		t.Errorf("got %d requests and %v", requests, err)
	}
}

func TestTheThresholdSparesBaselinesOnlyBesideAModel(t *testing.T) {
	suite := strings.Replace(basicSuite, "[m]", "[m, native]", 1) + "threshold: 0.5"
	f := newFixture(t, suite, always(wrongAnswer))
	if _, err := f.run(Options{}); !errors.Is(err, ErrThreshold) || f.summary().Rows[1].Verdict != "" || f.summary().Rows[0].Passed != 0 {
		t.Errorf("got %v and %+v", err, f.summary())
	}
	f.write("suite.yaml", strings.Replace(suite, "m, ", "", 1))
	if _, err := f.run(Options{}); err != nil || f.summary().Rows[0].Verdict != "met" {
		t.Errorf("got %v and %+v", err, f.summary())
	}
}

func TestCapsCountEarlierRuns(t *testing.T) {
	suite := strings.Replace(basicSuite, "[m]", "[{name: m, price: {input: 1000, output: 0}}]", 1)
	for _, capped := range []Options{{TokenCap: 2000}, {CostCap: 1.5}} {
		f := newFixture(t, suite, inTurn(llmtest.Reply{Content: rightAnswer, PromptTokens: 1000}))
		for _, want := range []int{2, 0} {
			if requests, err := f.run(capped); requests != want || !errors.Is(err, ErrIncomplete) {
				t.Errorf("%+v: got %d requests and %v", capped, requests, err)
			}
		}
		f.mustRun(Options{}, 2)
	}
	if _, err := newFixture(t, basicSuite, always("")).plan(Options{CostCap: 1}); err == nil {
		t.Error("a cost cap was taken with no price")
	}
}

func TestACapStopsARunThatReportsNoTokens(t *testing.T) {
	f := newFixture(t, basicSuite, inTurn(llmtest.Status(200, `{"choices":[{"message":{"role":"assistant","content":"`+rightAnswer+`"}}]}`)))
	if requests, err := f.run(Options{TokenCap: 10}); requests != 1 || !errors.Is(err, ErrIncomplete) {
		t.Errorf("got %d requests and %v", requests, err)
	}
}

func TestConcurrencyIsBounded(t *testing.T) {
	var inFlight atomic.Int32
	var full sync.WaitGroup
	full.Add(3)
	f := newFixture(t, strings.Replace(basicSuite, "repeat: 2", "repeat: 10", 1), func(r llmtest.Request) llmtest.Reply {
		if inFlight.Add(1) > 3 {
			t.Error("more than three requests are in flight")
		}
		defer inFlight.Add(-1)
		if r.Index < 3 {
			full.Done()
			full.Wait()
		}
		return llmtest.Text(rightAnswer)
	})
	f.mustRun(Options{Concurrency: 3}, 20)
}

func TestAnInterruptedRunHoldsItsFolderAndThenResumes(t *testing.T) {
	waiting := make(chan struct{})
	f := newFixture(t, basicSuite, func(r llmtest.Request) llmtest.Reply {
		if r.Index == 2 {
			close(waiting)
		}
		return llmtest.Reply{Content: rightAnswer, Hang: r.Index == 2}
	})
	plan, err := f.plan(Options{})
	check(t, err)
	ctx, interrupt := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := plan.Run(ctx, f.out)
		ended <- err
	}()
	<-waiting
	if _, err := f.run(Options{}); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("a second run got %v", err)
	}
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) || f.summary().Trials != 2 {
		t.Errorf("got %v and %d trials", err, f.summary().Trials)
	}
	f.mustRun(Options{}, 2)
}

func TestRequestsAreSpacedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := newLimiter(30)
		ctx, held := withHeld(t.Context())
		for range 4 {
			check(t, waitTurn(ctx, limiter))
		}
		if *held != 6*time.Second {
			t.Errorf("four requests at 30 a minute waited %v", *held)
		}
	})
}

func TestTheRateLimitIsNotHeldAgainstTheModel(t *testing.T) {
	f := newFixture(t, basicSuite+"timeout: 20s", always(rightAnswer))
	f.mustRun(Options{RequestsPerMinute: 1}, 1)
	if held := f.trials()[1]; held.Outcome != agent.ServiceError || !strings.Contains(held.Reason, "--rpm") {
		t.Errorf("got %s: %s", held.Outcome, held.Reason)
	}
}
