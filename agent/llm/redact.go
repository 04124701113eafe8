package llm

import (
	"net/url"
	"regexp"
	"strings"

	"agentsolve/internal/plain"
)

const (
	redacted = "[redacted]"
	// tellingBytes of a key in a row do not occur by chance. Matching runs this
	// long also catches a key that a server has shortened.
	tellingBytes = 16
	// shortestSecret tells a key from a placeholder such as "x" or "ollama",
	// whose removal would wreck the programs that a model writes.
	shortestSecret = 8
	// maxQuoteRunes keeps a server's own words to a few lines of a terminal.
	maxQuoteRunes = 300
	// maxQuoteScan bounds the work on a huge message. It is far beyond what is shown.
	maxQuoteScan = 64 << 10
)

// redactor removes a key from text.
type redactor struct {
	key   string
	width int             // of each piece; 0 for a placeholder
	piece map[string]bool // every run of that many bytes in the key, as it is and as URLs and JSON escape it
}

func newRedactor(key string) redactor {
	r := redactor{key: key}
	if len(key) >= shortestSecret {
		r.width, r.piece = min(len(key), tellingBytes), map[string]bool{}
		for _, form := range []string{key, url.QueryEscape(key), strings.ReplaceAll(key, "/", `\/`)} {
			for i := range len(form) - r.width + 1 {
				r.piece[form[i:i+r.width]] = true
			}
		}
	}
	return r
}

// text replaces the key, and any long run of it, and changes nothing else.
func (r redactor) text(s string) string {
	if r.width == 0 {
		return s
	}
	var out strings.Builder
	hiddenUntil := 0
	for i := range len(s) {
		if end := i + r.width; end <= len(s) && r.piece[s[i:end]] {
			if i >= hiddenUntil {
				out.WriteString(redacted)
			}
			hiddenUntil = end
		}
		if i >= hiddenUntil {
			out.WriteByte(s[i])
		}
	}
	return out.String()
}

// line makes a message safe to show.
func (r redactor) line(s string) string { return plain.Line(r.text(s)) }

// quote makes a server's words safe and short. Here even a placeholder goes,
// where it stands as a word, as does a key that the server has half masked.
func (r redactor) quote(s string) string {
	s = r.line(s[:min(len(s), maxQuoteScan)])
	pattern := `[\w-]+\*{3,}[\w-]*`
	if r.key != "" && r.width == 0 {
		pattern += `|\b` + regexp.QuoteMeta(strings.ToValidUTF8(r.key, "")) + `\b`
	}
	return plain.Clip(regexp.MustCompile(pattern).ReplaceAllLiteralString(s, redacted), maxQuoteRunes)
}
