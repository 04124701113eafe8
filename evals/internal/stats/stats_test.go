package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

// alike returns cases whose repeats all agree.
func alike(passing, total, repeat int) []Count {
	return slices.Concat(slices.Repeat([]Count{{repeat, repeat}}, passing), slices.Repeat([]Count{{0, repeat}}, total-passing))
}

func TestIntervalIsWilsonsWhenRepeatsAddNothing(t *testing.T) {
	for _, test := range []struct {
		passing, total int
		low, high      float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}, {20, 20, 0.8389, 1}, {1, 1, 0.2065, 1}, {0, 0, 0, 1}} {
		for _, repeat := range []int{1, 50} {
			if low, high := Interval(alike(test.passing, test.total, repeat)); !near(low, test.low) || !near(high, test.high) {
				t.Errorf("%d of %d, %d repeats: got %.4f to %.4f, want %v to %v", test.passing, test.total, repeat, low, high, test.low, test.high)
			}
		}
	}
}

func TestRepeatsNarrowTheIntervalWhenCasesAreAlike(t *testing.T) {
	low, high := Interval(slices.Repeat([]Count{{5, 10}}, 40))
	onceLow, onceHigh := Interval(alike(20, 40, 1))
	if independentLow, _ := Interval(alike(200, 400, 1)); high-low > (onceHigh-onceLow)/2 || low > independentLow+1e-9 {
		t.Errorf("got %.3f to %.3f; one trial a case gives %.3f to %.3f", low, high, onceLow, onceHigh)
	}
}

func draw(random *rand.Rand, chance float64, trials int) Count {
	c := Count{Trials: trials}
	for range trials {
		if random.Float64() < chance {
			c.Passed++
		}
	}
	return c
}

func TestIntervalCoversTheTrueRate(t *testing.T) {
	const suites = 1000
	random, mean, lowest, settings := rand.New(rand.NewPCG(1, 2)), 0.0, 1.0, 0.0
	// In each world, a case's chance of passing is one of these.
	for _, world := range [][]float64{{0.5}, {0.97}, {0, 1}, {0.1, 0.3, 0.5, 0.7, 0.9}, {0, 0.95, 0.95, 0.95, 0.95}, {1, 0.1, 0.1, 0.1, 0.1, 0, 0, 0}} {
		truth := 0.0
		for _, chance := range world {
			truth += chance / float64(len(world))
		}
		for _, shape := range [][2]int{{5, 10}, {10, 3}, {10, 10}, {20, 1}, {20, 3}, {50, 5}} {
			covered := 0.0
			for range suites {
				cases := make([]Count, shape[0])
				for i := range cases {
					cases[i] = draw(random, world[random.IntN(len(world))], shape[1])
				}
				if low, high := Interval(cases); low <= truth && truth <= high {
					covered++
				}
			}
			// Counts are whole, so even Wilson's interval dips below 95% at some rates.
			if covered /= suites; covered < 0.92 {
				t.Errorf("chances %v, %d cases of %d repeats: covered %.3f", world, shape[0], shape[1], covered)
			}
			mean, lowest, settings = mean+covered, min(lowest, covered), settings+1
		}
	}
	t.Logf("coverage in %v settings: mean %.3f, lowest %.3f", settings, mean/settings, lowest)
	if mean /= settings; mean < 0.95 || mean > 0.985 {
		t.Errorf("mean coverage is %.3f", mean)
	}
}

func TestPassK(t *testing.T) {
	// 1 - C(7,2)/C(10,2) and C(3,2)/C(10,2); the case with one trial is left out.
	if anyPass, allPass, ok := PassK([]Count{{3, 10}, {1, 1}}, 2); !ok || !near(anyPass, 24.0/45) || !near(allPass, 3.0/45) {
		t.Errorf("got %v, %v, %v", anyPass, allPass, ok)
	}
	if _, _, ok := PassK([]Count{{1, 2}}, 3); ok {
		t.Error("two trials gave an estimate for three")
	}
}

func TestPassKIsUnbiased(t *testing.T) {
	const chance, k = 0.3, 3
	var anyMean, allMean float64
	for passed, ways := range []float64{1, 5, 10, 10, 5, 1} {
		weight := ways * math.Pow(chance, float64(passed)) * math.Pow(1-chance, float64(5-passed))
		anyPass, allPass, _ := PassK([]Count{{passed, 5}}, k)
		anyMean, allMean = anyMean+weight*anyPass, allMean+weight*allPass
	}
	if !near(anyMean, 1-math.Pow(1-chance, k)) || !near(allMean, math.Pow(chance, k)) {
		t.Errorf("the means are %v and %v", anyMean, allMean)
	}
}

func TestSignFlip(t *testing.T) {
	split := func(better, worse int) []float64 {
		return slices.Concat(slices.Repeat([]float64{1}, better), slices.Repeat([]float64{-1}, worse), make([]float64, 7))
	}
	for _, test := range []struct {
		differences []float64
		want        float64
	}{
		{split(0, 0), 1}, {split(3, 3), 1}, {split(5, 0), 2.0 / 32}, {split(0, 6), 2.0 / 64}, {split(9, 1), 22.0 / 1024},
		{[]float64{1, 2.0 / 3, -1.0 / 3}, 4.0 / 8}, // of the totals ±2, ±4/3, ±2/3, 0 and 0
		{split(220, 180), 0.0455},                  // two standard errors
	} {
		if got := SignFlip(test.differences); !near(got, test.want) {
			t.Errorf("%v: got %v, want %v", test.differences, got, test.want)
		}
	}
}

func TestSignFlipSeldomTakesNoiseForADifference(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	findings := func(gap float64) (found int) {
		for range 1000 {
			differences := make([]float64, 30)
			for i := range differences {
				chance := random.Float64() * (1 - gap)
				differences[i] = draw(random, chance+gap, 3).Rate() - draw(random, chance, 3).Rate()
			}
			if SignFlip(differences) < 0.05 {
				found++
			}
		}
		return found
	}
	if noise, signal := findings(0), findings(0.3); noise > 50 || signal < 900 {
		t.Errorf("in 1000 suites it found %d differences where there is none, and %d where there is one", noise, signal)
	}
}

func TestHolm(t *testing.T) {
	if got := Holm([]float64{0.01, 0.04, 0.03, 0.005}); !slices.EqualFunc(got, []float64{0.03, 0.06, 0.06, 0.02}, near) {
		t.Errorf("got %v", got)
	}
}

func TestQuantile(t *testing.T) {
	values := []float64{1, 2, 4, 10}
	if got := []float64{Quantile(values, 0.5), Quantile(values, 1), Quantile(nil, 0.5)}; !slices.Equal(got, []float64{3, 10, 0}) {
		t.Errorf("got %v", got)
	}
}
