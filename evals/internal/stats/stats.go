// Package stats turns passes and failures into estimates. The unit of evidence
// is the case, not the trial, since repeats of one case tend to end alike.
package stats

import "math"

// z95 is the normal quantile that leaves 2.5% in each tail.
const z95 = 1.959963984540054

// A Count is the record of one case.
type Count struct{ Passed, Trials int }

// Rate returns the share of trials that passed. There must be a trial.
func (c Count) Rate() float64 { return float64(c.Passed) / float64(c.Trials) }

// Interval returns a 95% interval for the pass rate on cases like these, each
// of which must have a trial. It is Wilson's score interval on the effective
// number of trials, so with one trial a case it is exactly Wilson's.
func Interval(cases []Count) (low, high float64) {
	var total Count
	for _, c := range cases {
		total.Passed += c.Passed
		total.Trials += c.Trials
	}
	if total.Trials == 0 {
		return 0, 1
	}
	p, n := total.Rate(), effectiveTrials(cases, total)
	const z2 = z95 * z95
	centre := (p + z2/(2*n)) / (1 + z2/n)
	margin := z95 * math.Sqrt(p*(1-p)/n+z2/(4*n*n)) / (1 + z2/n)
	// Rounding must not leave the rate itself outside.
	return max(0, min(centre-margin, p)), min(1, max(centre+margin, p))
}

// effectiveTrials returns how many independent trials would say as much as
// these do: one a case if repeats always agree, and more as cases look alike.
func effectiveTrials(cases []Count, total Count) float64 {
	p, m, trials := total.Rate(), float64(len(cases)), float64(total.Trials)
	// A small suite may hold none of the rare cases that always fail or always
	// pass, and then looks more even than it is. So the spread starts with one
	// of each.
	spread, squares := p*p+(1-p)*(1-p), 0.0
	for _, c := range cases {
		residual := (float64(c.Passed) - p*float64(c.Trials)) / (trials / m)
		spread += residual * residual
		squares += float64(c.Trials) * float64(c.Trials)
	}
	fewest := trials * trials / squares // the number of cases, if they have equal repeats
	return min(max(p*(1-p)*m*(m-1)/spread, fewest), trials)
}

// PassK returns unbiased estimates of pass@k, the chance that any of k trials
// of a case passes, and pass^k, the chance that all do. It leaves out the cases
// with fewer than k trials, and ok is false if that is all of them.
func PassK(cases []Count, k int) (anyPass, allPass float64, ok bool) {
	used := 0.0
	for _, c := range cases {
		if c.Trials >= k {
			anyPass += 1 - allAmong(c.Trials-c.Passed, c.Trials, k)
			allPass += allAmong(c.Passed, c.Trials, k)
			used++
		}
	}
	if used == 0 {
		return 0, 0, false
	}
	return anyPass / used, allPass / used, true
}

// allAmong returns C(some, k) / C(total, k): the chance that k things drawn
// from total, without replacement, are all among some of them.
func allAmong(some, total, k int) float64 {
	chance := 1.0
	for i := range k {
		chance *= float64(max(some-i, 0)) / float64(total-i)
	}
	return chance
}

// Quantile returns the q-quantile of sorted values by linear interpolation, or
// 0 if there are none.
func Quantile(sorted []float64, q float64) float64 {
	if len(sorted) == 0 {
		return 0
	}
	whole, part := math.Modf(q * float64(len(sorted)-1))
	below := int(whole)
	return sorted[below] + part*(sorted[min(below+1, len(sorted)-1)]-sorted[below])
}
