package results

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"agentsolve/solvers"
)

// A Manifest says which trials make up a whole suite, whatever the shard.
type Manifest struct {
	FormatVersion int       `json:"format_version"`
	Suite         string    `json:"suite"`
	Threshold     float64   `json:"threshold"`
	Repeat        int       `json:"repeat"`
	Entrants      []Entrant `json:"entrants"`
	Cases         []Case    `json:"cases"`
	// GameFiles holds the text of the cases' game files, by digest.
	GameFiles map[string]string `json:"game_files,omitempty"`
}

// An Entrant is a pair of model and prompt, or a baseline.
type Entrant struct {
	Model    string         `json:"model"`
	Prompt   string         `json:"prompt"`
	Baseline bool           `json:"baseline,omitempty"`
	Engine   solvers.Engine `json:"engine,omitempty"` // a baseline's
	Price    *Price         `json:"price,omitempty"`
	// Setup is a digest of the model's name and settings, the prompt, the budgets
	// and the judging rules. It leaves out the address, which may differ between shards.
	Setup    string   `json:"setup"`
	Settings Settings `json:"settings,omitempty"`
}

// String names the entrant in a message.
func (e Entrant) String() string {
	if e.Baseline {
		return e.Model
	}
	return e.Model + " with " + e.Prompt
}

// Plays reports whether the entrant tries c. Baselines play only on grids, and a
// game file has no linear model.
func (e Entrant) Plays(c Case) bool {
	return !e.Baseline || c.Size != "" && (c.GameFile == "" || e.Engine != solvers.ILP)
}

// A Price is what a million tokens cost, in dollars.
type Price struct {
	Input  float64 `json:"input"`
	Output float64 `json:"output"`
	// Nil means the price of other input, and of other output.
	Cached    *float64 `json:"cached,omitempty"`
	Reasoning *float64 `json:"reasoning,omitempty"`
}

// Cost returns the cost of a trial, which is 0 if p is nil.
func (p *Price) Cost(t *Trial) float64 {
	if p == nil {
		return 0
	}
	input := p.Input*float64(t.InputTokens-t.CachedTokens) + *cmp.Or(p.Cached, &p.Input)*float64(t.CachedTokens)
	output := p.Output*float64(t.OutputTokens-t.ReasoningTokens) + *cmp.Or(p.Reasoning, &p.Output)*float64(t.ReasoningTokens)
	return (input + output) / 1e6
}

// Planned returns the number of trials that e has in the whole suite.
func (m *Manifest) Planned(e Entrant) int {
	count := 0
	for _, c := range m.Cases {
		if e.Plays(c) {
			count += m.Repeat
		}
	}
	return count
}

// Gates reports whether a threshold or an earlier run can fail e. Solvers are
// only a yardstick when there is a model beside them.
func (m *Manifest) Gates(e Entrant) bool {
	return !e.Baseline || !slices.ContainsFunc(m.Entrants, func(other Entrant) bool { return !other.Baseline })
}

// A Slot is a trial's place in a manifest. All three count from 0.
type Slot struct{ Entrant, Case, Repeat int }

// Locator returns a function that finds a trial's slot by its names, and
// reports whether it has one.
func (m *Manifest) Locator() func(*Trial) (Slot, bool) {
	cases := make(map[string]int, len(m.Cases))
	for i, c := range m.Cases {
		cases[c.ID] = i
	}
	return func(t *Trial) (Slot, bool) {
		entrant := m.EntrantIndex(t.Model, t.Prompt)
		c, ok := cases[t.Case]
		return Slot{entrant, c, t.Repeat - 1}, ok && entrant >= 0 && t.Repeat >= 1 && t.Repeat <= m.Repeat
	}
}

// EntrantIndex returns the place of a pair among the entrants, or -1.
func (m *Manifest) EntrantIndex(model, prompt string) int {
	return slices.IndexFunc(m.Entrants, func(e Entrant) bool { return e.Model == model && e.Prompt == prompt })
}

// join adds the entrants of another part of the same suite.
func (m *Manifest) join(other *Manifest) error {
	if m.Repeat != other.Repeat || !slices.EqualFunc(m.Cases, other.Cases, Case.equal) {
		return errors.New("their cases or repeats differ")
	}
	m.Threshold = max(m.Threshold, other.Threshold)
	for _, e := range other.Entrants {
		if i := m.EntrantIndex(e.Model, e.Prompt); i < 0 {
			m.Entrants = append(m.Entrants, e)
		} else if m.Entrants[i].Setup != e.Setup {
			return fmt.Errorf("they ran %s with different prompt text, settings, budgets or versions of agentsolve; to compare them, make one the baseline", e)
		}
	}
	return nil
}

func readManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, manifestName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has no %s; name a folder that eval wrote", dir, manifestName)
	}
	if err != nil {
		return nil, err
	}
	var m Manifest
	damaged := json.Unmarshal(data, &m) != nil || m.Repeat < 1 || len(m.Entrants) == 0
	if err := checkVersion(path, m.FormatVersion); err != nil {
		return nil, err
	}
	if damaged {
		return nil, fmt.Errorf("%s is damaged, or is not one that eval wrote; name another folder", path)
	}
	if err := m.parseGameFiles(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &m, nil
}
