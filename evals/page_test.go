//go:build unix

package evals

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
)

const markup = `</script><img src=x onerror="window.ran=1"><!--<script> {{script}}`

func TestThePage(t *testing.T) {
	b, program := startBrowser(t), lpProgram(t)
	f := newFixture(t, `name: `+strconv.Quote(markup)+`
models: [{name: able, price: {input: 2, output: 8}}, {name: unable, label: <i>unable</i>}, native]
prompts: [direct, constraints]
cases: [{file: cases.jsonl}, {generate: {game: queens, size: [5, 6], count: 4}}]
repeat: 2
max_steps: 1
threshold: 0.8
`, func(r llmtest.Request) llmtest.Reply {
		switch {
		case strings.Contains(r.Text(), "Pinpoint"):
			return guess(markup + strconv.Itoa(r.Index))
		case r.Model == "able" && len(r.Tools) > 0:
			return llmtest.RunGo(program)
		case r.Model == "able":
			return llmtest.Text(rightAnswer)
		case len(r.Tools) > 0:
			return refusedRequest()
		}
		return llmtest.Text("Thought: " + markup + "\n" + wrongAnswer)
	})
	f.write("cases.jsonl", boardA+strings.Replace(boardB, `"b"`, strconv.Quote(markup), 1)+pinpointCase)
	if _, err := f.run(Options{Concurrency: 2}); err == nil {
		t.Fatal("the threshold was met")
	}
	b.open(filepath.Join(f.out, "report.html"))
	b.photograph("page", true)

	want := func(expression, text string) {
		t.Helper()
		if got := b.eval(expression); !strings.Contains(got, text) {
			t.Errorf("%s is %q, want %q in it", expression, got, text)
		}
	}
	set := func(filter, value string) {
		b.eval(`[$('[name=` + filter + `]').value = ` + strconv.Quote(value) + `, $('#filters').dispatchEvent(new Event('input'))]`)
	}
	openFirst := func() {
		b.eval(`[$('#close').click(), $('#trials tbody tr').click()]`)
		b.until(`$('#detail').open`)
	}
	want(`$('h1').textContent`, markup)
	want(`$$('#matrix strong').map(e => e.textContent)`, "18%,91%,0%,0%,100%")
	want(`$('#comparisons').innerText`, "within noise")
	want(`'marks ' + $$('#by-tokens path').length`, "marks 5")
	b.eval(`[$('#chart-game').value = 'queens', $('#chart-game').dispatchEvent(new Event('change'))]`)
	want(`$('#by-size').textContent`, "4x45x56x6")
	b.eval(`[$('#later').click(), $('#later').click()]`)
	want(`$('#range').textContent`, "101–108 of 108 trials")
	openFirst()
	want(`$('#detail').innerText`, "A baseline has no transcript")

	b.eval(`$$('#matrix button')[1].click()`)
	want(`$('#range').textContent`, "of 22 trials")
	openFirst()
	want(`$('#detail .code').textContent`, "lp.NewModel()")
	b.photograph("program", false)

	b.eval(`$('#clear').click()`)
	set("outcome", "broke_rule")
	set("search", "ONERROR")
	want(`$('#range').textContent`, "of 2 trials")
	openFirst()
	want(`$('#detail .reply').innerText`, markup)
	want(`$('#detail .rule').textContent`, "touch")
	want(`$('#detail aside svg').childElementCount > 0`, "true")
	b.photograph("broken", false)

	b.eval(`$('#clear').click()`)
	set("game", "pinpoint")
	openFirst()
	want(`$('#detail aside').innerText`, markup)
	b.photograph("pinpoint", false)
	want(`[typeof window.ran, $$('img, i, b').length, performance.getEntriesByType('resource').length]`, "undefined,0,0")
}

// BenchmarkOpenReport times a report of 10,000 trials from the request for the
// file until a trial near its end is on show.
func BenchmarkOpenReport(b *testing.B) {
	f := newFixture(b, "models: [m]\ncases: [{generate: {game: queens, size: 8, count: 1000}}]\nrepeat: 10\nmax_steps: 1", always(wrongAnswer))
	f.mustRun(Options{Concurrency: DefaultConcurrency}, 10_000)
	tab := startBrowser(b)
	tab.call("Performance.enable", object{"timeDomain": "threadTicks"}, nil)
	for run := 0; b.Loop(); run++ {
		tab.open(filepath.Join(f.out, "report.html") + "?" + strconv.Itoa(run) + "#trial-9999")
		tab.until(`$('#detail').open`)
	}
	var performance struct {
		Metrics []struct {
			Name  string
			Value float64
		}
	}
	tab.call("Performance.getMetrics", object{}, &performance)
	for _, metric := range performance.Metrics {
		if metric.Name == "TaskDuration" { // the page's main thread, since the last navigation
			b.ReportMetric(1000*metric.Value, "page-cpu-ms")
		}
	}
	b.ReportMetric(float64(len(f.output("report.html")))/1e6, "MB")
}
