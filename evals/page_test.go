//go:build unix

package evals

import (
	"errors"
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

	want, set, openFirst := b.want, b.filter, b.openFirst
	want(`$('h1').textContent`, markup)
	want(`$$('#matrix strong').map(e => e.textContent)`, "18%,91%,0%,0%,100%")
	want(`$('#comparisons').innerText`, "within noise")
	want(`'marks ' + $$('#by-tokens path').length`, "marks 5")
	want(`$('#chart-title').textContent`, "Pass rate by game")
	want(`$$('#chart-game option').map(o => o.value).join() + '.'`, ",queens.")
	b.eval(`[$('#chart-game').value = 'queens', $('#chart-game').dispatchEvent(new Event('change'))]`)
	want(`$('#by-size').textContent`, "4x45x56x6")
	want(`$('#chart-title').textContent`, "Pass rate by size")
	b.eval(`[$('#later').click(), $('#later').click()]`)
	want(`$('#range').textContent`, "101–108 of 108 trials")
	openFirst()
	want(`$('#detail').innerText`, "A baseline has no transcript")

	b.closeTrial()
	b.eval(`$$('#matrix button')[1].click()`)
	want(`$('#range').textContent`, "of 22 trials")
	openFirst()
	want(`$('#detail .code').textContent`, "lp.NewModel()")
	b.photograph("program", false)

	b.closeTrial()
	b.eval(`$('#clear').click()`)
	set("outcome", "broke_rule")
	set("search", "ONERROR")
	want(`$('#range').textContent`, "of 2 trials")
	openFirst()
	want(`$('#detail .reply').innerText`, markup)
	want(`$('#detail .rule').textContent`, "touch")
	want(`$('#detail aside svg').childElementCount > 0`, "true")
	b.photograph("broken", false)

	b.closeTrial()
	b.eval(`$('#clear').click()`)
	set("game", "pinpoint")
	openFirst()
	want(`$('#detail aside').innerText`, markup)
	want(`$('#detail aside').innerText`, `Missed: it does not say "teeth" or "tooth"`)
	b.photograph("pinpoint", false)
	want(`[typeof window.ran, $$('img, i, b').length, performance.getEntriesByType('resource').length]`, "undefined,0,0")
}

const (
	longName = "hf.co/someone-with-a-long-name/Qwen2.5-Coder-32B-Instruct-GGUF"
	longLine = "// A comment that goes on and on, so that it has to wrap on a phone, and on a desk too, more than once if it can manage that much."
)

// gatedRun leaves a run of two long-named models with three prompts on ten cases,
// in which the second has got worse since its baseline.
func gatedRun(t *testing.T) *fixture {
	worse := false
	f := newFixture(t, `models: [{name: "`+longName+`:Q8_0", price: {input: 10, output: 30}}, {name: "`+longName+`:Q4_K_M", price: {input: 0.2, output: 1}}]
prompts: [direct, code, constraints]
cases: [{file: cases.jsonl}]
max_steps: 1
`, func(r llmtest.Request) llmtest.Reply {
		switch {
		case worse && r.Index == 61:
			return llmtest.RunGo("package main\n\nfunc main() {\n\t" + longLine + "\n\t" + strings.Repeat("x", 150) + "needle()\n}")
		case worse && strings.HasSuffix(r.Model, "M") && len(r.Tools) == 0:
			return llmtest.Text(wrongAnswer)
		}
		return llmtest.Text(rightAnswer)
	})
	f.write("cases.jsonl", distinctBoards(10))
	f.mustRun(Options{}, 60)
	baseline := f.out
	worse, f.out = true, t.TempDir()
	if _, err := f.run(Options{Baseline: baseline}); !errors.Is(err, ErrRegressed) {
		t.Fatalf("got %v", err)
	}
	return f
}

func TestThePageInUse(t *testing.T) {
	b, f := startBrowser(t), gatedRun(t)
	for _, part := range []func(*browser, *fixture){checkTheDecision, checkTheLayout, checkTheAddress, checkTheFocus, checkDifficulties, checkLinks} {
		b.open(filepath.Join(f.out, "report.html"))
		part(b, f)
		b.open(filepath.Join(f.out, "summary.json")) // so that the next part loads the page afresh
	}
}

func checkTheDecision(b *browser, _ *fixture) {
	b.photograph("gated", true)
	b.want(`$('#finding').innerText`, "Best: "+longName+":Q4_K_M with code passed 10 of 10 (100%), at $")
	b.want(`$('#changes').innerText`, "worse\t"+longName+":Q4_K_M\tdirect\t10/10\t0/10")
	b.want(`'marks ' + $$('#by-cost path').length`, "marks 6")
	b.want(`$('#comparisons').innerText + $('#scores').innerText`, "Per pass")
	b.want(`$('#set-ups').innerText`, "max_steps 1")
	b.eval(`$('#rules button').click()`)
	b.want(`$('#rules button').textContent + $('#range').textContent`, "queens: touch1–10 of 10 trials")

	b.eval(`$$('#flips button')[1].click()`)
	b.until(`$('#detail').open`)
	b.eval(`[$('#beside').selectedIndex = 2, $('#beside').dispatchEvent(new Event('change'))]`)
	b.until(`$$('#detail aside').length === 2`)
	b.reload()
	b.until(`$$('#detail aside').length === 2`)
	b.want(`$$('#detail aside .badge').map(e => e.textContent)`, "broke rule,program failed")
	b.want(`(([a, b]) => a.top === b.top && a.right < b.left)($$('#detail .event.system').map(e => e.getBoundingClientRect()))`, "true")
	b.photograph("paired", false)
	b.press("ArrowRight")
	b.until(`$('#detail-title').textContent.startsWith('c1 ') && $$('#detail aside').length === 2`)
}

func checkTheLayout(b *browser, _ *fixture) {
	for _, width := range []int{390, 1280} {
		b.resize(width)
		b.reload()
		b.photograph("width"+strconv.Itoa(width), true)
		b.want(`document.documentElement.scrollWidth <= innerWidth`, "true")
		b.want(`'whole ' + $$('#matrix button').filter(e => e.getBoundingClientRect().right <= innerWidth).length`, "whole 6")
		b.want(`$$('#matrix tr + tr th').every(e => e.offsetWidth >= 150)`, "true")
		b.want(`$('#matrix').innerText`, "constraints")
		b.want(`$$('td, th').filter(e => e.textContent.includes('GGUF')).every(e => e.scrollWidth <= e.clientWidth && e.offsetWidth < innerWidth)`, "true")

		b.filter("search", "needle") // which is far into the reason
		b.want(`$('#range').textContent`, "of 1 trial")
		b.openFirst()
		b.want(`(line => {
			const text = new Range();
			text.selectNodeContents(line);
			const rows = [...text.getClientRects()], number = getComputedStyle(line, '::before');
			const numberEnds = line.getBoundingClientRect().left + parseFloat(number.left) + parseFloat(number.width);
			return new Set(rows.map(row => row.top)).size > 1 && rows.every(row => row.left > numberEnds);
		})($$('#detail .code span')[3])`, "true")
		b.want(`$('#detail').scrollWidth <= $('#detail').clientWidth`, "true")
		b.eval(`$('#detail .code').scrollIntoView()`)
		b.photograph("code"+strconv.Itoa(width), false)
		b.closeTrial()
		b.eval(`$('#clear').click()`)
	}
}

func checkTheAddress(b *browser, _ *fixture) {
	const state = `[$('[name=outcome]').value, $('[name=search]').value, $('#sort-case').textContent, $('#range').textContent]`
	b.filter("outcome", "broke_rule")
	b.filter("search", "touch")
	b.eval(`[$('#sort-case').click(), $('#sort-case').click()]`)
	b.reload()
	b.want(state, "broke_rule,touch,Case ↓,1–10 of 10 trials")

	b.openFirst()
	b.press("ArrowRight")
	b.until(`$('#detail-title').textContent.startsWith('c8 ')`)
	b.eval(`history.back()`)
	b.until(`!$('#detail').open`)
	b.want(state, "broke_rule,touch,Case ↓,1–10 of 10 trials")
	b.eval(`history.forward()`)
	b.until(`$('#detail').open && $('#detail-title').textContent.startsWith('c8 ')`)

	b.eval(`location.hash = 'outcome=nonsense&sort=constructor&page=99'`)
	b.until(`!$('#detail').open`)
	b.want(state, ",,Case,51–60 of 60 trials")
	for _, stale := range []string{"trial-3", "trial=gone&trial=m&trial=p&trial=1"} {
		b.eval(`location.hash = ''`)
		b.until(`$('#lost').hidden`)
		b.eval(`location.hash = '` + stale + `'`)
		b.until(`!$('#lost').hidden && !$('#detail').open`)
	}
}

func checkTheFocus(b *browser, _ *fixture) {
	b.eval(`$('#sort-case').focus()`)
	b.press("Enter")
	b.want(`document.activeElement.textContent`, "Case ↑")

	b.eval(`$$('#trials tbody tr')[49].focus()`)
	b.press("Enter")
	b.until(`$('#detail').open`)
	b.eval(`[window.old = $('#detail aside'), $('#detail summary').focus()]`)
	b.press("ArrowRight")
	b.until(`!old.isConnected`)
	b.want(`$('#detail').contains(document.activeElement)`, "true")
	b.press("Escape")
	b.until(`document.activeElement === $('#trials tbody tr')`)
	b.want(`$('#range').textContent + location.hash`, "51–60 of 60 trials#sort=case&page=2")
}

func checkDifficulties(b *browser, _ *fixture) {
	graded := newFixture(b.t, gradedSuite, always(""))
	graded.mustRun(Options{}, 0)
	b.open(filepath.Join(graded.out, "report.html"))
	b.want(`$('#chart-title').textContent + $('#by-size').textContent`, "difficulty0%25%50%75%100%easyhard")
	b.eval(`[$('#grouping').value = 'by_difficulty', $('#grouping').dispatchEvent(new Event('change'))]`)
	b.want(`$('#scores').innerText`, "hard\t4/4")
	b.filter("difficulty", "easy")
	b.want(`$('#range').textContent`, "of 4 trials")
	b.photograph("graded", true)
}

// checkLinks adds cases to the run, and so must come last.
func checkLinks(b *browser, f *fixture) {
	const shown = `$('#detail-title').textContent + $('#detail aside p').textContent`
	b.eval(`$$('#trials tbody tr')[35].click()`)
	b.until(`$('#detail').open`)
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	b.call("Browser.grantPermissions", object{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}}, nil)
	b.eval(`$('#copy').click()`)
	b.until(`$('#copy').textContent === 'Copied'`)
	link, trial := b.eval(`navigator.clipboard.readText()`), b.eval(shown)
	b.eval(`[Object.defineProperty(navigator, 'clipboard', {}), $('#copy').click()]`) // as over plain HTTP
	b.want(`document.activeElement.value`, link)

	f.write("cases.jsonl", distinctBoards(12))
	f.mustRun(Options{}, 12)
	b.open(filepath.Join(f.out, "summary.json"))
	b.open(strings.TrimPrefix(link, "file://"))
	b.until(`$('#detail').open`)
	b.want(shown, trial)
	b.eval(`history.back()`)
	b.until(`!$('#detail').open`)
	b.want(`$('#range').textContent`, "of 72 trials")
}

// BenchmarkOpenReport times a report of 10,000 trials from the request for the
// file until a trial near its end is on show.
func BenchmarkOpenReport(b *testing.B) {
	f := newFixture(b, "models: [m]\ncases: [{generate: {game: queens, size: 8, count: 1000}}]\nrepeat: 10\nmax_steps: 1", always(wrongAnswer))
	f.mustRun(Options{Concurrency: DefaultConcurrency}, 10_000)
	tab := startBrowser(b)
	tab.call("Performance.enable", object{"timeDomain": "threadTicks"}, nil)
	for run := 0; b.Loop(); run++ {
		tab.open(filepath.Join(f.out, "report.html") + "?" + strconv.Itoa(run) + "#trial=queens-8x8-1000&trial=m&trial=constraints&trial=9")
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
